import {basename} from 'node:path';
import {gzipSync} from 'node:zlib';
import {recordSteps} from '../export/steps-data.js';
import {stepsPageChunks} from '../export/steps-page.js';
import {sourceName} from '../formats/source-name.js';
import {withProgress} from '../io/counter.js';
import {printNotes} from '../io/output.js';
import {writeOut} from '../io/write-out.js';
import type {Lane} from '../lab/lane.js';
import {Searches} from '../lab/searches.js';
import {rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import type {Algorithm} from '../search/algorithms.js';
import {defaultAlgorithm} from '../solve/run.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import {ownSearch} from './running/own-search.js';
import type {Flags} from './usage/flags.js';
import {namesWebPage, racersOption, readOptions} from './usage/options.js';
import {UsageError} from './usage/usage-error.js';

/** `amaze export --steps` makes one page that steps through a search, a race or a log. */
export function exportSteps(file: string, flags: Flags): Promise<number> {
	const {out = '-'} = flags;
	if (out !== '-' && !namesWebPage(out)) {
		throw new UsageError('--steps writes a page; expected a name ending in .html', out);
	}
	const named = racersOption(flags);
	return withFile(file, () => writePage(file, named, flags));
}

async function writePage(file: string, named: readonly Algorithm[], flags: Flags): Promise<number> {
	const {maze} = await readAndNote(file, readOptions(flags));
	if (maze.cells.length > limits.pageRooms) {
		throw new LimitError(`a page of steps is limited to ${grouped(limits.pageRooms)} rooms`);
	}

	const rules = rulesOf(maze);
	const racers = await racersFor(file, maze, named, flags);
	// They are the lab's own lanes, so that the steps have the same numbers there.
	const {lanes} = new Searches({rules, from: rules.origin, order: flags.order}, racers);
	for (const lane of lanes) await recordWhole(file, lane);

	const steps = await withProgress(file, recordSteps(lanes), 'steps');
	const packed = gzipSync(JSON.stringify(steps)).toString('base64');
	await writeOut(stepsPageChunks(maze.title ?? basename(sourceName(file)), lanes, packed), flags);
	return ExitStatus.success;
}

/** With `--run` or `--log`, the first search that is named says what the log is judged as, and the log takes its place. */
async function racersFor(
	file: string,
	maze: Maze,
	named: readonly Algorithm[],
	flags: Flags,
): Promise<readonly Algorithm[]> {
	if (flags.run === undefined && flags.log === undefined) {
		return named.length > 0 ? named : [defaultAlgorithm(rulesOf(maze))];
	}
	const runAndJudge = ownSearch(file, maze, named[0], flags);
	const own = await runAndJudge();
	if (own.trouble) printNotes(file, [own.trouble]);
	return [own, ...named.slice(1)];
}

async function recordWhole(file: string, lane: Lane): Promise<void> {
	await withProgress(file, lane.record(limits.recordedEntries, limits.pageSteps));
	if (lane.recording.ending) return;
	const {title} = lane.recording.algorithm;
	throw new LimitError(
		lane.cutOff ?? `a page is limited to ${grouped(limits.pageSteps)} steps, and ${title} takes more`,
	);
}
