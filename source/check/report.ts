import {isSetting} from '../formats/settings.js';
import {Body, type Lines} from '../formats/text/body.js';
import {sourceOf} from '../formats/text/decode.js';
import {isFence} from '../formats/text/prose.js';
import {roomName, type Maze} from '../maze/maze.js';
import {Cell, symbolOf} from '../maze/rooms.js';
import {MARK, markedCells} from '../solve/marking.js';
import {plural} from '../support/text.js';
import type {Finding} from './result.js';

/** An answer whose grid is the maze's own, but for its X's. */
export type Report = {
	readonly grid: Uint8Array;
	readonly lastLine: string;
	readonly lastLineNumber: number;
	/** The line of the answer that a room is on. */
	lineOf(room: number): number;
};

const HEAD_LENGTH = 100;

export function readReport(maze: Maze, answer: string | Uint8Array): Report | Finding {
	const source = sourceOf(answer);
	const body = new Body(source, {start: 0, end: source.bytes.length});
	const lines = body.lines();
	const textOf = (line: number): string => {
		const first = lines.inkStarts.at(line);
		return String.fromCodePoint(...body.bytes.subarray(first, first + Math.min(HEAD_LENGTH, lines.inkLength(line))));
	};
	const isMud = (line: number): boolean =>
		textOf(line)[0] === '~' && lines.inkLength(line) === maze.cols && maze.cells.includes(Cell.mud);
	const inked = lines.inked().filter(line => (!isFence(textOf(line)) || isMud(line)) && !isSetting(textOf(line)));
	const last = inked.at(-1);
	if (last === undefined) return {fault: 'malformed', message: 'the answer is empty; expected a report'};
	const lastLine = textOf(last);
	if (!/\s/.test(lastLine) && lastLine.length === Math.min(HEAD_LENGTH, maze.cols)) {
		const message = 'the last line is missing; expected "Solution takes N steps." or "Solution not found."';
		return {fault: 'last-line', message, line: last + 1};
	}

	const height = maze.rows * maze.floors;
	let rows: Int32Array = inked.subarray(0, -1);
	const hasHeader = /^\d+([\s,x]+\d+){1,2}$/.test(textOf(inked[0]!));
	if (hasHeader) {
		const [givenRows, cols, floors = 1] = textOf(inked[0]!).split(/\D+/).map(Number);
		if (givenRows !== maze.rows || cols !== maze.cols || floors !== maze.floors) {
			return {fault: 'changed-grid', message: "the header is not the maze's size", line: inked[0]! + 1};
		}
		rows = rows.subarray(1);
	}
	if (rows.length !== height && rows.length !== 2 * height) {
		const odd = rows.find(line => lines.inkLength(line) !== maze.cols) ?? last;
		const expected = `expected ${plural(height, 'row')}, or ${2 * height} with the echoed grid`;
		return {
			fault: 'malformed',
			message: `the report has ${plural(rows.length, 'line')} above its last; ${expected}`,
			line: odd + 1,
		};
	}
	const marked = rows.subarray(-height);
	const grid = new Uint8Array(maze.cells.length);
	const fault =
		readGrid(maze, body, lines, rows.subarray(0, -height), undefined) ?? readGrid(maze, body, lines, marked, grid);
	return fault ?? {grid, lastLine, lastLineNumber: last + 1, lineOf: room => marked[Math.floor(room / maze.cols)]! + 1};
}

/** Compares rows with the maze. Only the marked grid, which is copied into `marked`, may have X's. */
function readGrid(maze: Maze, body: Body, lines: Lines, rows: Int32Array, marked?: Uint8Array): Finding | undefined {
	const {cols, cells} = maze;
	for (const [row, line] of rows.entries()) {
		if (lines.inkLength(line) !== cols) {
			const message = `this row has ${plural(lines.inkLength(line), 'room')}; expected ${cols}`;
			return {fault: 'changed-grid', message, line: line + 1};
		}
		const first = lines.inkStarts.at(line);
		for (let col = 0; col < cols; col++) {
			const [room, symbol] = [row * cols + col, body.bytes[first + col]!];
			const cell = cells[room]!;
			if (symbol === cell || (marked && symbol === markedCells[cell])) continue;
			const name = roomName(maze, room);
			let message = `the ${marked ? '' : 'echoed '}grid has ${body.quotedAt(first + col)} at ${name}; expected "${symbolOf(cell)}"`;
			if (marked && symbol === MARK) {
				message =
					cell === Cell.wall
						? `X on the wall at ${name}`
						: `X at ${name} hides "${symbolOf(cell)}", which a report leaves as it is`;
			}
			return {fault: 'changed-grid', message, room, line: line + 1};
		}
		marked?.set(body.bytes.subarray(first, first + cols), row * cols);
	}
	return undefined;
}
