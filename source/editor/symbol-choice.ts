import type {Symbols} from '../formats/symbols.js';
import type {Sheet} from '../formats/text/parse/sheet.js';
import {cellTable, symbolMapOf} from '../formats/text/parse/translate.js';
import {Cell} from '../maze/cells.js';
import type {Maze} from '../maze/maze.js';
import {clamp, modulo} from '../support/numbers.js';

export const meanings = ['wall', 'open', 'start', 'goal'] as const;
export type SymbolMeaning = (typeof meanings)[number];

/** A grid whose symbols could not be guessed, with a meaning for each that the player can change. */
export class SymbolChoice {
	/** The commonest first. */
	readonly symbols: readonly string[];
	readonly chosen: SymbolMeaning[];
	selected = 0;

	/** It begins with the corner's symbol as the wall, and the first two that occur once as the ends. */
	constructor(readonly sheet: Sheet) {
		this.symbols = sheet.symbols.toSorted((a, b) => sheet.count(b) - sheet.count(a));
		const [start, goal] = this.symbols.filter(symbol => sheet.count(symbol) === 1);
		const wall = sheet.symbols.find(symbol => sheet.count(symbol) > 1 && symbol !== ' ' && symbol !== '.');
		this.chosen = this.symbols.map(symbol =>
			symbol === wall ? 'wall' : symbol === start ? 'start' : symbol === goal ? 'goal' : 'open',
		);
	}

	get given(): Symbols {
		const meaning = (wanted: SymbolMeaning): string =>
			this.symbols.filter((_, index) => this.chosen[index] === wanted).join('');
		return Object.fromEntries(meanings.flatMap(name => (meaning(name) ? [[name, meaning(name)]] : [])));
	}

	/** The same as flags, quoted for a shell. */
	get flags(): string {
		return Object.entries(this.given)
			.map(([name, symbols]) => `--${name}='${symbols.replaceAll("'", String.raw`'\''`)}'`)
			.join(' ');
	}

	get fault(): string | undefined {
		const starts = this.sheet.count(this.given.start ?? '');
		return starts > 1 ? `That makes ${starts} starts, and a maze has one.` : undefined;
	}

	get maze(): Maze {
		const {rows, cols, floors, codes} = this.sheet;
		const table = cellTable(this.sheet, symbolMapOf(this.given));
		const cells = codes.map(code => table[code]!);
		return {rows, cols, floors, cells, start: cells.indexOf(Cell.start), wrap: false, wait: false, routes: new Map()};
	}

	select(index: number): void {
		this.selected = clamp(index, 0, this.symbols.length - 1);
	}

	choose(meaning: SymbolMeaning): void {
		this.chosen[this.selected] = meaning;
	}

	cycle(by: number): void {
		this.chosen[this.selected] = meanings[modulo(meanings.indexOf(this.chosen[this.selected]!) + by, meanings.length)]!;
	}
}
