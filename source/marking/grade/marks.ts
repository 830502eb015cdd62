import {everyRule} from '../../maze/rules/index.js';
import {MazeError} from '../../support/errors.js';
import {listed} from '../../support/text.js';
import type {Outcome} from './outcome.js';
import type {Problem} from './suite.js';

/** How a teacher wants the mazes marked. */
export type Scheme = {
	/** What each maze of a topic is worth, where that is not 1. */
	readonly weights: ReadonlyMap<string, number>;
	/** The topics that stay out of the total. */
	readonly bonuses: ReadonlySet<string>;
	/** The share of a maze's marks for a right way with a wrong count. */
	readonly miscount: number;
};

export type Mark = {readonly score: number; readonly outOf: number};

export const plainScheme: Scheme = {weights: new Map(), bonuses: new Set(), miscount: 0};

type Item = {readonly given: string; readonly isBonus: boolean; readonly value: number};

function readItem(text: string): Item {
	const match = /^([\w-]+)=(\+?)(\d+(?:\.\d+)?)$/.exec(text.toLowerCase());
	if (!match) throw new MazeError(`--marks has "${text}"; expected items such as wrap=2, ice=+1 or miscount=0.5`);
	const [, given, plus, digits] = match;
	return {given: given!, isBonus: plus === '+', value: Number(digits)};
}

function topicNamed(given: string, topics: readonly string[]): string {
	const topic = everyRule.find(({alias}) => alias === given)?.name ?? given;
	if (topics.includes(topic)) return topic;
	const choices = listed([...topics, 'miscount'], 'or');
	throw new MazeError(`--marks names ${given}, which no maze here is about; expected ${choices}`);
}

/** Reads items such as `wrap=2`, `ice=+1` and `miscount=0.5`. `topics` are those that may be named. */
export function schemeOf(items: readonly string[], topics: readonly string[]): Scheme {
	const weights = new Map<string, number>();
	const bonuses = new Set<string>();
	let miscount = 0;
	for (const text of items) {
		const {given, isBonus, value} = readItem(text);
		if (given === 'miscount') {
			if (isBonus || value > 1) throw new MazeError(`--marks has "${text}"; expected a share from 0 to 1`);
			miscount = value;
		} else {
			const topic = topicNamed(given, topics);
			weights.set(topic, value);
			if (isBonus) bonuses.add(topic);
		}
	}
	return {weights, bonuses, miscount};
}

function toHundredths(marks: number): number {
	return Math.round(100 * marks) / 100;
}

/** The share of a maze's marks that an outcome earns, from 0 to 1. */
function shareOf({verdict, marked}: Outcome, scheme: Scheme): number {
	if (verdict === 'right') return 1;
	const isMiscount = verdict === 'wrong' && marked?.report && marked.result.fault === 'last-line';
	return isMiscount ? scheme.miscount : 0;
}

/** A mark for each result. A maze of two topics takes the greater weight, and is a bonus if either is. */
export function marksFor(results: ReadonlyArray<Outcome & {problem: Problem}>, scheme: Scheme): Mark[] {
	return results.map(result => {
		const {name, topics} = result.problem;
		const bonusTopics = topics.filter(topic => scheme.bonuses.has(topic));
		const isBonus = bonusTopics.length > 0;
		const weights = (isBonus ? bonusTopics : topics).map(topic => scheme.weights.get(topic) ?? 1);
		const weight = Math.max(...weights);

		// An answer that may have been learnt by heart earns no more than the answer to its disguise, a changed copy of the maze.
		const disguise = results.find(({problem}) => problem.disguises === name) ?? result;
		const share = Math.min(shareOf(result, scheme), shareOf(disguise, scheme));
		return {score: toHundredths(weight * share), outOf: isBonus ? 0 : weight};
	});
}

export function totalOf(marks: readonly Mark[]): Mark {
	return {
		score: toHundredths(marks.reduce((sum, {score}) => sum + score, 0)),
		outOf: toHundredths(marks.reduce((sum, {outOf}) => sum + outOf, 0)),
	};
}
