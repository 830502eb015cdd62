import {canDiagnose, couldGive, hasRightWay, mistakesFitting} from '../check/diagnosis.js';
import type {Mistake} from '../check/mistakes.js';
import type {Outcome} from './outcome.js';
import type {Problem} from './suite.js';

/**
 * For each of a program's outcomes, the mistake that explains it, if one does. One that would have spoilt an answer
 * that the program got right is not its mistake, and of the rest the one that explains the most is taken.
 */
export function mistakesBehind(problems: readonly Problem[], outcomes: readonly Outcome[]): Array<Mistake | undefined> {
	const fits = outcomes.map(({verdict, marked}, index) =>
		verdict === 'wrong' && marked?.report && !problems[index]!.hasAnyStart
			? mistakesFitting(problems[index]!.maze, marked.report)
			: [],
	);
	// An answer that fails only on its wording shows as much of the program's rules as one that passes.
	const rightWays = outcomes.map(({verdict, marked}, index) => {
		const report = marked?.report;
		return verdict === 'right' || (verdict === 'wrong' && report && hasRightWay(problems[index]!.maze, report))
			? report
			: undefined;
	});
	const isBelied = (mistake: Mistake): boolean =>
		problems.some(({maze, hasAnyStart}, index) => {
			const report = rightWays[index];
			return report !== undefined && !hasAnyStart && canDiagnose(maze) && !couldGive(maze, mistake, report);
		});
	const countOf = (mistake: Mistake): number => fits.filter(each => each.includes(mistake)).length;
	const ranked = [...new Set(fits.flat())]
		.filter(mistake => !isBelied(mistake))
		.toSorted((a, b) => countOf(b) - countOf(a));
	const found = fits.map(each => ranked.find(mistake => each.includes(mistake)));
	// Among many failures that nothing explains, a few that happen to fit are chance.
	const failures = outcomes.filter(
		({verdict}, index) => (verdict === 'wrong' || verdict === 'crash') && !rightWays[index],
	);
	return 2 * found.filter(Boolean).length >= failures.length ? found : [];
}
