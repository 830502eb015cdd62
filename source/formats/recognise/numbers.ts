// The lines of numbers that contests put round a grid: its size, and the places of its ends.
import type {Pair} from '../stages.js';
import {inked, type Line} from '../text/line.js';
import {isComment} from '../text/prose.js';
import {gridEnd} from './edge-rows.js';

export type Numbered = {
	readonly lines: readonly Line[];
	readonly size?: Pair;
	readonly isSquare?: boolean;
	readonly ends: readonly Pair[];
};

function numbersIn({head}: Line): number[] | undefined {
	const [, numbers, remark] = /^(\(?\d{1,9}(?:[\s,;x×()]+\d{1,9}){0,5}[),;]?)\s*(.*)$/i.exec(head) ?? [];
	return numbers && (!remark || isComment(remark)) && !/\b0\d/.test(numbers)
		? numbers.match(/\d+/g)!.map(Number)
		: undefined;
}

/** Whether a line of numbers could be a row of the same table or grid as another. */
function isLike(line: Line, row: Line): boolean {
	if (/^\d\d+$/.test(line.head) && line.head.length === row.head.length) return true;
	const [own, others] = [line, row].map(({head}) =>
		head
			.split(/\s(?:#\s+[A-Za-z]|\/\/)/)[0]!
			.split(/[\s,;]+/)
			.filter(Boolean),
	);
	return (
		own!.length === others!.length &&
		others!.every(cell => (others!.length > 1 ? /^\S(\.0*(e\S*)?)?$/.test(cell) : cell.length === own![0]!.length))
	);
}

function pairsIn(lines: readonly Line[]): Pair[] {
	const numbers = lines.flatMap(line => numbersIn(line)!.map(value => ({value, line})));
	// One number is the side of a square.
	if (numbers.length % 2 === 1) numbers.unshift(numbers[0]!);
	return numbers.flatMap(({value, line}, index) =>
		index % 2 === 0 ? {first: value, second: numbers[index + 1]!.value, line} : [],
	);
}

const countIn = (lines: readonly Line[]): number => lines.flatMap(line => numbersIn(line)!).length;

/** Takes them off. Numbers that are neither a size nor two places are left where they are, or refused. */
export function withoutNumbers(lines: readonly Line[]): Numbered {
	const all = inked(lines.slice(0, gridEnd(lines)));
	const hasBrackets = /[[{]/.test(all[0]?.head ?? '');
	const isPlaces = (line: Line): boolean => [2, 4].includes(numbersIn(line)?.length ?? 0);
	const last = all.findLast(line => !isPlaces(line)) ?? all.at(-1);
	if (last === undefined || hasBrackets) return {lines, ends: []};
	const above = all.slice(
		0,
		Math.max(
			0,
			all.findIndex(line => line === last || !numbersIn(line) || isLike(line, last)),
		),
	);
	const feet = all.slice(all.lastIndexOf(last) + 1);
	const below = feet.some(line => isLike(line, last) || line.head.length === last.head.length) ? [] : feet;
	const [size, ...ends] = [1, 2, 5, 6].includes(countIn(above)) ? pairsIn(above) : [];
	if (below.length > 0 && countIn(below) + 2 * ends.length !== 4) {
		throw below[0]!.error(
			'these numbers are not a start and a goal; expected two numbers for each (--format grid reads them as rooms)',
		);
	}
	const kept = size ? lines.slice(lines.indexOf(above.at(-1)!) + 1) : lines;
	return {
		lines: below.length > 0 ? kept.filter(line => !below.includes(line)) : kept,
		size,
		isSquare: countIn(above) % 2 === 1,
		ends: [...ends, ...pairsIn(below)],
	};
}

/** The number of a size that is not the count of rows, in whichever order that leaves. */
export const widthBy = (size: Pair | undefined, rows: number): number | undefined =>
	size?.first === rows ? size.second : size?.second === rows ? size.first : undefined;
