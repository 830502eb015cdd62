// A failing maze, drawn beside the student's answer and a right one.

import {gridText, writeMaze} from '../../formats/write.js';
import {Cell} from '../../maze/cells.js';
import {placeOf, roomName, type Maze} from '../../maze/maze.js';
import {solutionLine} from '../../solve/solving.js';
import {Status} from '../../solve/statuses.js';
import {printable, tabulated} from '../../support/text.js';
import {firstBadRoom, keyOf} from '../check/judge.js';
import type {Mission} from '../check/statuses.js';
import type {Example} from './grade.js';
import {blankStatuses, modelStatuses} from './missions.js';

/** An example larger than this is named but not drawn. */
const LARGEST_DRAWN = {rows: 30, cols: 40};

const sideBySide = (columns: ReadonlyArray<readonly string[]>): string[] =>
	tabulated(
		Array.from({length: Math.max(...columns.map(({length}) => length))}, (_, row) =>
			columns.map(column => column[row] ?? ''),
		),
		columns.length,
		'    ',
	).map(line => `  ${line}`);

/** What cannot be printed is shown as `?`. */
const gridLines = (maze: Maze, grid: Uint8Array): string[] =>
	gridText(
		maze,
		grid.map(code => (code > 0x20 && code < 0x7f ? code : 0x3f)),
	)
		.trimEnd()
		.split('\n');

function missionLines(maze: Maze, mission: Mission, yours: Uint8Array | undefined): string[] {
	const linesOf = (statuses: Uint8Array): string[] =>
		gridLines(
			maze,
			statuses.map(status => (status <= Status.exit ? 0x30 + status : 0)),
		);
	return sideBySide([
		[`From ${roomName(maze, maze.start)}`, ...linesOf(blankStatuses(maze))],
		['Yours', ...(yours ? linesOf(yours) : ['(no grid)'])],
		['A right one', ...linesOf(modelStatuses(maze, mission))],
	]);
}

export function exampleLines({maze, outcome, from}: Example): string[][] {
	const origin = maze === from.maze ? printable(from.name) : `shrunk from ${printable(from.name)}`;
	const heading = `The smallest maze that it fails on, ${origin}: ${printable(outcome.message)}.`;
	if (maze.rows * maze.floors > LARGEST_DRAWN.rows || maze.cols > LARGEST_DRAWN.cols)
		return [[`${heading} At ${maze.rows}x${maze.cols} it is too large to draw here.`]];
	if (from.mission) return [[heading], missionLines(maze, from.mission, outcome.marked?.statuses)];
	const {result, report} = outcome.marked ?? {};
	const yours = report ? [...gridLines(maze, report.grid), printable(report.lastLine)] : ['(no report)'];
	const bad = result && firstBadRoom(maze, result, report?.grid);
	if (bad !== undefined && report) {
		const {row, col, floor} = placeOf(maze, bad);
		const line = floor * (maze.rows + 1) + row;
		yours[line] += ` < ${roomName(maze, bad)}`;
		yours.splice(-1, 0, `${' '.repeat(col)}^`);
	}
	const key = keyOf(maze);
	const columns = [
		writeMaze({...maze, title: undefined, start: maze.cells.indexOf(Cell.start), extraGoals: undefined})
			.trimEnd()
			.split('\n'),
		['Yours', ...yours],
		['A right one', ...gridLines(maze, key.grid), ...(bad === undefined || !report ? [] : ['']), solutionLine(key.way)],
	];
	return [[heading], sideBySide(columns)];
}
