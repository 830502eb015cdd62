// What the numbers of a 0/1 table and of a status grid mean.
import {Cell, cellOf} from '../../../maze/cells.js';
import {IntList} from '../../../support/int-list.js';
import type {Body} from '../../stages.js';
import {quoted} from '../lines/line.js';
import {MARKED_GRID} from '../lines/prose.js';
import {askWhatSymbolsMean, endLetters, type Meaning} from './legends.js';
import type {Sheet} from './sheet.js';
import {cellIn, symbolMapOf} from './translate.js';

export const END_LETTERS = 'SsGgFfEeAaBb';

/** One 2 and one 3, with no higher status, are the ends of a 0/1 table: a perimeter is more than one room. */
export function hasNumberedEnds(sheet: Sheet): boolean {
	return sheet.count('2') === 1 && sheet.count('3') === 1 && !sheet.has(`456${END_LETTERS}`);
}

/** 1 is the wall and 0 is floor, unless a flag says the opposite of either. */
export function tableMeaning(sheet: Sheet, {options, isNamed}: Body): Meaning {
	const own = options.symbols ?? {};
	const ends = endLetters(sheet, own);
	const saidOfZero = cellIn(ends.legend, '0');
	const saidOfOne = cellIn(ends.legend, '1');
	const floor = saidOfZero === Cell.wall || saidOfOne === Cell.empty ? '1' : '0';
	const legend = [...ends.legend, {symbols: floor, cell: Cell.empty}, {symbols: '01', cell: Cell.wall}];

	const isWallAssumed = !isNamed && saidOfZero === undefined && saidOfOne === undefined;
	const notes = isWallAssumed ? ['1 is a wall (--open 1 if it is floor)', ...ends.notes] : [...ends.notes];
	if (hasNumberedEnds(sheet) && !own.start && !own.goal) {
		legend.push({symbols: '2', cell: Cell.start}, {symbols: '3', cell: Cell.goal});
		notes.push('2 is the start, 3 is the goal (--format status: a wall and path)');
	}
	return {
		legend,
		notes,
		fault: unknown =>
			unknown.symbol === 'X' ? MARKED_GRID : askWhatSymbolsMean(sheet, unknown, 'is not a cell of a 0/1 table'),
	};
}

/** The number that is the exit of a status grid, if it has one. */
export function statusExitIn(sheet: Sheet): '5' | '6' | undefined {
	if (sheet.has('6')) return '6';
	return sheet.count('5') === 1 ? '5' : undefined;
}

export function statusMeaning(sheet: Sheet, {isNamed, options}: Body): Meaning {
	const exit = statusExitIn(sheet);
	const mayHaveTwoForEnd = !isNamed && exit === undefined && sheet.count('2') === 1;
	return {
		legend: [
			...symbolMapOf(options.symbols),
			{symbols: '12', cell: Cell.wall},
			{symbols: exit ?? '', cell: Cell.goal},
			{symbols: '0345', cell: Cell.empty},
		],
		notes: mayHaveTwoForEnd ? ['its one 2 is a wall (--start 2 or --goal 2: an end)'] : [],
		goalNote: exit === '5' ? 'its one 5 is the exit' : undefined,
		perimeter: roomsWith(sheet, '2'),
		fault: ({symbol}) => `${quoted(symbol)} is not a status; expected a number from 0 to 6`,
	};
}

function roomsWith({codes}: Sheet, symbol: string): Int32Array {
	const code = cellOf(symbol);
	const rooms = new IntList();
	for (let room = codes.indexOf(code); room >= 0; room = codes.indexOf(code, room + 1)) rooms.push(room);
	return rooms.toArray();
}
