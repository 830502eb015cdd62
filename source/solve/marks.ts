/** What a search, an animation or a review can leave on a room. `backward` is the frontier that spreads from a goal. */
export type Mark =
	| 'path'
	| 'reachable'
	| 'unreachable'
	| 'visited'
	| 'revisited'
	| 'frontier'
	| 'backward'
	| 'examined'
	| 'current'
	| 'footprint'
	| 'detour'
	| 'hint';
