import {roomAt, type Place, type Size} from '../maze/maze.js';

export type Shape = 'line' | 'box' | 'filled box';

/** The rooms of a shape between two corners, on the floor of the second. */
export function shapeRooms(size: Size, shape: Shape, from: Place, to: Place): Set<number> {
	const rooms = new Set<number>();
	const add = (row: number, col: number): void => void rooms.add(roomAt(size, {row, col, floor: to.floor}));
	const [top, bottom] = [Math.min(from.row, to.row), Math.max(from.row, to.row)];
	const [left, right] = [Math.min(from.col, to.col), Math.max(from.col, to.col)];
	if (shape === 'line') {
		// One step at a time and never diagonally, so that a line of floor can be walked.
		const steps = bottom - top + right - left;
		for (let step = 0; step <= steps; step++) {
			const down = steps === 0 ? 0 : Math.round((step * (bottom - top)) / steps);
			add(from.row + down * Math.sign(to.row - from.row), from.col + (step - down) * Math.sign(to.col - from.col));
		}
		return rooms;
	}
	for (let row = top; row <= bottom; row++) {
		const isWhole = shape === 'filled box' || row === top || row === bottom;
		for (let col = left; col <= right; col += isWhole ? 1 : Math.max(1, right - left)) add(row, col);
	}
	return rooms;
}
