import {Cell} from '../maze/rooms.js';
import {readCells} from './cell-table.js';
import type {Format} from './format.js';
import {MARKED_GRID} from './room-symbols.js';
import {endLetters, translate, type Legend, type Sheet} from './sheet.js';
import {hasNumberedEnds, isStatusGrid, statusDraft} from './status-grid.js';
import {startsTable} from './table-opening.js';

const numberedEnds: {legend: Legend; notes: string[]} = {
	legend: [
		['2', Cell.start],
		['3', Cell.goal],
	],
	notes: ['2 is the start, 3 is the goal (--format status: a wall and path)'],
};

export const zeroOneTable: Format = {
	title: 'a 0/1 table (1 is a wall)',
	ends: {start: 'an S', goal: 'a G, F or E'},
	wallHint: '1 is read as a wall, so if it means open here, swap the 0s and 1s',
	beginsAt: startsTable,
	read(content) {
		const sheet = readCells(content);
		if (!content.isNamed && hasColumnNumbers(sheet)) {
			throw sheet.body.error(
				sheet.tally.offsets(() => true)[0]!,
				'this row numbers the columns; expected rooms only (--format status reads it as rooms)',
			);
		}
		if (!content.isNamed && isStatusGrid(content, sheet)) return statusDraft(content, sheet);
		const {legend, notes} = hasNumberedEnds(sheet.tally) ? numberedEnds : endLetters(sheet.tally);
		const draft = translate(content, sheet, [['0', Cell.empty], ['1', Cell.wall], ...legend], quoted =>
			quoted === '"X"' ? MARKED_GRID : `${quoted} is not a cell of a 0/1 table; expected 0, 1, S or one of G, F and E`,
		);
		return {...draft, format: 'table', notes};
	},
};

/** A data frame is saved under a row that counts 0, 1, 2, which a status grid would take for rooms. */
function hasColumnNumbers({cols, rows, symbols, tally}: Sheet): boolean {
	const counts = cols > 2 && cols <= 10 && symbols.subarray(0, cols).every((symbol, col) => symbol === 0x30 + col);
	return counts && rows > 1 && tally.count('23456789') === cols - 2;
}
