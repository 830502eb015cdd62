import {Cell} from '../../maze/cells.js';
import {skipPlain} from '../../maze/fast/plain-rooms.js';
import {typeOf} from '../../maze/rooms.js';
import type {AnyRoomType} from '../../maze/rules/basics.js';
import {limits} from '../../support/limits.js';
import type {Grid} from '../stages.js';
import {decodeLines} from '../text/lines/decode.js';
import {Line} from '../text/lines/line.js';
import {nativeGrid} from './native.js';

const [LF, CR] = [0x0a, 0x0d];
const isBreak = (byte: number | undefined): boolean => byte === LF || byte === CR;

/**
 * The short cut for a native file just as amaze writes it, which may be huge: it never becomes text, and with `isOwned`
 * its rows are closed up in its own bytes. Undefined for any other file, which is left untouched.
 */
export function cleanNative(bytes: Uint8Array, isOwned: boolean): Grid | undefined {
	const [header = '', ...numbers] =
		/^([1-9]\d*) ([1-9]\d*)(?: ([1-9]\d*))?(?=[\r\n])/.exec(String.fromCodePoint(...bytes.subarray(0, 40))) ?? [];
	const [rows, cols, floors] = [Number(numbers[0]), Number(numbers[1]), Number(numbers[2] ?? 1)];
	if (!(rows * cols * floors <= limits.rooms)) return undefined;

	const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
	const singles = new Set<AnyRoomType>();
	let [offset, lineNumber, start, hasGoal] = [header.length, 1, -1, false];
	for (let row = 0; row < rows * floors; row++) {
		for (; isBreak(bytes[offset]); offset++) if (bytes[offset] === LF || bytes[offset + 1] !== LF) lineNumber++;
		const end = offset + cols;
		if (end > bytes.length || (end < bytes.length && !isBreak(bytes[end]))) return undefined;
		for (let index = skipPlain(view, offset, end); index < end; index = skipPlain(view, index + 1, end)) {
			const type = typeOf(bytes[index]!);
			if (type === undefined || (type.isSingle && singles.has(type))) return undefined;
			if (type.isSingle) singles.add(type);
			if (bytes[index] === Cell.start) start = row * cols + index - offset;
			hasGoal ||= bytes[index] === Cell.goal;
		}
		offset = end;
	}
	if (start < 0 || !hasGoal) return undefined;

	const rest = decodeLines(bytes.subarray(offset), lineNumber);
	const cells = isOwned ? bytes.subarray(0, rows * cols * floors) : new Uint8Array(rows * cols * floors);
	for (let room = 0, from = header.length; room < cells.length; room += cols, from += cols) {
		while (isBreak(bytes[from])) from++;
		if (cols < 16) for (let col = 0; col < cols; col++) cells[room + col] = bytes[from + col]!;
		else if (isOwned) bytes.copyWithin(room, from, from + cols);
		else cells.set(bytes.subarray(from, from + cols), room);
	}
	const [top, isSurelyNative] = [new Line(header, 1).placeAt(), numbers[2] !== undefined];
	return nativeGrid({rows, cols, floors, cells, start, hasGoal, top, rest, notes: [], isSurelyNative});
}
