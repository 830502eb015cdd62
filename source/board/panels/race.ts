import type {LabState} from '../../lab/state/lab-state.js';
import type {Lane} from '../../lab/lane.js';
import {leaderOf} from '../../lab/standings.js';
import type {Size} from '../../maze/maze.js';
import {clamp} from '../../support/numbers.js';
import {drawWhole} from '../board.js';
import {spanFor} from '../overview.js';
import {lengthOf, say, stress, writeLine, type Phrase} from '../paint/phrase.js';
import {isWithin, Surface, type Extent, type Point, type Rect} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import {laneScene} from '../scenes/lab.js';
import {fitsIn, layOut, roomUnder} from '../viewport.js';
import {frontierStrip} from './frontier.js';
import {raceTable, resultsInBrief} from './race-table.js';

const TITLE_ROWS = 1;
/** A racer's box that is lower than this has no space to list its frontier. */
const LOWEST_WITH_FRONTIER = 6;
const MOST_FRONTIER_ROWS = 3;
/** A terminal's cell is about twice as high as it is wide, so a square room takes two columns for each line. */
const COLUMNS_PER_LINE = 2;

/** Where a race gives its results: in a table under the boards or, to save lines, in the title of each board. */
export type ResultsPlace = 'table' | 'titles';

/** How well a racer's board shows the maze. A higher number is better. */
const Detail = {roomsSharePixels: 0, pixelForEachRoom: 1, fullRooms: 2} as const;

/** The detail of each racer's board. For full rooms, a race with a table must have space for frontiers too. */
export function raceDetail(maze: Size, racers: number, area: Extent, results: ResultsPlace): number {
	const frontierRows = results === 'table' ? 1 : 0;
	const box = boxesFor(racers, areaAboveTable(area, racers, results), maze)[0]!;
	if (fitsIn(maze, {width: box.width, height: box.height - TITLE_ROWS - frontierRows})) return Detail.fullRooms;
	const board = boardIn(box, maze);
	const hasPixelForEachRoom = board.height > 0 && spanFor(maze, board) === 1;
	return hasPixelForEachRoom ? Detail.pixelForEachRoom : Detail.roomsSharePixels;
}

/** The searches side by side, each with its frontier if there is space, and their results as each one ends. */
export function drawRace(surface: Surface, state: LabState, theme: Theme, results: ResultsPlace): void {
	const {lanes} = state;
	const table = results === 'table' ? raceTable(lanes, state.playback.step, surface.width) : [];
	const aboveTable = areaAboveTable(surface, lanes.length, results);

	const boxes = boxesFor(lanes.length, aboveTable, state.problem.rules.maze);
	for (const [index, lane] of lanes.entries()) {
		const box = boxes[index]!;
		drawRacer(surface, box, state, lane, titleOf(state, lane, results, box.width), theme);
		const next = boxes[index + 1];
		if (next?.x === box.x + box.width) drawDivider(surface, box, theme);
	}

	for (const [row, line] of table.entries()) {
		writeLine(surface, indentToCentre(lengthOf(line), surface.width), aboveTable.height + row, line, theme);
	}
}

/** The room that `drawRace` shows at a point, on any of its boards. A board that is only an overview has none. */
export function roomInRace(
	point: Point,
	area: Extent,
	state: LabState,
	theme: Theme,
	results: ResultsPlace,
): number | undefined {
	const {lanes} = state;
	const {maze} = state.problem.rules;
	const boxes = boxesFor(lanes.length, areaAboveTable(area, lanes.length, results), maze);
	const index = boxes.findIndex(box => isWithin(point, box));
	const box = boxes[index];
	if (box === undefined) return undefined;
	const board = boardIn(box, maze);
	if (!fitsIn(maze, board)) return undefined;
	const layout = layOut(laneScene(state, lanes[index]!), board, {theme});
	return roomUnder(maze, layout, {x: point.x - box.x, y: point.y - box.y - TITLE_ROWS});
}

/** The search's name, whether it leads and, if there is no table, as many of its results as fit. */
function titleOf({lanes, playback: {step}}: LabState, lane: Lane, results: ResultsPlace, width: number): Phrase[] {
	const hasEnded = lane.hasEndedAt(step);
	const title = [stress(lane.recording.algorithm.title, hasEnded ? 'good' : 'accent')];
	if (step > 0 && lane === leaderOf(lanes)) title.push(stress(hasEnded ? ' (1st)' : ' ahead', 'warning'));
	if (results === 'table') return title;

	for (const [index, result] of resultsInBrief(lane, step).entries()) {
		const phrase = say(index === 0 ? `: ${result}` : `, ${result}`);
		if (lengthOf([...title, phrase]) >= width) break;
		title.push(phrase);
	}
	return title;
}

/** Parts two boards that touch, by a line in the last column of the left one. It covers no mark. */
function drawDivider(surface: Surface, box: Rect, {colours}: Theme): void {
	const x = box.x + box.width - 1;
	for (let y = box.y; y < box.y + box.height; y++) {
		const glyph = surface.glyphs[y * surface.width + x];
		if (glyph === ' ' || glyph === '█') surface.put(x, y, '│', colours.text);
	}
}

/** The board is in the middle of its box, with the title just above it and the frontier just below. */
function drawRacer(surface: Surface, box: Rect, state: LabState, lane: Lane, title: Phrase[], theme: Theme): void {
	if (box.height <= TITLE_ROWS) return;
	const {step} = state.playback;
	const {maze} = state.problem.rules;
	const {width, height} = boardIn(box, maze);
	const board = new Surface(width, height, theme.colours.paper);
	// As many lines are left blank below the maze as above it.
	const margin = drawWhole(board, laneScene(state, lane), theme);
	const boardTop = box.y + TITLE_ROWS;
	surface.place(board, {x: box.x, y: boardTop});

	const frontierRows = frontierRowsIn(box, maze);
	const frontierTop = boardTop + board.height - Math.max(0, margin - 2);
	const frontier = frontierStrip(lane.recording, lane.stepWithin(step), box.width - 1, frontierRows);
	for (const [row, line] of frontier.entries()) writeLine(surface, box.x + 1, frontierTop + row, line, theme);

	const titleLeft = box.x + indentToCentre(lengthOf(title), box.width);
	writeLine(surface, titleLeft, box.y + Math.max(0, margin - 1), title, theme);
}

/** What is left for the racers' boxes. A table has a line of headings, and a line for each racer. */
function areaAboveTable({width, height}: Extent, racers: number, results: ResultsPlace): Extent {
	const tableRows = results === 'table' ? 1 + racers : 0;
	return {width, height: Math.max(0, height - tableRows)};
}

/** What is left of a racer's box for its board. */
function boardIn(box: Rect, maze: Size): Extent {
	return {width: box.width, height: box.height - TITLE_ROWS - frontierRowsIn(box, maze)};
}

/** The frontier takes one line from the board, unless the maze just fits, and more if the board can spare them. */
function frontierRowsIn(box: Rect, maze: Size): number {
	const boardRows = box.height - TITLE_ROWS;
	const justFits = boardRows === maze.rows && fitsIn(maze, {width: box.width, height: boardRows});
	if (justFits || box.height < LOWEST_WITH_FRONTIER) return 0;
	return clamp(boardRows - maze.rows - 1, 1, MOST_FRONTIER_ROWS);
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

	/** A line of each box is left for the title. */
	function scaleWith(columns: number): number {
		const {width, height} = extentWith(columns);
		return Math.min(width / (COLUMNS_PER_LINE * maze.cols), (height - TITLE_ROWS) / maze.rows);
	}

	let columns = count;
	for (const fewer of [2, 1]) {
		if (scaleWith(fewer) > scaleWith(columns)) columns = fewer;
	}
	const {width, height} = extentWith(columns);
	// A column is left between boxes, unless it is the very one that the maze needs.
	const gap = width === COLUMNS_PER_LINE * maze.cols ? 0 : 1;
	return Array.from({length: count}, (_, index) => ({
		x: (index % columns) * width,
		y: Math.floor(index / columns) * height,
		width: width - gap,
		height,
	}));
}
