// A way drawn in black or grey runs through the middles of the cells, so it looks like a wall of a grid twice as fine.
import {Found, type Tracing} from './tracing.js';

/** In rooms of the fine grid. A shorter stroke may well be a wall. */
const SHORTEST_WAY = 8;

/** The grid without such a way, if all that lies between its even lines is a stroke from a gap that touches no wall. */
export function withoutDrawnWay(fine: Tracing): Tracing {
	const [rows, cols] = [fine.ys.length - 1, fine.xs.length - 1];
	if (rows % 4 !== 1 || cols % 4 !== 1) return fine;
	const foundAt = (row: number, col: number): number =>
		(col >= 0 && col < cols ? fine.found[row * cols + col] : undefined) ?? Found.floor;
	const [coarseRows, coarseCols] = [(rows + 1) / 2, (cols + 1) / 2];
	const found = new Uint8Array(coarseRows * coarseCols).fill(Found.floor);
	let [length, isFromGap] = [0, false];
	for (let room = 0; room < found.length; room++) {
		const [row, col] = [2 * Math.floor(room / coarseCols), 2 * (room % coarseCols)];
		if (row % 4 === col % 4) {
			if (row % 4 === 0) found[room] = foundAt(row, col);
			continue;
		}
		// This is the side of a cell. A wall is both its halves, and the way crosses it only where there is none.
		const level = [foundAt(row, col - 1), foundAt(row, col + 1)];
		const upright = [foundAt(row - 1, col), foundAt(row + 1, col)];
		const [halves, crossings] = row % 4 === 0 ? [level, upright] : [upright, level];
		const crossed = crossings.filter(value => value !== Found.floor).length;
		if (halves.includes(Found.wall) && (halves.includes(Found.floor) || crossed > 0)) return fine;
		found[room] = halves[0] === halves[1] ? halves[0]! : Found.unclear;
		length += crossed;
		isFromGap ||= crossed > 0 && (row === 0 || col === 0 || row === rows - 1 || col === cols - 1);
	}
	if (!isFromGap || length < SHORTEST_WAY) return fine;
	const evenLines = (edges: readonly number[]): number[] => edges.filter((_, index) => index % 4 < 2);
	return {...fine, xs: evenLines(fine.xs), ys: evenLines(fine.ys), found};
}
