// A tile says what is to be seen in one room. It knows nothing of sizes or themes: the files in styles/ draw it.
import {Cell} from '../maze/cells.js';
import {rideActions, type Action} from '../maze/moves.js';
import {ruleOf, typeOf} from '../maze/rooms.js';
import type {Mark} from '../solve/marks.js';
import type {WayMark} from '../solve/route-index.js';
import type {Hue} from './paint/palettes.js';
import {figures, fixtureOf, type Piece} from './pieces.js';

/** A colour for a room's floor, with a glyph that says the same without colour. */
export type Highlight = {
	readonly glyph: string;
	readonly hue: Hue;
	readonly ground: Hue;
	/** Its colour says enough, so a room that is drawn in shapes leaves the glyph out. */
	readonly isQuiet?: boolean;
};

/** A line through one side of a room: an edge of the graph, or a link to a parent. */
export type Wire = {
	readonly side: Action;
	readonly flow: 'in' | 'out' | 'both';
	readonly hue: Hue;
	readonly line: 'plain' | 'heavy' | 'double' | 'dashed';
	readonly wraps: boolean;
	/** Part of one unbroken line, as opposed to an edge that ends at a node. */
	readonly isJoined?: boolean;
};

/** From the ground up. */
export type Tile = {
	readonly ground: 'wall' | 'fog' | 'floor';
	readonly highlight?: Highlight;
	/** From 0 for near to 1 for far. It colours the floor in place of the highlight. */
	readonly heat?: number;
	readonly way?: WayMark;
	/** What is built into the room. */
	readonly fixture?: Piece;
	/** What stands in it. */
	readonly figure?: Piece;
	/** A number. */
	readonly label?: string;
	readonly wires?: readonly Wire[];
	/** The rooms that a dotted arc leads to. */
	readonly arcs?: readonly number[];
	readonly hasCursor?: boolean;
};

export const wallTile: Tile = {ground: 'wall'};
export const fogTile: Tile = {ground: 'fog'};
export const floorTile: Tile = {ground: 'floor'};

export const highlights = {
	examined: {glyph: '·', hue: 'text', ground: 'examined', isQuiet: true},
	frontier: {glyph: '○', hue: 'floor', ground: 'frontier'},
	backward: {glyph: '◊', hue: 'floor', ground: 'violet'},
	reachable: {glyph: '·', hue: 'text', ground: 'examined', isQuiet: true},
	unreachable: {glyph: '×', hue: 'bad', ground: 'unreachable'},
	/** A depth-first walk has left these: after one visit, as at a dead end, or after coming back. */
	visited: {glyph: '•', hue: 'floor', ground: 'violet'},
	revisited: {glyph: '·', hue: 'text', ground: 'examined', isQuiet: true},
	footprint: {glyph: '•', hue: 'player', ground: 'footprint'},
	/** Where a critter will be after the next move, and where it ever goes. */
	next: {glyph: 'c', hue: 'red', ground: 'beat'},
	beat: {glyph: '·', hue: 'red', ground: 'beat'},
	/** Where the editor's shape will fall. */
	outline: {glyph: '+', hue: 'floor', ground: 'cursor'},
} as const satisfies Record<string, Highlight>;

/** An X that belongs to no line, as in a report's grid. */
const loneX: WayMark = {links: 0, isSlidOver: false, waits: 0, hasArrow: false};

export function marked(tile: Tile, mark: Mark): Tile {
	if (mark === 'path') return {...tile, way: loneX};
	if (mark === 'current' || mark === 'detour' || mark === 'hint') return {...tile, figure: figures[mark]};
	return {...tile, highlight: highlights[mark]};
}

/** Whether the way writes its X here. */
export function showsX({way, fixture}: Tile): boolean {
	return way !== undefined && !way.isSlidOver && (fixture === undefined || fixture.takesMark === true);
}

export function roomTile(cell: number, isShut = false, rides?: readonly Action[]): Tile {
	if (cell === Cell.wall) return wallTile;
	const fixture = fixtureOf(cell, isShut, rides);
	return fixture ? {ground: 'floor', fixture} : floorTile;
}

/** A room out of any maze: shut if it can be, or with its actor in it. */
export function sampleTile(cell: number): Tile {
	if (ruleOf(cell)?.actors === undefined) return roomTile(cell, true, rideActions);
	return {...floorTile, figure: typeOf(cell)!.look!({cell, isShut: false, rides: []})};
}
