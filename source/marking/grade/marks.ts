import {everyRule} from '../../maze/rules/index.js';
import {MazeError} from '../../support/errors.js';
import {listed} from '../../support/text.js';
import type {Outcome} from './outcome.js';
import type {Problem} from './suite.js';

/** What each maze of a rule is worth, if not 1; the rules that stay out of the total; and the share for a right way with a wrong count. */
export type Scheme = {
	readonly weights: ReadonlyMap<string, number>;
	readonly bonuses: ReadonlySet<string>;
	readonly miscount: number;
};

export const plainScheme: Scheme = {weights: new Map(), bonuses: new Set(), miscount: 0};

/** Reads items such as `wrap=2`, `ice=+1` and `miscount=0.5`. */
export function schemeOf(items: readonly string[], topics: readonly string[]): Scheme {
	const [weights, bonuses] = [new Map<string, number>(), new Set<string>()];
	let miscount = 0;
	for (const item of items) {
		const [, given, plus, number] = /^([\w-]+)=(\+?)(\d+(?:\.\d+)?)$/.exec(item.toLowerCase()) ?? [];
		const name = everyRule.find(({alias}) => alias === given)?.name ?? given;
		if (given === undefined)
			throw new MazeError(`--marks has "${item}"; expected items such as wrap=2, ice=+1 or miscount=0.5`);
		if (name === 'miscount' && !plus && Number(number) <= 1) miscount = Number(number);
		else if (name === 'miscount') throw new MazeError(`--marks has "${item}"; expected a share from 0 to 1`);
		else if (topics.includes(name!)) weights.set(name!, Number(number));
		else
			throw new MazeError(
				`--marks names ${given}, which no maze here is about; expected ${listed([...topics, 'miscount'], 'or')}`,
			);
		if (plus) bonuses.add(name!);
	}

	return {weights, bonuses, miscount};
}

export type MazeMark = {readonly score: number; readonly outOf: number};

const rounded = (marks: number): number => Math.round(100 * marks) / 100;

/** A mark for each result. A maze of two rules takes the greater weight, and is a bonus if either is. */
export function marksFor(
	results: ReadonlyArray<Outcome & {problem: Problem}>,
	{weights, bonuses, miscount}: Scheme,
): MazeMark[] {
	const shareOf = ({verdict, marked}: Outcome): number =>
		verdict === 'right'
			? 1
			: verdict === 'wrong' && marked?.result.fault === 'last-line' && marked.report
				? miscount
				: 0;
	return results.map(result => {
		const {name, topics} = result.problem;
		const bonusTopics = topics.filter(topic => bonuses.has(topic));
		const weight = Math.max(...(bonusTopics.length > 0 ? bonusTopics : topics).map(topic => weights.get(topic) ?? 1));
		// An answer that may have been learnt by heart earns no more than its disguise does.
		const share = Math.min(shareOf(result), shareOf(results.find(({problem}) => problem.disguises === name) ?? result));
		return {score: rounded(weight * share), outOf: bonusTopics.length > 0 ? 0 : weight};
	});
}

export const totalOf = (marks: readonly MazeMark[]): MazeMark => ({
	score: rounded(marks.reduce((sum, {score}) => sum + score, 0)),
	outOf: rounded(marks.reduce((sum, {outOf}) => sum + outOf, 0)),
});
