// Shrinking a picture by dropping pixels leaves hairlines unevenly spaced, and can drop all the walls of a line.
import {countWhere} from '../raster.js';
import {colsOf, Found, rowsOf, wallAlong, type GridFit} from './grid-fit.js';

/** How far from a whole number of pixels a measure may be, and still be taken for whole. */
const WHOLE = 0.05;
/** In rooms. A shorter line may have no walls by chance. */
const SHORTEST_LINE = 9;

/** Whether a grid of cells has a line with no wall on it, and the loops that its loss would make. */
export function hasLostLines(fit: GridFit): boolean {
	const rows = rowsOf(fit);
	const cols = colsOf(fit);
	const isOpen = (row: number, col: number): boolean => fit.found[row * cols + col] === Found.floor;
	const hasLostRow = seemsShrunk(fit.ys) && hasBareRow(rows, cols, isOpen);
	const hasLostColumn = seemsShrunk(fit.xs) && hasBareRow(cols, rows, (col, row) => isOpen(row, col));
	if (!hasLostRow && !hasLostColumn) return false;

	// Without loops, the floor is the cells, a door for each cell but one, and the two gaps.
	const cells = Math.floor(rows / 2) * Math.floor(cols / 2);
	return countWhere(fit.found, value => value === Found.floor) > 2 * cells + 1;
}

/** Whether the walls are hairlines, and are not a whole number of pixels apart. */
function seemsShrunk(edges: readonly number[]): boolean {
	const cells = edges.length / 2 - 1;
	const pitch = (edges.at(-2)! - edges[1]! + wallAlong(edges)) / cells;
	return wallAlong(edges) <= 1 + WHOLE && Math.abs(pitch - Math.round(pitch)) >= WHOLE;
}

function hasBareRow(rows: number, cols: number, isOpen: (row: number, col: number) => boolean): boolean {
	if (cols < SHORTEST_LINE) return false;
	for (let row = 2; row < rows - 1; row += 2) {
		let col = 1;
		while (col < cols && isOpen(row, col)) col += 2;
		if (col >= cols) return true;
	}
	return false;
}
