import {canDiagnose, couldGiveAll, hasRightWay, mistakesFitting} from '../check/diagnosis.js';
import {bothOf, dives, type Mistake} from '../check/mistakes.js';
import type {Outcome} from './outcome.js';
import type {Problem} from './suite.js';

/** Many searches give the same long way, so it takes this many to show that one dives. */
const FEWEST_DIVES = 3;

/**
 * For each of a program's outcomes, the mistake behind it. One is named only if a single program with it, or with it and
 * one other, would give every answer that this program gave, right or wrong.
 */
export function mistakesBehind(problems: readonly Problem[], outcomes: readonly Outcome[]): Array<Mistake | undefined> {
	const reports = outcomes.map(({marked}, index) =>
		!problems[index]!.mission && canDiagnose(problems[index]!.maze, true) ? marked?.report : undefined,
	);
	const answers = reports
		.flatMap((report, index) => (report ? [[problems[index]!.maze, report] as const] : []))
		.toSorted(([a], [b]) => a.cells.length - b.cells.length);
	const fits = reports.map((report, index) =>
		report && outcomes[index]!.verdict === 'wrong' ? mistakesFitting(problems[index]!.maze, report) : [],
	);
	const countOf = (mistake: Mistake): number => fits.filter(each => each.includes(mistake)).length;
	// A log that shows a right search rules out a wrong one.
	const hasRightLog = outcomes.some(({verdict, log}) => verdict === 'wrong' && log?.right);
	const ranked = [...new Set(fits.flat())]
		.filter(({search}) => !(search && hasRightLog))
		.filter(mistake => !dives(mistake) || countOf(mistake) >= FEWEST_DIVES)
		.toSorted((a, b) => countOf(b) - countOf(a));

	const addsTo = (one: Mistake, other: Mistake): boolean =>
		fits.some(each => each.includes(one) && !each.includes(other));
	const pairs = ranked.flatMap((first, index) =>
		ranked.slice(index + 1).flatMap(second => (addsTo(second, first) ? [[first, second] as const] : [])),
	);
	const single = ranked.find(mistake => couldGiveAll(mistake, answers));
	const found = single ? [single] : pairs.find(pair => couldGiveAll(bothOf(...pair), answers));
	// A few answers among many crashes are too little to go by.
	if (found === undefined || 2 * answers.length < outcomes.length) return [];
	return reports.map((report, index) =>
		report && outcomes[index]!.verdict === 'wrong' && !hasRightWay(problems[index]!.maze, report)
			? (found.find(mistake => fits[index]!.includes(mistake)) ?? found[0])
			: undefined,
	);
}
