// What the commands work out from several flags together, or from a flag and its default.

import type {ReadOptions} from '../../formats/read.js';
import {symbolsOf} from '../../formats/symbols.js';
import type {RuleName} from '../../maze/rules/index.js';
import {algorithmNamed, MOST_RACERS, usesEstimate, watchable, type Algorithm} from '../../search/algorithms.js';
import {algorithmForEstimate, withEstimate, type EstimateChoice} from '../../solve/estimates.js';
import type {Flags} from './flags.js';
import {UsageError} from './usage-error.js';

const DEFAULT_TIMEOUT_SECONDS = 10;

export function oneFile(command: string, [file, extra]: readonly string[]): string {
	if (file === undefined) throw new UsageError(`expected a maze file: amaze ${command} FILE`);
	if (extra !== undefined) throw new UsageError(`amaze ${command} takes one file; expected nothing after it`, extra);
	return file;
}

/** How to read a maze file. `--start` and `--goal` each give either a place or the symbol that marks one. */
export function readOptions(flags: Flags): ReadOptions {
	const {start, goal} = flags;
	const goalSymbols = goal?.filter(each => typeof each === 'string') ?? [];
	return {
		format: flags.format,
		wrap: flags.wrap,
		wait: flags.wait,
		start: typeof start === 'string' ? undefined : start,
		goals: goal?.filter(each => typeof each !== 'string'),
		startPixel: flags['start-pixel'],
		goalPixel: flags['goal-pixel'],
		symbols: symbolsOf({
			wall: flags.wall,
			open: flags.open,
			start: typeof start === 'string' ? start : undefined,
			goal: goalSymbols.length > 0 ? goalSymbols.join('') : undefined,
		}),
		seed: flags.seed,
	};
}

/** The rules that `--with` lists, where `all` stands for those in `allRules`. */
export function rulesOption(flags: Flags, allRules: readonly RuleName[]): RuleName[] | undefined {
	return flags.with?.flatMap(name => (name === 'all' ? allRules : [name]));
}

/** For one run of somebody's program, in milliseconds. */
export function timeoutOption(flags: Flags): number {
	return 1000 * (flags.timeout ?? DEFAULT_TIMEOUT_SECONDS);
}

export function hasScreenReader(flags: Flags): boolean {
	return flags['screen-reader'] ?? process.env.INK_SCREEN_READER === 'true';
}

/** Whether `--out` names an HTML file. */
export function namesWebPage(out: string | undefined): boolean {
	return out !== undefined && /\.html?$/i.test(out);
}

/** The one search asked for, which must be among those `allowed`. Undefined if the flags leave the choice open. */
export function algorithmOption(flags: Flags, allowed: readonly Algorithm[]): Algorithm | undefined {
	const searches = searchesAskedFor(flags, allowed);
	if (searches.length > 1) {
		const message = 'expected one search here; several make a race in amaze watch or amaze export --steps';
		throw new UsageError(message, flags.algorithm?.join(','));
	}
	return searches[0];
}

/** The searches asked for, to be run side by side. There may be none. */
export function racersOption(flags: Flags): Algorithm[] {
	const racers = searchesAskedFor(flags, watchable);
	if (racers.length > MOST_RACERS) {
		throw new UsageError(`expected at most ${MOST_RACERS} searches in a race`, flags.algorithm?.join(','));
	}
	return racers;
}

/**
 * A search that uses an estimate comes once for each `--estimate` and `--weight`.
 * So `--algorithm bfs,astar --weight 1,2` is three searches: breadth-first, A* and A* x2.
 */
function searchesAskedFor(flags: Flags, allowed: readonly Algorithm[]): Algorithm[] {
	const names = flags.algorithm ?? [];
	const named = [...new Set(names.map(name => algorithmNamed(name, allowed)))];
	if (flags.estimate === undefined && flags.weight === undefined) return named;

	const searches = named.some(usesEstimate) ? named : [algorithmForEstimate(named[0])];
	return searches.flatMap(search => {
		if (!usesEstimate(search)) return [search];
		return estimateChoices(flags).map(choice => withEstimate(search, choice));
	});
}

/** Each estimate with each weight. Undefined stands for the default. */
function estimateChoices(flags: Flags): Array<Partial<EstimateChoice>> {
	const estimates = flags.estimate ?? [undefined];
	const weights = flags.weight ?? [undefined];
	return estimates.flatMap(estimate => weights.map(weight => ({estimate, weight})));
}
