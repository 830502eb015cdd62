/** What a search, an animation or a review can leave on a room. */
export type Mark =
	'path' | 'reachable' | 'visited' | 'revisited' | 'frontier' | 'examined' | 'current' | 'trail' | 'detour' | 'hint';
