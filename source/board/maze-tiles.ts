import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {neighbour, placeOf, type Maze} from '../maze/maze.js';
import {directions, type Position} from '../maze/moves.js';
import {hooks, ruleOf, typeOf} from '../maze/rooms.js';
import type {Mark} from '../solve/marks.js';
import type {Walked, WayMark} from '../solve/route-index.js';
import {floorTile, highlights, marked, roomTile, wallTile, type Tile} from './tile.js';

export type Layers = {
	readonly markAt?: (room: number) => Mark | undefined;
	/** A way to draw over the marks. */
	readonly walked?: Walked;
	/** `next` adds the rooms that the actors go to next, and `beats` all the rooms that they ever do. `offWay` hides those on the way. */
	readonly actors?: 'hidden' | 'offWay' | 'shown' | 'next' | 'beats';
};

/** 0 or 1, as on a chessboard. */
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

/** How a way stands in a room or slides over it, if it does. */
function wayIn({way, step, since}: Walked, room: number, cell: number): WayMark | undefined {
	if (way.has(room, step, since)) return way.markAt(room, step, since);
	if (!hooks.slides[cell]) return undefined;
	const slide = way.markAt(room, step, since);
	return slide.links === 0 ? undefined : slide;
}

/** Gives the tile of each room, as the maze stands for the next move from a position. */
export function tilesOf(rules: Rules, position: Position, layers: Layers = {}): (room: number) => Tile {
	const {maze} = rules;
	const {markAt, walked, actors: actorsShown = 'shown'} = layers;
	const now = rules.now(position.turn, position.world);
	// A slide is one turn however long, so with ice the colour of a square tells nothing.
	const alternates = !rules.slides && rules.inUse.some(({period}) => period === 2);
	const turnOnArrival = turnsOnArrival(maze, position);

	function builtIn(room: number, cell: number, isOnWay: boolean): Tile {
		if (cell === Cell.empty) return floorTile;
		// As in the report, a way still shows the keys that it went for.
		if (!isOnWay && typeOf(cell)!.isUsedUp?.(cell, now)) return floorTile;
		const period = ruleOf(cell)?.period;
		const turn = alternates && period === 2 ? turnOnArrival(room) : position.turn;
		// A room that opens by the clock was open when the way came to it.
		const wasOpen = isOnWay && period !== undefined;
		const isShut = !wasOpen && rules.whyShut(room, turn, position.world) !== undefined;
		return roomTile(cell, isShut, rules.ridesFrom(room));
	}

	function withActors(tile: Tile, room: number): Tile {
		if (actorsShown === 'offWay' && tile.way) return tile;
		const figure = rules.figureIn(room, now);
		if (figure) return {...tile, figure};
		if (tile.highlight || actorsShown === 'shown' || actorsShown === 'offWay') return tile;
		if (rules.actorGroups.some(({actors}) => actors.isDueIn?.(room, now))) return {...tile, highlight: highlights.next};
		const isOnBeat = rules.actorGroups.some(({actors}) => actors.beatOf && actors.visits(room));
		return actorsShown === 'beats' && isOnBeat ? {...tile, highlight: highlights.beat} : tile;
	}

	return room => {
		const cell = maze.cells[room]!;
		if (cell === Cell.wall) return wallTile;
		const way = walked && wayIn(walked, room, cell);
		const mark = markAt?.(room);
		let tile = builtIn(room, cell, way !== undefined);
		if (mark) tile = marked(tile, mark);
		if (way) tile = {...tile, way};
		return actorsShown !== 'hidden' && rules.isVisited(room) ? withActors(tile, room) : tile;
	};
}
