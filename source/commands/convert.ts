import {mazeChunks} from '../formats/write.js';
import {writeOut} from '../io/write-out.js';
import {printable} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {oneFile, readOptions} from './usage/options.js';

export default function convert(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('convert', input);
	const options = readOptions(flags);
	return withFile(file, async () => {
		const {maze} = await readAndNote(file, options);
		// The result may well be shown on a terminal, now or later.
		await writeOut(mazeChunks({...maze, title: maze.title && printable(maze.title)}), flags);
		return ExitStatus.success;
	});
}
