// Each function here turns the text typed after a flag into a value, or throws a MazeError that says what it expected.

import type {Pixel} from '../../formats/picture/raster.js';
import {parsePlace, type Place} from '../../maze/maze.js';
import {ruleNames} from '../../maze/rooms.js';
import {everyRule, type RuleName} from '../../maze/rules/index.js';
import {checkedChoice, estimateNames, type EstimateName} from '../../solve/estimates.js';
import {MazeError} from '../../support/errors.js';
import {listed} from '../../support/text.js';

/** `flag` is the flag's name without its dashes, for the error message. */
export type Parser<Value> = (text: string, flag: string) => Value;

function badValue(flag: string, text: string, expected: string): MazeError {
	return new MazeError(`--${flag} is "${text}"; expected ${expected}`);
}

export function anyText(text: string): string {
	return text;
}

/** Spaces will do for the commas, because PowerShell passes `a,b` as `a b`. */
export function commaList(text: string): string[] {
	return text.trim().split(/\s*,\s*|\s+/);
}

export function wholeNumber(least: number, most = Infinity): Parser<number> {
	const range = most === Infinity ? `${least} or more` : `${least} to ${most}`;
	return (text, flag) => {
		const number = Number(text);
		if (/^\d+$/.test(text) && Number.isSafeInteger(number) && number >= least && number <= most) return number;
		throw badValue(flag, text, `a whole number, ${range}`);
	};
}

export function seconds(text: string, flag: string): number {
	if (/^\d{1,6}(\.\d+)?$/.test(text)) return Number(text);
	throw badValue(flag, text, 'a number of seconds');
}

export function stepsPerSecond(text: string, flag: string): number {
	const speed = Number(text);
	if (speed > 0 && Number.isFinite(speed)) return speed;
	throw badValue(flag, text, 'a number of steps a second, above 0');
}

export function percentage(text: string, flag: string): number {
	const percent = Number.parseInt(text, 10);
	if (/^\d+%?$/.test(text) && percent <= 100) return percent;
	throw badValue(flag, text, 'a whole percentage from 0 to 100');
}

export function rowsByCols(text: string, flag: string): {rows: number; cols: number} {
	const match = /^(\d+)[x×](\d+)$/i.exec(text);
	if (match) return {rows: Number(match[1]), cols: Number(match[2])};
	throw badValue(flag, text, 'ROWSxCOLS, such as 21x41');
}

/** One character, with the selector that may follow an emoji. */
const ONE_SYMBOL = /^.\uFE0F?$/u;

/** A room's coordinates, or the symbol that marks it in the file. */
export function placeOrSymbol(text: string, flag: string): Place | string {
	if (ONE_SYMBOL.test(text)) return text;
	const place = parsePlace(commaList(text).join(','));
	if (place) return place;
	throw badValue(flag, text, 'ROW,COL or ROW,COL,FLOOR, counted from 0, or one symbol');
}

export function pixel(text: string, flag: string): Pixel {
	const items = commaList(text);
	const areNumbers = items.every(item => /^\d{1,9}(\.\d+)?$/.test(item));
	if (items.length === 2 && areNumbers) return {x: Number(items[0]), y: Number(items[1])};
	throw badValue(flag, text, "X,Y in pixels from the picture's top left");
}

/** One of these names, in either case. `noun` says in the error message what they are names of. */
export function oneOf<Name extends string>(noun: string, names: readonly Name[]): (text: string) => Name {
	return text => {
		const name = names.find(candidate => candidate === text.trim().toLowerCase());
		if (name !== undefined) return name;
		throw new MazeError(`unknown ${noun} "${text}"; expected ${listed(names, 'or')}`);
	};
}

export function ruleList(text: string): Array<RuleName | 'all'> {
	const ruleOrAll = oneOf('rule', [...ruleNames, 'all' as const]);
	return commaList(text).map(item => {
		const aliased = everyRule.find(rule => rule.alias === item);
		return aliased?.name ?? ruleOrAll(item);
	});
}

export function estimateList(text: string): EstimateName[] {
	return commaList(text).map(oneOf('estimate', estimateNames));
}

export function weightList(text: string): number[] {
	return commaList(text).map(item => {
		const weight = item === '' ? Number.NaN : Number(item);
		// Throws if the weight is out of range.
		checkedChoice({weight});
		return weight;
	});
}
