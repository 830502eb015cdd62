// Other people's grids have a size line too, and some of them use one of our special rooms for their walls.
import {Cell, cellOf, symbolOf} from '../../maze/cells.js';
import {skipPlain} from '../../maze/fast/plain-rooms.js';
import type {Maze} from '../../maze/maze.js';
import {typeOf} from '../../maze/rooms.js';
import {OPEN_GATE, SWITCH} from '../../maze/rules/switches.js';
import {linesBorder} from '../border.js';

type Rooms = Pick<Maze, 'rows' | 'cols' | 'floors' | 'cells'>;

/** A special room that may be meant for the walls, with the evidence. `guesses.ts` decides what to make of it. */
export type WallSuspect = {
	readonly cell: number;
	readonly symbol: string;
	/** What the symbol is in a native maze, such as "gate". */
	readonly roomName: string;
	/** Whether it goes all round the grid. */
	readonly isBorder: boolean;
	/** Whether it is `*` or `1`, which are often walls, and the grid has no other special room. */
	readonly isUsualWall: boolean;
	/** Whether it is that, and there is more of it than a native maze would have. */
	readonly isTooCommon: boolean;
};

const PAD_ONE = cellOf('1');
/** The special rooms that are worth a note where a grid has one kind of them and no `#`. */
const wallLike = /[1*=k-nK-N]/;
// Pads come in twos and threes, so this many, in this share of the rooms, are too many.
const MANY_PADS = 5;
const MANY_PADS_SHARE = 1 / 6;

/** How often each special room occurs, by its cell. */
export function countSpecialRooms(cells: Uint8Array): Map<number, number> {
	const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
	const counts = new Int32Array(256);
	let room = skipPlain(view, 0, cells.length);
	while (room < cells.length) {
		counts[cells[room]!]! += 1;
		room = skipPlain(view, room + 1, cells.length);
	}
	const special = new Map<number, number>();
	for (const [cell, count] of counts.entries()) {
		if (count > 0 && cell !== Cell.start && cell !== Cell.goal) special.set(cell, count);
	}
	return special;
}

/** There is a suspect only in a grid of one floor, with no `#` and no switch. */
export function wallSuspectIn(grid: Rooms): WallSuspect | undefined {
	if (grid.floors > 1 || grid.cells.includes(Cell.wall)) return undefined;
	const counts = countSpecialRooms(grid.cells);
	if (counts.has(SWITCH)) return undefined;

	const isOnlyKind = counts.size === 1;
	for (const [cell, count] of counts) {
		const symbol = symbolOf(cell);
		const isOftenWall = cell === OPEN_GATE || cell === PAD_ONE;
		const isBorder = linesBorder(grid, grid.cells, cell) && (isOftenWall || !isRink(grid, count));
		if (isBorder || (isOnlyKind && wallLike.test(symbol))) {
			const isUsualWall = isOftenWall && isOnlyKind;
			const isTooCommon = isUsualWall && areTooMany(grid, cell, count);
			return {cell, symbol, roomName: typeOf(cell)!.name, isBorder, isUsualWall, isTooCommon};
		}
	}
	return undefined;
}

/** A rink is ice to its very edges, and less than half of its inside is anything else. */
function isRink({rows, cols, cells}: Rooms, count: number): boolean {
	const insideRooms = (rows - 2) * (cols - 2);
	return cells.length - count < insideRooms / 2;
}

function areTooMany({rows, cells}: Rooms, cell: number, count: number): boolean {
	if (cell === PAD_ONE) return count >= MANY_PADS && count >= cells.length * MANY_PADS_SHARE;
	// With no switch, a gate does nothing.
	return count > 1 && rows > 1;
}

/** Whether the reader would doubt that these rooms are native, under a size of two numbers. */
export function mayBeTakenForWalls(grid: Rooms): boolean {
	const suspect = wallSuspectIn(grid);
	return suspect !== undefined && (suspect.isBorder || suspect.isTooCommon);
}
