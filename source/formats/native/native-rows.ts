import {cellOf} from '../../maze/cells.js';
import {plural} from '../../support/text.js';
import {HEAD_LENGTH, type Line} from '../text/lines/line.js';
import {isComment, isSetting, isVerdict} from '../text/lines/prose.js';
import type {Sheet} from '../text/parse/sheet.js';
import {lengthHint, missingRowError, unknownRoomError} from './native-errors.js';
import {aliases, nativeSymbols} from './native-symbols.js';

/** By character code: 1 for a native symbol, or another spelling of one. */
const isRoomCode = new Uint8Array(128);
for (const symbol of [...nativeSymbols, ...aliases.keys()]) isRoomCode[cellOf(symbol)] = 1;

/** The text of a line from an index on, as far as is needed to tell what it is. */
const textFrom = (line: Line, index: number): string => line.text.slice(index, index + HEAD_LENGTH).trimEnd();

/**
 * Reads the rows of a native file into a sheet. A row is a word, such as `#S.G#`, and a line may hold several. If the
 * first row has a space between its rooms, as in `# S . G #`, then every row is a line like that.
 */
export class RowReader {
	hasComments = false;
	private rowsRead = 0;
	private areRoomsSpaced = false;
	private isOnHeaderLine = true;
	/** The line of the last row that was read. */
	private lastLine: Line | undefined;
	private readonly nextWord = /\S+/g;

	constructor(
		private readonly sheet: Sheet,
		private readonly headerCountsFloors: boolean,
	) {}

	/** The first of the lines is what follows the header on its own line. Those left over become the sheet's `rest`. */
	read(lines: readonly Line[]): void {
		for (let index = 0; index < lines.length; index++) {
			const line = lines[index]!;
			const gridEnd = this.readLine(line);
			if (gridEnd !== undefined) {
				this.sheet.rest = [line.slice(gridEnd), ...lines.slice(index + 1)];
				return;
			}
			this.isOnHeaderLine = false;
		}
		const last = this.lastLine ?? lines[0]!;
		throw missingRowError(this.sheet, this.rowsRead, last, last.end);
	}

	/** If the grid ends on this line, gives the index after it. */
	private readLine(line: Line): number | undefined {
		const {nextWord, sheet} = this;
		nextWord.lastIndex = 0;
		for (let match = nextWord.exec(line.text); match; match = nextWord.exec(line.text)) {
			if (this.opensComment(line, match.index, match[0])) {
				this.hasComments = true;
				return undefined;
			}
			const rowEnd = this.readRow(line, match.index, match[0]);
			this.rowsRead += 1;
			this.lastLine = line;
			if (this.rowsRead === sheet.rows * sheet.floors) return rowEnd;
			nextWord.lastIndex = rowEnd;
		}
		return undefined;
	}

	/** A `#` opens a comment only if a space follows it and it cannot be a row itself. */
	private opensComment(line: Line, from: number, word: string): boolean {
		const text = textFrom(line, from);
		const mayBeComment = text.startsWith('/') || (/^[#.]{1,3}\s/.test(text) && word.length !== this.sheet.cols);
		return mayBeComment && isComment(text);
	}

	/** Reads the row whose first word is at `from`, and gives the index after it. */
	private readRow(line: Line, from: number, word: string): number {
		const {cols} = this.sheet;
		if (this.rowsRead === 0) this.areRoomsSpaced = spacedRooms(line, from, cols) !== undefined;
		if (!this.areRoomsSpaced) {
			this.readWord(line, from, word);
			return from + word.length;
		}
		const indexes = spacedRooms(line, from, cols);
		if (indexes === undefined) {
			throw line.error(`this row is not like the first; expected ${cols} rooms parted by spaces`, from);
		}
		for (let col = 0; col < cols; col++) this.readRoom(line, from, indexes[col]!, col);
		return line.text.length;
	}

	private readWord(line: Line, from: number, word: string): void {
		const {sheet} = this;
		const {cols} = sheet;
		// Most rows of a large maze are only wall and floor, and are copied in one go.
		if (word.length === cols && !/[^.#]/.test(word)) {
			sheet.putRun(this.rowsRead * cols, line, from, from + cols);
			return;
		}
		for (let col = 0; col < word.length; col++) this.readRoom(line, from, from + col, col);
		if (word.length === cols) return;

		const hint = lengthHint(sheet, {
			text: textFrom(line, from),
			isFirstRow: this.rowsRead === 0,
			followsFloors: this.isOnHeaderLine && this.headerCountsFloors,
		});
		const message = `this row has ${plural(word.length, 'room')}; expected ${cols}, as the header says${hint}`;
		throw line.error(message, from + Math.min(word.length, cols));
	}

	/** Checks the character at `index` and, unless its row is too long for it, puts it in the sheet. */
	private readRoom(line: Line, rowStart: number, index: number, col: number): void {
		const {sheet} = this;
		const code = line.text.charCodeAt(index);
		if (!isRoomCode[code]) {
			const text = textFrom(line, rowStart);
			if (isSetting(text) || isVerdict(text)) throw missingRowError(sheet, this.rowsRead, line, rowStart);
			throw unknownRoomError(line, index);
		}
		if (col < sheet.cols) sheet.put(this.rowsRead * sheet.cols + col, code, line, index);
	}
}

/** The index of each room, if the line from `from` on is one row with spaces between its rooms. */
function spacedRooms({text}: Line, from: number, cols: number): number[] | undefined {
	const row = text.slice(from);
	if (cols === 1 || /\S\S/.test(row)) return undefined;
	const indexes = Array.from(row.matchAll(/\S/g), ({index}) => from + index);
	return indexes.length === cols ? indexes : undefined;
}
