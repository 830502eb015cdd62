import {plural} from '../../../support/text.js';
import type {Body} from '../../stages.js';
import {nonBlank} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {Sheet} from './sheet.js';

/** A few lines down to `map`, and then exactly the rows that they promise. */
export function movingAiSheet({lines: all, scratch}: Body): Sheet {
	const lines = nonBlank(all);
	const size: Record<string, number | undefined> = {};
	let count = 0;
	for (; !/^map$/i.test(lines[count]!.head); count++) {
		const [, name, value] = /^(height|width)\s+(0*[1-9]\d{0,9})$/.exec(lines[count]!.head.toLowerCase()) ?? [];
		if (name) size[name] = Number(value);
		if (count === Math.min(3, lines.length - 1) || !(name || /^type\s/i.test(lines[count]!.head))) {
			throw lines[count]!.error('the map does not open rightly; expected type, height N, width N and map, a line each');
		}
	}
	const {height: rows, width: cols} = size;
	if (!rows || !cols)
		throw lines[count]!.error(`the map has no size; expected ${rows ? 'width' : 'height'} N above this line`);

	const below = all.slice(all.indexOf(lines[count]!) + 1);
	const end = gridEnd(below);
	const grid = nonBlank(below.slice(0, end));
	const sheet = new Sheet(lines[0]!, rows * cols, scratch);
	for (const [row, line] of grid.entries()) {
		const [text, {indent}] = [sheet.alphabet.narrowed(line.text.trim()), line];
		if (row === rows) throw line.error(`this is a row too many; expected ${rows}, as the height says`);
		if (text.length !== cols)
			throw line.error(
				`this row has ${plural(text.length, 'room')}; expected ${cols}, as the width says`,
				indent + Math.min(text.length, cols),
			);
		for (let col = 0; col < cols; col++) sheet.put(row * cols + col, text.charCodeAt(col), line, indent + col);
	}
	const last = grid.at(-1) ?? lines[count]!;
	if (grid.length < rows)
		throw last.error(
			`the map ends after ${plural(grid.length, 'row')}; expected ${rows}, as the height says`,
			last.end,
		);
	return Object.assign(sheet, {rows, cols, rest: below.slice(end)});
}
