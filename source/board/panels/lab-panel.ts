import {exitLine, inspect} from '../../lab/inspection.js';
import type {LabSession} from '../../lab/lab-session.js';
import type {Lane} from '../../lab/lab.js';
import {printedAt, type LoggedAlgorithm} from '../../lab/logged-search.js';
import {listingAt} from '../../lab/pseudocode.js';
import {Cell} from '../../maze/cells.js';
import {roomName} from '../../maze/maze.js';
import {typeOf} from '../../maze/rooms.js';
import type {Recording} from '../../solve/recording.js';
import {grouped, printable} from '../../support/text.js';
import {say, stress, writeLine, type Phrase} from '../paint/phrase.js';
import type {Surface} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import {frontierTable} from './frontier.js';

/** More rows than this are too many to follow. */
const MOST_FRONTIER_ROWS = 26;
const FEWEST_FRONTIER_ROWS = 5;

export function drawLabPanel(surface: Surface, session: LabSession, theme: Theme): void {
	const lane = session.lab.lanes[0]!;
	const {panel, paper, muted} = theme.colours;
	surface.backgrounds.fill(panel);
	for (let y = 0; panel === paper && y < surface.height; y++) surface.put(0, y, '│', muted);
	const gap = surface.height >= 24 ? [[]] : [];
	const heading = [...gap, [stress(lane.recording.algorithm.title, 'accent')], ...gap];
	const lines = [...heading, ...panelLines(session, lane, surface.height - heading.length - gap.length)];
	for (const [y, line] of lines.entries()) writeLine(surface, 2, y, line, theme);
}

/** The panel's lines, in at most `rows`. When they are few, the pseudocode is the first thing to go. */
function panelLines({playback, cursor, quiz}: LabSession, lane: Lane, rows: number): Phrase[][] {
	const {recording} = lane;
	if (!recording.hasBegun) return [[say('Working out how far to search…', 'muted')]];
	const step = lane.stepWithin(playback.step);
	const counters = counterLines(recording, step);
	const inspector = cursor === undefined || quiz ? [] : [...inspectorLines(lane, step, cursor, rows), []];
	const code = [
		...(lane.logged
			? printedLines(lane.logged, playback.step, rows >> 1)
			: codeLines(recording, step, playback.step > step)),
		[],
	];
	const needed = counters.length + inspector.length + FEWEST_FRONTIER_ROWS;
	const top = [...(needed + code.length <= rows ? code : []), ...inspector, ...counters];
	return [
		...top,
		...frontierTable(recording, step, Math.min(MOST_FRONTIER_ROWS, rows - top.length), quiz !== undefined),
	];
}

/** What the program printed besides its log. The space for it stays the same, so that the queue below stands still. */
function printedLines(logged: LoggedAlgorithm, step: number, most: number): Phrase[][] {
	// The panel's cells hold only glyphs that are one column wide.
	const plain = (line: string): string => printable(line.replaceAll('\t', ' ')).replaceAll(/[^ -~]/gu, '?');
	const printed = printedAt(logged, step).flatMap(line => plain(line).match(/.{1,35}/g) ?? []);
	const rows = Math.min(6, most - 1);
	const shown = printed.length > rows ? [...printed.slice(0, 1), '…', ...printed.slice(2 - rows)] : printed;
	const lines = Array.from({length: rows}, (_, row) => [say(shown[row] ?? '')]);
	return [[stress(printed.length > 0 ? 'It printed' : 'It printed nothing else here', 'muted')], ...lines];
}

function codeLines(recording: Recording, step: number, isReadingBack: boolean): Phrase[][] {
	const listing = listingAt(recording, step);
	const {lines, lit} = isReadingBack
		? {lines: listing.lines.with(-1, 'follow parents back to the start'), lit: listing.lines.length - 1}
		: listing;
	return lines.map((text, index) => [index === lit ? stress(`►${text}`, 'warning') : say(` ${text}`, 'muted')]);
}

function counterLines(recording: Recording, step: number): Phrase[][] {
	return [
		[
			say('expanded ', 'muted'),
			{text: grouped(recording.expandedAt(step)), bold: true},
			say('  frontier ', 'muted'),
			{text: grouped(recording.frontierSizeAt(step)), bold: true},
			...(recording.algorithm.name === 'iddfs'
				? [say('  limit ', 'muted'), stress(String(recording.roundAt(step)))]
				: []),
		],
	];
}

function inspectorLines(lane: Lane, step: number, room: number, rows: number): Phrase[][] {
	const {recording} = lane;
	const {maze} = recording.rules;
	const heading = [
		{text: `Room ${roomName(maze, room)}`, bold: true},
		say(`  ${typeOf(maze.cells[room]!)!.name}`, 'muted'),
	];
	if (maze.cells[room] === Cell.wall) return [heading];
	const exits = lane.exitsOf(room, step);
	const shown = exits.slice(0, Math.max(6, rows >> 2));
	return [
		heading,
		...shown.map(exit => [say(` ${exitLine(recording.rules, exit)}`, exit.refusal ? 'muted' : 'accent')]),
		...(shown.length < exits.length ? [[say(' and more', 'muted')]] : []),
		...inspect(lane, room, step, Math.max(2, (rows - 17) >> 1)).map(line => [say(line)]),
	];
}
