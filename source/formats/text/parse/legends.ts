// What the symbols of a sheet mean. Plain grids and tables have files of their own; the rest, and what all share, is here.
import {Cell} from '../../../maze/cells.js';
import {MazeError} from '../../../support/errors.js';
import {grouped, listed} from '../../../support/text.js';
import {EXPECTED_ROOM} from '../../native/native-errors.js';
import {nativeLegend} from '../../native/native.js';
import type {Body, Grid} from '../../stages.js';
import type {Symbols} from '../../symbols.js';
import {quoted} from '../lines/line.js';
import {MARKED_GRID} from '../lines/prose.js';
import type {Sheet, Sighting} from './sheet.js';
import {cellIn, symbolMapOf, SymbolsError, type SymbolMap, type UnknownSymbolFault} from './translate.js';

/** A legend, what is worth saying about it, and the error for a symbol that it lacks. */
export type Meaning = Pick<Grid, 'notes' | 'goalNote' | 'perimeter'> & {
	readonly legend: SymbolMap;
	readonly fault: UnknownSymbolFault;
};

/** The letters that may be the goal, the likeliest first. */
const GOAL_LETTERS = ['Gg', 'Ff', 'Ee', 'Bb'];
/** The most symbols that an error lists. */
const SYMBOLS_LISTED = 12;
const SYMBOL_NAMES: Readonly<Record<string, string>> = {' ': 'space', '\t': 'tab'};

/** The native legend for a grid in which F is not the goal. */
export const nativeLegendWithoutF = nativeLegend.filter(({symbols}) => !/f/i.test(symbols));

/** The user's own symbols, and then the letters of the ends: S with G, F or E, or A with B, in either case. */
export function endLetters(
	sheet: Sheet,
	own: Symbols = {},
	goalLetters = GOAL_LETTERS,
): Pick<Meaning, 'legend' | 'notes'> {
	refuseAbsentEnds(sheet, own);
	const ownLegend = symbolMapOf(own);
	const hasUnclaimed = (letters: string): boolean =>
		letters.split('').some(letter => sheet.has(letter) && cellIn(ownLegend, letter) === undefined);
	const start = hasUnclaimed('Aa') && !hasUnclaimed('Ss') ? 'Aa' : 'Ss';
	const goal = goalLetters.find(hasUnclaimed) ?? 'Gg';

	const unusual: string[] = [];
	if (start !== 'Ss' && !own.start) unusual.push('A is the start');
	if (goal !== 'Gg' && !own.goal) unusual.push(`${goal[0]} is the goal`);
	return {
		// Where the user names another symbol for an end, its usual letter is floor.
		legend: [
			...ownLegend,
			{symbols: start, cell: own.start ? Cell.empty : Cell.start},
			{symbols: goal, cell: own.goal ? Cell.empty : Cell.goal},
		],
		notes: unusual.length > 0 ? [unusual.join(', ')] : [],
	};
}

function refuseAbsentEnds(sheet: Sheet, own: Symbols): void {
	for (const end of ['start', 'goal'] as const) {
		const symbols = own[end];
		if (symbols && !sheet.has(symbols)) {
			throw new MazeError(`--${end} ${symbols} is not in the grid; expected one of its symbols, or ROW,COL`);
		}
	}
}

/** The error that says what is wrong with one symbol, lists them all, and tells how to say what they mean. */
export function askWhatSymbolsMean(sheet: Sheet, {symbol, line, index}: Sighting, fault: string): SymbolsError {
	const commonestFirst = sheet.symbols.toSorted((a, b) => sheet.count(b) - sheet.count(a));
	const counts = commonestFirst.map(each => `${SYMBOL_NAMES[each] ?? each} (${grouped(sheet.count(each))})`);
	const shown = counts.length > SYMBOLS_LISTED ? [...counts.slice(0, SYMBOLS_LISTED), 'more'] : counts;
	const expected = 'expected --wall, --open, --start and --goal to say what they mean';
	const message = `${quoted(symbol)} ${fault}; the symbols are ${listed(shown)}; ${expected}`;
	return new SymbolsError(message, line.placeAt(index), sheet);
}

/** For a format whose symbols are fixed. An X there most likely means that a report was given in place of its maze. */
function faultSaying(words: string): UnknownSymbolFault {
	return ({symbol}) => (symbol === 'X' ? MARKED_GRID : `${quoted(symbol)} ${words}`);
}

/** A grid with no header that the user says is native. */
export function headerlessMeaning(sheet: Sheet, {options}: Body): Meaning {
	const rooms = sheet.has('Gg') ? nativeLegendWithoutF : nativeLegend;
	return {
		legend: [...symbolMapOf(options.symbols), {symbols: ' ', cell: Cell.empty}, ...rooms],
		notes: ['no header: the size is that of the grid'],
		fault: faultSaying(`is not a room; ${EXPECTED_ROOM}`),
	};
}

export function pacmanMeaning(sheet: Sheet): Meaning {
	const ghostsAndCapsules = 'GgoO1234';
	const dots = sheet.count('.');
	return {
		legend: [
			{symbols: '%', cell: Cell.wall},
			{symbols: 'Pp', cell: Cell.start},
			{symbols: '.', cell: Cell.goal},
			{symbols: ` ${ghostsAndCapsules}`, cell: Cell.empty},
		],
		notes: sheet.has(ghostsAndCapsules) ? ['ghosts and capsules are floor'] : [],
		goalNote: dots > 1 ? `any of the ${dots} dots is a goal (--goal picks one)` : undefined,
		fault: faultSaying('is not in a Pacman layout; expected % P . G o or a space'),
	};
}

export function movingAiMeaning(sheet: Sheet, {options}: Body): Meaning {
	const notes: string[] = [];
	if (sheet.has('GSgs')) notes.push('G and S are ground');
	if (sheet.has('Ww')) notes.push('water (W) is blocked, even from other water');
	return {
		legend: [
			...symbolMapOf(options.symbols),
			{symbols: '.GSgs', cell: Cell.empty},
			{symbols: '@OTWotw', cell: Cell.wall},
		],
		notes,
		fault: ({symbol}) =>
			`${quoted(symbol)} is not terrain; expected . G or S for ground, or @ O T or W for what is blocked`,
	};
}

/** For the formats that draw walls as lines between cells. Their sheets have `|` for every wall. */
export function latticeMeaning(sheet: Sheet, {options}: Body): Meaning {
	const {legend, notes} = endLetters(sheet, options.symbols);
	return {
		legend: [{symbols: ' ', cell: Cell.empty}, {symbols: '|', cell: Cell.wall}, ...legend],
		notes,
		fault: faultSaying('does not belong here in a wall drawing; expected a space, S or G'),
	};
}
