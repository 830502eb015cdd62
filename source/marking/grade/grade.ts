import type {Maze} from '../../maze/maze.js';
import type {CheckOptions} from '../check/check-answer.js';
import {couldGive, hasRightWay} from '../check/diagnosis.js';
import type {Mistake} from '../check/mistakes.js';
import {mistakesBehind} from './explain.js';
import {marksFor, plainScheme, totalOf, type MazeMark, type Scheme} from './marks.js';
import {outcomeOf, type Outcome, type Run} from './outcome.js';
import {shrink} from './shrink.js';
import type {Problem} from './suite.js';

/** A program that has got nothing right is not waited for more often than this. */
const MOST_TIMEOUTS = 3;

/** One student's program. */
export type Program = {
	/** Undefined if there is nothing to build. */
	build(): Promise<Run | undefined>;
	/** `most` is the time that is left for all its runs, in milliseconds. */
	run(problem: Pick<Problem, 'maze' | 'mission'>, most?: number): Promise<Run>;
	/** Whether it is given this maze as a native file. If not, it may be unable to read a shrunk one, which is. */
	readsNative(maze: Maze): boolean;
	/** Runs it with the maze on standard input. Undefined if that is how it is run anyway. */
	runOnInput(problem: Problem): Promise<Run | undefined>;
};

export type MazeGrade = Outcome & {readonly problem: Problem; readonly mistake?: Mistake; readonly mark: MazeMark};
export type Example = {
	readonly maze: Maze;
	readonly outcome: Outcome;
	readonly from: Problem;
	readonly mistake?: Mistake;
};
export type Grade = {
	readonly folder: string;
	readonly results: readonly MazeGrade[];
	readonly passed: number;
	readonly mark: MazeMark;
	/** A small maze for each mistake or, with none known, for some failure. */
	readonly examples: readonly Example[];
};

export type GradeOptions = CheckOptions & {
	readonly shrinkMilliseconds: number;
	readonly onResult: () => void;
	readonly scheme?: Scheme;
	/** The time by the clock after which nothing more is run. */
	readonly deadline?: number;
	/** No example is made of a disguise. */
	readonly hidesDisguises?: boolean;
};

export async function grade(
	folder: string,
	program: Program,
	problems: readonly Problem[],
	options: GradeOptions,
): Promise<Grade> {
	const outcomes = await outcomesOf(program, problems, options);
	const mistakes = mistakesBehind(problems, outcomes);
	const judged = outcomes.map((outcome, index) => ({...outcome, problem: problems[index]!, mistake: mistakes[index]}));
	const marks = marksFor(judged, options.scheme ?? plainScheme);
	const results = judged.map((result, index) => ({...result, mark: marks[index]!}));

	const failed = results.filter(
		({verdict, problem}) =>
			(verdict === 'wrong' || verdict === 'crash') && !(options.hidesDisguises && problem.disguises),
	);
	const smallestFirst = failed.toSorted((a, b) => a.problem.maze.cells.length - b.problem.maze.cells.length);
	const named = [...new Set(failed.flatMap(({mistake}) => mistake ?? []))];
	const firsts =
		named.length > 0
			? named.map(mistake => smallestFirst.find(each => each.mistake === mistake)!)
			: smallestFirst.slice(0, 1);
	const passed = results.filter(({verdict}) => verdict === 'right').length;
	const examples: Example[] = [];
	// One that fails on everything, for no known reason, has no smaller story to tell.
	for (const first of firsts)
		examples.push(
			await exampleOf(
				program,
				first,
				options,
				passed > 0 || named.length > 0 ? options.shrinkMilliseconds / firsts.length : 0,
			),
		);
	return {folder, results, passed, mark: totalOf(marks), examples};
}

async function outcomesOf(program: Program, problems: readonly Problem[], options: GradeOptions): Promise<Outcome[]> {
	const built = await program.build();
	const buildFault =
		built && (built.ending === 'exited' || built.ending === 'left-children' ? built.failure : built.ending);
	let givenUp: Outcome | undefined = buildFault
		? {verdict: 'build-failed', message: `the build ended with ${buildFault}`, errors: built.errors}
		: undefined;
	let readsInput: boolean | undefined;
	const outcomes: Outcome[] = [];
	for (const problem of problems) {
		const left = (options.deadline ?? Infinity) - Date.now();
		if (left <= 0)
			givenUp ??= {
				verdict: 'timeout',
				message: 'it was not run, since the other mazes had used up the time for them all',
			};
		const run = givenUp ? undefined : await program.run(problem, left);
		const judge = (ran: Run): Outcome => outcomeOf(problem.maze, ran, {...options, mission: problem.mission});
		let outcome = run ? judge(run) : givenUp!;
		const gaveNoAnswer = run && !['timeout', 'left-children'].includes(outcome.verdict) && !outcome.marked?.report;
		if (gaveNoAnswer && readsInput === undefined) {
			// Once, it is tried with the maze on standard input, to tell whether that is all that is wrong.
			const again = await program.runOnInput(problem);
			readsInput = again !== undefined && judge(again).marked?.report !== undefined;
		}

		if (gaveNoAnswer && readsInput) {
			const message =
				"it reads the maze from standard input, but is given the maze's file (--stdin gives the maze there)";
			outcome = {verdict: 'waits-for-input', message, errors: run.errors};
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

/** A failure again, on as small a maze as can be found in the time. */
async function exampleOf(
	program: Program,
	first: MazeGrade,
	options: GradeOptions,
	milliseconds: number,
): Promise<Example> {
	const {problem, mistake} = first;
	const until =
		problem.mission || !program.readsNative(problem.maze)
			? 0
			: Math.min(Date.now() + milliseconds, options.deadline ?? Infinity);
	const failureOn = async (maze: Maze): Promise<Outcome | undefined> => {
		const outcome = outcomeOf(maze, await program.run({maze}, (options.deadline ?? Infinity) - Date.now()), options);
		const {report} = outcome.marked ?? {};
		const isAlike = mistake
			? report && !hasRightWay(maze, report) && couldGive(maze, mistake, report)
			: !report === !first.marked?.report;
		return outcome.verdict === first.verdict && isAlike ? outcome : undefined;
	};
	const {maze, failure} = await shrink<Outcome>(problem.maze, first, failureOn, () => Date.now() < until);
	return {maze, outcome: failure, from: problem, mistake};
}
