// Reads what a program printed as a report: perhaps a header and the echoed grid, then the marked grid and a last line.
import {Line, nonBlank, quotedAt} from '../../formats/text/lines/line.js';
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
import {gridRows, heightOf} from './grid-rows.js';
import type {CheckResult, Finding} from './result.js';

/** An answer that could be read: a grid of the maze's size, and a last line. */
export type Report = {
	/** The marked grid, as a character code for each room. */
	readonly grid: Uint8Array;
	/** The special rooms that this answer never puts an X on, and so may leave showing on its way. */
	readonly showing: ReadonlySet<number>;
	readonly lastLine: string;
	readonly lastLineNumber: number;
	readonly claim: Claim;
	/** How many lines are no part of a report. */
	readonly extraLines: number;
	/** Whether the maze as it was read should stand above the marked grid, and does not. */
	readonly lacksEcho?: boolean;
	/** The first room at which the grid is neither the maze's own nor an X that may stand there. */
	readonly changed?: Finding;
	/** The line of the answer that a room is on. */
	lineOf(room: number): number;
};

/** A verdict, with the answer as far as it could be read. */
export type Marked = {
	readonly result: CheckResult;
	readonly report?: Report;
	/** For an answer that is a status grid, its number for each room. */
	readonly statuses?: Uint8Array;
	/** A sentence on something that the task asks for and the answer leaves out, but that costs no marks. */
	readonly remark?: string;
};

type Ending = Pick<Report, 'lastLine' | 'lastLineNumber' | 'claim'>;

/** How much of a last line is read and quoted. */
const LAST_LINE_LENGTH = 100;
const SMALL_X = cellOf('x');
const sizeLine = /^\d+([\s,x]+\d+){1,2}$/;

/** The part of a report that its last line gives. */
export function endingOf(text: string, lastLineNumber = 1): Ending {
	const lastLine = text.slice(0, LAST_LINE_LENGTH);
	return {lastLine, lastLineNumber, claim: claimIn(lastLine)};
}

/** The report in an answer's lines, or the fault that keeps them from being one. */
export function readReport(maze: Maze, allLines: readonly Line[], isStrict = false): Report | Finding {
	const lines = reportLines(maze, allLines, isStrict);
	const last = verdictAmong(lines) ?? lines.at(-1);
	if (last === undefined) return {fault: 'malformed', message: 'the answer is empty; expected a report'};
	if (isRowNotVerdict(maze, last, isStrict)) {
		const message = 'the last line is missing; expected "Solution takes N steps." or "Solution not found."';
		return {fault: 'last-line', message, line: last.number};
	}
	const header = sizeLine.test(lines[0]!.head) ? lines[0] : undefined;
	if (header && !givesSizeOf(maze, header)) {
		return {fault: 'changed-grid', message: "the header is not the maze's size", line: header.number};
	}

	const others = lines.filter(line => line !== header && line !== last);
	const above = others.filter(({number}) => number < last.number);
	const below = others.filter(({number}) => number > last.number);
	const rows = gridRows(maze, above, below);
	const grids = rowCountFault(maze, rows, last) ?? readGrids(maze, rows);
	if ('fault' in grids) return grids;
	return {
		...grids,
		...endingOf(last.head, last.number),
		showing: isStrict ? new Set() : roomsLeftShowing(maze, grids.grid),
		extraLines: others.length - rows.length,
	};
}

/** Drops what never matters: blank lines, a prompt, a search log, fences and settings. */
function reportLines(maze: Maze, allLines: readonly Line[], isStrict: boolean): Line[] {
	const lines = isStrict ? nonBlank(allLines) : withoutSpaces(maze, nonBlank(allLines));
	return withoutPrompt(maze, lines).filter(line => {
		const {head} = line;
		if (isLogLine(head) || isSetting(head)) return false;
		// A row of mud looks like a fence.
		return !isFence(head) || (line.width === maze.cols && maze.cells.includes(cellOf(head)));
	});
}

/** Whether the last line is only the grid's last row. A bare number is a count, unless that row ends in a pad. */
function isRowNotVerdict(maze: Maze, last: Line, isStrict: boolean): boolean {
	const {lastLine, claim} = endingOf(last.head);
	if (/\s/.test(lastLine) || last.width !== maze.cols) return false;
	const endsInPad = /\d/.test(symbolOf(maze.cells.at(-1)!));
	return isStrict || !isClear(claim) || endsInPad;
}

function givesSizeOf(maze: Maze, header: Line): boolean {
	const [rows, cols, floors = 1] = header.head.split(/\D+/).map(Number);
	return rows === maze.rows && cols === maze.cols && floors === maze.floors;
}

function rowCountFault(maze: Maze, rows: readonly Line[], last: Line): Finding | undefined {
	const height = heightOf(maze);
	if (rows.length === height || rows.length === 2 * height) return undefined;
	const suspect = rows.find(line => line.width !== maze.cols) ?? last;
	const expected = `expected ${plural(height, 'row')}, or ${2 * height} with the echoed grid`;
	const message = `the report has ${plural(rows.length, 'line')} above its last; ${expected}`;
	return {fault: 'malformed', message, line: suspect.number};
}

/** Some programs print a space after each room. A header can look like such a row, and is left as it is. */
function withoutSpaces(maze: Maze, lines: readonly Line[]): readonly Line[] {
	function isSpacedRow(line: Line, index: number): boolean {
		const isHeader = index === 0 && line.head.startsWith(`${maze.rows} ${maze.cols}`);
		return !isHeader && line.width === 2 * maze.cols - 1 && /^\S( \S)+$/.test(line.text.trim());
	}

	if (lines.filter(isSpacedRow).length < heightOf(maze)) return lines;
	return lines.map((line, index) => {
		if (!isSpacedRow(line, index)) return line;
		return new Line(line.text.replaceAll(' ', ''), line.number);
	});
}

/** A prompt such as "File name: " has no line end of its own, and so stands before the first row. */
function withoutPrompt({cols, cells}: Maze, lines: readonly Line[]): readonly Line[] {
	function endsInFirstRow({text, end}: Line): boolean {
		return cells.subarray(0, cols).every((cell, col) => {
			const symbol = text.charCodeAt(end - cols + col);
			return symbol === cell || symbol === markedCells[cell];
		});
	}

	const index = lines.findIndex(endsInFirstRow);
	const line = lines[index];
	if (line === undefined) return lines;
	const rowStart = line.end - cols;
	const hasPrompt = /[a-z]{2}.*[\s:?>]$/i.test(line.text.slice(0, rowStart));
	return hasPrompt ? lines.with(index, line.slice(rowStart)) : lines;
}

/** The classic task puts X only on empty and one-way rooms, so any other kind may be left showing if all of it is. */
function roomsLeftShowing({cells}: Maze, grid: Uint8Array): Set<number> {
	const markedTypes = new Set<AnyRoomType | undefined>([oneWay]);
	for (let room = grid.indexOf(MARK); room >= 0; room = grid.indexOf(MARK, room + 1)) {
		markedTypes.add(typeOf(cells[room]!));
	}
	const unmarkedTypes = specialRoomTypes.filter(type => type.takesMark && !markedTypes.has(type));
	return new Set(unmarkedTypes.flatMap(cellsOf));
}

/** Reads the marked grid from the last of the rows, and compares any before it, the echo, with the maze. */
function readGrids(
	maze: Maze,
	rows: readonly Line[],
): Pick<Report, 'grid' | 'changed' | 'lacksEcho' | 'lineOf'> | Finding {
	const {cols} = maze;
	const echoRows = rows.slice(0, -heightOf(maze));
	const markedRows = rows.slice(-heightOf(maze));
	const fault = widthFault(maze, echoRows) ?? firstChange(maze, echoRows, 'echoed') ?? widthFault(maze, markedRows);
	if (fault) return fault;

	const grid = new Uint8Array(maze.cells.length);
	for (const [row, {text, indent}] of markedRows.entries()) {
		for (let col = 0; col < cols; col++) grid[row * cols + col] = text.charCodeAt(indent + col);
	}
	return {
		grid,
		changed: firstChange(maze, markedRows, 'marked'),
		lacksEcho: echoRows.length === 0,
		lineOf: room => markedRows[Math.floor(room / cols)]!.number,
	};
}

function widthFault({cols}: Maze, rows: readonly Line[]): Finding | undefined {
	const line = rows.find(({width}) => width !== cols);
	if (line === undefined) return undefined;
	const message = `this row has ${plural(line.width, 'room')}; expected ${cols}`;
	return {fault: 'changed-grid', message, line: line.number};
}

/** The first room at which a grid is not the maze's. Only the marked grid may have X's. */
function firstChange(maze: Maze, rows: readonly Line[], kind: 'echoed' | 'marked'): Finding | undefined {
	const {cols, cells} = maze;
	for (const [row, line] of rows.entries()) {
		const {text, indent} = line;
		for (let col = 0; col < cols; col++) {
			const room = row * cols + col;
			const cell = cells[room]!;
			const symbol = text.charCodeAt(indent + col);
			if (symbol === cell || (kind === 'marked' && symbol === markedCells[cell])) continue;

			const name = roomName(maze, room);
			const difference = `has ${quotedAt(line, indent + col)} at ${name}; expected "${symbolOf(cell)}"`;
			const message =
				kind === 'echoed' ? `the echoed grid ${difference}` : (badMark(symbol, cell, name) ?? `the grid ${difference}`);
			return {fault: 'changed-grid', message, room, line: line.number};
		}
	}
	return undefined;
}

/** What is wrong with a symbol that was meant as a mark on the room `name`. Undefined if it is no mark. */
function badMark(symbol: number, cell: number, name: string): string | undefined {
	if (symbol === SMALL_X) return 'the marks are a lower-case x; expected a capital X';
	if (symbol !== MARK) return undefined;
	if (cell === Cell.wall) return `X on the wall at ${name}`;
	return `X at ${name} hides "${symbolOf(cell)}", which a report leaves as it is`;
}
