import type {Rules} from '../../maze/maze-rules.js';
import {neighbour, placeOf, type Maze} from '../../maze/maze.js';
import {directions, type Action, type Position} from '../../maze/moves.js';
import {Cell, isShut, keyLatches} from '../../maze/rooms.js';
import type {Mark} from '../../solve/marks.js';
import type {Walked} from '../../solve/route-index.js';
import type {Hue} from '../paint/palettes.js';
import {critterOf, elevatorOf, figures, fixtureOf, type Piece} from './pieces.js';

/** A glyph on a coloured floor. In the overview, the highest rank among many rooms is the one shown. */
export type Stain = {readonly glyph: string; readonly hue: Hue; readonly ground: Hue; readonly rank: number};

/** A line through one side of a room: an edge of the graph, or a link to a parent. */
export type Wire = {
	readonly side: Action;
	readonly flow: 'in' | 'out' | 'both';
	readonly hue: Hue;
	readonly line: 'plain' | 'heavy' | 'double' | 'dashed';
	readonly wraps: boolean;
};

/** How one room looks, from the ground up, at any size and in any theme. */
export type Tile = {
	readonly ground: 'wall' | 'fog' | 'floor';
	/** One of the darker squares of a chequer. */
	readonly isShaded?: boolean;
	readonly stain?: Stain;
	/** From 0 to 1: colours the floor in place of the stain. */
	readonly heat?: number;
	/** The sides by which the way leaves and enters, as `Way` gives them. */
	readonly links?: number;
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
export const shadedTile: Tile = {ground: 'floor', isShaded: true};

const examined: Stain = {glyph: '·', hue: 'text', ground: 'examined', rank: Prominence.searched};
const frontier: Stain = {glyph: '○', hue: 'floor', ground: 'frontier', rank: Prominence.frontier};

export const stains = {
	path: {glyph: 'X', hue: 'way', ground: 'ribbon', rank: Prominence.path},
	/** Ice that the way goes over without stopping. */
	slid: {glyph: '·', hue: 'way', ground: 'ribbon', rank: Prominence.path},
	reachable: {...examined, glyph: '•'},
	visited: frontier,
	revisited: examined,
	frontier,
	backward: {...frontier, glyph: '◊', ground: 'gate'},
	examined,
	trail: {glyph: '•', hue: 'player', ground: 'trail', rank: Prominence.frontier},
	/** Where a critter will be after the next move, and where it ever goes. */
	next: {glyph: 'c', hue: 'critter', ground: 'beat', rank: Prominence.searched},
	beat: {glyph: '·', hue: 'critter', ground: 'beat', rank: Prominence.searched},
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

export function roomTile(cell: number, shut = false): Tile {
	const fixture = fixtureOf(cell, shut);
	return fixture ? {ground: 'floor', fixture} : cell === Cell.wall ? wallTile : floorTile;
}

export const prominenceOf = ({figure, stain, fixture}: Tile): number =>
	figure ? Prominence.path : Math.max(stain?.rank ?? Prominence.plain, fixture ? Prominence.special : Prominence.plain);

function colourOfSquare(maze: Maze, room: number): number {
	const {row, col, floor} = placeOf(maze, room);
	return (row + col + floor) % 2;
}

/**
 * For each room, a number of moves made that is odd or even as it would be on walking there from `room`. Every plain
 * step changes both the turn and the colour of the square, so this holds until a pad, a wait or an odd edge is used.
 */
function turnsOnArrival(maze: Maze, {room, turn}: Position): (to: number) => number {
	if (room < 0) return () => turn;
	const beside = directions.map(direction => neighbour(maze, room, direction));
	const offset = turn + 1 + colourOfSquare(maze, room);
	return to => (beside.includes(to) ? turn : offset + colourOfSquare(maze, to));
}

export type Layers = {
	readonly markAt?: (room: number) => Mark | undefined;
	readonly walked?: Walked;
	/** `next` adds the rooms that they go to, and `beats` all the rooms that they ever do. */
	readonly critters?: 'hidden' | 'shown' | 'next' | 'beats';
	/** Shade the rooms that would be entered on an even turn, as a shut timed wall would. */
	readonly hasChequer?: boolean;
};

/** The maze as it stands for the next move from a position, with marks on it. */
export function tilesOf(rules: Rules, position: Position, layers: Layers = {}): (room: number) => Tile {
	const {maze, critters} = rules;
	const {turn, latches} = position;
	const {markAt, walked, critters: shown = 'shown', hasChequer} = layers;
	// A slide is one turn however long, so with ice the colour of a square tells nothing.
	const turnAt = rules.slides ? () => turn : turnsOnArrival(maze, position);

	function bare(room: number, cell: number, mark: Mark | undefined): Tile {
		if (cell === Cell.elevator) return {ground: 'floor', fixture: elevatorOf(rules.ridesFrom(room))};
		// As in the report, a way leaves the keys that it goes for.
		const isTaken = (keyLatches[cell]! & latches) > 0 && mark !== 'path';
		const tile = isTaken ? floorTile : roomTile(cell, isShut(cell, cell === Cell.timed ? turnAt(room) : turn, latches));
		return hasChequer && !rules.slides && tile === floorTile && isShut(Cell.timed, turnAt(room), latches)
			? shadedTile
			: tile;
	}

	function withCritters(tile: Tile, room: number): Tile {
		const headings: Action[] = critters.headings(room, turn);
		if (headings.length > 0) return {...tile, figure: critterOf(headings)};
		if (tile.stain || shown === 'shown') return tile;
		if (critters.isAt(room, turn + 1)) return {...tile, stain: stains.next};
		return shown === 'beats' ? {...tile, stain: stains.beat} : tile;
	}

	return room => {
		const cell = maze.cells[room]!;
		if (cell === Cell.wall) return wallTile;
		const mark = markAt?.(room);
		let tile = mark ? marked(bare(room, cell, mark), mark) : bare(room, cell, mark);
		const links =
			mark === 'path' || cell === Cell.ice ? walked?.way.linksAt(room, walked.step, walked.since) : undefined;
		if (mark === 'path') tile = {...tile, links};
		else if (links && !tile.figure && mark !== 'trail') tile = {...tile, links, stain: stains.slid};
		return shown !== 'hidden' && critters.visits(room) ? withCritters(tile, room) : tile;
	};
}
