import {adjacencyLines, dotLines} from '../export/graph-text.js';
import {withProgress} from '../io/counter.js';
import {writeOut} from '../io/write-out.js';
import {rulesOf} from '../maze/maze-rules.js';
import {listGraph} from '../solve/graph-listing.js';
import {jsonLine} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {oneFile, readOptions} from './usage/options.js';

export default function graph(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('graph', input);
	const options = readOptions(flags);
	return withFile(
		file,
		async () => {
			const {maze} = await readAndNote(file, options);
			const listed = await withProgress(file, listGraph(rulesOf(maze), flags.order));
			const lines = flags.json ? [jsonLine(listed.listing)] : (flags.dot ? dotLines : adjacencyLines)(maze, listed);
			await writeOut([lines.join('')]);
			return ExitStatus.success;
		},
		flags,
	);
}
