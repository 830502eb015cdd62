import {adjacencyLines, dotLines} from '../export/graph-text.js';
import {withProgress} from '../io/counter.js';
import {printLines} from '../io/output.js';
import {rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import {listGraph, type ListedGraph} from '../solve/graph-listing.js';
import {jsonLine} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {oneFile, readOptions} from './usage/options.js';

/** `amaze graph`: prints every state of a maze, and the moves out of it. */
export default function graphCommand(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('graph', input);
	const options = readOptions(flags);

	async function printGraph(): Promise<number> {
		const {maze} = await readAndNote(file, options);
		const graph = await withProgress(file, listGraph(rulesOf(maze), flags.order));
		printLines(linesOf(maze, graph, flags));
		return ExitStatus.success;
	}
	return withFile(file, printGraph, flags);
}

function linesOf(maze: Maze, graph: ListedGraph, flags: Flags): Iterable<string> {
	if (flags.json) return [jsonLine(graph.listing)];
	return flags.dot ? dotLines(maze, graph) : adjacencyLines(maze, graph);
}
