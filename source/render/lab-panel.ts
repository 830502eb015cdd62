import {roomName} from '../maze/maze.js';
import {typeOf} from '../maze/rooms.js';
import type {Lane} from '../play/lab.js';
import {circumstances, inspect, listingAt, nameOf, shownEstimate} from '../play/narration.js';
import {rankOf} from '../search/best-first.js';
import type {Recording} from '../search/recording.js';
import {grouped} from '../support/text.js';
import {say, stress, writeLine, type Phrase} from './phrase.js';
import type {Surface} from './surface.js';
import type {Theme} from './theme.js';

/** More rows than this are too many to follow. */
const MOST_FRONTIER_ROWS = 24;
const FEWEST_FRONTIER_ROWS = 5;

const headings = {
	queue: 'Queue, front first',
	stack: 'Stack, top first',
	'priority queue': 'Priority queue, next first',
};

export function drawLabPanel(
	surface: Surface,
	lane: Lane,
	step: number,
	cursor: number | undefined,
	theme: Theme,
): void {
	const {panel, paper, muted} = theme.colours;
	surface.backgrounds.fill(panel);
	for (let y = 0; panel === paper && y < surface.height; y++) surface.put(0, y, '│', muted);
	const gap = surface.height >= 24 ? [[]] : [];
	const heading = [...gap, [stress(lane.recording.algorithm.title, 'accent')], ...gap];
	const lines = [...heading, ...panelLines(lane, step, cursor, surface.height - heading.length - gap.length)];
	for (const [y, line] of lines.entries()) writeLine(surface, 2, y, line, theme);
}

/** The panel's lines, in at most `rows`. When they are few, the pseudocode is the first thing to go. */
function panelLines(lane: Lane, step: number, cursor: number | undefined, rows: number): Phrase[][] {
	const {recording} = lane;
	if (!recording.hasBegun) return [[say('Working out how far to search…', 'muted')]];
	const counters = counterLines(recording, step);
	const inspector =
		cursor === undefined ? [] : [...inspectorLines(lane, step, cursor, Math.max(2, (rows - 13) >> 1)), []];
	const code = [...codeLines(recording, step), []];
	const needed = counters.length + inspector.length + FEWEST_FRONTIER_ROWS;
	const top = [...(needed + code.length <= rows ? code : []), ...inspector, ...counters];
	return [...top, ...frontierLines(recording, step, Math.min(MOST_FRONTIER_ROWS, rows - top.length - 2))];
}

function codeLines(recording: Recording, step: number): Phrase[][] {
	const {lines, lit} = listingAt(recording, step);
	return lines.map((text, index) => [index === lit ? stress(`►${text}`, 'warning') : say(` ${text}`, 'muted')]);
}

function counterLines(recording: Recording, step: number): Phrase[][] {
	return [
		[
			say('expanded ', 'muted'),
			{text: grouped(recording.expandedAt(step)), bold: true},
			say('  frontier ', 'muted'),
			{text: grouped(recording.frontierSizeAt(step)), bold: true},
		],
	];
}

function inspectorLines(lane: Lane, step: number, room: number, mostStates: number): Phrase[][] {
	const {recording} = lane;
	const {maze} = recording.rules;
	const heading = [
		{text: `Room ${roomName(maze, room)}`, bold: true},
		say(`  ${typeOf(maze.cells[room]!)!.name}`, 'muted'),
	];
	return [heading, ...inspect(recording, room, step, lane.cheapestIn(room, step), mostStates).map(line => [say(line)])];
}

function frontierLines(recording: Recording, step: number, rows: number): Phrase[][] {
	const {algorithm, rules} = recording;
	const {weight} = algorithm;
	const size = recording.frontierSizeAt(step);
	const entries = recording.frontierAt(step, size > rows ? Math.max(0, rows - 1) : rows);
	const nameWidth = roomName(rules.maze, rules.maze.cells.length - 1).length + 1;
	const table = entries.map(entry => {
		const cost = recording.costs.at(entry);
		if (weight === undefined) return [String(cost)];
		const estimate = recording.estimateOf(entry);
		return [cost, estimate, rankOf(weight, cost, estimate)].map(shownEstimate);
	});
	const numberWidth = Math.max(2, ...table.flat().map(({length}) => length)) + 1;
	const row = (name: string, numbers: readonly string[]): string =>
		name.padEnd(nameWidth) + numbers.map(each => each.padStart(numberWidth)).join('');
	const columns = weight === undefined ? ['g'] : ['g', 'h', 'f'];
	return [
		[{text: headings[algorithm.frontier], bold: true}],
		[say(row('room', columns), 'muted')],
		...entries.map((entry, index) => {
			const isNew = recording.addedAt.at(entry) === step;
			const text = `${row(nameOf(recording, entry), table[index]!)} ${isNew ? '+' : ' '}${circumstances(recording, entry)}`;
			return [say(text, isNew ? 'good' : undefined)];
		}),
		...(size > entries.length
			? [[say(`and ${grouped(size - entries.length)} more`, 'muted')]]
			: size === 0
				? [[say('empty', 'muted')]]
				: []),
	];
}
