// Other people's grids have a size line too, and some of them use one of our special rooms for their walls.
import {Cell, symbolOf} from '../../maze/cells.js';
import {skipPlain} from '../../maze/fast/plain-rooms.js';
import type {Maze} from '../../maze/maze.js';
import {typeOf} from '../../maze/rooms.js';
import {OPEN_GATE, SWITCH} from '../../maze/rules/switches.js';
import {MazeError} from '../../support/errors.js';
import {shellWord} from '../../support/text.js';
import type {Grid} from '../stages.js';

type RoomGrid = Pick<Maze, 'rows' | 'cols' | 'floors' | 'cells'>;

const PAD_ONE = 0x31;
/** An entrance and an exit. */
const GAPS_IN_A_BORDER = 2;

/** How often each special room occurs. */
export function specialRooms(cells: Uint8Array): Map<number, number> {
	const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
	const counts = new Int32Array(256);
	for (let room = skipPlain(view, 0, cells.length); room < cells.length; room = skipPlain(view, room + 1, cells.length))
		counts[cells[room]!]!++;
	counts[Cell.start] = counts[Cell.goal] = 0;
	return new Map([...counts.entries()].filter(([, count]) => count > 0));
}

function linesBorder({rows, cols, cells}: RoomGrid, cell: number): boolean {
	let gaps = 0;
	for (let row = 0; row < rows; row++) {
		const step = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
		for (let col = 0; col < cols; col += step) gaps += Number(cells[row * cols + col] !== cell);
	}
	return rows > 2 && cols > 2 && gaps <= GAPS_IN_A_BORDER;
}

type Suspect = {readonly cell: number; readonly isWall: 'surely' | 'perhaps' | 'hardly'};

/** In a grid with no `#` and no switch, the special room that may be meant for the walls. */
function suspectIn(grid: RoomGrid): Suspect | undefined {
	const {rows, cols, floors, cells} = grid;
	if (floors > 1 || cells.includes(Cell.wall)) return undefined;
	const specials = specialRooms(cells);
	if (specials.has(SWITCH)) return undefined;
	const isAlone = specials.size === 1;
	for (const [cell, count] of specials) {
		const isOftenWall = cell === OPEN_GATE || cell === PAD_ONE;
		// A rink is ice to its very edges, and has little else inside.
		const isRink = cells.length - count < ((rows - 2) * (cols - 2)) / 2;
		if (linesBorder(grid, cell) && (isOftenWall || !isRink))
			return {cell, isWall: isOftenWall && isAlone ? 'surely' : 'perhaps'};
		if (!isAlone || !/[1*=k-nK-N]/.test(symbolOf(cell))) continue;
		// With no switch a gate does nothing, and pads come in twos and threes.
		const areTooMany = cell === PAD_ONE ? count >= Math.max(5, cells.length / 6) : count > 1 && rows > 1;
		return {cell, isWall: isOftenWall && areTooMany ? 'perhaps' : 'hardly'};
	}
	return undefined;
}

/** Whether a reader would not take these rooms as they are, under a size of two numbers. */
export const looksForeign = (grid: RoomGrid): boolean => (suspectIn(grid)?.isWall ?? 'hardly') !== 'hardly';

/** Makes walls of what surely is one, and refuses a grid that could be read either way. */
export function withWallsSettled(grid: Grid): Grid {
	const suspect = suspectIn(grid);
	if (suspect === undefined) return grid;
	const [symbol, {name}] = [symbolOf(suspect.cell), typeOf(suspect.cell)!];
	const asWall = `--wall ${shellWord(symbol)}`;
	if (suspect.isWall === 'hardly')
		return {...grid, notes: [...grid.notes, `${symbol} is ${name === 'ice' ? name : `a ${name}`} (${asWall}: a wall)`]};
	if (suspect.isWall === 'perhaps')
		throw new MazeError(
			`there is no # here, so "${symbol}" may be meant for the walls; expected a flag to say (${asWall}: a wall; --format native: ${name})`,
			grid.top,
		);
	const cells = grid.cells.map(cell => (cell === suspect.cell ? Cell.wall : cell));
	const note = `${symbol} lines the border, so it is a wall (--format native: ${name})`;
	return {...grid, format: 'grid', cells, notes: [...grid.notes, note]};
}
