import {printable} from '../../support/text.js';
import {alignColumns} from './columns.js';
import type {Grade, MazeGrade} from './grade.js';
import {everyTopic} from './suite.js';

/** The topics that a grade's mazes are about, in the order of the table's columns. */
export function topicsIn({results}: Grade): string[] {
	return everyTopic.filter(topic => results.some(({problem}) => problem.topics.includes(topic)));
}

export function scoreIn({results}: Grade, topic: string): {passed: number; total: number} {
	const onTopic = results.filter(({problem}) => problem.topics.includes(topic));
	const passed = onTopic.filter(({verdict}) => verdict === 'right');
	return {passed: passed.length, total: onTopic.length};
}

function faultName({verdict, mistake}: MazeGrade): string | undefined {
	if (mistake) return mistake.name;
	return verdict === 'right' || verdict === 'wrong' ? undefined : verdict;
}

/** The mistakes that were recognised, and the ways in which the program failed to run. */
export function summaryOf({results}: Grade): string {
	const names = results.map(faultName).filter(name => name !== undefined);
	return [...new Set(names)].join(', ');
}

export type TableOptions = {readonly hasMarks: boolean; readonly widthOf: (text: string) => number};

/** A row for each folder and a column for each topic, with the number of that topic's mazes that were right. */
export function tableOf(grades: readonly Grade[], {hasMarks, widthOf}: TableOptions): string {
	const first = grades[0]!;
	const topics = topicsIn(first);

	function row(name: string, right: string | number, marks: string | number, rest: Array<string | number>): string[] {
		const cells = hasMarks ? [name, right, marks, ...rest] : [name, right, ...rest];
		return cells.map(String);
	}

	const totals = topics.map(topic => scoreIn(first, topic).total);
	const rows = [row('folder', 'right', 'marks', topics), row('of', first.results.length, first.mark.outOf, totals)];
	const summaries = ['', ''];
	for (const grade of grades) {
		const scores = topics.map(topic => scoreIn(grade, topic).passed);
		rows.push(row(printable(grade.folder), grade.passed, grade.mark.score, scores));
		summaries.push(summaryOf(grade));
	}

	const lines = alignColumns(rows, {flushLeft: 1, gap: '  ', widthOf});
	return lines.map((line, index) => `${`${line}  ${summaries[index]}`.trimEnd()}\n`).join('');
}
