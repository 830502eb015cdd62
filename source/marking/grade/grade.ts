import type {Maze} from '../../maze/maze.js';
import type {CheckOptions} from '../check/check-answer.js';
import {couldGive, hasRightWay} from '../check/diagnosis.js';
import type {Mistake} from '../check/mistakes.js';
import {mistakesBehind} from './explain.js';
import {outcomeOf, type Outcome, type Run} from './outcome.js';
import {shrink} from './shrink.js';
import type {Problem} from './suite.js';

/** A program that has got nothing right is not waited for more often than this. */
const MOST_TIMEOUTS = 3;

/** One student's program. */
export type Program = {
	/** Undefined if there is nothing to build. */
	build(): Promise<Run | undefined>;
	run(maze: Maze): Promise<Run>;
	/** Whether it is given this maze as a native file. If not, it may be unable to read a shrunk one, which is. */
	readsNative(maze: Maze): boolean;
	/** Whether it stalls when its input stays open, though it ended when that was empty. */
	waitsForInput(maze: Maze, ended: Run): Promise<boolean>;
};

export type MazeGrade = Outcome & {readonly problem: Problem; readonly mistake?: Mistake};
export type Example = {readonly maze: Maze; readonly outcome: Outcome; readonly from: Problem};
export type Grade = {
	readonly folder: string;
	readonly results: readonly MazeGrade[];
	readonly passed: number;
	readonly example?: Example;
};

export type GradeOptions = CheckOptions & {readonly shrinkMilliseconds: number; readonly onResult: () => void};

export async function grade(
	folder: string,
	program: Program,
	problems: readonly Problem[],
	options: GradeOptions,
): Promise<Grade> {
	const outcomes = await outcomesOf(program, problems, options);
	const mistakes = mistakesBehind(problems, outcomes);
	const results = outcomes.map((outcome, index) => ({...outcome, problem: problems[index]!, mistake: mistakes[index]}));
	return {
		folder,
		results,
		passed: results.filter(({verdict}) => verdict === 'right').length,
		example: await exampleOf(program, results, options),
	};
}

async function outcomesOf(program: Program, problems: readonly Problem[], options: GradeOptions): Promise<Outcome[]> {
	const built = await program.build();
	const buildFault =
		built && (built.ending === 'exited' || built.ending === 'left-children' ? built.failure : built.ending);
	let givenUp: Outcome | undefined = buildFault
		? {verdict: 'build-failed', message: `the build ended with ${buildFault}`, errors: built.errors}
		: undefined;
	let waits: boolean | undefined;
	const outcomes: Outcome[] = [];
	for (const {maze, hasAnyStart} of problems) {
		const run = givenUp ? undefined : await program.run(maze);
		let outcome = run ? outcomeOf(maze, run, {...options, hasAnyStart}) : givenUp!;
		const mayHaveMetNoInput =
			outcome.verdict === 'crash' ||
			outcome.verdict === 'flood' ||
			(outcome.verdict === 'wrong' && !outcome.marked?.report);
		if (run && mayHaveMetNoInput && (waits ??= await program.waitsForInput(maze, run))) {
			outcome = {
				verdict: 'waits-for-input',
				message: "it reads standard input, but the maze's file is its argument (--stdin gives the maze there)",
				errors: run.errors,
			};
		}
		outcomes.push(outcome);
		if (outcomes.length === MOST_TIMEOUTS && outcomes.every(({verdict}) => verdict === 'timeout')) {
			givenUp = {
				verdict: 'timeout',
				message: `it was not run, having run out of time on the first ${MOST_TIMEOUTS} mazes`,
			};
		}
		options.onResult();
	}
	return outcomes;
}

/** The smallest maze that shows the commonest mistake or, with none known, any failure. */
async function exampleOf(
	program: Program,
	results: readonly MazeGrade[],
	options: GradeOptions,
): Promise<Example | undefined> {
	const countOf = ({mistake}: MazeGrade): number => results.filter(each => mistake && each.mistake === mistake).length;
	const failed = results.filter(({verdict}) => verdict === 'wrong' || verdict === 'crash');
	const [first] = failed.toSorted(
		(a, b) => countOf(b) - countOf(a) || a.problem.maze.cells.length - b.problem.maze.cells.length,
	);
	if (first === undefined) return undefined;
	if (!program.readsNative(first.problem.maze)) return {maze: first.problem.maze, outcome: first, from: first.problem};
	const failureOn = async (maze: Maze): Promise<Outcome | undefined> => {
		const outcome = outcomeOf(maze, await program.run(maze), options);
		const {report} = outcome.marked ?? {};
		const isAlike = first.mistake
			? report && !hasRightWay(maze, report) && couldGive(maze, first.mistake, report)
			: !report === !first.marked?.report;
		return outcome.verdict === first.verdict && isAlike ? outcome : undefined;
	};
	// One that fails on everything has no smaller story to tell.
	const until = failed.length < results.length || first.mistake ? Date.now() + options.shrinkMilliseconds : 0;
	const {maze, failure} = await shrink<Outcome>(first.problem.maze, first, failureOn, () => Date.now() < until);
	return {maze, outcome: failure, from: first.problem};
}
