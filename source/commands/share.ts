import {print} from '../io/output.js';
import {codeOf} from '../io/share-code.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {oneFile, readOptions} from './usage/options.js';

export default function share(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('share', input);
	const options = readOptions(flags);
	return withFile(file, async () => {
		print(`${codeOf((await readAndNote(file, options)).maze)}\n`);
		return ExitStatus.success;
	});
}
