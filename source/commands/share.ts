import {print} from '../io/output.js';
import {codeOf} from '../io/share-code.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {oneFile, readOptions} from './usage/options.js';

/** `amaze share`: prints a maze as one word, which any command takes in place of a file. */
export default function shareCommand(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('share', input);
	const options = readOptions(flags);
	return withFile(file, async () => {
		const {maze} = await readAndNote(file, options);
		print(`${codeOf(maze)}\n`);
		return ExitStatus.success;
	});
}
