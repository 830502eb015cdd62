// Grades for other programs.
import {printable} from '../../support/text.js';
import {scoreIn, summaryOf, topicsIn} from './class-table.js';
import {diagnosisFor, errorTail, evidenceOf, feedbackFor} from './feedback.js';
import type {Grade} from './grade.js';

export function jsonOf({folder, passed, results, mark}: Grade, seed?: number): object {
	return {
		folder,
		passed,
		total: results.length,
		results: results.map(result => ({
			maze: result.problem.name,
			verdict: result.verdict,
			message: result.message,
			diagnosis: diagnosisFor(result),
			mistake: result.mistake?.name,
			log: result.log?.message,
			stdout: result.printed,
			stderr: errorTail(result.errors).join('\n') || undefined,
		})),
		...mark,
		seed,
	};
}

/** A heading and a row for each folder. */
export function rowsOf(grades: readonly Grade[], hasMarks: boolean): Array<Array<string | number>> {
	const topics = topicsIn(grades[0]!);
	return [
		[
			'folder',
			'passed',
			'total',
			...topics.map(topic => `${topic} (of ${scoreIn(grades[0]!, topic).total})`),
			'faults',
			...(hasMarks ? [`marks (of ${grades[0]!.mark.outOf})`] : []),
		],
		...grades.map(grade => [
			printable(grade.folder),
			grade.passed,
			grade.results.length,
			...topics.map(topic => scoreIn(grade, topic).passed),
			summaryOf(grade),
			...(hasMarks ? [grade.mark.score] : []),
		]),
	];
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
		tests: grade.results.map(result => {
			const isRight = result.verdict === 'right';
			const lines = [
				`${result.verdict}: ${printable(result.message)}`,
				diagnosisFor(result) ?? [],
				evidenceOf(result),
				isRight && result.mark.score < result.mark.outOf
					? 'A hidden copy of this maze, with small changes, was not answered rightly.'
					: [],
			].flat();
			return {
				name: result.problem.name,
				score: result.mark.score,
				max_score: result.mark.outOf,
				visibility: result.problem.disguises ? 'hidden' : 'visible',
				status: isRight ? 'passed' : 'failed',
				output: lines.join('\n'),
				tags: result.problem.topics,
			};
		}),
	};
}
