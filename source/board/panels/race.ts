import type {LabState} from '../../lab/lab-state.js';
import type {Lane} from '../../lab/lane.js';
import type {Size} from '../../maze/maze.js';
import {clamp} from '../../support/numbers.js';
import {drawWhole} from '../board.js';
import {lengthOf, stress, writeLine} from '../paint/phrase.js';
import {Surface, type Extent, type Rect} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import {laneScene} from '../scenes/lab.js';
import {frontierStrip} from './frontier.js';
import {raceTable} from './race-table.js';

const TITLE_ROWS = 1;
/** A racer's box that is lower than this has no space to list its frontier. */
const LOWEST_WITH_FRONTIER = 6;
const MOST_FRONTIER_ROWS = 3;
/** A terminal's cell is about twice as high as it is wide, so a square room takes two columns for each line. */
const COLUMNS_PER_LINE = 2;

/** The searches side by side, each with its frontier, over a table that fills in as each one ends. */
export function drawRace(surface: Surface, state: LabState, theme: Theme): void {
	const {lanes} = state;
	const table = raceTable(lanes, state.playback.step, surface.width);
	const aboveTable = {width: surface.width, height: Math.max(0, surface.height - table.length)};

	const boxes = boxesFor(lanes.length, aboveTable, state.problem.rules.maze);
	for (const [index, lane] of lanes.entries()) drawRacer(surface, boxes[index]!, state, lane, theme);

	const indent = indentToCentre(lengthOf(table[0]!), surface.width);
	for (const [row, line] of table.entries()) writeLine(surface, indent, aboveTable.height + row, line, theme);
}

/** The board is in the middle of its box, with the title just above it and the frontier just below. */
function drawRacer(surface: Surface, box: Rect, state: LabState, lane: Lane, theme: Theme): void {
	if (box.height <= TITLE_ROWS) return;
	const {step} = state.playback;
	const frontierRows = frontierRowsIn(box, state.problem.rules.maze);
	const board = new Surface(box.width, box.height - TITLE_ROWS - frontierRows, theme.colours.paper);
	// As many lines are left blank below the maze as above it.
	const margin = drawWhole(board, laneScene(state, lane), theme);
	const boardTop = box.y + TITLE_ROWS;
	surface.place(board, {x: box.x, y: boardTop});

	const frontierTop = boardTop + board.height - Math.max(0, margin - 2);
	const frontier = frontierStrip(lane.recording, lane.stepWithin(step), box.width - 1, frontierRows);
	for (const [row, line] of frontier.entries()) writeLine(surface, box.x + 1, frontierTop + row, line, theme);

	const title = stress(lane.recording.algorithm.title, lane.hasEndedAt(step) ? 'good' : 'accent');
	const titleLeft = box.x + indentToCentre(title.text.length, box.width);
	writeLine(surface, titleLeft, box.y + Math.max(0, margin - 1), [title], theme);
}

/** The frontier takes one line from the board, and more only if the board can spare them. */
function frontierRowsIn(box: Rect, maze: Size): number {
	if (box.height < LOWEST_WITH_FRONTIER) return 0;
	const spareRows = box.height - TITLE_ROWS - maze.rows - 1;
	return clamp(spareRows, 1, MOST_FRONTIER_ROWS);
}

function indentToCentre(length: number, width: number): number {
	return Math.max(0, Math.floor((width - length) / 2));
}

/** A box for each racer: in one row, in two columns or in one, whichever shows the maze largest. */
function boxesFor(count: number, area: Extent, maze: Size): Rect[] {
	function extentWith(columns: number): Extent {
		const rows = Math.ceil(count / columns);
		return {width: Math.floor(area.width / columns), height: Math.floor(area.height / rows)};
	}

	/** A column is left between boxes, and a line each for the title and the frontier. */
	function scaleWith(columns: number): number {
		const {width, height} = extentWith(columns);
		return Math.min((width - 1) / (COLUMNS_PER_LINE * maze.cols), (height - 2) / maze.rows);
	}

	let columns = count;
	for (const fewer of [2, 1]) {
		if (scaleWith(fewer) > scaleWith(columns)) columns = fewer;
	}
	const {width, height} = extentWith(columns);
	return Array.from({length: count}, (_, index) => ({
		x: (index % columns) * width,
		y: Math.floor(index / columns) * height,
		width: width - 1,
		height,
	}));
}
