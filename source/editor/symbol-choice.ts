import type {Symbols} from '../formats/symbols.js';
import type {Sheet} from '../formats/text/parse/sheet.js';
import {cellTable, symbolMapOf} from '../formats/text/parse/translate.js';
import {Cell} from '../maze/cells.js';
import type {Maze} from '../maze/maze.js';
import {clamp, modulo} from '../support/numbers.js';

const meanings = ['wall', 'open', 'start', 'goal'] as const;
type SymbolMeaning = (typeof meanings)[number];

/** A meaning for each symbol of a grid that the reader could not make out, while the user is choosing them. */
export type SymbolChoice = {
	/** The commonest first. */
	readonly symbols: readonly string[];
	/** The meaning of each symbol, in the same order. */
	readonly chosen: readonly SymbolMeaning[];
	/** The index of the symbol that the keys act on. */
	readonly selected: number;
};

export type SymbolAction =
	| {readonly type: 'select'; readonly index: number}
	| {readonly type: 'choose'; readonly meaning: SymbolMeaning}
	/** Gives the selected symbol the next meaning, or the one before. */
	| {readonly type: 'cycle'; readonly by: 1 | -1};

/** A first guess: the wall is the first symbol that repeats and is no blank, and the ends are two that occur once. */
export function initialSymbolChoice(sheet: Sheet): SymbolChoice {
	const symbols = sheet.symbols.toSorted((a, b) => sheet.count(b) - sheet.count(a));
	const [start, goal] = symbols.filter(symbol => sheet.count(symbol) === 1);
	const wall = sheet.symbols.find(symbol => sheet.count(symbol) > 1 && symbol !== ' ' && symbol !== '.');

	function guess(symbol: string): SymbolMeaning {
		if (symbol === wall) return 'wall';
		if (symbol === start) return 'start';
		if (symbol === goal) return 'goal';
		return 'open';
	}

	return {symbols, chosen: symbols.map(guess), selected: 0};
}

export function symbolChoiceReducer(choice: SymbolChoice, action: SymbolAction): SymbolChoice {
	const {symbols, chosen, selected} = choice;
	switch (action.type) {
		case 'select':
			return {...choice, selected: clamp(action.index, 0, symbols.length - 1)};
		case 'choose':
			return {...choice, chosen: chosen.with(selected, action.meaning)};
		case 'cycle': {
			const next = modulo(meanings.indexOf(chosen[selected]!) + action.by, meanings.length);
			return {...choice, chosen: chosen.with(selected, meanings[next]!)};
		}
	}
}

/** The choice as the reader takes it, such as `{wall: 'xo', start: 'a'}`. */
export function symbolsOf({symbols, chosen}: Pick<SymbolChoice, 'symbols' | 'chosen'>): Symbols {
	const given: Partial<Record<SymbolMeaning, string>> = {};
	for (const meaning of meanings) {
		const withMeaning = symbols.filter((_, index) => chosen[index] === meaning);
		if (withMeaning.length > 0) given[meaning] = withMeaning.join('');
	}
	return given;
}

/** The same as flags for a shell, such as `--wall='xo' --start='a'`. */
export function flagsOf(given: Symbols): string {
	const flags = Object.entries(given).map(([meaning, symbols]) => `--${meaning}=${shellQuoted(symbols)}`);
	return flags.join(' ');
}

function shellQuoted(text: string): string {
	return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** Why the grid cannot be played with these meanings, if it cannot. */
export function faultOf(sheet: Sheet, given: Symbols): string | undefined {
	const starts = sheet.count(given.start ?? '');
	return starts > 1 ? `That makes ${starts} starts, and a maze has one.` : undefined;
}

/** The maze that these meanings make, to show while they are being chosen. */
export function previewOf(sheet: Sheet, given: Symbols): Maze {
	const {rows, cols, floors, codes} = sheet;
	const cellOfCode = cellTable(sheet, symbolMapOf(given));
	const cells = codes.map(code => cellOfCode[code]!);
	return {rows, cols, floors, cells, start: cells.indexOf(Cell.start), wrap: false, wait: false, routes: new Map()};
}
