import {placeOf, roomAt, type Place, type Size} from '../maze/maze.js';

export type ShapeKind = 'line' | 'box' | 'filled box';

/** Like a Set, but a filled box of millions of rooms costs nothing until it is gone through. */
export type Rooms = Iterable<number> & {has(room: number): boolean};

/** The rooms of a shape between two corners, on the floor of the second. */
export function shapeRooms(size: Size, kind: ShapeKind, from: Place, to: Place): Rooms {
	if (kind === 'line') return lineRooms(size, from, to);
	return boxRooms(size, from, to, kind === 'filled box');
}

/** A line goes one step at a time and never diagonally, so that a line of empty rooms can be walked. */
function lineRooms(size: Size, from: Place, to: Place): Rooms {
	const height = Math.abs(to.row - from.row);
	const width = Math.abs(to.col - from.col);
	const steps = height + width;
	const rooms = new Set<number>();
	for (let step = 0; step <= steps; step++) {
		// The vertical steps are spread evenly among the others.
		const vertical = steps === 0 ? 0 : Math.round((step * height) / steps);
		const horizontal = step - vertical;
		const row = from.row + vertical * Math.sign(to.row - from.row);
		const col = from.col + horizontal * Math.sign(to.col - from.col);
		rooms.add(roomAt(size, {row, col, floor: to.floor}));
	}
	return rooms;
}

function boxRooms(size: Size, from: Place, to: Place, isFilled: boolean): Rooms {
	const top = Math.min(from.row, to.row);
	const bottom = Math.max(from.row, to.row);
	const left = Math.min(from.col, to.col);
	const right = Math.max(from.col, to.col);

	function isDrawn(row: number, col: number): boolean {
		return isFilled || row === top || row === bottom || col === left || col === right;
	}

	return {
		has(room) {
			const {row, col, floor} = placeOf(size, room);
			const isInside = floor === to.floor && row >= top && row <= bottom && col >= left && col <= right;
			return isInside && isDrawn(row, col);
		},
		*[Symbol.iterator]() {
			for (let row = top; row <= bottom; row++) {
				for (let col = left; col <= right; col++) {
					if (isDrawn(row, col)) yield roomAt(size, {row, col, floor: to.floor});
				}
			}
		},
	};
}
