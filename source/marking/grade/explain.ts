import type {Maze} from '../../maze/maze.js';
import {canDiagnose, couldGiveAll, hasRightWay, mistakesFitting} from '../check/diagnosis.js';
import {bothOf, isDepthFirst, type Mistake} from '../check/mistakes.js';
import type {Report} from '../check/report.js';
import type {Outcome} from './outcome.js';
import type {Problem} from './suite.js';

/** Many searches give the same long way, so it takes this many long ways to show that a search is depth-first. */
const FEWEST_DEPTH_FIRST_WAYS = 3;

/** One readable answer. `fitting` are the mistakes that would each give just this answer, if it is wrong. */
type Answer = {
	readonly maze: Maze;
	readonly report: Report;
	readonly isWrong: boolean;
	readonly fitting: readonly Mistake[];
};

function answerOf({maze, mission}: Problem, {verdict, marked}: Outcome): Answer | undefined {
	const report = marked?.report;
	if (!report || mission || !canDiagnose(maze, true)) return undefined;
	const isWrong = verdict === 'wrong';
	return {maze, report, isWrong, fitting: isWrong ? mistakesFitting(maze, report) : []};
}

/** The mistakes that are worth trying. The one that fits the most answers comes first. */
function suspectsIn(answers: readonly Answer[], hasRightLog: boolean): Mistake[] {
	function countOf(mistake: Mistake): number {
		return answers.filter(({fitting}) => fitting.includes(mistake)).length;
	}

	function isPlausible(mistake: Mistake): boolean {
		// A log that shows a right search rules out a wrong one.
		if (mistake.search && hasRightLog) return false;
		return !isDepthFirst(mistake) || countOf(mistake) >= FEWEST_DEPTH_FIRST_WAYS;
	}

	const fittingAny = new Set(answers.flatMap(({fitting}) => fitting));
	return [...fittingAny].filter(isPlausible).toSorted((a, b) => countOf(b) - countOf(a));
}

/** The one mistake, or else the two, with which a program would give every one of these answers. */
function mistakesGivingAll(suspects: readonly Mistake[], answers: readonly Answer[]): Mistake[] {
	// Small mazes first, since they rule a mistake out soonest.
	const cases = answers
		.toSorted((a, b) => a.maze.cells.length - b.maze.cells.length)
		.map(({maze, report}) => [maze, report] as const);

	const single = suspects.find(mistake => couldGiveAll(mistake, cases));
	if (single) return [single];

	for (const [index, first] of suspects.entries()) {
		for (const second of suspects.slice(index + 1)) {
			const explainsMore = answers.some(({fitting}) => fitting.includes(second) && !fitting.includes(first));
			if (explainsMore && couldGiveAll(bothOf(first, second), cases)) return [first, second];
		}
	}
	return [];
}

/**
 * For each of a program's outcomes, the mistake behind it. One is named only if a single program with it, or with it and
 * one other, would give every answer that this program gave, right or wrong.
 */
export function mistakesBehind(problems: readonly Problem[], outcomes: readonly Outcome[]): Array<Mistake | undefined> {
	const answers = outcomes.map((outcome, index) => answerOf(problems[index]!, outcome));
	const readable = answers.filter(answer => answer !== undefined);
	// A few answers among many crashes are too little to go by.
	if (readable.length < outcomes.length / 2) return [];

	const hasRightLog = outcomes.some(({verdict, log}) => verdict === 'wrong' && log?.right);
	const found = mistakesGivingAll(suspectsIn(readable, hasRightLog), readable);
	if (found.length === 0) return [];
	return answers.map(answer => {
		if (!answer?.isWrong || hasRightWay(answer.maze, answer.report)) return undefined;
		return found.find(mistake => answer.fitting.includes(mistake)) ?? found[0];
	});
}
