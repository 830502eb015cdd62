import {Cell, cellOf} from '../../../../maze/cells.js';
import {ruleOf} from '../../../../maze/rooms.js';
import {ICE} from '../../../../maze/rules/ice.js';
import {nativeLegend} from '../../../native/native.js';
import {isEndGiven, type End, type ReadOptions} from '../../../stages.js';
import type {LaidOut} from '../../parse/formats.js';
import {SPACE, type Sheet, type Sighting} from '../../parse/sheet.js';
import {cellIn, isNeverARoom, type SymbolMap} from '../../parse/translate.js';

export const KEYS = 'klmn';
export const DOORS = 'KLMN';
/** Every spelling of every room that belongs to a rule. */
export const SPECIAL_SYMBOLS = nativeLegend
	.filter(({cell}) => ruleOf(cell))
	.map(({symbols}) => symbols)
	.join('');

/** The signs that the author of a plain grid does not know our special rooms, and means something else by them. */
export class GridClues {
	readonly sheet: Sheet;
	private readonly legend: SymbolMap;

	constructor(
		{sheet, legend}: LaidOut,
		private readonly options: ReadOptions,
	) {
		this.sheet = sheet;
		this.legend = legend;
	}

	/** Whether any of these symbols would be read as a special room. */
	hasSpecial(symbols: string): boolean {
		return this.firstSpecial(symbols) !== undefined;
	}

	/** Undefined also in a grid with a symbol that is never a room, since the error for that one tells more. */
	firstSpecial(symbols: string): Sighting | undefined {
		const {sheet, legend} = this;
		if (sheet.symbols.some(symbol => cellIn(legend, symbol) === undefined && isNeverARoom(symbol))) return undefined;
		return sheet.sightings.find(({symbol}) => {
			const cell = cellIn(legend, symbol);
			return symbols.includes(symbol) && cell !== undefined && ruleOf(cell) !== undefined;
		});
	}

	/** A goal, start or wall that is not written as a native maze writes it, in words such as "E for its goal". */
	get otherSpelling(): string | undefined {
		for (const role of ['goal', 'start', 'wall'] as const) {
			const other = this.symbolsFor(Cell[role]).find(symbol => cellOf(symbol.toUpperCase()) !== Cell[role]);
			if (other) return `${other} for its ${role}`;
		}
		return undefined;
	}

	/** Short lines count, since they are filled with spaces. */
	get hasSpaces(): boolean {
		return this.sheet.codes.includes(SPACE);
	}

	/** Whether there is no other wall, or a whole row of `=`, which may part two floors. */
	get mayHaveIceForWalls(): boolean {
		const {codes, cols} = this.sheet;
		if (!this.sheet.has('#')) return true;
		for (let first = 0; first < codes.length; first += cols) {
			if (codes.subarray(first, first + cols).every(code => code === ICE)) return true;
		}
		return false;
	}

	/** An end that neither a symbol nor a flag gives. */
	get missingEnd(): End | undefined {
		const ends: End[] = ['start', 'goal'];
		return ends.find(end => !isEndGiven(this.options, end) && this.symbolsFor(Cell[end]).length === 0);
	}

	private symbolsFor(cell: number): string[] {
		return this.sheet.symbols.filter(symbol => cellIn(this.legend, symbol) === cell);
	}
}
