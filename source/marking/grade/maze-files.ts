// The files that programs are given, and how a teacher's own differ from native ones.
import {encodingOf, pictureKindOf} from '../../formats/text/lines/decode.js';
import {endsSharingRooms, gridText, writeMaze} from '../../formats/write.js';
import type {Maze} from '../../maze/maze.js';
import {statusLines} from '../../solve/statuses.js';
import {firstDifference} from '../check/judge.js';
import {blankStatuses} from './missions.js';

export const nativeFile = (maze: Maze): Uint8Array => new TextEncoder().encode(writeMaze(maze));

export const statusFile = (maze: Maze): Uint8Array =>
	new TextEncoder().encode([...statusLines(maze, blankStatuses(maze))].join(''));

export function isNativeFile(maze: Maze, bytes: Uint8Array): boolean {
	if (endsSharingRooms(maze).length > 0) return false;
	const native = nativeFile(maze);
	return native.length === bytes.length && firstDifference(native, bytes) < 0;
}

/** Whether a file has the rows as a report has them, so that a program may print them as it read them. */
export function hasNativeRows(maze: Maze, bytes: Uint8Array): boolean {
	if (pictureKindOf(bytes)) return false;
	const words = new Set(new TextDecoder(encodingOf(bytes)).decode(bytes).split(/\s+/));
	return gridText(maze, maze.cells)
		.split('\n')
		.every(row => row === '' || words.has(row));
}
