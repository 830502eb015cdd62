import {countingHint, type Rule} from './rule.js';

/** Leaving one edge enters the opposite one. It is a setting of the maze, which `neighbour` reads, and has no rooms. */
export const wrap = {
	name: 'wrap',
	rooms: [],
	without: maze => ({...maze, wrap: false}),
	hint: countingHint('goes over an edge', made => made.wrapped),
	emblem: {hue: 'blue', shapes: [], glyph: '↔', textStyle: 'badge'},
} as const satisfies Rule;
