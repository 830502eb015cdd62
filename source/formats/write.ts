// Writes a maze as a native file.
import {Cell} from '../maze/cells.js';
import {roomName, type Maze, type Size} from '../maze/maze.js';
import {MazeError} from '../support/errors.js';
import {mayBeTakenForWalls} from './native/wall-suspect.js';
import type {End} from './stages.js';

const NEWLINE = 0x0a;
const CHUNK_BYTES = 1 << 20;

/** A grid as lines of text, floors parted by a blank line. Each chunk is valid only until the next is asked for. */
export function* gridChunks({rows, cols, floors}: Size, cells: Uint8Array): Generator<Uint8Array> {
	// A row takes its rooms, a line end and perhaps the blank line above a floor.
	const mostRowBytes = cols + 2;
	const totalBytes = cells.length + (rows + 1) * floors;
	const chunk = new Uint8Array(Math.max(mostRowBytes, Math.min(CHUNK_BYTES, totalBytes)));
	let length = 0;
	for (let line = 0; line < rows * floors; line++) {
		if (length + mostRowBytes > chunk.length) {
			yield chunk.subarray(0, length);
			length = 0;
		}
		const beginsNewFloor = line > 0 && line % rows === 0;
		if (beginsNewFloor) {
			chunk[length] = NEWLINE;
			length += 1;
		}
		chunk.set(cells.subarray(line * cols, (line + 1) * cols), length);
		chunk[length + cols] = NEWLINE;
		length += cols + 1;
	}
	yield chunk.subarray(0, length);
}

export function gridText(size: Size, cells: Uint8Array): string {
	const decoder = new TextDecoder();
	let text = '';
	for (const chunk of gridChunks(size, cells)) text += decoder.decode(chunk);
	return text;
}

/** The maze as a native file. Settings that have their default are left out. */
export function writeMaze(maze: Maze): string {
	const {above, below} = textAroundGrid(maze);
	return above + gridText(maze, maze.cells) + below;
}

/** The same file in pieces, for a maze of any size. */
export function* mazeChunks(maze: Maze): Generator<string | Uint8Array> {
	const {above, below} = textAroundGrid(maze);
	yield above;
	yield* gridChunks(maze, maze.cells);
	yield below;
}

/** Ends that were named on a room with a symbol of its own. A file cannot hold them. */
export function endsSharingRooms({cells, start, extraGoals = []}: Maze): Array<{end: End; room: number}> {
	const ends: Array<{end: End; room: number}> = [];
	if (start >= 0 && cells[start] !== Cell.start) ends.push({end: 'start', room: start});
	for (const room of extraGoals) ends.push({end: 'goal', room});
	return ends;
}

function textAroundGrid(maze: Maze): {above: string; below: string} {
	const [shared] = endsSharingRooms(maze);
	if (shared) {
		throw new MazeError(`a file has one symbol a room, so ${roomName(maze, shared.room)} cannot be an end as well`);
	}
	const settings = settingLines(maze);
	return {above: `${headerOf(maze)}\n`, below: settings.length > 0 ? `\n${settings.join('\n')}\n` : ''};
}

/** Only a native file counts its floors, so giving the count keeps the reader from guessing at walls or ends. */
function headerOf(maze: Maze): string {
	const {rows, cols, floors, start, cells} = maze;
	const invitesGuesses = start < 0 || !cells.includes(Cell.goal) || mayBeTakenForWalls(maze);
	return floors > 1 || invitesGuesses ? `${rows} ${cols} ${floors}` : `${rows} ${cols}`;
}

function settingLines(maze: Maze): string[] {
	const {title, wrap, wait, routes} = maze;
	const lines: string[] = [];
	if (title) lines.push(`title: ${title.replaceAll(/[\r\n]+/g, ' ')}`);
	if (!wrap) lines.push('wrap: no');
	if (wait) lines.push('wait: yes');
	const critterRooms = [...routes.keys()].sort((a, b) => a - b);
	for (const room of critterRooms) lines.push(`critter: ${roomName(maze, room)} ${routes.get(room)}`);
	return lines;
}
