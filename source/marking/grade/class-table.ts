import {printable, tabulated} from '../../support/text.js';
import type {Grade} from './grade.js';
import {everyTopic} from './suite.js';

export const topicsIn = ({results}: Grade): string[] =>
	everyTopic.filter(topic => results.some(({problem}) => problem.topics.includes(topic)));

export function scoreIn({results}: Grade, topic: string): {passed: number; total: number} {
	const own = results.filter(({problem}) => problem.topics.includes(topic));
	return {passed: own.filter(({verdict}) => verdict === 'right').length, total: own.length};
}

/** The mistakes that were recognised, and the ways in which it failed to run. */
export const summaryOf = ({results}: Grade): string =>
	[
		...new Set(
			results.flatMap(
				({verdict, mistake}) => mistake?.name ?? (verdict === 'right' || verdict === 'wrong' ? [] : verdict),
			),
		),
	].join(', ');

/** Folders by rule: how many of each rule's mazes were right. */
export function tableOf(grades: readonly Grade[], hasMarks: boolean): string {
	const marks = (cell: string | number): string[] => (hasMarks ? [String(cell)] : []);
	const topics = topicsIn(grades[0]!);
	const totals = [
		'of',
		String(grades[0]!.results.length),
		...marks(grades[0]!.mark.outOf),
		...topics.map(topic => String(scoreIn(grades[0]!, topic).total)),
	];
	const rows = grades.map(grade => [
		printable(grade.folder),
		String(grade.passed),
		...marks(grade.mark.score),
		...topics.map(topic => String(scoreIn(grade, topic).passed)),
	]);
	const lines = tabulated([['folder', 'right', ...marks('marks'), ...topics], totals, ...rows], 1);
	return `${lines.map((line, index) => `${line}  ${index < 2 ? '' : summaryOf(grades[index - 2]!)}`.trimEnd()).join('\n')}\n`;
}
