import type {Size} from '../maze/maze.js';
import {codeAt, isBreak, isDigit, spaceAt, widthAt} from './text/characters.js';
import type {Source, Span} from './text/source.js';

/** The numbers that open a native file, and the offset after them. */
export type Header = Size & Span & {readonly offsets: readonly number[]};

const separators = new Set(Array.from(',;xX×', sign => sign.codePointAt(0)));

/** Reads `ROWS COLS [FLOORS]`, however the numbers are parted. Their values are not judged. */
export function headerAt(source: Source, start: number): Header | undefined {
	const {bytes} = source;
	const values: number[] = [];
	const offsets: number[] = [];
	let end = start;
	for (let offset = start; values.length < 3;) {
		let [stop, value] = [offset, 0];
		for (; isDigit(bytes[stop]!); stop++) value = value * 10 + bytes[stop]! - 0x30;
		const isWhole = stop === bytes.length || spaceAt(bytes, stop) > 0 || separators.has(codeAt(bytes, stop));
		if (stop === offset || !isWhole) break;
		values.push(value);
		offsets.push(offset);
		end = stop;
		offset = source.skipBlanks(stop);
		if (separators.has(codeAt(bytes, offset))) offset = source.skipBlanks(offset + widthAt(bytes, offset));
		// Floors stay on the line of the columns, since a first row may be all digits.
		if (values.length === 1 && isBreak(bytes[offset]!)) offset = source.skipSpace(offset);
	}
	const [rows, cols, floors = 1] = values;
	return rows === undefined || cols === undefined ? undefined : {rows, cols, floors, start, end, offsets};
}
