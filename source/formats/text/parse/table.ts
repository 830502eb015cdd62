import {limits} from '../../../support/limits.js';
import type {Body} from '../../stages.js';
import {nonBlank, type Line} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {headsFrom} from '../recognise/openings.js';
import {openingBracketIn} from '../recognise/tables.js';
import {Sheet} from './sheet.js';
import {BracketReader} from './table-brackets.js';
import {cellEnd, EMPTY_CELL, Sign, signs, TableBuilder} from './table-builder.js';

/** The characters that are no part of a cell. */
const NOT_CELL = String.raw`\s"',;[\]{}()#/`;
const cellCharacter = new RegExp(`[^${NOT_CELL}]`);
/** A line that is one run of several characters, such as `01101`, though not `1.0`. */
const packedRow = new RegExp(
	String.raw`^[${NOT_CELL}]*[^${NOT_CELL}](?!\.)[^${NOT_CELL}]+[\s"',;]*([[\]{}()#]|/[/*]|$)`,
);
/** `//`, or `# ` before a word. Any other `#` is a cell, to be refused as one. */
const commentOpening = /^(\/\/|# [^ -@])/;

/** Lays out a 0/1 table or a status grid. It has a row to each line, or to each pair of brackets. */
export function tableSheet({lines: all, scratch}: Body): Sheet {
	const bracket = openingBracketIn(headsFrom(all, 0));
	const end = bracket === undefined ? gridEnd(all) : all.length;
	const lines = nonBlank(all.slice(0, end));
	const top = lines[0] ?? all[0]!;
	// The size is not known yet, but there cannot be more cells than characters.
	const characters = lines.reduce((sum, {text}) => sum + text.length, 0);
	const sheet = new Sheet(top, Math.min(limits.rooms, characters), scratch);

	const builder = new TableBuilder(sheet);
	if (bracket === undefined) {
		readRowPerLine(builder, lines);
		sheet.rest = all.slice(end);
	} else {
		sheet.rest = new BracketReader(builder).read(lines.with(0, top.slice(top.indent + bracket)));
	}
	if (sheet.rows === 0) throw top.error('there are no cells here; expected rows of numbers');
	sheet.codes = sheet.codes.subarray(0, sheet.rows * sheet.cols);
	return sheet;
}

function readRowPerLine(builder: TableBuilder, lines: readonly Line[]): void {
	const firstRow = lines.find(({text}) => cellCharacter.test(text));
	const isPacked = firstRow !== undefined && packedRow.test(firstRow.text);
	for (const line of lines) {
		if (!builder.addRegularRow(line, isPacked)) readRow(builder, line, isPacked);
	}
}

/** An empty cell is a fault only if a cell follows it, since spreadsheets end rows with spare commas. */
function readRow(builder: TableBuilder, line: Line, isPacked: boolean): void {
	const {text} = line;
	let firstEmptyCell = -1;
	let isAfterCell = false;
	let index = 0;
	while (index < text.length) {
		const sign = signs[text.charCodeAt(index)];
		if (sign === Sign.comment && commentOpening.test(text.slice(index, index + 3))) break;
		let end = index + 1;
		if (sign === Sign.separator) {
			if (!isAfterCell && firstEmptyCell < 0) firstEmptyCell = index;
			isAfterCell = false;
		} else if (sign !== Sign.blank) {
			if (firstEmptyCell >= 0) throw line.error(EMPTY_CELL, firstEmptyCell);
			if (!isPacked) end = cellEnd(text, index);
			builder.addCell(line, index, end);
			isAfterCell = true;
		}
		index = end;
	}
	builder.endRow(line, text.length);
}
