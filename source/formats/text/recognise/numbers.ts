// The lines of numbers that contests put round a grid: its size, and the places of its ends.
import type {Pair} from '../../stages.js';
import {nonBlank, type Line} from '../lines/line.js';
import {givesEnd, isComment, isSetting} from '../lines/prose.js';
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

/** The settings and worded ends that stand between the opening numbers and the grid. */
export function wordsUnderSize(lines: readonly Line[]): Line[] {
	const all = nonBlank(lines);
	const first = all.findIndex(line => !numbersIn(line));
	const end = all.findIndex(({head}, index) => index >= first && !givesEnd.test(head) && !isSetting(head));
	return first > 0 && end > 0 ? all.slice(first, end) : [];
}

type Around = readonly [above: readonly Line[], below: readonly Line[]];

/** The rows of a 0/1 table four wide look like the places of its ends, so its size must tell them apart. */
function aroundFourWide(all: readonly Line[]): Around | undefined {
	const isRow = ({head}: Line): boolean => /^[01]([\s,;]+[01]){3}[,;]?$/.test(head);
	const [first, end] = [all.findIndex(isRow), all.findLastIndex(isRow) + 1];
	const [above, below] = [all.slice(0, first), all.slice(end)];
	const areNumbers = first > 0 && [...above, ...below].every(numbersIn) && countIn(above) + countIn(below) <= 6;
	return areNumbers && widthBy(pairsIn(above)[0], end - first) === 4 ? [above, below] : undefined;
}

function around(all: readonly Line[], words: Line | undefined): Around {
	const isPlaces = (line: Line): boolean => [2, 4].includes(numbersIn(line)?.length ?? 0);
	const last = all.findLast(line => !isPlaces(line)) ?? all.at(-1)!;
	const isRow = (line: Line): boolean =>
		line.number >= (words?.number ?? 0) && (line === last || !numbersIn(line) || isLike(line, last));
	const feet = all.slice(all.lastIndexOf(last) + 1);
	return [
		all.slice(0, Math.max(0, all.findIndex(isRow))),
		feet.some(line => isLike(line, last) || line.head.length === last.head.length) ? [] : feet,
	];
}

/**
 * Takes them off. Numbers that are neither a size nor two places are left where they are, or refused. Those above
 * `words`, a line that stood under the size, cannot be a row.
 */
export function withoutNumbers(lines: readonly Line[], words?: Line): Numbered {
	const all = nonBlank(lines.slice(0, gridEnd(lines)));
	if (all.length === 0 || /[[{]/.test(all[0]!.head)) return {lines, ends: []};
	const [above, below] = aroundFourWide(all) ?? around(all, words);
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
