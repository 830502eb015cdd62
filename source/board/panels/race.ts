import type {LabSession} from '../../lab/lab-session.js';
import type {Lane} from '../../lab/lab.js';
import type {Size} from '../../maze/maze.js';
import {clamp} from '../../support/numbers.js';
import {grouped} from '../../support/text.js';
import {drawWhole} from '../board.js';
import {lengthOf, say, stress, writeLine, type Phrase} from '../paint/phrase.js';
import {Surface, type Extent, type Rect} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import {laneScene} from '../scenes/lab.js';
import {frontierStrip} from './frontier.js';

const wideHeadings = ['', 'path length', 'states expanded', 'largest frontier'];
const narrowHeadings = ['', 'path', 'expanded', 'frontier'];
/** The widths of the name and of the longest number. */
const NAME_WIDTH = 18;
const NUMBER_WIDTH = 7;

type RaceRow = {readonly cells: readonly string[]; readonly isPending: boolean};

/** The searches side by side, each with its frontier, over a table that fills in as each one ends. */
export function drawRace(surface: Surface, session: LabSession, theme: Theme): void {
	const {lanes} = session.lab;
	const {step} = session.playback;
	const table = tableOf(
		lanes.map(lane => resultRow(lane, step)),
		surface.width,
		session.rules.hasCosts,
	);
	const boards = {width: surface.width, height: Math.max(0, surface.height - table.length)};
	for (const [index, cell] of split(boards, lanes.length, session.rules.maze).entries()) {
		if (cell.height < 2) continue;
		const lane = lanes[index]!;
		const {title} = lane.recording.algorithm;
		// The frontier takes a line of the board's, and up to two more that it can spare.
		const stripRows = cell.height < 6 ? 0 : clamp(cell.height - 2 - session.rules.maze.rows, 1, 3);
		const board = new Surface(cell.width, cell.height - 1 - stripRows, theme.colours.paper);
		const top = drawWhole(board, laneScene(session, lane), theme);
		surface.place(board, {x: cell.x, y: cell.y + 1});
		const bottom = cell.y + 1 + Math.min(board.height, board.height - top + 2);
		const strip = frontierStrip(lane.recording, lane.stepWithin(step), cell.width - 1, stripRows);
		for (const [row, line] of strip.entries()) writeLine(surface, cell.x + 1, bottom + row, line, theme);
		const x = cell.x + Math.max(0, (cell.width - title.length) >> 1);
		writeLine(
			surface,
			x,
			cell.y + Math.max(0, top - 1),
			[stress(title, lane.hasEndedAt(step) ? 'good' : 'accent')],
			theme,
		);
	}
	const indent = Math.max(0, (surface.width - lengthOf(table[0]!)) >> 1);
	for (const [row, line] of table.entries()) writeLine(surface, indent, boards.height + row, line, theme);
}

function tableOf(rows: readonly RaceRow[], width: number, hasCosts: boolean): Phrase[][] {
	const headings = (width >= 76 ? wideHeadings : narrowHeadings).toSpliced(2, 0, ...(hasCosts ? ['cost'] : []));
	const widths = headings.map(({length}) => Math.max(length, NUMBER_WIDTH) + 2);
	const nameWidth = Math.max(1, Math.min(NAME_WIDTH, width - widths.slice(1).reduce((sum, each) => sum + each)));
	return [{cells: headings, isPending: true}, ...rows].map(({cells, isPending}) => {
		const padded = cells.map((cell, index) =>
			index === 0 ? cell.slice(0, nameWidth).padEnd(nameWidth) : cell.padStart(widths[index]!),
		);
		return [say(padded.join(''), isPending ? 'muted' : undefined)];
	});
}

function resultRow(lane: Lane, step: number): RaceRow {
	const {recording} = lane;
	const {algorithm, rules, ending} = recording;
	const name = algorithm.title;
	const expanded = grouped(recording.expandedAt(lane.stepWithin(step)));
	const costCells = (text: string): string[] => (rules.hasCosts ? [text] : []);
	if (!lane.hasEndedAt(step)) {
		return {
			cells: [name, lane.cutOff && step >= recording.steps ? 'cut off' : '…', ...costCells('…'), expanded, '…'],
			isPending: true,
		};
	}
	const route = ending?.route;
	const length = route
		? grouped(route.actions.length)
		: algorithm.explores
			? '-'
			: lane.logged?.judged.fault
				? 'wrong'
				: 'no way';
	const cost = route && rules.hasCosts ? grouped(rules.costAlong(route)) : '-';
	return {cells: [name, length, ...costCells(cost), expanded, grouped(recording.largestFrontier)], isPending: false};
}

/** The grid of cells in which the maze comes out largest. */
function split(area: Extent, count: number, {rows, cols}: Size): Rect[] {
	const cellFor = (across: number): Extent => ({
		width: Math.floor(area.width / across),
		height: Math.floor(area.height / Math.ceil(count / across)),
	});
	const zoom = (across: number): number =>
		Math.min((cellFor(across).width - 1) / (2 * cols), (cellFor(across).height - 2) / rows);
	const across = [count, 2, 1].reduce((best, each) => (zoom(each) > zoom(best) ? each : best));
	const {width, height} = cellFor(across);
	return Array.from({length: count}, (_, index) => ({
		x: (index % across) * width,
		y: Math.floor(index / across) * height,
		width: width - 1,
		height,
	}));
}
