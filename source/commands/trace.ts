import {print} from '../io/output.js';
import {rulesOf} from '../maze/maze-rules.js';
import {watchable} from '../search/algorithms.js';
import {defaultAlgorithm} from '../solve/run.js';
import {trace} from '../solve/trace.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {algorithmOption, oneFile, readOptions} from './usage/options.js';

const CHUNK_CHARACTERS = 32_768;

export default function traceCommand(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('trace', input);
	const options = readOptions(flags);
	const chosen = algorithmOption(flags, watchable);
	return withFile(file, async () => {
		const {maze} = await readAndNote(file, options);
		const rules = rulesOf(maze);
		const algorithm = chosen ?? defaultAlgorithm(rules);
		let status: number = ExitStatus.success;
		let lines = '';
		try {
			for (const step of trace(rules, algorithm, flags.order)) {
				lines += `${JSON.stringify(step)}\n`;
				if (step.steps === null && !algorithm.explores) status = ExitStatus.failure;
				if (lines.length < CHUNK_CHARACTERS) continue;
				print(lines);
				lines = '';
			}
		} finally {
			print(lines);
		}
		return status;
	});
}
