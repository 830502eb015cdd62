import type {Maze} from './maze.js';
import {Cell, typeOf, type RoomKind} from './rooms.js';

/** The rules that a maze can do without, and the rooms that each one needs. */
const roomsOfFeature = {
	wrap: [],
	teleports: ['pad'],
	'one-ways': ['one-way'],
	floors: ['elevator'],
	timed: ['timed'],
	switches: ['switch', 'gate'],
	critters: ['critter'],
	mud: ['mud'],
	ice: ['ice'],
	keys: ['key', 'door'],
} as const satisfies Record<string, readonly RoomKind[]>;

export type Feature = keyof typeof roomsOfFeature;
export const everyFeature = Object.keys(roomsOfFeature) as Feature[];
/** Those that a carved maze can have. What each seed generates depends on this list. */
export const features: readonly Feature[] = everyFeature.slice(0, 7);

export const kindsOf = (feature: Feature): readonly RoomKind[] => roomsOfFeature[feature];

/** The maze with a rule's rooms made plain floor or, for wrap, with wrapping off. */
export function without(maze: Maze, feature: Feature): Maze {
	if (feature === 'wrap') return {...maze, wrap: false};
	const kinds: ReadonlyArray<RoomKind | undefined> = kindsOf(feature);
	const cells = maze.cells.map(cell => (kinds.includes(typeOf(cell)?.kind) ? Cell.empty : cell));
	return {...maze, cells, routes: feature === 'critters' ? new Map() : maze.routes};
}
