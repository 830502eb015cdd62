import {cellOf} from '../../../../maze/cells.js';
import {hasInside, linesBorder} from '../../../border.js';
import type {Body} from '../../../stages.js';
import type {Sheet} from '../../parse/sheet.js';
import {END_LETTERS, hasNumberedEnds, statusExitIn} from '../../parse/table-legends.js';
import {headsFrom} from '../openings.js';

const DIGITS = '0123456789';

/** The signs that a table of numbers is, or is not, a status grid. Once flags name its symbols, it is not. */
export class TableClues {
	constructor(
		readonly sheet: Sheet,
		private readonly body: Body,
		/** Whether a flag or a line of numbers says where the start is. */
		private readonly isStartPlaced: boolean,
	) {}

	/** A data frame is saved under a row that counts 0, 1, 2, which a status grid would take for rooms. */
	get numbersItsColumns(): boolean {
		const {sheet} = this;
		const {rows, cols, codes} = sheet;
		if (this.body.options.symbols || rows < 2 || cols < 3 || cols > DIGITS.length) return false;
		const firstRow = String.fromCodePoint(...codes.subarray(0, cols));
		const areOtherRowsBits = sheet.count('23456789') === cols - 2;
		return DIGITS.startsWith(firstRow) && areOtherRowsBits;
	}

	get looksLikeStatuses(): boolean {
		const {sheet} = this;
		if (this.body.options.symbols || sheet.has(END_LETTERS)) return false;
		return this.isNamedMazegrid || (sheet.has('23456') && !hasNumberedEnds(sheet));
	}

	/** A number that a status grid reads as path, but that goes all round a grid with no exit, as a wall would. */
	get pathRoundBorder(): string | undefined {
		const {sheet} = this;
		if (this.isNamedMazegrid || statusExitIn(sheet) !== undefined) return undefined;
		return ['3', '4', '5'].find(number => linesBorder(sheet, sheet.codes, cellOf(number)));
	}

	/**
	 * A number that occurs only once, as a start does, in a grid whose start would be picked at random. A perimeter is
	 * more than one room. A single 3 or 4 may be left by a search, but only in a grid that has an exit to search for.
	 */
	get loneNumber(): string | undefined {
		const {sheet} = this;
		if (this.isNamedMazegrid || !hasInside(sheet) || this.isStartPlaced) return undefined;
		const suspects = statusExitIn(sheet) === undefined ? ['2', '3', '4'] : ['2'];
		return suspects.find(number => sheet.count(number) === 1);
	}

	private get isNamedMazegrid(): boolean {
		const [firstLine = ''] = headsFrom(this.body.lines, 0);
		return /^mazegrid\b/.test(firstLine);
	}
}
