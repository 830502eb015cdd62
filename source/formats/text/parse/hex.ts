// A hex digit for each cell, which is the sum of its walls. Below come the entry and the exit as `x,y`, and perhaps a route.
//
//   93
//   C6
//
//   0,0
//   1,1
//   ES
import {plural} from '../../../support/text.js';
import type {Body} from '../../stages.js';
import {nonBlank, quotedAt, type Line} from '../lines/line.js';
import {isText} from '../lines/prose.js';
import {WalledCells} from './lattice.js';
import type {Sheet} from './sheet.js';

const Wall = {north: 1, east: 2, south: 4, west: 8} as const;
const place = /^\(?(\d+)\s*,\s*(\d+)\)?$/;

export function hexSheet({lines: all}: Body): Sheet {
	const lines = nonBlank(all);
	const end = lines.findIndex(({head}, index) => index > 0 && isBelowRows(head));
	const rows = end < 0 ? lines : lines.slice(0, end);
	const top = rows[0]!;
	for (const line of rows) checkRow(line, top.width);
	const digits = rows.map(({text}) => text.trim());
	const lattice = new WalledCells(top, rows.length, top.width, (row, col) => isWall(rows, digits, row, col));

	const rest = lines.slice(rows.length);
	for (const letter of ['S', 'G']) {
		if (!place.test(rest[0]?.head ?? '')) break;
		markEnd(lattice, rest.shift()!, letter, {width: top.width, height: rows.length});
	}
	if (/^[NESW]+$/i.test(rest[0]?.head ?? '')) {
		rest.shift();
		lattice.notes.push('skipped the route');
	}
	return lattice.finish(rest);
}

/** A row such as `FACE` passes for a word, and is still a row. */
const isBelowRows = (line: string): boolean => place.test(line) || (isText(line) && !/^[\da-f]+$/i.test(line));

function checkRow(line: Line, width: number): void {
	const stray = line.text.search(/[^\da-f\s]|(?<=\S)\s(?=\s*\S)/i);
	if (stray >= 0) {
		throw line.error(`${quotedAt(line, stray)} is not a cell's walls; expected a hex digit, 0 to F`, stray);
	}
	if (line.width !== width) {
		const message = `this row has ${plural(line.width, 'cell')}; expected ${width}, as in the first row`;
		throw line.error(message, Math.min(line.end, line.indent + width));
	}
}

/** An inner wall is given twice, once by the cell on each side, and the two must agree. */
function isWall(rows: readonly Line[], digits: readonly string[], row: number, col: number): boolean {
	const y = Math.floor(row / 2);
	const x = Math.floor(col / 2);
	const isLevel = row % 2 === 0;
	const byCellAfter = hasWall(digits[y]?.[x], isLevel ? Wall.north : Wall.west);
	const byCellBefore = isLevel ? hasWall(digits[y - 1]?.[x], Wall.south) : hasWall(digits[y]![x - 1], Wall.east);
	if (byCellAfter === undefined) return byCellBefore!;
	if (byCellBefore === undefined || byCellBefore === byCellAfter) return byCellAfter;

	const fault = `this cell and the one ${isLevel ? 'above' : 'before'} it differ on the wall between them`;
	throw rows[y]!.error(`${fault}; expected 1 north, 2 east, 4 south and 8 west`, rows[y]!.indent + x);
}

/** Undefined for a cell outside the maze, which has no digit. */
function hasWall(digit: string | undefined, wall: number): boolean | undefined {
	return digit === undefined ? undefined : (Number.parseInt(digit, 16) & wall) !== 0;
}

function markEnd(lattice: WalledCells, line: Line, letter: string, cells: {width: number; height: number}): void {
	const match = place.exec(line.head)!;
	const x = Number(match[1]);
	const y = Number(match[2]);
	if (x >= cells.width || y >= cells.height) {
		throw line.error(`this place is outside the maze; expected x,y from 0,0 to ${cells.width - 1},${cells.height - 1}`);
	}
	const mark = {row: 2 * y + 1, col: 2 * x + 1, line, index: line.indent};
	lattice.mark(mark, 'where the entry is too; expected another cell', letter);
}
