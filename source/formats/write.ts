import {Cell} from '../maze/cells.js';
import {roomName, type Maze, type Size} from '../maze/maze.js';
import {MazeError} from '../support/errors.js';
import {looksForeign} from './native/wall-doubts.js';

const NEWLINE = 0x0a;
const CHUNK_BYTES = 1 << 20;

/** A grid as lines of text, floors parted by a blank line. Each chunk is valid only until the next is asked for. */
export function* gridChunks({rows, cols, floors}: Size, cells: Uint8Array): Generator<Uint8Array> {
	const chunk = new Uint8Array(Math.max(cols + 2, Math.min(CHUNK_BYTES, cells.length + (rows + 1) * floors)));
	let length = 0;
	for (let line = 0; line < rows * floors; line++) {
		if (length + cols + 2 > chunk.length) {
			yield chunk.subarray(0, length);
			length = 0;
		}
		if (line > 0 && line % rows === 0) chunk[length++] = NEWLINE;
		chunk.set(cells.subarray(line * cols, (line + 1) * cols), length);
		length += cols;
		chunk[length++] = NEWLINE;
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
export function endsSharingRooms({cells, start, extraGoals = []}: Maze): Array<{end: 'start' | 'goal'; room: number}> {
	const goals = extraGoals.map(room => ({end: 'goal' as const, room}));
	return start >= 0 && cells[start] !== Cell.start ? [{end: 'start', room: start}, ...goals] : goals;
}

function textAroundGrid(maze: Maze): {above: string; below: string} {
	const {rows, cols, floors, title, wrap, wait, routes} = maze;
	const [shared] = endsSharingRooms(maze);
	if (shared) {
		throw new MazeError(`a file has one symbol a room, so ${roomName(maze, shared.room)} cannot be an end as well`);
	}
	const settings = [
		...(title ? [`title: ${title.replaceAll(/[\r\n]+/g, ' ')}`] : []),
		...(wrap ? [] : ['wrap: no']),
		...(wait ? ['wait: yes'] : []),
		...[...routes].toSorted(([a], [b]) => a - b).map(([room, route]) => `critter: ${roomName(maze, room)} ${route}`),
	];
	// Only a native file counts its floors, so the count keeps the reader from guessing at walls or ends.
	const invitesGuesses = maze.start < 0 || !maze.cells.includes(Cell.goal) || looksForeign(maze);
	const header = floors > 1 || invitesGuesses ? `${rows} ${cols} ${floors}` : `${rows} ${cols}`;
	return {above: `${header}\n`, below: settings.length > 0 ? `\n${settings.join('\n')}\n` : ''};
}
