// What the symbols of a plain grid mean.
import {Cell, cellOf} from '../../../maze/cells.js';
import {specialRoomTypes, typeOf} from '../../../maze/rooms.js';
import {ELEVATOR} from '../../../maze/rules/floors.js';
import type {MazeError} from '../../../support/errors.js';
import {listed} from '../../../support/text.js';
import type {Body} from '../../stages.js';
import type {Symbols} from '../../symbols.js';
import {quoted} from '../lines/line.js';
import {isProse, MARKED_GRID} from '../lines/prose.js';
import {askWhatSymbolsMean, endLetters, nativeLegendWithoutF, type Meaning} from './legends.js';
import type {Sheet, Sighting} from './sheet.js';
import {cellIn, type SymbolMap} from './translate.js';

type LegendPart = Pick<Meaning, 'legend' | 'notes'>;

/** These are walls in any grid. */
const SURE_WALLS = '#%█';
const USUAL_WALLS = `${SURE_WALLS}Xx*1`;
const USUAL_FLOORS = '. 0-';
/** Of the usual walls and floors, those that would mean nothing unless they were guessed. */
const ONLY_BY_GUESS = 'Xx0-';
/** With several floors, an E is an elevator. */
const GOAL_LETTERS_BUT_E = ['Gg', 'Ff', 'Bb'];
const NOTHING: LegendPart = {legend: [], notes: []};

/** The user's symbols come first, then the ends, then walls and floor. Any that are left are native rooms. */
export function gridMeaning(sheet: Sheet, {isNamed, options}: Body): Meaning {
	const ends = endLetters(sheet, options.symbols, sheet.floors > 1 ? GOAL_LETTERS_BUT_E : undefined);
	const guessed = guessWallAndFloor(sheet, ends.legend, options.symbols);
	const known = [...ends.legend, ...guessed.legend];
	const stars = cellIn(known, '*') === undefined ? meaningOfStars(sheet, isNamed) : NOTHING;
	// Once the format is named, X in a grid with no other wall is not a marked way.
	const areXsWalls = isNamed && !sheet.has(`${SURE_WALLS}*`);
	const legend = [
		...known,
		...stars.legend,
		{symbols: areXsWalls ? `${SURE_WALLS}Xx` : SURE_WALLS, cell: Cell.wall},
		{symbols: ' ', cell: Cell.empty},
		...nativeLegendWithoutF,
	];
	const endNotes = ends.notes.map(note => note.replace('E is the goal', '$& (--format native: an elevator)'));
	return {
		legend,
		notes: [...endNotes, ...guessed.notes, ...stars.notes, ...specialRoomNotes(sheet, legend)],
		fault: unknown => unknownSymbolFault(sheet, unknown),
	};
}

/** `*` is a wall in a grid that has no other, and a gate among `#` walls or beside a switch. */
function meaningOfStars(sheet: Sheet, isNamed: boolean): LegendPart {
	if (!sheet.has('*') || sheet.has('Zz@')) return NOTHING;
	const asWalls = [{symbols: '*', cell: Cell.wall}];
	if (isNamed) return {legend: asWalls, notes: []};
	if (sheet.has(SURE_WALLS)) return {legend: [], notes: ['* is an open gate (--format grid: a wall)']};
	return {legend: asWalls, notes: ['* is a wall (--format native: a gate)']};
}

/** Guesses only where there is one symbol that is often a wall, at most one that is often floor, and nothing else. */
function guessWallAndFloor(sheet: Sheet, known: SymbolMap, own: Symbols = {}): LegendPart {
	const left = sheet.symbols.filter(symbol => cellIn(known, symbol) === undefined);
	// A space is never a wall, so where the only other symbol is a digit, that is one.
	const isDigitBesideSpaces = (symbol: string): boolean => /[01]/.test(symbol) && left.length === 2 && sheet.has(' ');
	const walls = left.filter(symbol => USUAL_WALLS.includes(symbol) || isDigitBesideSpaces(symbol));
	const floors = left.filter(symbol => USUAL_FLOORS.includes(symbol) && !walls.includes(symbol));

	const needsGuess = left.some(symbol => ONLY_BY_GUESS.includes(symbol) || isDigitBesideSpaces(symbol));
	const explainsAll = walls.length + floors.length === left.length;
	if (!needsGuess || !explainsAll || !isOneOfEach(walls, floors, own)) return NOTHING;
	if (mayBeSlip(sheet, walls) || mayBeSlip(sheet, floors)) return NOTHING;
	if (walls.includes('X') && hasWayOfXs(sheet)) return NOTHING;

	const meanings = [
		...walls.map(wall => `${wall} is a wall`),
		...floors.map(floor => `${floor === ' ' ? 'a space' : floor} is floor`),
	];
	return {
		legend: [
			{symbols: walls.join(''), cell: Cell.wall},
			{symbols: floors.join(''), cell: Cell.empty},
		],
		notes: [`${meanings.join(', ')} (--wall, --open)`],
	};
}

/** Whether there is just one kind of wall and at most one of floor, counting those that flags name. X and x are one. */
function isOneOfEach(walls: readonly string[], floors: readonly string[], own: Symbols): boolean {
	const wallKinds = new Set(walls.map(wall => wall.toUpperCase())).size;
	const hasOneWall = wallKinds === (own.wall === undefined ? 1 : 0);
	const mostFloors = own.open === undefined ? 1 : 0;
	return hasOneWall && floors.length <= mostFloors;
}

/** An unusual symbol that occurs only once may be a slip of the keyboard. */
function mayBeSlip(sheet: Sheet, kind: readonly string[]): boolean {
	const symbols = kind.join('');
	return symbols !== '.' && symbols !== ' ' && sheet.count(symbols) === 1;
}

/** Whether the X's are one unbranched line from a start, as a report's are. */
function hasWayOfXs({codes, cols}: Sheet): boolean {
	const mark = cellOf('X');
	const isOnWay = (room: number): boolean =>
		codes[room] === mark || codes[room] === Cell.start || codes[room] === Cell.goal;

	function neighboursOnWay(room: number): number {
		const neighbours = [room - cols, room + cols];
		if (room % cols > 0) neighbours.push(room - 1);
		if (room % cols < cols - 1) neighbours.push(room + 1);
		return neighbours.filter(isOnWay).length;
	}

	return codes.every((code, room) => {
		if (code === mark) return neighboursOnWay(room) === 2;
		return code !== Cell.start || neighboursOnWay(room) > 0;
	});
}

function specialRoomNotes(sheet: Sheet, legend: SymbolMap): string[] {
	const notes: string[] = [];
	if (sheet.floors === 1 && sheet.has('Ee') && cellIn(legend, 'E') === ELEVATOR) {
		notes.push('E is an elevator, not a goal (--goal)');
	}
	const kinds: string[] = [];
	for (const type of specialRoomTypes) {
		const symbols = sheet.symbols.filter(symbol => typeOf(cellIn(legend, symbol) ?? Cell.empty) === type);
		if (symbols.length > 0) kinds.push(`${symbols.toSorted().join(' ')} (${type.name})`);
	}
	if (kinds.length > 0) notes.push(`special rooms: ${listed(kinds)}`);
	return notes;
}

function unknownSymbolFault(sheet: Sheet, unknown: Sighting): string | MazeError {
	const {symbol} = unknown;
	if (symbol === 'X' && sheet.has(SURE_WALLS)) return MARKED_GRID;
	if (symbol === 'X' && hasWayOfXs(sheet)) return `${MARKED_GRID}; --wall X reads X as a wall`;
	if (symbol === '\t') return 'a tab is not a room; expected spaces, whose width is known';
	const hint = symbol === '+' || symbol === '|' ? ' (a wall drawing has nothing outside its border)' : '';
	return remarkFault(unknown) ?? askWhatSymbolsMean(sheet, unknown, `is not a room${hint}`);
}

/** The message for a symbol that begins words after a row, as in `#..# way round`. Undefined for any other. */
export function remarkFault({symbol, line, index}: Sighting): string | undefined {
	const rest = line.slice(index).head;
	const isAfterSpace = /\s/.test(line.text.charAt(index - 1));
	if (!isAfterSpace || !/[a-z]{3}/.test(rest) || !isProse(rest)) return undefined;
	return `${quoted(symbol)} is not a room; expected a remark on a line of its own`;
}
