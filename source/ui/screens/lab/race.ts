import type {Size} from '../../../maze/maze.js';
import type {Lane} from '../../../play/lab.js';
import type {Rect, Span} from '../../../render/surface.js';
import {tones} from '../../../render/theme.js';
import {watchable} from '../../../search/algorithms.js';
import {grouped} from '../../../support/text.js';
import {drawWhole} from '../../board-view.js';
import type {Canvas} from '../../canvas.js';
import {drawLines, say} from '../../frame.js';
import {laneScene} from './scene.js';
import type {LabState} from './state.js';

const wideHeadings = ['', 'path length', 'states expanded', 'largest frontier'];
const narrowHeadings = ['', 'path', 'expanded', 'frontier'];
/** The widths of the name and of the longest number. */
const NAME_WIDTH = 18;
const NUMBER_WIDTH = 7;

type Row = {readonly cells: readonly string[]; readonly isPending: boolean};

/** The searches side by side, over a table that fills in as each one ends. */
export function drawRace(canvas: Canvas, state: LabState, area: Rect): void {
	const {lanes} = state.lab;
	const {step} = state.playback;
	const table = tableOf(
		lanes.map(lane => resultRow(lane, step)),
		area.width,
	);
	const boards = {...area, height: Math.max(0, area.height - table.length)};
	for (const [index, cell] of split(boards, lanes.length, state.rules.maze).entries()) {
		if (cell.height < 2) continue;
		const lane = lanes[index]!;
		const {title} = lane.recording.algorithm;
		const indent = Math.max(0, (cell.width - title.length) >> 1);
		const label = [{text: title, colour: lane.hasEndedAt(step) ? tones.good : tones.accent, bold: true}];
		const top = drawWhole(canvas, {...cell, y: cell.y + 1, height: cell.height - 1}, laneScene(state, lane));
		drawLines(canvas, [label], {...cell, x: cell.x + indent, y: Math.max(cell.y, top - 2), width: cell.width - indent});
	}
	const width = Math.min(area.width, table[0]![0]!.text.length);
	drawLines(canvas, table, {
		x: (area.width - width) >> 1,
		y: area.y + boards.height,
		width,
		height: area.height - boards.height,
	});
}

function tableOf(rows: readonly Row[], width: number): Span[][] {
	const headings = width >= 70 ? wideHeadings : narrowHeadings;
	const widths = headings.map(({length}) => Math.max(length, NUMBER_WIDTH) + 2);
	const nameWidth = Math.max(1, Math.min(NAME_WIDTH, width - widths.slice(1).reduce((sum, each) => sum + each)));
	return [{cells: headings, isPending: true}, ...rows].map(({cells, isPending}) => {
		const padded = cells.map((cell, index) =>
			index === 0 ? cell.slice(0, nameWidth).padEnd(nameWidth) : cell.padStart(widths[index]!),
		);
		return say(padded.join(''), isPending ? 'muted' : undefined);
	});
}

function resultRow(lane: Lane, step: number): Row {
	const {recording} = lane;
	const name = `${watchable.indexOf(recording.algorithm) + 1} ${recording.algorithm.title}`;
	const expanded = grouped(recording.expandedAt(lane.stepWithin(step)));
	if (!lane.hasEndedAt(step)) {
		return {cells: [name, lane.cutOff && step >= recording.steps ? 'cut off' : '…', expanded, '…'], isPending: true};
	}
	const steps = recording.ending?.route?.actions.length;
	const length = steps === undefined ? (recording.algorithm.explores ? '-' : 'no way') : grouped(steps);
	return {cells: [name, length, expanded, grouped(recording.largestFrontier)], isPending: false};
}

/** The grid of cells in which the maze comes out largest. */
function split(area: Rect, count: number, {rows, cols}: Size): Rect[] {
	const cellFor = (across: number): {width: number; height: number} => ({
		width: Math.floor(area.width / across),
		height: Math.floor(area.height / Math.ceil(count / across)),
	});
	const zoom = (across: number): number =>
		Math.min((cellFor(across).width - 1) / (2 * cols), (cellFor(across).height - 1) / rows);
	const across = [count, 2, 1].reduce((best, each) => (zoom(each) > zoom(best) ? each : best));
	const {width, height} = cellFor(across);
	return Array.from({length: count}, (_, index) => ({
		x: area.x + (index % across) * width,
		y: area.y + Math.floor(index / across) * height,
		width: width - 1,
		height,
	}));
}
