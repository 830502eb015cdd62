import {exitLine, inspect} from '../../lab/words/inspection.js';
import type {LabState} from '../../lab/state/lab-state.js';
import type {Lane} from '../../lab/lane.js';
import {printedAt, type LoggedAlgorithm} from '../../lab/logged-search.js';
import {listingAt} from '../../lab/words/pseudocode.js';
import {Cell} from '../../maze/cells.js';
import {roomName} from '../../maze/maze.js';
import {typeOf} from '../../maze/rooms.js';
import type {Recording} from '../../solve/recording.js';
import {grouped, printable} from '../../support/text.js';
import {say, stress, writeLine, type Phrase} from '../paint/phrase.js';
import type {Surface} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import {frontierTable, symbolLines} from './frontier.js';

/** More rows than this are too many to follow. */
const MOST_FRONTIER_ROWS = 26;
const FEWEST_FRONTIER_ROWS = 5;
/** From this height on, the title has a blank line above and below it, and the panel one at its foot. */
const TALL_PANEL = 24;
export const LEFT_MARGIN = 2;
const MOST_PRINTED_ROWS = 6;
/** Cuts a line into pieces that fit the narrowest panel. */
const PRINTED_ROW = /.{1,35}/g;
/** The inspector lists this many exits, or as many as take a quarter of the panel. */
const FEWEST_EXITS = 6;
/** The inspector lists this many of a room's states, or as many as fit in what the rest of the panel leaves. */
const FEWEST_STATES = 2;
const ROWS_BESIDES_STATES = 17;
const ROWS_FOR_A_STATE = 2;

const blankLine: Phrase[] = [];

/** The panel beside the lab's board: the search's pseudocode, the room being inspected, counters and the frontier. */
export function drawLabPanel(surface: Surface, state: LabState, theme: Theme): void {
	drawPanelBackground(surface, theme);
	const gap = surface.height >= TALL_PANEL ? [blankLine] : [];
	const heading = [...gap, [stress(state.lanes[0]!.recording.algorithm.title, 'accent')], ...gap];
	const body = bodyLines(state, surface.height - heading.length - gap.length);
	for (const [y, line] of [...heading, ...body].entries()) writeLine(surface, LEFT_MARGIN, y, line, theme);
}

/** Where the theme has no colour for a panel, a line parts it from the board. */
export function drawPanelBackground(surface: Surface, {colours}: Theme): void {
	surface.backgrounds.fill(colours.panel);
	if (colours.panel !== colours.paper) return;
	for (let y = 0; y < surface.height; y++) surface.put(0, y, '│', colours.muted);
}

/** At most `rows` lines. When they are few, the pseudocode is the first thing to go. */
function bodyLines({lanes, playback, cursor, quiz}: LabState, rows: number): Phrase[][] {
	const lane = lanes[0]!;
	const {recording} = lane;
	if (!recording.hasBegun) return [[say('Working out how far to search…', 'muted')]];
	const step = lane.stepWithin(playback.step);
	const isQuiz = quiz !== undefined;

	const code = [...codeOrOutput(lane, playback.step, rows), blankLine];
	const inspector = cursor === undefined || isQuiz ? [] : [...inspectorLines(lane, step, cursor, rows), blankLine];
	const essentials = [...inspector, counterLine(recording, step)];
	const hasSpaceForCode = code.length + essentials.length + FEWEST_FRONTIER_ROWS <= rows;
	const top = hasSpaceForCode ? [...code, ...essentials] : essentials;

	const frontierRows = Math.min(MOST_FRONTIER_ROWS, rows - top.length);
	return [...top, ...explainedTable(recording, step, frontierRows, isQuiz)];
}

/** The frontier's table, with what its symbols mean at the foot of its space, if that leaves it a few rooms. */
function explainedTable(recording: Recording, step: number, rows: number, isQuiz: boolean): Phrase[][] {
	const key = symbolLines(recording.algorithm);
	const tableRows = rows - key.length;
	if (tableRows < FEWEST_FRONTIER_ROWS) return frontierTable(recording, step, rows, isQuiz);
	const table = frontierTable(recording, step, tableRows, isQuiz);
	const padding = Array.from({length: tableRows - table.length}, () => blankLine);
	return [...table, ...padding, ...key];
}

/** The user's own program has no pseudocode, so what it printed is shown, in at most half the panel. */
function codeOrOutput(lane: Lane, step: number, panelRows: number): Phrase[][] {
	if (lane.logged) return printedLines(lane.logged, step, Math.floor(panelRows / 2));
	return codeLines(lane, step);
}

/** What the program printed besides its log. It always takes the same space, so that the queue below stands still. */
function printedLines(logged: LoggedAlgorithm, step: number, mostRows: number): Phrase[][] {
	const printed = printedAt(logged, step).flatMap(line => asAscii(line).match(PRINTED_ROW) ?? []);
	const heading = [stress(printed.length > 0 ? 'It printed' : 'It printed nothing else here', 'muted')];
	const rows = Math.min(MOST_PRINTED_ROWS, mostRows - 1);
	// Too many lines lose their middle.
	const lastLines = printed.slice(-(rows - 2));
	const shown = printed.length > rows ? [...printed.slice(0, 1), '…', ...lastLines] : printed;
	return [heading, ...Array.from({length: rows}, (_, row) => [say(shown[row] ?? '')])];
}

/** The panel's cells hold only glyphs that are one column wide. */
function asAscii(line: string): string {
	return printable(line.replaceAll('\t', ' ')).replaceAll(/[^ -~]/gu, '?');
}

/** The pseudocode, with a pointer at the line being run. Its last line stands for reading the way back. */
function codeLines(lane: Lane, step: number): Phrase[][] {
	const listing = listingAt(lane.recording, lane.stepWithin(step));
	const isReadingBack = step > lane.recording.steps;
	const lines = isReadingBack ? listing.lines.with(-1, 'follow parents back to the start') : listing.lines;
	const current = isReadingBack ? lines.length - 1 : listing.lit;
	return lines.map((text, index) => [index === current ? stress(`►${text}`, 'warning') : say(` ${text}`, 'muted')]);
}

function counterLine(recording: Recording, step: number): Phrase[] {
	const line: Phrase[] = [
		say('taken ', 'muted'),
		{text: grouped(recording.expandedAt(step)), bold: true},
		say('  frontier ', 'muted'),
		{text: grouped(recording.frontierSizeAt(step)), bold: true},
	];
	if (recording.algorithm.name === 'iddfs') {
		line.push(say('  limit ', 'muted'), stress(String(recording.roundAt(step))));
	}
	return line;
}

/** A room's name, its exits, and how the search has reached it. */
function inspectorLines(lane: Lane, step: number, room: number, panelRows: number): Phrase[][] {
	const {maze} = lane.recording.rules;
	const cell = maze.cells[room]!;
	const heading = [{text: `Room ${roomName(maze, room)}`, bold: true}, say(`  ${typeOf(cell)!.name}`, 'muted')];
	if (cell === Cell.wall) return [heading];

	const mostExits = Math.max(FEWEST_EXITS, Math.floor(panelRows / 4));
	const mostStates = Math.max(FEWEST_STATES, Math.floor((panelRows - ROWS_BESIDES_STATES) / ROWS_FOR_A_STATE));
	const visits = inspect(lane, room, step, mostStates).map(line => [say(line)]);
	return [heading, ...exitLines(lane, step, room, mostExits), ...visits];
}

function exitLines(lane: Lane, step: number, room: number, most: number): Phrase[][] {
	const exits = lane.exitsOf(room, step);
	const lines = exits.slice(0, most).map(exit => {
		const tone = exit.kind === 'refused' ? 'muted' : 'accent';
		return [say(` ${exitLine(lane.recording.rules, exit)}`, tone)];
	});
	if (exits.length > most) lines.push([say(' and more', 'muted')]);
	return lines;
}
