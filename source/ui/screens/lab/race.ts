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

const columnWidths = [20, 12, 17, 18];

/** The searches side by side, over a table that fills in as each one ends. */
export function drawRace(canvas: Canvas, state: LabState, area: Rect): void {
	const {lanes} = state.lab;
	const {step} = state.playback;
	const table = [
		row(['', 'path length', 'states expanded', 'largest frontier'], tones.muted),
		...lanes.map(lane => resultRow(lane, step)),
	];
	const boards = {...area, height: Math.max(0, area.height - table.length)};
	for (const [index, cell] of split(boards, lanes.length, state.rules.maze).entries()) {
		if (cell.height < 2) continue;
		const lane = lanes[index]!;
		const {title} = lane.recording.algorithm;
		const indent = Math.max(0, (cell.width - title.length) >> 1);
		const label = [{text: title, colour: lane.hasEndedAt(step) ? tones.good : tones.accent, bold: true}];
		drawWhole(canvas, {...cell, y: cell.y + 1, height: cell.height - 1}, laneScene(state, lane));
		drawLines(canvas, [label], {...cell, x: cell.x + indent, width: cell.width - indent});
	}
	const width = Math.min(
		area.width,
		columnWidths.reduce((sum, each) => sum + each),
	);
	drawLines(canvas, table, {
		x: (area.width - width) >> 1,
		y: area.y + boards.height,
		width,
		height: area.height - boards.height,
	});
}

function row(cells: readonly string[], colour?: number): Span[] {
	const text = cells.map((cell, index) =>
		index === 0 ? cell.padEnd(columnWidths[0]!) : cell.padStart(columnWidths[index]!),
	);
	return [{text: text.join(''), colour}];
}

function resultRow(lane: Lane, step: number): Span[] {
	const {recording} = lane;
	const name = `${watchable.indexOf(recording.algorithm) + 1} ${recording.algorithm.title}`;
	const expanded = grouped(recording.expandedAt(lane.stepWithin(step)));
	if (!lane.hasEndedAt(step)) {
		return row([name, lane.cutOff && step >= recording.steps ? 'cut off' : '…', expanded, '…'], tones.muted);
	}
	const steps = recording.ending?.route?.actions.length;
	const length = steps === undefined ? (recording.algorithm.explores ? '-' : 'no way') : grouped(steps);
	return say(row([name, length, expanded, grouped(recording.largestFrontier)])[0]!.text);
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
