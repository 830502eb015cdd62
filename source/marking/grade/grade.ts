import {mistakesBehind} from './explain.js';
import {findExamples, type Example, type ExampleOptions, type Explained} from './find-examples.js';
import {marksFor, plainScheme, totalOf, type Mark, type Scheme} from './marks.js';
import type {Outcome} from './outcome.js';
import {runProblems, timeLeft, type Program} from './run-problems.js';
import type {Problem} from './suite.js';

export type MazeGrade = Explained & {readonly mark: Mark};

/** All that is known of one student's program. */
export type Grade = {
	readonly folder: string;
	readonly results: readonly MazeGrade[];
	/** How many of the results are right. */
	readonly passed: number;
	readonly mark: Mark;
	readonly examples: readonly Example[];
	/** Sentences for the student that cost no marks. */
	readonly remarks: readonly string[];
};

export type GradeOptions = ExampleOptions & {readonly scheme?: Scheme};

function remarksOn(program: Program, outcomes: readonly Outcome[], passed: number): string[] {
	const hint = passed === 0 ? program.hint : undefined;
	const remarks = [hint, program.remark, ...outcomes.map(({marked}) => marked?.remark)];
	return [...new Set(remarks)].filter(remark => remark !== undefined);
}

/** Runs a program on every problem, names its mistakes, marks it, and finds small mazes that show what is wrong. */
export async function grade(
	folder: string,
	program: Program,
	problems: readonly Problem[],
	options: GradeOptions,
): Promise<Grade> {
	const outcomes = await runProblems(program, problems, options);
	const mistakes = mistakesBehind(problems, outcomes);
	const explained = outcomes.map((outcome, index) => ({
		...outcome,
		problem: problems[index]!,
		mistake: mistakes[index],
	}));
	const marks = marksFor(explained, options.scheme ?? plainScheme);
	const passed = outcomes.filter(({verdict}) => verdict === 'right').length;
	return {
		folder,
		results: explained.map((result, index) => ({...result, mark: marks[index]!})),
		passed,
		mark: totalOf(marks),
		examples: await findExamples(program, explained, options),
		remarks: remarksOn(program, outcomes, passed),
	};
}

/**
 * Grades a hand-in that could be run in more than one way. The first candidate counts, unless it passes nothing and a
 * later one passes something.
 */
export async function gradeCandidates(
	folder: string,
	[likeliest, ...others]: readonly Program[],
	problems: readonly Problem[],
	options: GradeOptions,
): Promise<Grade> {
	const first = await grade(folder, likeliest!, problems, options);
	if (first.passed > 0 || timeLeft(options) <= 0) return first;
	for (const program of others) {
		// Its mazes have been counted as done already.
		const other = await grade(folder, program, problems, {...options, onResult() {}});
		if (other.passed > 0) return other;
	}
	return first;
}
