import {mazeChunks} from '../formats/write.js';
import {loadMaze} from '../io/load.js';
import {printNotes} from '../io/output.js';
import {writeOut} from '../io/write-out.js';
import {printable} from '../support/text.js';
import {ExitStatus, withFile} from './file-errors.js';
import type {Flags} from './flags.js';
import {oneFile, readOptions} from './options.js';

export default function convert(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('convert', input);
	const options = readOptions(flags);
	return withFile(file, () => {
		const {maze, notes} = loadMaze(file, options);
		printNotes(file, notes);
		// The result may well be shown on a terminal, now or later.
		writeOut(mazeChunks({...maze, title: maze.title && printable(maze.title)}), flags);
		return ExitStatus.success;
	});
}
