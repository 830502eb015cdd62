import {readFileSync} from 'node:fs';
import {readMaze} from '../../source/formats/read.js';
import {gridText} from '../../source/formats/write.js';
import {MazeError} from '../../source/support/errors.js';
import {projectPath} from './mazes.js';

/** There is one for each format, and all are the same maze. */
export const examplePath = format => projectPath(`test/fixtures/formats/${format}.txt`);
export const exampleText = format => readFileSync(examplePath(format), 'utf8');
export const EXAMPLE = '####### #S..#.# ###.#.# #G....# #######';

export const at = (row, col, floor = 0) => ({row, col, floor});

/** The ends that a format's example cannot hold. */
export const exampleOptions = format =>
	({status: {start: at(1, 1)}, movingai: {start: at(1, 1), goals: [at(3, 1)]}})[format];

/** Rows parted by spaces and floors by ` / `. */
export const drawingOf = maze => gridText(maze, maze.cells).trim().replaceAll('\n\n', '\n/\n').replaceAll('\n', ' ');

/** The refusal as `line:column: message`. */
export function faultOf(input, options?) {
	try {
		return `no fault: ${drawingOf(readMaze(input, options).maze)}`;
	} catch (error) {
		if (!(error instanceof MazeError)) throw error;
		return `${error.place?.line}:${error.place?.column}: ${error.message}`;
	}
}
