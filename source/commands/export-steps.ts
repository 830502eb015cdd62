import {basename} from 'node:path';
import {gzipSync} from 'node:zlib';
import {recordSteps} from '../export/steps-data.js';
import {stepsPageChunks} from '../export/steps-page.js';
import {sourceName} from '../formats/source-name.js';
import {withProgress} from '../io/counter.js';
import {printNotes} from '../io/output.js';
import {writeOut} from '../io/write-out.js';
import {Lane} from '../lab/lab.js';
import {isLogged} from '../lab/logged-search.js';
import {rulesOf} from '../maze/maze-rules.js';
import {defaultAlgorithm} from '../solve/run.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import {ownSearch} from './running/own-search.js';
import type {Flags} from './usage/flags.js';
import {orderOption, racersOption, readOptions, UsageError} from './usage/options.js';

/** One page that steps through a search, a race or a log. */
export function exportSteps(file: string, flags: Flags): Promise<number> {
	if (flags.solution ?? flags.step)
		throw new UsageError('--steps has every step; expected no --step or --solution with it', '--steps');
	if (!/^-$|\.html?$/i.test(flags.out ?? '-'))
		throw new UsageError('--steps writes a page; expected a name ending in .html', flags.out);
	const [named, order] = [racersOption(flags), orderOption(flags)];
	return withFile(file, async () => {
		const {maze} = await readAndNote(file, readOptions(flags));
		const rules = rulesOf(maze);
		if (maze.cells.length > limits.pageRooms)
			throw new LimitError(`a page of steps is limited to ${grouped(limits.pageRooms)} rooms`);
		const isOwn = (flags.run ?? flags.log) !== undefined;
		const racers = isOwn
			? [await ownSearch(file, maze, named[0], flags)(), ...named.slice(1)]
			: named.length > 0
				? named
				: [defaultAlgorithm(rules)];
		printNotes(
			file,
			racers.filter(isLogged).flatMap(({trouble}) => trouble ?? []),
		);
		const lanes = racers.map(algorithm => new Lane(rules, algorithm, rules.origin, order));
		for (const lane of lanes) {
			await withProgress(file, lane.record(limits.recordedEntries, limits.pageSteps));
			if (lane.recording.ending) continue;
			throw new LimitError(
				lane.cutOff ??
					`a page is limited to ${grouped(limits.pageSteps)} steps, and ${lane.recording.algorithm.title} takes more`,
			);
		}

		const packed = gzipSync(JSON.stringify(await withProgress(file, recordSteps(lanes), 'steps'))).toString('base64');
		await writeOut(stepsPageChunks(maze.title ?? basename(sourceName(file)), lanes, packed), flags);
		return ExitStatus.success;
	});
}
