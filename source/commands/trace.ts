import {print} from '../io/output.js';
import {rulesOf} from '../maze/rules.js';
import {algorithmNamed, watchable} from '../search/algorithms.js';
import {trace} from '../search/trace.js';
import {ExitStatus, withFile} from './file-errors.js';
import {readAndNote} from './files.js';
import type {Flags} from './flags.js';
import {oneFile, readOptions} from './options.js';

const CHUNK_CHARACTERS = 32_768;

export default function traceCommand(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('trace', input);
	const options = readOptions(flags);
	const algorithm = algorithmNamed(flags.algorithm ?? 'bfs', watchable);
	return withFile(file, async () => {
		const {maze} = await readAndNote(file, options);
		let status: number = ExitStatus.success;
		let lines = '';
		try {
			for (const step of trace(rulesOf(maze), algorithm)) {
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
