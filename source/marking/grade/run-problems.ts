import type {Maze} from '../../maze/maze.js';
import type {CheckOptions} from '../check/check-answer.js';
import {describeLimit, isLimit, outcomeOf, type Outcome, type Run, type Verdict} from './outcome.js';
import type {Problem} from './suite.js';

/** A program that had to be stopped on each of its first mazes, this many of them, is not run again. */
const MOST_STOPS = 3;
const STDIN_MESSAGE =
	"it reads the maze from standard input, but is given the maze's file (--stdin gives the maze there)";

/** One student's program. */
export type Program = {
	/** Gives the build's run, or undefined if there is nothing to build, or the reason why it could not even be tried. */
	build(): Promise<Run | string | undefined>;
	/** `timeLeft` is what remains for all its runs together, in milliseconds. */
	run(problem: Pick<Problem, 'maze' | 'mission'>, timeLeft?: number): Promise<Run>;
	/** Whether it is given this maze as a native file. Shrunk mazes are always native, so if not, it may be unable to read those. */
	readsNative(maze: Maze): boolean;
	/** Runs it with the maze on standard input. Undefined if that is how it is run anyway. */
	runOnInput(problem: Problem): Promise<Run | undefined>;
	/** A sentence about the hand-in, which the student should read whatever the marks. */
	readonly remark?: string;
	/** A sentence about the hand-in, which may explain why nothing passed. */
	readonly hint?: string;
};

export type RunOptions = CheckOptions & {
	/** Called as each maze is done. */
	readonly onResult: () => void;
	/** The time by the clock after which nothing more is run. */
	readonly deadline?: number;
};

/** The milliseconds until the deadline. */
export function timeLeft({deadline = Infinity}: RunOptions): number {
	return deadline - Date.now();
}

/** How a build went wrong, if it did. One may leave a process behind, as compilers with a server do. */
function buildFault({ending, failure}: Run): string | undefined {
	if (isLimit(ending)) return `the build ${describeLimit(ending)}`;
	if (ending === 'timeout' || ending === 'flood') return `the build ended with ${ending}`;
	return failure && `the build ended with ${failure}`;
}

/** The outcome for every maze, if the program cannot be built. */
async function failureToBuild(program: Program): Promise<Outcome | undefined> {
	const built = await program.build();
	if (built === undefined) return undefined;
	if (typeof built === 'string') return {verdict: 'build-failed', message: built};
	const message = buildFault(built);
	return message === undefined ? undefined : {verdict: 'build-failed', message, errors: built.errors};
}

function wasStopped(verdict: Verdict): boolean {
	return verdict === 'timeout' || isLimit(verdict);
}

/** The outcome for a maze that is not worth running, after the outcomes so far. */
function reasonToSkip(outcomes: readonly Outcome[], options: RunOptions): Outcome | undefined {
	const firsts = outcomes.slice(0, MOST_STOPS);
	if (timeLeft(options) <= 0) {
		return {verdict: 'timeout', message: 'it was not run, since the other mazes had used up the time for them all'};
	}
	if (firsts.length < MOST_STOPS || !firsts.every(({verdict}) => wasStopped(verdict))) return undefined;

	const isAllTimeouts = firsts.every(({verdict}) => verdict === 'timeout');
	const cause = isAllTimeouts ? 'run out of time' : 'been stopped';
	return {verdict: firsts[0]!.verdict, message: `it was not run, having ${cause} on the first ${MOST_STOPS} mazes`};
}

function gaveNoAnswer({verdict, marked}: Outcome): boolean {
	return !wasStopped(verdict) && verdict !== 'left-children' && !marked?.report;
}

/** Builds a program and runs it on each problem. Gives an outcome for each, in the same order. */
export async function runProblems(
	program: Program,
	problems: readonly Problem[],
	options: RunOptions,
): Promise<Outcome[]> {
	let readsInput: boolean | undefined;

	function judge({maze, mission}: Problem, run: Run): Outcome {
		return outcomeOf(maze, run, {...options, mission});
	}

	async function answersOnInput(problem: Problem): Promise<boolean> {
		const run = await program.runOnInput(problem);
		return run !== undefined && judge(problem, run).marked?.report !== undefined;
	}

	async function runOne(problem: Problem): Promise<Outcome> {
		const run = await program.run(problem, timeLeft(options));
		const outcome = judge(problem, run);
		if (!gaveNoAnswer(outcome)) return outcome;
		// Just once, it is tried with the maze on standard input, to tell whether that is all that is wrong.
		readsInput ??= await answersOnInput(problem);
		return readsInput ? {verdict: 'waits-for-input', message: STDIN_MESSAGE, errors: run.errors} : outcome;
	}

	const buildFailure = await failureToBuild(program);
	const outcomes: Outcome[] = [];
	for (const problem of problems) {
		const skipped = buildFailure ?? reasonToSkip(outcomes, options);
		outcomes.push(skipped ?? (await runOne(problem)));
		options.onResult();
	}
	return outcomes;
}
