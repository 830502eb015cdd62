import {inked, Line, quotedAt} from '../../formats/text/lines/line.js';
import {isFence, isSetting} from '../../formats/text/lines/prose.js';
import {Cell, cellOf, cellsOf, symbolOf} from '../../maze/cells.js';
import {roomName, type Maze} from '../../maze/maze.js';
import {specialRoomTypes, typeOf} from '../../maze/rooms.js';
import type {AnyRoomType} from '../../maze/rules/basics.js';
import {oneWay} from '../../maze/rules/one-ways.js';
import {MARK, markedCells} from '../../solve/marking.js';
import {plural} from '../../support/text.js';
import {isLogLine} from '../log/read-log.js';
import {claimIn, isClear, verdictAmong, type Claim} from './claim.js';
import {gridRows, heightOf, widthOf} from './grid-rows.js';
import type {CheckResult, Finding} from './result.js';

/** An answer whose grid is the maze's own, but for its X's. `changed` is the first that stands where none may. */
export type Report = {
	readonly grid: Uint8Array;
	/** The special rooms that this answer never puts an X on, and so may leave showing on its way. */
	readonly showing: ReadonlySet<number>;
	readonly lastLine: string;
	readonly lastLineNumber: number;
	readonly claim: Claim;
	/** Lines that are no part of a report. */
	readonly extraLines: number;
	readonly changed?: Finding;
	/** The line of the answer that a room is on. */
	lineOf(room: number): number;
};

/** A verdict, with the answer as far as it could be read. */
export type Marked = {readonly result: CheckResult; readonly report?: Report; readonly statuses?: Uint8Array};

const HEAD_LENGTH = 100;

/** The part of a report that its last line gives. */
export function endingOf(text: string, lastLineNumber = 1): Pick<Report, 'lastLine' | 'lastLineNumber' | 'claim'> {
	const lastLine = text.slice(0, HEAD_LENGTH);
	return {lastLine, lastLineNumber, claim: claimIn(lastLine)};
}

export function readReport(maze: Maze, all: readonly Line[], isStrict = false): Report | Finding {
	// A row of mud looks like a fence.
	const isRow = (line: Line): boolean => widthOf(line) === maze.cols && maze.cells.includes(cellOf(line.head));
	const lines = withoutPrompt(maze, isStrict ? inked(all) : withoutSpaces(maze, inked(all))).filter(
		line => !isLogLine(line.head) && (!isFence(line.head) || isRow(line)) && !isSetting(line.head),
	);
	const last = verdictAmong(lines) ?? lines.at(-1);
	if (last === undefined) return {fault: 'malformed', message: 'the answer is empty; expected a report'};
	const ending = endingOf(last.head, last.number);
	if (
		!/\s/.test(ending.lastLine) &&
		widthOf(last) === maze.cols &&
		(isStrict || !isClear(ending.claim) || /\d/.test(symbolOf(maze.cells.at(-1)!)))
	) {
		const message = 'the last line is missing; expected "Solution takes N steps." or "Solution not found."';
		return {fault: 'last-line', message, line: last.number};
	}

	const height = heightOf(maze);
	const hasHeader = /^\d+([\s,x]+\d+){1,2}$/.test(lines[0]!.head);
	const others = lines.slice(Number(hasHeader)).filter(line => line !== last);
	const rows = gridRows(
		maze,
		others.filter(({number}) => number < last.number),
		others.filter(({number}) => number > last.number),
	);
	if (hasHeader) {
		const [givenRows, cols, floors = 1] = lines[0]!.head.split(/\D+/).map(Number);
		if (givenRows !== maze.rows || cols !== maze.cols || floors !== maze.floors) {
			return {fault: 'changed-grid', message: "the header is not the maze's size", line: lines[0]!.number};
		}
	}
	if (rows.length !== height && rows.length !== 2 * height) {
		const odd = rows.find(line => widthOf(line) !== maze.cols) ?? last;
		const expected = `expected ${plural(height, 'row')}, or ${2 * height} with the echoed grid`;
		return {
			fault: 'malformed',
			message: `the report has ${plural(rows.length, 'line')} above its last; ${expected}`,
			line: odd.number,
		};
	}
	const marked = rows.slice(-height);
	const grid = new Uint8Array(maze.cells.length);
	const changed = readGrid(maze, marked, grid);
	const fault = readGrid(maze, rows.slice(0, -height)) ?? (grid.includes(0) ? changed : undefined);
	const lineOf = (room: number): number => marked[Math.floor(room / maze.cols)]!.number;
	return (
		fault ?? {
			grid,
			showing: isStrict ? new Set() : leftShowing(maze, grid),
			...ending,
			extraLines: others.length - rows.length,
			changed,
			lineOf,
		}
	);
}

/** Some programs print a space after each room. A header can look like such a row, and is left as it is. */
function withoutSpaces(maze: Maze, lines: readonly Line[]): readonly Line[] {
	const header = `${maze.rows} ${maze.cols}`;
	const isSpaced = (line: Line, index: number): boolean =>
		widthOf(line) === 2 * maze.cols - 1 &&
		/^\S( \S)+$/.test(line.text.trim()) &&
		!(index === 0 && line.head.startsWith(header));
	if (lines.filter(isSpaced).length < heightOf(maze)) return lines;
	return lines.map((line, index) =>
		isSpaced(line, index) ? new Line(line.text.replaceAll(' ', ''), line.number) : line,
	);
}

/** A prompt such as "File name: " has no line end of its own, and so stands before the first row. */
function withoutPrompt({cols, cells}: Maze, lines: readonly Line[]): Line[] {
	const endsInFirstRow = ({text, end}: Line): boolean =>
		cells.subarray(0, cols).every((cell, col) => [cell, markedCells[cell]].includes(text.charCodeAt(end - cols + col)));
	const index = lines.findIndex(endsInFirstRow);
	const line = lines[index];
	const hasPrompt = line !== undefined && /[a-z]{2}.*[\s:?>]$/i.test(line.text.slice(0, line.end - cols));
	return hasPrompt ? lines.with(index, line.slice(line.end - cols)) : [...lines];
}

/** The classic task puts X only on empty and one-way rooms. */
function leftShowing({cells}: Maze, grid: Uint8Array): Set<number> {
	const covered = new Set<AnyRoomType | undefined>([oneWay]);
	for (let room = grid.indexOf(MARK); room >= 0; room = grid.indexOf(MARK, room + 1)) covered.add(typeOf(cells[room]!));
	return new Set(specialRoomTypes.filter(type => type.takesMark && !covered.has(type)).flatMap(cellsOf));
}

/** Compares rows with the maze. Only the marked grid, which is copied into `marked`, may have X's. */
function readGrid(maze: Maze, rows: readonly Line[], marked?: Uint8Array): Finding | undefined {
	const {cols, cells} = maze;
	let first: Finding | undefined;
	for (const [row, line] of rows.entries()) {
		if (widthOf(line) !== cols) {
			return {
				fault: 'changed-grid',
				message: `this row has ${plural(widthOf(line), 'room')}; expected ${cols}`,
				line: line.number,
			};
		}
		const {text, indent} = line;
		for (let col = 0; col < cols; col++) {
			const [room, symbol] = [row * cols + col, text.charCodeAt(indent + col)];
			const cell = cells[room]!;
			if (marked) marked[room] = symbol;
			if (first || symbol === cell || (marked && symbol === markedCells[cell])) continue;
			const name = roomName(maze, room);
			let message = `the ${marked ? '' : 'echoed '}grid has ${quotedAt(line, indent + col)} at ${name}; expected "${symbolOf(cell)}"`;
			if (marked && symbol === MARK) {
				message =
					cell === Cell.wall
						? `X on the wall at ${name}`
						: `X at ${name} hides "${symbolOf(cell)}", which a report leaves as it is`;
			}
			first = {fault: 'changed-grid', message, room, line: line.number};
		}
	}
	return first;
}
