// The search of somebody's own program, from `--run` or `--log`.

import {loadBytes} from '../../io/load.js';
import {Programs} from '../../io/programs/program.js';
import {sizeOfFile} from '../../io/saved/my-mazes.js';
import {loggedAlgorithm, type LoggedAlgorithm} from '../../lab/logged-search.js';
import type {Run} from '../../marking/grade/outcome.js';
import {judgeable, judgeLog, type JudgedLog} from '../../marking/log/judge-log.js';
import {readLog} from '../../marking/log/read-log.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {algorithmNamed, type Algorithm} from '../../search/algorithms.js';
import type {Flags} from '../usage/flags.js';
import {timeoutOption, UsageError} from '../usage/options.js';
import {loadLog} from './files.js';

function troubleOf({ending, failure, milliseconds}: Run, hasEnded: boolean): string | undefined {
	if (ending === 'timeout')
		return `Your program was still running after ${Math.round(milliseconds / 1000)} s, and was stopped`;
	if (ending === 'flood') return 'Your program printed far more than any search of this maze would, and was stopped';
	// A program may well give status 1 for a maze with no way out.
	return failure && !hasEnded ? `Your program ended with ${failure}` : undefined;
}

/** Gives a function that reads the log, or runs the program, afresh each time. */
export function ownSearch(
	file: string,
	maze: Maze,
	judgedAs: Algorithm | undefined,
	flags: Flags,
): () => Promise<LoggedAlgorithm> {
	const {run, log} = flags;
	if (run !== undefined && log !== undefined) throw new UsageError('expected --run or --log, not both', '--log');
	const judge = (output: Uint8Array): JudgedLog =>
		judgeLog(rulesOf(maze), readLog(output), algorithmNamed(judgedAs?.name ?? 'bfs', judgeable));
	if (log !== undefined) return async () => loggedAlgorithm(judge(loadLog(log)));

	const programs = new Programs({
		run: run!,
		usesStdin: flags.stdin ?? false,
		milliseconds: timeoutOption(flags),
	});
	// A code or a pipe cannot be handed on, so there the program gets the native file.
	if (sizeOfFile(file) !== undefined) programs.setFile(maze, loadBytes(file));
	return async () => {
		const ran = await programs.runOn({maze}, {folder: '.'}, {mergesErrors: true});
		const judged = judge(ran.output);
		return loggedAlgorithm(judged, troubleOf(ran, judged.result.right && !ran.failure?.startsWith('signal')));
	};
}
