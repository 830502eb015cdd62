import type {Maze} from '../../maze/maze.js';
import {couldGive, hasRightWay} from '../check/diagnosis.js';
import type {Mistake} from '../check/mistakes.js';
import {outcomeOf, type Outcome} from './outcome.js';
import {timeLeft, type Program, type RunOptions} from './run-problems.js';
import {shrink} from './shrink.js';
import type {Problem} from './suite.js';

/** An outcome, with its problem and the known mistake behind it. */
export type Explained = Outcome & {readonly problem: Problem; readonly mistake?: Mistake};

/** A small maze on which a program fails. */
export type Example = {
	readonly maze: Maze;
	readonly outcome: Outcome;
	/** The problem that it was shrunk from. */
	readonly from: Problem;
	readonly mistake?: Mistake;
};

export type ExampleOptions = RunOptions & {
	/** The time to spend on running one program again on smaller mazes. */
	readonly shrinkMilliseconds: number;
	/** No example is made of a disguise (a changed copy of a problem: see disguise.ts). */
	readonly hidesDisguises?: boolean;
};

/** The smallest failure for each known mistake or, with none known, the smallest failure of all. */
function failuresToShow(results: readonly Explained[], {hidesDisguises}: ExampleOptions): Explained[] {
	const failures = results
		.filter(({verdict}) => verdict === 'wrong' || verdict === 'crash')
		.filter(({problem}) => !(hidesDisguises && problem.disguises));
	const smallestFirst = failures.toSorted((a, b) => a.problem.maze.cells.length - b.problem.maze.cells.length);
	const known = new Set(failures.map(({mistake}) => mistake).filter(mistake => mistake !== undefined));
	if (known.size === 0) return smallestFirst.slice(0, 1);
	return [...known].map(mistake => smallestFirst.find(failure => failure.mistake === mistake)!);
}

/** Whether an outcome on a smaller maze still shows what the original failure did. */
function failsAlike(maze: Maze, outcome: Outcome, original: Explained): boolean {
	if (outcome.verdict !== original.verdict) return false;
	const report = outcome.marked?.report;
	if (!original.mistake) return Boolean(report) === Boolean(original.marked?.report);
	return report !== undefined && !hasRightWay(maze, report) && couldGive(maze, original.mistake, report);
}

/** A failure again, on as small a maze as can be found in the time. */
async function exampleOf(
	program: Program,
	original: Explained,
	options: ExampleOptions,
	milliseconds: number,
): Promise<Example> {
	const {problem, mistake} = original;
	const canShrink = !problem.mission && program.readsNative(problem.maze);
	const until = Date.now() + Math.min(milliseconds, timeLeft(options));

	async function failureOn(maze: Maze): Promise<Outcome | undefined> {
		const outcome = outcomeOf(maze, await program.run({maze}, timeLeft(options)), options);
		return failsAlike(maze, outcome, original) ? outcome : undefined;
	}

	const hasTime = (): boolean => canShrink && Date.now() < until;
	const {maze, failure} = await shrink<Outcome>(problem.maze, original, failureOn, hasTime);
	return {maze, outcome: failure, from: problem, mistake};
}

/** A small maze for each of a program's mistakes or, with none known, for some failure. */
export async function findExamples(
	program: Program,
	results: readonly Explained[],
	options: ExampleOptions,
): Promise<Example[]> {
	const failures = failuresToShow(results, options);
	// If a program fails on everything, for no known reason, a smaller maze shows nothing more.
	const isWorthShrinking = results.some(({verdict, mistake}) => verdict === 'right' || mistake);
	const milliseconds = isWorthShrinking ? options.shrinkMilliseconds / failures.length : 0;

	const examples: Example[] = [];
	for (const failure of failures) examples.push(await exampleOf(program, failure, options, milliseconds));
	return examples;
}
