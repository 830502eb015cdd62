import {Cell} from '../cells.js';

/** Zero if four bytes are all `#` (0x23) or `.` (0x2e). Those differ in the bits of 13, so bit 0 says which each must be. */
function misfits(four: number): number {
	const fromWall = four ^ 0x23232323;
	return fromWall ^ Math.imul(fromWall & 0x01010101, 13);
}

/** The index of the first byte from `start` that is neither `.` nor `#`, or `end`. Most of reading a large maze. */
export function skipPlain(view: DataView, start: number, end: number): number {
	let index = start;
	for (; index + 16 <= end; index += 16) {
		const first = misfits(view.getInt32(index, true)) | misfits(view.getInt32(index + 4, true));
		const second = misfits(view.getInt32(index + 8, true)) | misfits(view.getInt32(index + 12, true));
		if ((first | second) !== 0) break;
	}
	while (index + 4 <= end && misfits(view.getInt32(index, true)) === 0) index += 4;
	while (index < end && (view.getUint8(index) === Cell.empty || view.getUint8(index) === Cell.wall)) index++;
	return index;
}
