import {statSync, unwatchFile, watchFile} from 'node:fs';
import {stampOf} from './saved/maze-file.js';

const MILLISECONDS_BETWEEN_LOOKS = 200;

/**
 * Calls back whenever one of some files is written, replaced or deleted. Gives the function that stops it.
 * It polls the names, since the system's own events follow a file, and many editors save by replacing that.
 */
export function watchFiles(paths: readonly string[], onChange: () => void): () => void {
	for (const path of paths) watchFile(path, {interval: MILLISECONDS_BETWEEN_LOOKS, persistent: false}, onChange);
	return () => {
		for (const path of paths) unwatchFile(path, onChange);
	};
}

/**
 * Notes the files that a command names, such as `bfs.py` in `python3 bfs.py`. Once the command has run, the function
 * that is returned gives those that it left alone. The others are its output, and watching them would run it for ever.
 */
export function noteFilesOf(command: string): () => string[] {
	const words = command.match(/"[^"]*"|'[^']*'|[^\s"';&|<>()]+/g) ?? [];
	const names = words.map(word => word.replace(/^["']|["']$/g, ''));
	// Java and `python -m` name a file without its ending.
	const paths = new Set(names.flatMap(name => [name, `${name}.class`, `${name}.py`]));
	const before = [...paths].map(path => ({path, stamp: stampOfFile(path)}));
	return () => before.filter(({path, stamp}) => stamp && stamp === stampOfFile(path)).map(({path}) => path);
}

/** Undefined for a word that names no file. */
function stampOfFile(path: string): string | undefined {
	try {
		const stats = statSync(path, {bigint: true});
		return stats.isFile() ? stampOf(stats) : undefined;
	} catch {
		return undefined;
	}
}
