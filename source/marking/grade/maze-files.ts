// The files that programs are given, and how a teacher's own differ from native ones.

import {encodingOf, pictureKindOf} from '../../formats/text/lines/decode.js';
import {endsSharingRooms, gridText, writeMaze} from '../../formats/write.js';
import type {Maze} from '../../maze/maze.js';
import {statusLines} from '../../solve/statuses.js';
import {blankStatuses} from './missions.js';

export function nativeFile(maze: Maze): Uint8Array {
	return new TextEncoder().encode(writeMaze(maze));
}

/** The maze as a JSON array of rows of numbers. */
export function statusFile(maze: Maze): Uint8Array {
	const lines = statusLines(maze, blankStatuses(maze));
	return new TextEncoder().encode([...lines].join(''));
}

/** Whether a file is just what amaze would write for this maze. */
export function isNativeFile(maze: Maze, bytes: Uint8Array): boolean {
	// A native file cannot say that the start or a goal is also some other kind of room.
	if (endsSharingRooms(maze).length > 0) return false;
	const native = nativeFile(maze);
	return native.length === bytes.length && native.every((byte, index) => byte === bytes[index]);
}

/** Whether a file has the rows as a report has them, so that a program may print them as it read them. */
export function hasNativeRows(maze: Maze, bytes: Uint8Array): boolean {
	if (pictureKindOf(bytes)) return false;
	const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
	const words = new Set(text.split(/\s+/));
	const rows = gridText(maze, maze.cells).split('\n');
	return rows.every(row => row === '' || words.has(row));
}
