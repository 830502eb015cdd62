import type {Pixel} from '../../formats/picture/raster.js';
import type {ReadOptions} from '../../formats/read.js';
import {symbolsOf} from '../../formats/symbols.js';
import {parsePlace, type Place} from '../../maze/maze.js';
import {parseOrder, type Action} from '../../maze/moves.js';
import {everyRule, type RuleName} from '../../maze/rules/index.js';
import {algorithmNamed, MOST_RACERS, usesEstimate, watchable, type Algorithm} from '../../search/algorithms.js';
import {checkedChoice, estimating, withEstimate} from '../../solve/estimates.js';
import {MazeError} from '../../support/errors.js';
import {listed} from '../../support/text.js';
import type {Flags} from './flags.js';

/** A fault in the command line. It names the word at fault, so that the message can point at it. */
export class UsageError extends MazeError {
	constructor(
		message: string,
		readonly word?: string,
	) {
		super(message);
	}
}

export function wholeNumber(flag: string, text: string | undefined, least = 0): number | undefined {
	if (text === undefined) return undefined;
	if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text)) && Number(text) >= least) return Number(text);
	throw new UsageError(`--${flag} is "${text}"; expected a whole number, ${least} or more`, text);
}

export function speedOption({speed}: Flags): number | undefined {
	if (speed === undefined) return undefined;
	if (Number(speed) > 0 && Number.isFinite(Number(speed))) return Number(speed);
	throw new UsageError(`--speed is "${speed}"; expected a number of steps a second, above 0`, speed);
}

export const orderOption = ({order}: Flags): Action[] | undefined =>
	order === undefined ? undefined : parseOrder(order);

/** PowerShell passes `a,b` as `a b`. */
export const itemsOf = (list: string): string[] => list.trim().split(/\s*,\s*|\s+/);

function place(flag: string, text: string): Place {
	const parsed = parsePlace(itemsOf(text).join(','));
	if (parsed) return parsed;
	throw new UsageError(
		`--${flag} is "${text}"; expected ROW,COL or ROW,COL,FLOOR, counted from 0, or one symbol`,
		text,
	);
}

function pixel(flag: string, text: string | undefined): Pixel | undefined {
	if (text === undefined) return undefined;
	const items = itemsOf(text);
	if (items.length === 2 && items.every(item => /^\d{1,9}(\.\d+)?$/.test(item)))
		return {x: Number(items[0]), y: Number(items[1])};
	throw new UsageError(`--${flag} is "${text}"; expected X,Y in pixels from the picture's top left`, text);
}

const isSymbol = (text: string): boolean => /^.\uFE0F?$/u.test(text);

export function readOptions(flags: Flags): ReadOptions {
	const {start, goal = [], wall, open} = flags;
	return {
		format: flags.format,
		wrap: flags.wrap,
		wait: flags.wait,
		start: start === undefined || isSymbol(start) ? undefined : place('start', start),
		goals: flags.goal?.filter(each => !isSymbol(each)).map(each => place('goal', each)),
		startPixel: pixel('start-pixel', flags['start-pixel']),
		goalPixel: pixel('goal-pixel', flags['goal-pixel']),
		symbols: symbolsOf({
			wall,
			open,
			start: start !== undefined && isSymbol(start) ? start : undefined,
			goal: goal.filter(isSymbol).join('') || undefined,
		}),
		seed: wholeNumber('seed', flags.seed),
	};
}

export function oneFile(command: string, [file, extra]: readonly string[]): string {
	if (file === undefined) throw new UsageError(`expected a maze file: amaze ${command} FILE`);
	if (extra !== undefined) throw new UsageError(`amaze ${command} takes one file; expected nothing after it`, extra);
	return file;
}

/** Of `--with`. `all` stands for those in `every`. */
export function rulesIn<Name extends RuleName>(
	lists: readonly string[] | undefined,
	known: readonly Name[],
	every: readonly Name[],
): Name[] | undefined {
	return lists?.flatMap(list =>
		itemsOf(list).flatMap(text => {
			const name = oneOf(
				'rule',
				everyRule.find(({alias}) => alias === text)?.name ?? text,
				[...known, 'all' as const],
				list,
			);
			return name === 'all' ? every : [name];
		}),
	);
}

export function secondsOption(flag: string, text: string | undefined): number | undefined {
	if (text === undefined) return undefined;
	if (/^\d{1,6}(\.\d+)?$/.test(text)) return Number(text);
	throw new UsageError(`--${flag} is "${text}"; expected a number of seconds`, text);
}

const DEFAULT_TIMEOUT_SECONDS = 10;

/** For one run of somebody's program, in milliseconds. */
export const timeoutOption = ({timeout}: Flags): number =>
	1000 * (secondsOption('timeout', timeout) ?? DEFAULT_TIMEOUT_SECONDS);

export function oneOf<Name extends string>(what: string, text: string, names: readonly Name[], word = text): Name {
	const name = names.find(candidate => candidate === text.trim().toLowerCase());
	if (name !== undefined) return name;
	throw new UsageError(`unknown ${what} "${text}"; expected ${listed(names, 'or')}`, word);
}

export const hasScreenReader = (flags: Flags): boolean =>
	flags['screen-reader'] ?? process.env.INK_SCREEN_READER === 'true';

/** The searches that `--algorithm` lists. One that uses an estimate comes once for each `--estimate` and `--weight` listed. */
function algorithmsOption({algorithm, estimate, weight}: Flags, known: readonly Algorithm[]): Algorithm[] {
	const named = [
		...new Set(algorithm === undefined ? [] : itemsOf(algorithm).map(name => algorithmNamed(name, known))),
	];
	if (estimate === undefined && weight === undefined) return named;
	const choices = (estimate === undefined ? [undefined] : itemsOf(estimate.toLowerCase())).flatMap(name =>
		(weight === undefined ? [undefined] : itemsOf(weight)).map(times =>
			checkedChoice({estimate: name, weight: times === undefined ? undefined : Number(times || Number.NaN)}),
		),
	);
	return (named.some(usesEstimate) ? named : [estimating(named[0])]).flatMap(each =>
		usesEstimate(each) ? choices.map(choice => withEstimate(each, choice)) : each,
	);
}

export function algorithmOption(flags: Flags, known: readonly Algorithm[]): Algorithm | undefined {
	const [first, second] = algorithmsOption(flags, known);
	if (second)
		throw new UsageError(
			'expected one search here; several make a race in amaze watch or amaze export --steps',
			flags.algorithm,
		);
	return first;
}

export function racersOption(flags: Flags): Algorithm[] {
	const racers = algorithmsOption(flags, watchable);
	if (racers.length > MOST_RACERS)
		throw new UsageError(`expected at most ${MOST_RACERS} searches in a race`, flags.algorithm);
	return racers;
}
