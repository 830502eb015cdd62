import {textOf} from '../../formats/text/lines/decode.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {defaultAlgorithm} from '../../solve/run.js';
import {markAnswer, type CheckOptions, type Marked} from '../check/check-answer.js';
import {canDiagnose} from '../check/diagnosis.js';
import {judgeLog, type LogResult} from '../log/judge-log.js';
import {readLog} from '../log/read-log.js';

/** How one run of a program ended. */
export type Run = {
	readonly ending: 'exited' | 'timeout' | 'flood' | 'left-children';
	/** Such as "exit status 1" or "signal SIGSEGV", unless it ended well. */
	readonly failure?: string;
	readonly output: Uint8Array;
	/** The end of its error output. */
	readonly errors: string;
	/** All of that, where it was kept apart from the output. */
	readonly errorOutput?: Uint8Array;
	readonly milliseconds: number;
};

export type Verdict =
	'right' | 'wrong' | 'unconfirmed' | 'build-failed' | 'crash' | 'waits-for-input' | Exclude<Run['ending'], 'exited'>;

export type Outcome = {
	readonly verdict: Verdict;
	readonly message: string;
	readonly errors?: string;
	readonly marked?: Marked;
	/** The start of what it printed, where that could not be read as an answer. */
	readonly printed?: string;
	/** For a wrong way: the verdict on its search log, if it printed one, as a search that takes the nearest room first. */
	readonly log?: LogResult;
};

const QUOTED_BYTES = 2000;
/** From this many rooms, running out of time is more likely slowness than a loop. */
const LARGE = 2000;

/** A right report passes whatever the exit status, since a program may well give 1 for "no solution". */
export function outcomeOf(maze: Maze, run: Run, options: CheckOptions): Outcome {
	const {ending, failure, output, errors, milliseconds} = run;
	if (ending === 'timeout') {
		const cause =
			maze.cells.length < LARGE
				? 'On so small a maze that is usually a search that never marks rooms as seen, or a loop of parents'
				: 'At this size that is usually a list searched for each room, where a set or a grid would do, or rooms marked when taken and not when added';
		return {
			verdict: ending,
			message: `it was still running after ${Math.round(milliseconds / 100) / 10} s on a maze of ${maze.rows}x${maze.cols}. ${cause}`,
			errors,
		};
	}

	const printed = textOf(output.subarray(0, QUOTED_BYTES));
	if (ending === 'flood') return {verdict: ending, message: 'it printed far more than any report', errors, printed};
	if (ending === 'left-children')
		return {verdict: ending, message: 'it ended, but left other processes running', errors};

	const marked = markAnswer(maze, output, {...options, refusesWalks: true});
	const {verdict, message} = marked.result;
	if (failure && (failure.startsWith('signal') || (verdict === 'wrong' && !marked.report)))
		return {verdict: 'crash', message: `it ended with ${failure}`, errors};
	if (!marked.report) return {verdict, message, marked, errors, printed};
	const isWayWrong = verdict === 'wrong' && !options.mission && marked.result.fault !== 'last-line';
	return {verdict, message, marked, log: isWayWrong ? logVerdictOf(maze, run) : undefined};
}

function logVerdictOf(maze: Maze, {output, errorOutput}: Run): LogResult | undefined {
	const rules = rulesOf(maze);
	const log = [output, errorOutput ?? ''].map(readLog).find(({takes}) => takes.length > 0);
	return log && canDiagnose(maze) ? judgeLog(rules, log, defaultAlgorithm(rules)).result : undefined;
}
