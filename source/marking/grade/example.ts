// A failing maze, drawn beside the student's answer and a right one.

import {gridText, writeMaze} from '../../formats/write.js';
import {Cell} from '../../maze/cells.js';
import {placeOf, roomName, type Maze} from '../../maze/maze.js';
import {solutionLine} from '../../solve/solving.js';
import {Status} from '../../solve/statuses.js';
import {printable} from '../../support/text.js';
import type {Marked} from '../check/check-answer.js';
import {firstBadRoom, answerKeyOf} from '../check/judge.js';
import type {Mission} from '../check/mission-names.js';
import {alignColumns} from './columns.js';
import type {Example} from './find-examples.js';
import {blankStatuses, modelStatuses} from './missions.js';

/** An example larger than this is named but not drawn. */
const LARGEST_DRAWN = {rows: 30, cols: 40};

/** Sets lists of lines next to one another, indented. */
function sideBySide(columns: ReadonlyArray<readonly string[]>): string[] {
	const height = Math.max(...columns.map(column => column.length));
	const rows = Array.from({length: height}, (_, row) => columns.map(column => column[row] ?? ''));
	const lines = alignColumns(rows, {flushLeft: columns.length, gap: '    ', widthOf: text => text.length});
	return lines.map(line => `  ${line.trimEnd()}`);
}

/** A symbol that is not visible ASCII is shown as `?`. */
function gridLines(maze: Maze, grid: Uint8Array): string[] {
	const visible = grid.map(code => (/[!-~]/.test(String.fromCharCode(code)) ? code : '?'.charCodeAt(0)));
	return gridText(maze, visible).trimEnd().split('\n');
}

function statusLines(maze: Maze, statuses: Uint8Array): string[] {
	const digits = statuses.map(status => (status <= Status.exit ? String(status) : '?').charCodeAt(0));
	return gridLines(maze, digits);
}

function missionDrawing(maze: Maze, mission: Mission, yours: Uint8Array | undefined): string[] {
	return sideBySide([
		[`From ${roomName(maze, maze.start)}`, ...statusLines(maze, blankStatuses(maze))],
		['Yours', ...(yours ? statusLines(maze, yours) : ['(no grid)'])],
		['A right one', ...statusLines(maze, modelStatuses(maze, mission))],
	]);
}

/** The student's grid and last line. The first wrong room is named in words, since any arrow would look like a room. */
function answerLines(maze: Maze, marked: Marked | undefined): string[] {
	if (!marked?.report) return ['(no report)'];
	const {result, report} = marked;
	const lines = gridLines(maze, report.grid);
	const badRoom = firstBadRoom(maze, result, report.grid);
	if (badRoom !== undefined) {
		const {row, col, floor} = placeOf(maze, badRoom);
		// A blank line follows each floor.
		lines[floor * (maze.rows + 1) + row] += `  (see row ${row}, column ${col})`;
	}
	return [...lines, printable(report.lastLine)];
}

function reportDrawing(maze: Maze, marked: Marked | undefined): string[] {
	const file = writeMaze({...maze, title: undefined, start: maze.cells.indexOf(Cell.start), extraGoals: undefined});
	const key = answerKeyOf(maze);
	return sideBySide([
		file.trimEnd().split('\n'),
		['Yours', ...answerLines(maze, marked)],
		['A right one', ...gridLines(maze, key.grid), solutionLine(key.way)],
	]);
}

/** An example as paragraphs, each a list of lines. */
export function exampleParagraphs({maze, outcome, from}: Example): string[][] {
	const name = printable(from.name);
	const origin = maze === from.maze ? name : `shrunk from ${name}`;
	const heading = `The smallest maze that it fails on, ${origin}: ${printable(outcome.message)}.`;
	if (maze.rows * maze.floors > LARGEST_DRAWN.rows || maze.cols > LARGEST_DRAWN.cols) {
		return [[`${heading} At ${maze.rows}x${maze.cols} it is too large to draw here.`]];
	}
	if (from.mission) return [[heading], missionDrawing(maze, from.mission, outcome.marked?.statuses)];
	return [[heading], reportDrawing(maze, outcome.marked)];
}
