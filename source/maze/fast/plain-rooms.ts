// A short cut past the walls and empty rooms that are nearly all of a large maze, many bytes at a time.

import {Cell} from '../cells.js';

/**
 * Zero if all four bytes of a word are `#` or `.`. In `differences`, a wall's byte is 0 and an empty room's is 0x0d. So
 * the lowest bit of each byte says which of the two it must be, and anything that is left over is some other symbol.
 */
function misfits(word: number): number {
	// The bundler writes constants into the code only if they are declared here, and that makes reading a third faster.
	const LOWEST_BITS = 0x01010101;
	const FOUR_WALLS = 0x23232323;
	// The bits in which `.` (0x2e) differs from `#` (0x23). The lowest bit is one of them.
	const EMPTY_XOR_WALL = 0x0d;

	const differences = word ^ FOUR_WALLS;
	const expected = Math.imul(differences & LOWEST_BITS, EMPTY_XOR_WALL);
	return differences ^ expected;
}

/** The index of the first byte from `start` that is neither `.` nor `#`, or `end`. */
export function skipPlain(view: DataView, start: number, end: number): number {
	// Sixteen bytes at a time, then four, then one.
	let index = start;
	for (; index + 16 <= end; index += 16) {
		const first = misfits(view.getInt32(index, true)) | misfits(view.getInt32(index + 4, true));
		const second = misfits(view.getInt32(index + 8, true)) | misfits(view.getInt32(index + 12, true));
		if ((first | second) !== 0) break;
	}
	while (index + 4 <= end && misfits(view.getInt32(index, true)) === 0) index += 4;
	while (index < end && (view.getUint8(index) === Cell.empty || view.getUint8(index) === Cell.wall)) index += 1;
	return index;
}
