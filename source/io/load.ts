import {readFileSync} from 'node:fs';
import {readMaze, type Reading, type ReadOptions} from '../formats/read.js';

/** Reads a maze from a file, or from standard input for `-`. Anything the user can mend is a MazeError. */
export function loadMaze(file: string, options: ReadOptions = {}): Reading {
	return readMaze(readFileSync(file === '-' ? 0 : file), options);
}
