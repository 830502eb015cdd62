import type {Maze} from '../../maze/maze.js';
import {markAnswer, type CheckOptions, type Marked} from '../check/check-answer.js';

/** How one run of a program ended. */
export type Run = {
	readonly ending: 'exited' | 'timeout' | 'flood' | 'left-children';
	/** Such as "exit status 1" or "signal SIGSEGV", unless it ended well. */
	readonly failure?: string;
	readonly output: Uint8Array;
	/** The end of its error output. */
	readonly errors: string;
	readonly milliseconds: number;
};

export type Verdict =
	'right' | 'wrong' | 'unconfirmed' | 'build-failed' | 'crash' | 'waits-for-input' | Exclude<Run['ending'], 'exited'>;

export type Outcome = {
	readonly verdict: Verdict;
	readonly message: string;
	readonly errors?: string;
	readonly marked?: Marked;
};

/** A right report passes whatever the exit status, since a program may well give 1 for "no solution". */
export function outcomeOf(
	maze: Maze,
	{ending, failure, output, errors, milliseconds}: Run,
	options: CheckOptions,
): Outcome {
	if (ending === 'timeout')
		return {verdict: ending, message: `it was still running after ${Math.round(milliseconds / 100) / 10} s`, errors};
	if (ending === 'flood') return {verdict: ending, message: 'it printed far more than any report', errors};
	if (ending === 'left-children')
		return {verdict: ending, message: 'it ended, but left other processes running', errors};
	const marked = markAnswer(maze, output, {...options, refusesWalks: true});
	const {verdict, message} = marked.result;
	if (failure && (failure.startsWith('signal') || (verdict === 'wrong' && !marked.report)))
		return {verdict: 'crash', message: `it ended with ${failure}`, errors};
	return {verdict, message, marked, errors: marked.report ? undefined : errors};
}
