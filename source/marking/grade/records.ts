// Grades for other programs to read: JSON, a spreadsheet's rows, and Gradescope's results.

import {printable} from '../../support/text.js';
import {scoreIn, summaryOf, topicsIn} from './class-table.js';
import {errorTail, evidenceOf} from './evidence.js';
import {diagnosisFor, feedbackFor} from './feedback.js';
import type {Grade, MazeGrade} from './grade.js';

function resultJson(result: MazeGrade): object {
	const errors = errorTail(result.errors);
	return {
		maze: result.problem.name,
		verdict: result.verdict,
		message: result.message,
		diagnosis: diagnosisFor(result),
		mistake: result.mistake?.name,
		log: result.log?.message,
		stdout: result.printed,
		stderr: errors.length > 0 ? errors.join('\n') : undefined,
	};
}

export function jsonOf({folder, passed, results, mark, remarks}: Grade, seed?: number): object {
	return {
		folder,
		passed,
		total: results.length,
		results: results.map(resultJson),
		score: mark.score,
		outOf: mark.outOf,
		seed,
		remarks: remarks.length > 0 ? remarks : undefined,
	};
}

/** A heading, and then a row for each folder. */
export function rowsOf(grades: readonly Grade[], hasMarks: boolean): Array<Array<string | number>> {
	const first = grades[0]!;
	const topics = topicsIn(first);
	const topicHeadings = topics.map(topic => `${topic} (of ${scoreIn(first, topic).total})`);
	const heading = ['folder', 'passed', 'total', ...topicHeadings, 'faults'];
	if (hasMarks) heading.push(`marks (of ${first.mark.outOf})`);

	const rows = grades.map(grade => {
		const scores = topics.map(topic => scoreIn(grade, topic).passed);
		const row = [printable(grade.folder), grade.passed, grade.results.length, ...scores, summaryOf(grade)];
		if (hasMarks) row.push(grade.mark.score);
		return row;
	});
	return [heading, ...rows];
}

function detailsOf(result: MazeGrade): string {
	const lines = [`${result.verdict}: ${printable(result.message)}`];
	const diagnosis = diagnosisFor(result);
	if (diagnosis !== undefined) lines.push(diagnosis);
	lines.push(...evidenceOf(result));
	if (result.verdict === 'right' && result.mark.score < result.mark.outOf) {
		lines.push('A hidden copy of this maze, with small changes, was not answered rightly.');
	}
	return lines.join('\n');
}

/**
 * Every test is visible, since Gradescope shows a student no total while any is hidden. Of a disguise the student sees
 * only the verdict. The details could quote the maze, so they go in `extra_data`, which Gradescope only stores.
 */
function gradescopeTest(result: MazeGrade): object {
	const {name, topics, disguises} = result.problem;
	const test = {
		name,
		score: result.mark.score,
		max_score: result.mark.outOf,
		visibility: 'visible',
		status: result.verdict === 'right' ? 'passed' : 'failed',
		tags: topics,
	};
	if (disguises === undefined) return {...test, output: detailsOf(result)};
	return {
		...test,
		output: `${result.verdict}, on a hidden copy of ${disguises} with small changes`,
		extra_data: {details: detailsOf(result)},
	};
}

/** Gradescope's `results.json`. All of it is plain text, so a program's output is never markup. */
export function gradescopeOf(grade: Grade, seed?: number): object {
	return {
		score: grade.mark.score,
		output: feedbackFor(grade, true),
		extra_data: {seed},
		output_format: 'text',
		test_output_format: 'text',
		test_name_format: 'text',
		tests: grade.results.map(gradescopeTest),
	};
}
