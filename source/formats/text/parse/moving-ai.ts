// The maps of the Moving AI benchmarks: a few lines down to `map`, and then exactly the rows that they promise.
//
//   type octile
//   height 2
//   width 3
//   map
//   .@.
//   ...
import {plural} from '../../../support/text.js';
import type {Body} from '../../stages.js';
import {nonBlank, type Line} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {Sheet} from './sheet.js';

type Header = {readonly rows: number; readonly cols: number; readonly mapLine: Line};

/** Type, height, width and map. */
const MOST_HEADER_LINES = 4;
const BAD_HEADER = 'the map does not open rightly; expected type, height N, width N and map, a line each';

export function movingAiSheet({lines: all, scratch}: Body): Sheet {
	const lines = nonBlank(all);
	const {rows, cols, mapLine} = readHeader(lines.slice(0, MOST_HEADER_LINES));
	const below = all.slice(all.indexOf(mapLine) + 1);
	const end = gridEnd(below);
	const grid = nonBlank(below.slice(0, end));

	const sheet = new Sheet(lines[0]!, rows * cols, scratch);
	sheet.setSize({rows, cols, floors: 1});
	sheet.rest = below.slice(end);
	for (const [row, line] of grid.entries()) readRow(sheet, row, line);
	if (grid.length < rows) {
		const last = grid.at(-1) ?? mapLine;
		const message = `the map ends after ${plural(grid.length, 'row')}; expected ${rows}, as the height says`;
		throw last.error(message, last.end);
	}
	return sheet;
}

function readHeader(lines: readonly Line[]): Header {
	const size = new Map<string, number>();
	for (const line of lines) {
		const text = line.head.toLowerCase();
		if (text === 'map') return headerEndingAt(line, size);
		const [, name, value] = /^(height|width)\s+(0*[1-9]\d{0,9})$/.exec(text) ?? [];
		if (name) size.set(name, Number(value));
		else if (!/^type\s/.test(text)) throw line.error(BAD_HEADER);
	}
	throw lines.at(-1)!.error(BAD_HEADER);
}

function headerEndingAt(mapLine: Line, size: ReadonlyMap<string, number>): Header {
	const rows = size.get('height');
	const cols = size.get('width');
	if (rows && cols) return {rows, cols, mapLine};
	throw mapLine.error(`the map has no size; expected ${rows ? 'width' : 'height'} N above this line`);
}

function readRow(sheet: Sheet, row: number, line: Line): void {
	const {rows, cols} = sheet;
	const {indent} = line;
	if (row === rows) throw line.error(`this is a row too many; expected ${rows}, as the height says`);
	const text = sheet.alphabet.encode(line.text.trim());
	if (text.length !== cols) {
		const message = `this row has ${plural(text.length, 'room')}; expected ${cols}, as the width says`;
		throw line.error(message, indent + Math.min(text.length, cols));
	}
	for (let col = 0; col < cols; col++) sheet.put(row * cols + col, text.charCodeAt(col), line, indent + col);
}
