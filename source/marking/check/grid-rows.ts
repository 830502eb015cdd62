// Decides which of an answer's lines are the rows of its grids, and which are extra. An answer has a marked grid, and
// may have the maze as it was read, the "echo", above that.
import type {Line} from '../../formats/text/lines/line.js';
import {cellOf} from '../../maze/cells.js';
import type {Maze} from '../../maze/maze.js';
import {typeOf} from '../../maze/rooms.js';
import {MARK, markedCells} from '../../solve/marking.js';

/** The rows of one grid, on all its floors. */
export const heightOf = ({rows, floors}: Maze): number => rows * floors;

/**
 * The rows of the echo, if there is one, and of the marked grid; failing that, the lines that should have been those.
 * `above` and `below` are the lines on each side of the verdict. Those below are extra, unless the marked grid is there.
 */
export function gridRows(maze: Maze, above: readonly Line[], below: readonly Line[]): readonly Line[] {
	const rowsAbove = gridsAmong(maze, above);
	if (below.length === 0) return rowsAbove ?? above;
	if (rowsAbove && hasMarks(maze, rowsAbove)) return rowsAbove;

	const rowsAnywhere = gridsAmong(maze, [...above, ...below]);
	if (rowsAnywhere) {
		const lastGrid = rowsAnywhere.slice(-heightOf(maze));
		if (lastGrid.every((line, row) => resemblesRow(maze, line, row))) return rowsAnywhere;
	}
	if (rowsAbove) return rowsAbove;
	return above.length > 0 ? above : below;
}

/** The rows of one whole grid or of two, if the lines hold that. */
function gridsAmong(maze: Maze, lines: readonly Line[]): Line[] | undefined {
	const height = heightOf(maze);
	const wellFormed = lines.filter(line => isWellFormedRow(maze, line));
	if (wellFormed.length === 2 * height) return wellFormed;
	if (wellFormed.length === height && hasMarks(maze, wellFormed)) return wellFormed;

	// A row with a fault in it must not pass for an extra line, which would leave half a grid, or the echo to be judged.
	const likely = likelyRows(maze, lines);
	if (likely.length === 2 * height && likely[height] !== wellFormed[0]) return likely;
	if (wellFormed.length === height) return wellFormed;
	return likely.length === height ? likely : undefined;
}

/** The rows, well formed or not. They are matched to the maze's from the bottom up, since the echo may be left out. */
function likelyRows(maze: Maze, lines: readonly Line[]): Line[] {
	const height = heightOf(maze);
	const rows: Line[] = [];
	for (const line of lines.toReversed()) {
		const row = height - 1 - (rows.length % height);
		if (isWellFormedRow(maze, line) || resemblesRow(maze, line, row)) rows.push(line);
	}
	return rows.toReversed();
}

/** Whether a line is as wide as the maze, and has only rooms and marks. A small x is a fault, but plainly a mark. */
function isWellFormedRow({cols}: Maze, line: Line): boolean {
	if (line.width !== cols) return false;
	return line.head.split('').every(symbol => symbol === 'X' || symbol === 'x' || typeOf(cellOf(symbol)));
}

function hasMarks(maze: Maze, rows: readonly Line[]): boolean {
	return rows.some(line => /x/i.test(line.text) && isWellFormedRow(maze, line));
}

/** Whether a line is mostly this row of the maze, or is all of it but for one other sign in place of X. */
function resemblesRow({cols, cells}: Maze, line: Line, row: number): boolean {
	const {text, indent, width} = line;
	const signsForX = new Set<number>();
	let agreeing = 0;
	let differsElsewhere = width !== cols;
	for (let col = 0; col < Math.min(cols, width); col++) {
		const symbol = text.charCodeAt(indent + col);
		const cell = cells[row * cols + col]!;
		if (symbol === cell || symbol === markedCells[cell]) agreeing += 1;
		else if (markedCells[cell] === MARK) signsForX.add(symbol);
		else differsElsewhere = true;
	}
	if (agreeing > Math.max(cols, width) / 2) return true;
	// Something must agree, or a line of dashes would pass for a row of empty rooms.
	return agreeing > 0 && !differsElsewhere && signsForX.size === 1;
}
