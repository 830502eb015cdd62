// From how one run of a program ended, and what it printed, to a verdict.

import {textOf} from '../../formats/text/lines/decode.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {defaultAlgorithm} from '../../solve/run.js';
import {limits} from '../../support/limits.js';
import {markAnswer, type CheckOptions, type Marked} from '../check/check-answer.js';
import {canDiagnose} from '../check/diagnosis.js';
import {judgeLog, type LogResult} from '../log/judge-log.js';
import {readLog} from '../log/read-log.js';

const QUOTED_BYTES = 2000;
/** From this many rooms, running out of time is more likely slowness than a loop. */
const LARGE_MAZE = 2000;
const ENDLESS_LOOPS = 'a search that never marks rooms as seen, or a loop of parents';
const MEGABYTE = 1_000_000;
const GIGABYTE = 1_000_000_000;

/** What a confined program did that passed each of its limits. */
const limitWords = {
	'memory-limit': `needed more than the ${limits.programMemoryBytes / GIGABYTE} GB of memory that a run may use`,
	'disk-limit': `wrote more than the ${limits.programDiskBytes / MEGABYTE} MB of files that a run may write`,
	'process-limit': `had more than the ${limits.programProcesses} processes and threads that a run may have`,
};

export type LimitPassed = keyof typeof limitWords;
/** Why amaze had to step in. `flood` is too much output. */
type Intervention = 'timeout' | 'flood' | 'left-children' | LimitPassed;
export type Ending = 'exited' | Intervention;
export type Verdict = 'right' | 'wrong' | 'unconfirmed' | 'build-failed' | 'crash' | 'waits-for-input' | Intervention;

/** One run of a program. */
export type Run = {
	readonly ending: Ending;
	/** Such as "exit status 1" or "signal SIGSEGV", unless it ended well. */
	readonly failure?: string;
	readonly output: Uint8Array;
	/** Its error output, cut short if that is long. */
	readonly errors: string;
	/** All of its error output, where that was kept apart from the output. */
	readonly errorOutput?: Uint8Array;
	readonly milliseconds: number;
};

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

export function isLimit(name: Ending | Verdict): name is LimitPassed {
	return name in limitWords;
}

/** The rest of a sentence that starts with "it" or "the build". */
export function describeLimit(limit: LimitPassed): string {
	return limitWords[limit];
}

function timeoutMessage(maze: Maze, milliseconds: number): string {
	const seconds = Number((milliseconds / 1000).toFixed(1));
	const cause =
		maze.cells.length < LARGE_MAZE
			? `On so small a maze that is usually ${ENDLESS_LOOPS}`
			: 'At this size that is usually a list searched for each room, where a set or a grid would do, or a room that joins the frontier again and again';
	return `it was still running after ${seconds} s on a maze of ${maze.rows}x${maze.cols}. ${cause}`;
}

function startOfOutput({output}: Run): string {
	return textOf(output.subarray(0, QUOTED_BYTES));
}

function outcomeOfIntervention(maze: Maze, run: Run, verdict: Intervention): Outcome {
	const {errors} = run;
	switch (verdict) {
		case 'timeout':
			return {verdict, message: timeoutMessage(maze, run.milliseconds), errors};
		case 'flood':
			return {verdict, message: 'it printed far more than any report', errors, printed: startOfOutput(run)};
		case 'left-children':
			return {verdict, message: 'it ended, but left other processes running', errors};
		case 'memory-limit':
			return {verdict, message: `it ${describeLimit(verdict)}. That is usually ${ENDLESS_LOOPS}`, errors};
		default:
			return {verdict, message: `it ${describeLimit(verdict)}`, errors};
	}
}

/** A failing exit status is no crash if there is a report, since a program may well give 1 for "no solution". */
function hasCrashed({failure}: Run, {result, report}: Marked): boolean {
	if (failure === undefined) return false;
	return failure.startsWith('signal') || (result.verdict === 'wrong' && !report);
}

function logVerdictOf(maze: Maze, {output, errorOutput}: Run): LogResult | undefined {
	const logs = [readLog(output), readLog(errorOutput ?? '')];
	const log = logs.find(({takes}) => takes.length > 0);
	if (!log || !canDiagnose(maze, true)) return undefined;
	const rules = rulesOf(maze);
	const {result, fault} = judgeLog(rules, log, defaultAlgorithm(rules));
	// The printed answer is known to be wrong. The question here is only whether the search was.
	return fault?.kind === 'bad-ending' ? {right: true, message: 'every take is right'} : result;
}

export function outcomeOf(maze: Maze, run: Run, options: CheckOptions): Outcome {
	if (run.ending !== 'exited') return outcomeOfIntervention(maze, run, run.ending);

	const marked = markAnswer(maze, run.output, {...options, refusesWalks: true});
	if (hasCrashed(run, marked)) return {verdict: 'crash', message: `it ended with ${run.failure}`, errors: run.errors};

	const {verdict, message, fault} = marked.result;
	if (!marked.report) return {verdict, message, marked, errors: run.errors, printed: startOfOutput(run)};
	const isWayWrong = verdict === 'wrong' && !options.mission && fault !== 'last-line';
	return {verdict, message, marked, log: isWayWrong ? logVerdictOf(maze, run) : undefined};
}
