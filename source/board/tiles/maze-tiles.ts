import {Cell} from '../../maze/cells.js';
import type {Rules} from '../../maze/maze-rules.js';
import {neighbour, placeOf, type Maze} from '../../maze/maze.js';
import {directions, type Position} from '../../maze/moves.js';
import {hooks, ruleOf, typeOf} from '../../maze/rooms.js';
import type {Mark} from '../../solve/marks.js';
import type {Walked} from '../../solve/route-index.js';
import {floorTile, marked, roomTile, stains, wallTile, type Tile} from './tiles.js';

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
	/** The way is drawn round special rooms, and never in their place. */
	readonly keepsRooms?: boolean;
	/** `next` adds the rooms that they go to, and `beats` all the rooms that they ever do. */
	readonly actors?: 'hidden' | 'shown' | 'next' | 'beats';
};

/** The maze as it stands for the next move from a position, with marks on it. */
export function tilesOf(rules: Rules, position: Position, layers: Layers = {}): (room: number) => Tile {
	const {maze} = rules;
	const {markAt, walked, keepsRooms, actors: shown = 'shown'} = layers;
	const now = rules.now(position.turn, position.world);
	// A slide is one turn however long, so with ice the colour of a square tells nothing.
	const alternates = !rules.slides && rules.inUse.some(({period}) => period === 2);
	const turnOnArrival = turnsOnArrival(maze, position);

	function bare(room: number, cell: number, mark: Mark | undefined): Tile {
		// As in the report, a way leaves the keys that it goes for.
		const isGone = mark !== 'path' && typeOf(cell)!.isUsedUp?.(cell, now);
		const turn = alternates && ruleOf(cell)?.period === 2 ? turnOnArrival(room) : position.turn;
		const tile = isGone
			? floorTile
			: roomTile(cell, rules.whyShut(room, turn, position.world) !== undefined, rules.ridesFrom(room));
		return keepsRooms && tile.fixture ? {...tile, fixture: {...tile.fixture, takesMark: false}} : tile;
	}

	function withActors(tile: Tile, room: number): Tile {
		const figure = rules.figureIn(room, now);
		if (figure) return {...tile, figure};
		if (tile.stain || shown === 'shown') return tile;
		if (rules.actorGroups.some(({actors}) => actors.isDueIn?.(room, now))) return {...tile, stain: stains.next};
		const isOnBeat = shown === 'beats' && rules.actorGroups.some(({actors}) => actors.beatOf && actors.visits(room));
		return isOnBeat ? {...tile, stain: stains.beat} : tile;
	}

	return room => {
		const cell = maze.cells[room]!;
		if (cell === Cell.wall) return wallTile;
		const mark = markAt?.(room);
		let tile = mark ? marked(bare(room, cell, mark), mark) : bare(room, cell, mark);
		const way = mark === 'path' || hooks.slides[cell] ? walked?.way.markAt(room, walked.step, walked.since) : undefined;
		if (mark === 'path') tile = {...tile, way};
		else if (way?.links && !tile.figure) tile = {...tile, way, stain: stains.slid};
		return shown !== 'hidden' && rules.isVisited(room) ? withActors(tile, room) : tile;
	};
}
