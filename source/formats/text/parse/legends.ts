// What the symbols of each kind of sheet mean.
import {Cell, cellOf} from '../../../maze/cells.js';
import {ruleOf, specialRoomTypes, typeOf} from '../../../maze/rooms.js';
import {ELEVATOR} from '../../../maze/rules/floors.js';
import {ICE} from '../../../maze/rules/ice.js';
import {MazeError} from '../../../support/errors.js';
import {IntList} from '../../../support/int-list.js';
import {grouped, listed} from '../../../support/text.js';
import {EXPECTED_ROOM, nativeLegend} from '../../native/native.js';
import type {Body, Grid} from '../../stages.js';
import {quoted} from '../lines/line.js';
import {isProse, MARKED_GRID} from '../lines/prose.js';
import {SPACE, type Sheet, type Sighting} from './sheet.js';
import {cellIn, symbolMapOf, SymbolsError, type SymbolMap, type translate} from './translate.js';

/** A legend, what is worth saying about it, and the error for a symbol that it lacks. */
export type Meaning = Partial<Pick<Grid, 'goalNote' | 'perimeter'>> & {
	readonly legend: SymbolMap;
	readonly notes?: ReadonlyArray<string | false>;
	readonly fault: Parameters<typeof translate>[2];
};

const SOLID = '#%█';
const [KEYS, DOORS] = ['klmn', 'KLMN'];
const SYMBOLS_LISTED = 12;

const expecting =
	(words: string) =>
	({symbol}: Sighting): string =>
		symbol === 'X' ? MARKED_GRID : `${quoted(symbol)} ${words}`;

/** The user's own symbols, and then the letters of the ends: S with G, F or E, or A with B, in either case. */
function endLetters(
	sheet: Sheet,
	{options: {symbols}}: Body,
	goals = ['Gg', 'Ff', 'Ee', 'Bb'],
): {legend: SymbolMap; notes: string[]} {
	const own = symbolMapOf(symbols);
	const missing = (['start', 'goal'] as const).find(end => symbols?.[end] && !sheet.has(symbols[end]));
	if (missing)
		throw new MazeError(
			`--${missing} ${symbols![missing]} is not in the grid; expected one of its symbols, or ROW,COL`,
		);
	const has = (letters: string): boolean =>
		letters.split('').some(letter => sheet.has(letter) && cellIn(own, letter) === undefined);
	const start = has('Aa') && !has('Ss') ? 'Aa' : 'Ss';
	const goal = goals.find(has) ?? 'Gg';
	const meanings = [
		...(start === 'Ss' || symbols?.start ? [] : ['A is the start']),
		...(goal === 'Gg' || symbols?.goal ? [] : [`${goal[0]} is the goal`]),
	];
	return {
		legend: [...own, [start, symbols?.start ? Cell.empty : Cell.start], [goal, symbols?.goal ? Cell.empty : Cell.goal]],
		notes: meanings.length > 0 ? [meanings.join(', ')] : [],
	};
}

/** Lists the symbols, and how to say what they mean. */
function unexplained(sheet: Sheet, {symbol, line, index}: Sighting, fault: string): MazeError {
	const symbols = sheet.symbols.toSorted((a, b) => sheet.count(b) - sheet.count(a));
	const counts = symbols
		.slice(0, SYMBOLS_LISTED)
		.map(each => `${each === ' ' ? 'space' : each === '\t' ? 'tab' : each} (${grouped(sheet.count(each))})`);
	const found = listed(symbols.length > counts.length ? [...counts, 'more'] : counts);
	return new SymbolsError(
		`${quoted(symbol)} ${fault}; the symbols are ${found}; expected --wall, --open, --start and --goal to say what they mean`,
		line.placeAt(index),
		sheet,
	);
}

/** Whether the X's are one unbranched line from a start, as a report's are. */
function hasWayOfXs({codes, cols}: Sheet): boolean {
	const isOnWay = (room: number): boolean => 'XSG'.includes(String.fromCodePoint(codes[room] ?? 0));
	const linksOf = (room: number): number =>
		[room - cols, room + cols, room % cols > 0 ? room - 1 : -1, (room + 1) % cols > 0 ? room + 1 : -1].filter(isOnWay)
			.length;
	return codes.every((code, room) =>
		code === cellOf('X') ? linksOf(room) === 2 : code !== Cell.start || linksOf(room) > 0,
	);
}

/** Where there is one symbol that is often a wall, one that is often floor, and nothing else but ends. */
function guess(
	sheet: Sheet,
	known: SymbolMap,
	{options: {symbols: own}}: Body,
): {legend: SymbolMap; note: string} | undefined {
	const left = sheet.symbols.filter(symbol => cellIn(known, symbol) === undefined);
	// A space is never a wall, so a digit beside it is.
	const digits = sheet.has(' ') && left.length === 2 ? left.filter(symbol => /[01]/.test(symbol)).join('') : '';
	const walls = left.filter(symbol => `${SOLID}Xx*1${digits}`.includes(symbol));
	const floors = left.filter(symbol => '. 0-'.includes(symbol) && !walls.includes(symbol));
	const isPlain =
		left.some(symbol => `Xx0-${digits}`.includes(symbol)) &&
		walls.length + floors.length === left.length &&
		new Set(walls.map(wall => wall.toUpperCase())).size + Number(own?.wall !== undefined) === 1 &&
		floors.length + Number(own?.open !== undefined) <= 1 &&
		[walls, floors].every(kind => /^[. ]?$/.test(kind.join('')) || sheet.count(kind.join('')) > 1);
	if (!isPlain || (walls.includes('X') && hasWayOfXs(sheet))) return undefined;
	const meanings = [
		...walls.map(wall => `${wall} is a wall`),
		...floors.map(floor => `${floor === ' ' ? 'a space' : floor} is floor`),
	];
	return {
		legend: [
			[walls.join(''), Cell.wall],
			[floors.join(''), Cell.empty],
		],
		note: `${meanings.join(', ')} (--wall, --open)`,
	};
}

/** Why some symbols of a grid with no header cannot be trusted to be native rooms. */
type Doubt = {readonly symbols: string; readonly reason: string};

const specialSymbols = nativeLegend.flatMap(([symbol, cell]) => (ruleOf(cell) ? symbol : [])).join('');

/** A grid is native or it is not: one with other walls or other letters for its ends has no special rooms unasked. */
function doubtIn(sheet: Sheet, {isNamed, options: {start, goals}}: Body, legend: SymbolMap): Doubt | undefined {
	if (isNamed) return undefined;
	const meaning = (cell: number): string[] => sheet.symbols.filter(symbol => cellIn(legend, symbol) === cell);
	for (const [name, cell] of [
		['goal', Cell.goal],
		['start', Cell.start],
		['wall', Cell.wall],
	] as const) {
		const other = meaning(cell).find(symbol => cellOf(symbol.toUpperCase()) !== cell);
		if (other) return {symbols: specialSymbols, reason: `a native maze would not have ${other} for its ${name}`};
	}
	// Short lines are filled with spaces too.
	if (sheet.codes.includes(SPACE)) return {symbols: `=${KEYS}${DOORS}`, reason: 'a native maze has . for its floor'};
	// A whole row of = may part two floors.
	if (sheet.has('=') && (!sheet.has('#') || hasRowOf(sheet, ICE))) return {symbols: '=', reason: 'it may be a wall'};
	const lacksStart = start === undefined && meaning(Cell.start).length === 0;
	const lacksGoal = !goals?.length && meaning(Cell.goal).length === 0;
	const end = lacksStart ? 'start' : 'goal';
	return (lacksStart || lacksGoal) && sheet.has(KEYS) !== sheet.has(DOORS)
		? {
				symbols: KEYS + DOORS,
				reason: `the maze has no ${end}, which is ${lacksStart ? 'an S' : 'a G'} or --${end} ROW,COL`,
			}
		: undefined;
}

function hasRowOf({codes, cols}: Sheet, code: number): boolean {
	for (let first = 0; first < codes.length; first += cols)
		if (codes.subarray(first, first + cols).every(each => each === code)) return true;
	return false;
}

export function gridMeaning(sheet: Sheet, body: Body): Meaning {
	const {isNamed} = body;
	const ends = endLetters(sheet, body, sheet.floors > 1 ? ['Gg', 'Ff', 'Bb'] : undefined);
	const guessed = guess(sheet, ends.legend, body);
	// `*` is a wall in a grid that has no other, and a gate among `#` walls or beside a switch.
	const hasStars =
		sheet.has('*') && !sheet.has('Zz@') && cellIn([...ends.legend, ...(guessed?.legend ?? [])], '*') === undefined;
	const areStarsWalls = hasStars && (isNamed || !sheet.has(SOLID));
	const walls = SOLID + (areStarsWalls ? '*' : '') + (isNamed && !sheet.has(`${SOLID}*`) ? 'Xx' : '');
	const plain: SymbolMap = [...ends.legend, ...(guessed?.legend ?? []), [walls, Cell.wall], [' ', Cell.empty]];
	const doubt = doubtIn(sheet, body, plain);
	const legend = [
		...plain,
		...nativeLegend.filter(([symbol]) => !/f/i.test(symbol) && !doubt?.symbols.includes(symbol)),
	];
	const specials = specialRoomTypes.flatMap(type => {
		const found = sheet.symbols.filter(symbol => typeOf(cellIn(legend, symbol) ?? 0) === type).toSorted();
		return found.length > 0 ? `${found.join(' ')} (${type.name})` : [];
	});
	const notes: Meaning['notes'] = [
		...ends.notes.map(note => note.replace('E is the goal', '$& (--format native: an elevator)')),
		guessed?.note ?? false,
		hasStars &&
			!isNamed &&
			(areStarsWalls ? '* is a wall (--format native: a gate)' : '* is an open gate (--format grid: a wall)'),
		sheet.floors === 1 &&
			cellIn(legend, 'E') === ELEVATOR &&
			sheet.has('Ee') &&
			'E is an elevator, not a goal (--goal)',
		specials.length > 0 && `special rooms: ${listed(specials)}`,
	];
	return {legend, notes, fault: unknown => gridFault(sheet, unknown, doubt)};
}

function gridFault(sheet: Sheet, unknown: Sighting, doubt: Doubt | undefined): string | MazeError {
	const {symbol, line, index} = unknown;
	const rest = line.slice(index).head;
	if (symbol === 'X' && (sheet.has(SOLID) || hasWayOfXs(sheet)))
		return `${MARKED_GRID}${sheet.has(SOLID) ? '' : '; --wall X reads X as a wall'}`;
	if (symbol === '\t') return 'a tab is not a room; expected spaces, whose width is known';
	if (/[a-z]{3}/.test(rest) && isProse(rest) && /\s/.test(line.text[index - 1] ?? ''))
		return `${quoted(symbol)} is not a room; expected a remark on a line of its own`;
	if (doubt?.symbols.includes(symbol)) {
		const format = sheet.has('Ff') && !sheet.has('Gg') && sheet.has('#') ? 'native' : 'grid';
		const {name} = typeOf(cellIn(nativeLegend, symbol)!)!;
		return unexplained(sheet, unknown, `is in doubt, since ${doubt.reason} (--format ${format}: ${name})`);
	}
	return unexplained(
		sheet,
		unknown,
		/[+|]/.test(symbol) ? 'is not a room (a wall drawing has nothing outside its border)' : 'is not a room',
	);
}

/** A grid with no header that the user says is native. */
export const headerlessMeaning = (sheet: Sheet, {options}: Body): Meaning => ({
	legend: [
		...symbolMapOf(options.symbols),
		[' ', Cell.empty],
		...nativeLegend.filter(([symbol]) => !/f/i.test(symbol) || !sheet.has('Gg')),
	],
	notes: ['no header: the size is that of the grid'],
	fault: expecting(`is not a room; ${EXPECTED_ROOM}`),
});

export function pacmanMeaning(sheet: Sheet): Meaning {
	const dots = sheet.count('.');
	return {
		legend: [
			['%', Cell.wall],
			['Pp', Cell.start],
			['.', Cell.goal],
			[' GgoO1234', Cell.empty],
		],
		notes: [sheet.has('GgoO1234') && 'ghosts and capsules are floor'],
		goalNote: dots > 1 ? `any of the ${dots} dots is a goal (--goal picks one)` : undefined,
		fault: expecting('is not in a Pacman layout; expected % P . G o or a space'),
	};
}

export const movingAiMeaning = (sheet: Sheet, body: Body): Meaning => ({
	legend: [...symbolMapOf(body.options.symbols), ['.GSgs', Cell.empty], ['@OTWotw', Cell.wall]],
	notes: [sheet.has('GSgs') && 'G and S are ground', sheet.has('Ww') && 'water (W) is blocked, even from other water'],
	fault: ({symbol}) =>
		`${quoted(symbol)} is not terrain; expected . G or S for ground, or @ O T or W for what is blocked`,
});

export function latticeMeaning(sheet: Sheet, body: Body): Meaning {
	const {legend, notes} = endLetters(sheet, body);
	return {
		legend: [[' ', Cell.empty], ['|', Cell.wall], ...legend],
		notes,
		fault: expecting('does not belong here in a wall drawing; expected a space, S or G'),
	};
}

export const END_LETTERS = 'SsGgFfEeAaBb';

/** One 2 and one 3 with no exit are the ends: a perimeter is more than one room. */
export const hasNumberedEnds = (sheet: Sheet): boolean =>
	sheet.count('2') === 1 && sheet.count('3') === 1 && !sheet.has(`456${END_LETTERS}`);

export function tableMeaning(sheet: Sheet, body: Body): Meaning {
	const {symbols} = body.options;
	const ends = endLetters(sheet, body);
	const isOneOpen = cellIn(ends.legend, '0') === Cell.wall || cellIn(ends.legend, '1') === Cell.empty;
	const usesNumbers = hasNumberedEnds(sheet) && !symbols?.start && !symbols?.goal;
	return {
		legend: [
			...ends.legend,
			[isOneOpen ? '1' : '0', Cell.empty],
			['01', Cell.wall],
			[usesNumbers ? '2' : '', Cell.start],
			[usesNumbers ? '3' : '', Cell.goal],
		],
		notes: [
			!symbols?.wall && !symbols?.open && !body.isNamed && '1 is a wall (--open 1 if it is floor)',
			...ends.notes,
			usesNumbers && '2 is the start, 3 is the goal (--format status: a wall and path)',
		],
		fault: unknown =>
			unknown.symbol === 'X' ? MARKED_GRID : unexplained(sheet, unknown, 'is not a cell of a 0/1 table'),
	};
}

export function statusMeaning(sheet: Sheet, {isNamed, options}: Body): Meaning {
	const {codes} = sheet;
	const isFiveTheExit = sheet.count('5') === 1 && !sheet.has('6');
	const perimeter = new IntList();
	for (let room = codes.indexOf(cellOf('2')); room >= 0; room = codes.indexOf(cellOf('2'), room + 1))
		perimeter.push(room);
	return {
		legend: [
			...symbolMapOf(options.symbols),
			['12', Cell.wall],
			[isFiveTheExit ? '5' : '6', Cell.goal],
			['0345', Cell.empty],
		],
		notes: [
			!isNamed &&
				!isFiveTheExit &&
				!sheet.has('6') &&
				perimeter.length === 1 &&
				'its one 2 is a wall (--start 2 or --goal 2: an end)',
		],
		goalNote: isFiveTheExit ? 'its one 5 is the exit' : undefined,
		perimeter: perimeter.toArray(),
		fault: ({symbol}) => `${quoted(symbol)} is not a status; expected a number from 0 to 6`,
	};
}
