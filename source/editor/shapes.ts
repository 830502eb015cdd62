import {placeOf, roomAt, type Place, type Size} from '../maze/maze.js';

export type BrushShape = 'line' | 'box' | 'filled box';

/** Like a Set, but a filled box of millions of rooms costs nothing until it is gone through. */
export type Rooms = Iterable<number> & {has(room: number): boolean};

/** The rooms of a shape between two corners, on the floor of the second. */
export function shapeRooms(size: Size, shape: BrushShape, from: Place, to: Place): Rooms {
	const at = (row: number, col: number): number => roomAt(size, {row, col, floor: to.floor});
	const [top, bottom] = [Math.min(from.row, to.row), Math.max(from.row, to.row)];
	const [left, right] = [Math.min(from.col, to.col), Math.max(from.col, to.col)];
	if (shape === 'line') {
		// One step at a time and never diagonally, so that a line of floor can be walked.
		const steps = bottom - top + right - left;
		const rooms = Array.from({length: steps + 1}, (_, step) => {
			const down = steps === 0 ? 0 : Math.round((step * (bottom - top)) / steps);
			return at(
				from.row + down * Math.sign(to.row - from.row),
				from.col + (step - down) * Math.sign(to.col - from.col),
			);
		});
		return new Set(rooms);
	}
	const covers = (row: number, col: number): boolean =>
		shape === 'filled box' || row === top || row === bottom || col === left || col === right;
	return {
		has(room) {
			const {row, col, floor} = placeOf(size, room);
			return floor === to.floor && row >= top && row <= bottom && col >= left && col <= right && covers(row, col);
		},
		*[Symbol.iterator]() {
			for (let row = top; row <= bottom; row++) {
				for (let col = left; col <= right; col++) if (covers(row, col)) yield at(row, col);
			}
		},
	};
}
