// The search of somebody's own program, from `--run` or `--log`.

import {setImmediate} from 'node:timers/promises';
import {showProgress, withProgress} from '../../io/counter.js';
import {loadBytes} from '../../io/load.js';
import {Programs} from '../../io/programs/program.js';
import {sizeOfFile} from '../../io/saved/my-mazes.js';
import {loggedAlgorithm, type LoggedAlgorithm} from '../../lab/logged-search.js';
import type {Run} from '../../marking/grade/outcome.js';
import {crashIn, resultsIn} from '../../marking/log/ending.js';
import {judgeableAlgorithms, judgingLog} from '../../marking/log/judge-log.js';
import {readingLog, type SearchLog} from '../../marking/log/read-log.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {contains, isGoal, roomAt, type Maze} from '../../maze/maze.js';
import {algorithmNamed, type Algorithm} from '../../search/algorithms.js';
import {MazeError} from '../../support/errors.js';
import type {Task} from '../../support/task.js';
import {printable} from '../../support/text.js';
import type {Flags} from '../usage/flags.js';
import {hasScreenReader, timeoutOption} from '../usage/options.js';
import {loadLog} from './files.js';

/** A program's log, and why the program did not end well, if it did not. */
type Output = {readonly log: SearchLog; readonly trouble?: string};

/** Does long work in a way that leaves keys and signals working. */
type Waiter = {
	/** Tells the user what is being waited for. Empty words clear the line. */
	say(words: string): void;
	finish<Result>(words: string, task: Task<Result>): Promise<Result>;
};

/** Before the lab opens, a line on the terminal shows what is going on. */
const onTerminal: Waiter = {
	say: words => showProgress(words && `${words}… Ctrl-C stops`),
	finish(words, task) {
		this.say(words);
		return withProgress(words.toLowerCase(), task, 'steps');
	},
};

const MILLISECONDS_BETWEEN_KEYS = 20;

/** Once the lab is open it has a notice of its own, and nothing else may write on its screen. */
const silently: Waiter = {
	say() {},
	async finish(_words, task) {
		let due = performance.now() + MILLISECONDS_BETWEEN_KEYS;
		for (;;) {
			const step = task.next();
			if (step.done) return step.value;
			if (performance.now() < due) continue;
			await setImmediate();
			due = performance.now() + MILLISECONDS_BETWEEN_KEYS;
		}
	},
};

/**
 * Gives a function that reads the log, or runs the program, and judges it afresh each time. Its first call comes before
 * any screen is open, and shows its progress. Later ones come from the lab, one at a time, and the maze may have changed by then.
 */
export function ownSearch(
	file: string,
	firstMaze: Maze,
	judgedAs: Algorithm | undefined,
	flags: Flags,
): (maze?: Maze, isFromFile?: boolean) => Promise<LoggedAlgorithm> {
	const algorithm = algorithmNamed(judgedAs?.name ?? 'bfs', judgeableAlgorithms);
	const getOutput = flags.log === undefined ? programRunner(file, firstMaze, flags) : logReader(flags.log);
	let nextWaiter = hasScreenReader(flags) ? silently : onTerminal;

	return async (maze = firstMaze, isFromFile = true) => {
		const waiter = nextWaiter;
		nextWaiter = silently;
		try {
			const {log, trouble} = await getOutput(waiter, maze, isFromFile);
			const judged = await waiter.finish('Judging your search', judgingLog(rulesOf(maze), log, algorithm, trouble));
			return loggedAlgorithm(judged, trouble);
		} finally {
			waiter.say('');
		}
	};
}

type OutputSource = (waiter: Waiter, maze: Maze, isFromFile: boolean) => Promise<Output>;

function logReader(path: string): OutputSource {
	return async waiter => ({log: await waiter.finish('Reading the log', readingLog(loadLog(path)))});
}

const READS_INPUT = "Your program reads the maze from standard input, but is given the maze's file: add --stdin";

const READS_OTHER_FORMAT = 'Your program reads a format in which a changed maze cannot be written.';

function programRunner(file: string, firstMaze: Maze, flags: Flags): OutputSource {
	const command = flags.run!;
	const usesStdin = flags.stdin ?? false;
	const programs = new Programs({run: command, usesStdin, milliseconds: timeoutOption(flags)});
	const mazesWithFile = new WeakSet<Maze>();

	/** A code, a pipe or a maze that was changed in the lab has no bytes to hand on, so there the program gets the native file. */
	function chooseFile(maze: Maze, isFromFile: boolean): void {
		if (!isFromFile && !programs.givesNativeFile(firstMaze)) throw new MazeError(READS_OTHER_FORMAT);
		if (!isFromFile || mazesWithFile.has(maze) || sizeOfFile(file) === undefined) return;
		programs.setFile(maze, loadBytes(file));
		mazesWithFile.add(maze);
	}

	async function runOnce(waiter: Waiter, maze: Maze, isMazeOnStdin: boolean): Promise<Output> {
		waiter.say(`Running ${printable(command)}`);
		const run = await programs.runOn({maze}, {folder: '.'}, {mergesErrors: true, usesStdin: isMazeOnStdin});
		const log = await waiter.finish('Reading the log', readingLog(wholeLinesOf(run)));
		return {log, trouble: troubleOf(maze, run, log)};
	}

	return async (waiter, maze, isFromFile) => {
		chooseFile(maze, isFromFile);
		const output = await runOnce(waiter, maze, usesStdin);
		if (usesStdin || hasLog(output)) return output;
		// It is tried with the maze on standard input, to tell whether that is all that is wrong.
		const again = await runOnce(waiter, maze, true);
		const isMended = hasLog(again) || (output.trouble !== undefined && again.trouble === undefined);
		return isMended ? {log: output.log, trouble: READS_INPUT} : output;
	};
}

function hasLog({log}: Output): boolean {
	return log.takes.length > 0 || log.asPath !== undefined;
}

const NEWLINE = 0x0a;

/** A program that was stopped may have been halfway through a line, and "take 1 1" is not "take 1 12". */
function wholeLinesOf({ending, failure, output}: Run): Uint8Array {
	const wasStopped = ending === 'timeout' || ending === 'flood' || failure?.startsWith('signal');
	return wasStopped ? output.subarray(0, output.lastIndexOf(NEWLINE) + 1) : output;
}

function troubleOf(maze: Maze, {ending, failure, milliseconds}: Run, log: SearchLog): string | undefined {
	if (ending === 'timeout') {
		return `Your program was still running after ${Math.round(milliseconds / 1000)} s, and was stopped`;
	}
	if (ending === 'flood') return 'Your program printed far more than any search of this maze would, and was stopped';
	if (failure === undefined || isChosenStatus(maze, failure, log)) return undefined;
	return `Your program ended with ${failure}`;
}

/** A program may well choose a status other than 0, once it has printed its result or found that there is no way out. */
function isChosenStatus(maze: Maze, failure: string, log: SearchLog): boolean {
	if (!failure.startsWith('exit status') || crashIn(log) || log.takes.length === 0) return false;
	if (resultsIn(log).length > 0) return true;
	const hasTakenGoal = log.takes.some(({room}) => contains(maze, room) && isGoal(maze, roomAt(maze, room)));
	return failure === 'exit status 1' && !hasTakenGoal;
}
