import {Cell, cellOf} from '../../../../maze/cells.js';
import {ruleOf} from '../../../../maze/rooms.js';
import {linesBorder} from '../../../border.js';
import type {TextFormat} from '../../../format-names.js';
import {isEndGiven, type Body} from '../../../stages.js';
import type {Line} from '../../lines/line.js';
import type {LaidOut} from '../../parse/formats.js';
import type {Sheet} from '../../parse/sheet.js';
import {cellIn, cellTable, symbolMapOf} from '../../parse/translate.js';

/** The fewest rows, and columns, that a maze with a border has. */
const SHORTEST_SIDE = 3;

/** The signs that a sheet, with its symbols read as they would be, has a shape that nobody would draw. */
export class ShapeClues {
	readonly sheet: Sheet;
	readonly format: TextFormat;

	/** `allLines` gives every line of the file. */
	constructor(
		private readonly laidOut: LaidOut,
		private readonly body: Body,
		private readonly allLines: () => readonly Line[],
	) {
		this.sheet = laidOut.sheet;
		this.format = laidOut.format;
	}

	/** Whether this seems to be a rectangle saved on one line: a single row with no size, which walls cut in pieces. */
	get isOneBrokenRow(): boolean {
		const {sheet, body} = this;
		if (sheet.rows > 1 || sheet.floors > 1 || body.size || sheet.cols < SHORTEST_SIDE * SHORTEST_SIDE) return false;
		// Whoever places the start in the row, or lets it wrap, knows that it is one row.
		if (isEndGiven(body.options, 'start') || this.mayWrap) return false;
		const cells = sheet.symbols.map(symbol => this.cellOfSymbol(symbol));
		// An unknown symbol has an error of its own, and a pad may join the pieces.
		if (cells.some(cell => cell === undefined || ruleOf(cell))) return false;
		return this.isCutByWalls();
	}

	/** The rectangle nearest to a square that the one row would fill, if there is any. */
	get squarestSize(): {rows: number; cols: number} | undefined {
		const length = this.sheet.cols;
		for (let rows = Math.floor(Math.sqrt(length)); rows >= SHORTEST_SIDE; rows--) {
			if (length % rows === 0) return {rows, cols: length / rows};
		}
		return undefined;
	}

	/**
	 * Whether 0 goes all round the grid, as a wall would, and each end touches a 1, as it would touch the floor. An open
	 * field with a few 1's in it has a border of 0 too, but its ends seldom both stand beside one.
	 */
	get mayHaveOneForFloor(): boolean {
		const {sheet} = this;
		const {options} = this.body;
		const saidByFlags = symbolMapOf(options.symbols);
		if (cellIn(saidByFlags, '0') !== undefined || cellIn(saidByFlags, '1') !== undefined) return false;
		if (this.cellOfSymbol('0') !== Cell.empty || this.cellOfSymbol('1') !== Cell.wall) return false;
		if (sheet.floors > 1 || !linesBorder(sheet, sheet.codes, cellOf('0'))) return false;
		// An end that a flag puts on a 0 shows that 0 is floor, and one on a 1 gets an error that says what to add.
		if (isEndGiven(options, 'start') || isEndGiven(options, 'goal')) return false;

		const ends = sheet.sightings.filter(({symbol}) => isEnd(this.cellOfSymbol(symbol)));
		return ends.length > 0 && ends.every(({room}) => this.touches(room, cellOf('1')));
	}

	private get mayWrap(): boolean {
		return this.body.options.wrap ?? this.allLines().some(({head}) => /^wrap\s*:\s*(yes|true|on)/i.test(head));
	}

	/** Whether walls part the start from every goal or, with no start, part any floor from other floor. */
	private isCutByWalls(): boolean {
		const table = cellTable(this.sheet, this.laidOut.legend);
		const cells = this.sheet.codes.map(code => table[code]!);
		const start = cells.indexOf(Cell.start);
		const from = start >= 0 ? start : cells.findIndex(cell => cell !== Cell.wall);
		if (from < 0) return false;
		const wallAfter = cells.indexOf(Cell.wall, from);
		const piece = cells.subarray(cells.lastIndexOf(Cell.wall, from) + 1, wallAfter < 0 ? undefined : wallAfter);
		if (start >= 0 && piece.includes(Cell.goal)) return false;
		return cells.filter(cell => cell !== Cell.wall).length > piece.length;
	}

	private touches(room: number, code: number): boolean {
		const {codes, cols} = this.sheet;
		const col = room % cols;
		if (codes[room - cols] === code || codes[room + cols] === code) return true;
		return (col > 0 && codes[room - 1] === code) || (col < cols - 1 && codes[room + 1] === code);
	}

	private cellOfSymbol(symbol: string): number | undefined {
		return cellIn(this.laidOut.legend, symbol);
	}
}

const isEnd = (cell: number | undefined): boolean => cell === Cell.start || cell === Cell.goal;
