import {linkOf} from '../../lab/exits.js';
import {circumstances, nameOf, shownEstimate} from '../../lab/words/narration.js';
import {isRecursive} from '../../lab/words/pseudocode.js';
import {meaningOf, symbolsOf} from '../../lab/words/symbols.js';
import {roomName} from '../../maze/maze.js';
import {actionNames} from '../../maze/moves.js';
import {rankOf, usesEstimate, type Algorithm} from '../../search/algorithms.js';
import {frontierAt} from '../../solve/recorded-frontier.js';
import type {Recording} from '../../solve/recording.js';
import {circumstancesOf} from '../../solve/world-words.js';
import {grouped} from '../../support/text.js';
import {lengthOf, say, stress, type Phrase} from '../paint/phrase.js';
import type {Extent} from '../paint/surface.js';

/** For each kind of frontier: the name of each list in it, and the end that a list is read from. */
const kinds: Record<Algorithm['frontier'], {names: readonly string[]; first: string}> = {
	queue: {names: ['Queue'], first: 'front'},
	'two queues': {names: ["Start's queue", "Goal's queue"], first: 'front'},
	stack: {names: ['Stack'], first: 'top'},
	path: {names: ['Stack'], first: 'top'},
	list: {names: ['Waiting'], first: 'oldest'},
	'priority queue': {names: ['Priority queue'], first: 'next'},
};

/** Above a table's entries are its title and the headings of its columns. */
const TABLE_HEAD_ROWS = 2;
const NARROWEST_NUMBER = 2;
/** What ends a strip that has no space for all of its list. */
const ELLIPSIS = ' …';
/** No entry in a strip takes fewer columns than this. */
const NARROWEST_STRIP_ENTRY = 2;

/** One list of a frontier. Only a search from both ends has a second, which is the backward one. */
type List = {readonly name: string; readonly isBackward: boolean};

/** The names of a frontier's lists. The right-hand rule keeps no frontier, and so has none. */
export function listNames({name, frontier}: Algorithm): readonly string[] {
	return name === 'wall' ? [] : kinds[frontier].names;
}

function listsOf({algorithm}: Recording): List[] {
	return listNames(algorithm).map((name, index) => ({name, isBackward: index > 0}));
}

/**
 * The frontier at a step, as a table of at most `rows` lines. In a quiz its order would give the answer away, so it is
 * in reading order, with a column that says when each room came.
 */
export function frontierTable(recording: Recording, step: number, rows: number, isQuiz: boolean): Phrase[][] {
	if (isRecursive(recording.algorithm)) return callStack(recording, step, rows);
	const lists = listsOf(recording);
	const hidesOrder = isQuiz && !recording.keepsPath;
	const order = hidesOrder ? 'in reading order' : `${kinds[recording.algorithm.frontier].first} first`;

	return lists.flatMap(({name, isBackward}) => {
		const space = Math.max(1, Math.floor(rows / lists.length) - TABLE_HEAD_ROWS);
		// Asking for one too many tells whether they all fit.
		const waiting = frontierAt(recording, step, space + 1, isBackward);
		const allFit = waiting.length <= space;
		const shown = allFit ? waiting : waiting.slice(0, space - 1);
		if (hidesOrder) shown.sort((a, b) => recording.roomOf(a) - recording.roomOf(b));

		const lines = [[stress(`${name}, ${order}`)], ...entryRows(recording, step, shown, hidesOrder)];
		if (waiting.length === 0) lines.push([say('empty', 'muted')]);
		if (!allFit) {
			// The recording counts two queues together.
			const left = recording.frontierSizeAt(step) - shown.length;
			lines.push([say(lists.length > 1 ? 'and more' : `and ${grouped(left)} more`, 'muted')]);
		}
		return lines;
	});
}

/** The calls that have not returned, such as `dfs(1,2)  went down`. Each but the newest waits for the one above it. */
function callStack(recording: Recording, step: number, rows: number): Phrase[][] {
	const title = [stress('Call stack, newest first')];
	const size = recording.frontierSizeAt(step);
	if (size === 0) return [title, [say('every call has returned', 'muted')]];

	const space = Math.max(1, rows - 1);
	const entries = frontierAt(recording, step, size <= space ? size : space - 1);
	const calls = entries.map(entry => callOf(recording, entry));
	const callWidth = Math.max(...calls.map(call => call.length));
	const lines = entries.map((entry, index) => {
		const isNew = recording.addedAt.at(entry) === step;
		const doing = index === 0 ? 'running' : `went ${actionNames[linkOf(recording, entries[index - 1]!)!.move.action]}`;
		const state = circumstances(recording, entry);
		return [say(calls[index]!.padEnd(callWidth), isNew ? 'good' : undefined), say(`  ${state || doing}`, 'muted')];
	});
	if (entries.length < size) lines.push([say(`and ${grouped(size - entries.length)} more`, 'muted')]);
	return [title, ...lines];
}

function callOf(recording: Recording, entry: number): string {
	const {name} = recording.algorithm;
	const cost = name === 'relax' ? `, g=${recording.costs.at(entry)}` : '';
	return `${name}(${nameOf(recording, entry)}${cost})`;
}

/** What the symbols in the table mean, two to a line. */
export function symbolLines(algorithm: Algorithm): Phrase[][] {
	if (listNames(algorithm).length === 0) return [];
	const lines: Phrase[][] = [];
	for (const [index, symbol] of symbolsOf(algorithm).entries()) {
		const item = [stress(symbol), say(`: ${meaningOf(symbol, algorithm)}`, 'muted')];
		if (index % 2 === 0) lines.push(item);
		else lines.at(-1)!.push(say('  '), ...item);
	}
	return lines;
}

/** A line of headings, and a line for each entry: its room, its numbers, a `+` if it is new, and the rest of its state. */
function entryRows(recording: Recording, step: number, entries: readonly number[], showsArrival: boolean): Phrase[][] {
	const {rules} = recording;
	const headings = usesEstimate(recording.algorithm) ? ['g', 'h', 'f'] : ['g'];
	if (showsArrival) headings.push('came');
	const numberRows = entries.map(entry => numbersOf(recording, entry, showsArrival));

	const longestName = roomName(rules.maze, rules.maze.cells.length - 1);
	const nameWidth = Math.max('room'.length, longestName.length) + 1;
	const numberLengths = [...headings, ...numberRows.flat()].map(text => text.length);
	const numberWidth = Math.max(NARROWEST_NUMBER, ...numberLengths) + 1;
	function aligned(name: string, numbers: readonly string[]): string {
		return name.padEnd(nameWidth) + numbers.map(number => number.padStart(numberWidth)).join('');
	}

	const stateHeadings = circumstancesOf(rules, recording.from).map(({name}) => name);
	const headingLine = [say(`${aligned('room', headings)}   ${stateHeadings.join(' ')}`, 'muted')];
	const entryLines = entries.map((entry, index) => {
		const isNew = recording.addedAt.at(entry) === step;
		const columns = aligned(nameOf(recording, entry), numberRows[index]!);
		return [say(`${columns} ${isNew ? '+' : ' '} ${stateColumns(recording, entry)}`, isNew ? 'good' : undefined)];
	});
	return [headingLine, ...entryLines];
}

function numbersOf(recording: Recording, entry: number, showsArrival: boolean): string[] {
	const {algorithm} = recording;
	const cost = recording.costs.at(entry);
	const numbers = [cost];
	if (usesEstimate(algorithm)) {
		const estimate = recording.estimateOf(entry);
		numbers.push(estimate, rankOf(algorithm, cost, estimate));
	}
	// Entries are numbered from 0 in the order in which they came.
	if (showsArrival) numbers.push(entry + 1);
	return numbers.map(shownEstimate);
}

/** What tells a state from others in its room, such as the gates or the keys held. */
function stateColumns(recording: Recording, entry: number): string {
	const parts = circumstancesOf(recording.rules, recording.positionOf(entry));
	return parts.map(({name, inBrief}) => inBrief.padEnd(name.length)).join(' ');
}

/** The frontier in a few lines for a race, such as `Queue: 5,5 4,4 +2,5`. Those that this step added have a `+`. */
export function frontierStrip(recording: Recording, step: number, width: number, rows: number): Phrase[][] {
	if (!recording.hasBegun) return [];
	const lists = listsOf(recording);
	const rowsEach = Math.max(1, Math.floor(rows / lists.length));
	return lists.slice(0, rows).flatMap(list => listStrip(recording, step, list, {width, height: rowsEach}));
}

function listStrip(recording: Recording, step: number, list: List, {width, height}: Extent): Phrase[][] {
	const mostThatFit = Math.floor((width * height) / NARROWEST_STRIP_ENTRY);
	const lines = [[stress(`${list.name}:`, 'muted')]];
	for (const entry of frontierAt(recording, step, mostThatFit, list.isBackward)) {
		const isNew = recording.addedAt.at(entry) === step;
		const word = say(` ${isNew ? '+' : ''}${nameOf(recording, entry)}`, isNew ? 'good' : undefined);
		const line = lines.at(-1)!;
		if (lengthOf([...line, word]) <= width - ELLIPSIS.length) {
			line.push(word);
		} else if (lines.length < height) {
			lines.push([word]);
		} else {
			line.push(say(ELLIPSIS, 'muted'));
			break;
		}
	}
	return lines;
}
