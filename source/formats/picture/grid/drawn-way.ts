// A way drawn in black or grey runs through the middles of the cells, so it looks like a wall of a grid twice as fine.
// In that fine grid the true walls are on every fourth row and column of rooms, and the way is halfway between them.
import {colsOf, Found, rowsOf, type GridFit} from './grid-fit.js';

/** In rooms of the fine grid. A shorter stroke may well be a wall. */
const SHORTEST_WAY = 8;

/** One side of a true cell, as the fine grid sees it. */
type Side = {
	readonly found: Found;
	/** In how many of the two cells a stroke comes up to it: 0, 1 or 2. */
	readonly crossings: number;
};

/** The grid without such a way, if all that lies between its true walls is a stroke from a gap that touches none. */
export function withoutDrawnWay(fine: GridFit): GridFit {
	if (rowsOf(fine) % 4 !== 1 || colsOf(fine) % 4 !== 1) return fine;
	const trueLines = (edges: readonly number[]): number[] => edges.filter((_, index) => index % 4 < 2);
	const grid = {xs: trueLines(fine.xs), ys: trueLines(fine.ys)};
	const rows = rowsOf(grid);
	const cols = colsOf(grid);

	const found = new Uint8Array(rows * cols).fill(Found.floor);
	let wayLength = 0;
	let comesFromGap = false;
	for (let room = 0; room < found.length; room++) {
		const row = Math.floor(room / cols);
		const col = room % cols;
		if (row % 2 === col % 2) {
			const isCorner = row % 2 === 0;
			if (isCorner) found[room] = foundAt(fine, 2 * row, 2 * col);
			continue;
		}
		const side = sideAt(fine, 2 * row, 2 * col);
		if (side === undefined) return fine;
		found[room] = side.found;
		wayLength += side.crossings;
		if (side.crossings > 0 && isOnBorder(fine, 2 * row, 2 * col)) comesFromGap = true;
	}
	if (!comesFromGap || wayLength < SHORTEST_WAY) return fine;

	const misfits = fine.misfits.map(room => {
		const row = Math.floor(room / colsOf(fine));
		const col = room % colsOf(fine);
		return Math.floor(row / 2) * cols + Math.floor(col / 2);
	});
	return {...grid, kind: 'cells', found, misfits};
}

function isOnBorder(fit: GridFit, row: number, col: number): boolean {
	return row === 0 || col === 0 || row === rowsOf(fit) - 1 || col === colsOf(fit) - 1;
}

/** All that is off the grid is floor. */
function foundAt(fit: GridFit, row: number, col: number): Found {
	const isOnGrid = row >= 0 && row < rowsOf(fit) && col >= 0 && col < colsOf(fit);
	return isOnGrid ? (fit.found[row * colsOf(fit) + col] as Found) : Found.floor;
}

/** Undefined if there is half a wall, or a stroke touches a wall. The fine grid is then the true one. */
function sideAt(fine: GridFit, row: number, col: number): Side | undefined {
	const leftAndRight = [foundAt(fine, row, col - 1), foundAt(fine, row, col + 1)];
	const aboveAndBelow = [foundAt(fine, row - 1, col), foundAt(fine, row + 1, col)];
	const isLevel = row % 4 === 0;
	const halves = isLevel ? leftAndRight : aboveAndBelow;
	const approaches = isLevel ? aboveAndBelow : leftAndRight;

	const crossings = approaches.filter(value => value !== Found.floor).length;
	if (halves.includes(Found.wall) && (halves.includes(Found.floor) || crossings > 0)) return undefined;
	return {found: halves[0] === halves[1] ? halves[0]! : Found.unclear, crossings};
}
