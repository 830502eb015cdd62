import {Cell} from '../../maze/cells.js';
import {rideActions, type Action} from '../../maze/moves.js';
import {ruleOf, typeOf} from '../../maze/rooms.js';
import type {Mark} from '../../solve/marks.js';
import type {WayMark} from '../../solve/route-index.js';
import type {Hue} from '../paint/palettes.js';
import {figures, fixtureOf, type Piece} from './pieces.js';

/** A glyph on a coloured floor. In the overview, the highest rank among many rooms is the one shown. */
export type Stain = {readonly glyph: string; readonly hue: Hue; readonly ground: Hue; readonly rank: number};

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

/** How one room looks, from the ground up, at any size and in any theme. */
export type Tile = {
	readonly ground: 'wall' | 'fog' | 'floor';
	readonly stain?: Stain;
	/** From 0 to 1: colours the floor in place of the stain. */
	readonly heat?: number;
	readonly way?: WayMark;
	readonly fixture?: Piece;
	readonly figure?: Piece;
	/** A number. */
	readonly label?: string;
	readonly wires?: readonly Wire[];
	/** The rooms that a dotted arc leads to. */
	readonly arcs?: readonly number[];
	readonly hasCursor?: boolean;
};

export const Prominence = {plain: 0, searched: 1, special: 2, frontier: 3, path: 4} as const;

export const wallTile: Tile = {ground: 'wall'};
export const fogTile: Tile = {ground: 'fog'};
export const floorTile: Tile = {ground: 'floor'};

const examined: Stain = {glyph: '·', hue: 'text', ground: 'examined', rank: Prominence.searched};
const frontier: Stain = {glyph: '○', hue: 'floor', ground: 'frontier', rank: Prominence.frontier};

export const stains = {
	path: {glyph: 'X', hue: 'way', ground: 'ribbon', rank: Prominence.path},
	/** Ice that the way goes over without stopping. */
	slid: {glyph: '·', hue: 'way', ground: 'ribbon', rank: Prominence.path},
	reachable: {...examined, glyph: '·'},
	unreachable: {glyph: '×', hue: 'bad', ground: 'unreachable', rank: Prominence.frontier},
	visited: {glyph: '○', hue: 'thread', ground: 'visited', rank: Prominence.frontier},
	revisited: {glyph: '·', hue: 'violet', ground: 'revisited', rank: Prominence.searched},
	frontier,
	backward: {...frontier, glyph: '◊', ground: 'violet'},
	examined,
	footprint: {glyph: '•', hue: 'player', ground: 'footprint', rank: Prominence.frontier},
	/** Where a critter will be after the next move, and where it ever goes. */
	next: {glyph: 'c', hue: 'red', ground: 'beat', rank: Prominence.searched},
	beat: {glyph: '·', hue: 'red', ground: 'beat', rank: Prominence.searched},
	/** Where the editor's shape will fall. */
	outline: {glyph: '+', hue: 'floor', ground: 'cursor', rank: Prominence.frontier},
} as const satisfies Record<string, Stain>;

/** Whether the way is drawn in place of what is built into a room. */
export const isUnderWay = ({stain, fixture}: Tile): boolean =>
	stain?.ground === 'ribbon' && fixture?.takesMark === true;

export function marked(tile: Tile, mark: Mark): Tile {
	if (mark === 'current' || mark === 'detour' || mark === 'hint') return {...tile, figure: figures[mark]};
	return {...tile, stain: stains[mark]};
}

export function roomTile(cell: number, isShut = false, rides?: readonly Action[]): Tile {
	const fixture = fixtureOf(cell, isShut, rides);
	return fixture ? {ground: 'floor', fixture} : cell === Cell.wall ? wallTile : floorTile;
}

/** A room out of any maze: shut if it can be, or with its actor in it. */
export function sampleTile(cell: number): Tile {
	const figure = ruleOf(cell)?.actors && typeOf(cell)!.look!({cell, isShut: false, rides: []});
	return figure ? {...floorTile, figure} : roomTile(cell, true, rideActions);
}

export const prominenceOf = ({figure, stain, fixture}: Tile): number =>
	figure ? Prominence.path : Math.max(stain?.rank ?? Prominence.plain, fixture ? Prominence.special : Prominence.plain);
