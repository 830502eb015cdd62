import {mazeChunks} from '../formats/write.js';
import {writeOut} from '../io/write-out.js';
import {printable} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {oneFile, readOptions} from './usage/options.js';

/** `amaze convert`: writes a maze of any format as a native file. */
export default function convertCommand(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('convert', input);
	const options = readOptions(flags);
	return withFile(file, async () => {
		const {maze} = await readAndNote(file, options);
		// The result may be shown on a terminal, now or later, so its title must hold no control codes.
		const title = maze.title && printable(maze.title);
		await writeOut(mazeChunks({...maze, title}), flags);
		return ExitStatus.success;
	});
}
