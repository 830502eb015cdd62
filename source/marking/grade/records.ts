// Grades for other programs.
import {printable} from '../../support/text.js';
import {diagnosisFor, errorTail, feedbackFor, scoreIn, summaryOf, topicsIn} from './feedback.js';
import type {Grade} from './grade.js';

export function jsonOf({folder, passed, results}: Grade): object {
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
			stderr: errorTail(result.errors).join('\n') || undefined,
		})),
	};
}

/** A heading and a row for each folder. */
export function rowsOf(grades: readonly Grade[]): Array<Array<string | number>> {
	const topics = topicsIn(grades[0]!);
	return [
		[
			'folder',
			'passed',
			'total',
			...topics.map(topic => `${topic} (of ${scoreIn(grades[0]!, topic).total})`),
			'faults',
		],
		...grades.map(grade => [
			printable(grade.folder),
			grade.passed,
			grade.results.length,
			...topics.map(topic => scoreIn(grade, topic).passed),
			summaryOf(grade),
		]),
	];
}

/** Gradescope's `results.json`, at a point a maze. All of it is plain text, so a program's output is never markup. */
export function gradescopeOf(grade: Grade): object {
	return {
		score: grade.passed,
		output: feedbackFor(grade),
		output_format: 'text',
		test_output_format: 'text',
		test_name_format: 'text',
		tests: grade.results.map(result => {
			const isRight = result.verdict === 'right';
			const lines = [
				`${result.verdict}: ${printable(result.message)}`,
				diagnosisFor(result) ?? [],
				errorTail(result.errors),
			].flat();
			return {
				name: result.problem.name,
				score: Number(isRight),
				max_score: 1,
				status: isRight ? 'passed' : 'failed',
				output: lines.join('\n'),
				tags: result.problem.topics,
			};
		}),
	};
}
