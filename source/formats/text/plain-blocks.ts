const BLOCK_BYTES = 16;

/** Zero if four bytes are all `#` (0x23) or `.` (0x2e). Those differ in the bits of 13, so bit 0 says which each must be. */
function misfits(four: number): number {
	const fromWall = four ^ 0x23232323;
	return fromWall ^ Math.imul(fromWall & 0x01010101, 13);
}

/** Skips whole blocks of walls and empty rooms, which is most of the work of reading a large maze. */
export function skipPlainBlocks(view: DataView, start: number, end: number): number {
	let index = start;
	for (; index + BLOCK_BYTES <= end; index += BLOCK_BYTES) {
		const first = misfits(view.getInt32(index, true)) | misfits(view.getInt32(index + 4, true));
		const second = misfits(view.getInt32(index + 8, true)) | misfits(view.getInt32(index + 12, true));
		if ((first | second) !== 0) break;
	}
	return index;
}
