// The legends of a page of steps, as HTML. Each picture in them is drawn by the code that draws the board.

import {namedMarks} from '../board/scenes/search-marks.js';
import type {Lane} from '../lab/lane.js';
import {meaningOf, symbolsOf} from '../lab/words/symbols.js';
import {Cell, cellsOf, symbolOf} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {hasFacingGaps} from '../maze/maze.js';
import type {Position} from '../maze/moves.js';
import {typeOf} from '../maze/rooms.js';
import type {Rule} from '../maze/rules/rule.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Mark} from '../solve/marks.js';
import {WRAP_CAPTION} from './search-drawing.js';
import {markShape, WAY_STYLE} from './svg-marks.js';
import {ROOM, roomShape} from './svg-rooms.js';
import {escaped} from './svg-text.js';
import {ruleSentences} from './worksheet-rules.js';

function swatch(shapes: string): string {
	return `<svg class="swatch" viewBox="0 0 ${ROOM} ${ROOM}" aria-hidden="true">${shapes}</svg>`;
}

function item(shapes: string, words: string): string {
	return `<span class="item">${swatch(shapes)} ${escaped(words)}</span> `;
}

function markItem(mark: Mark, words: string): string {
	const line = mark === 'path' ? `<path d="M0 ${ROOM / 2}H${ROOM}" ${WAY_STYLE}/>` : '';
	return item(markShape(mark) + line, words);
}

/** The marks that these searches leave. */
export function marksLegend(lanes: readonly Lane[]): string {
	const algorithms = lanes.map(({recording}) => recording.algorithm);
	const items = namedMarks(algorithms).map(({mark, text}) => markItem(mark, text));
	if (lanes.some(({logged}) => logged?.judged.fault))
		items.push(markItem('detour', 'wrong'), markItem('hint', 'missed'));
	return items.join('');
}

/** Which numbers a search writes in its rooms. `numbersLegend` explains the letters. */
export function numbersInRooms({ranksBy}: Algorithm): string {
	if (ranksBy === 'g+h') return 'f, above g+h';
	return ranksBy === 'h' ? 'h' : 'g';
}

/** What the numbers in the rooms and in the frontier are. */
export function numbersLegend(lanes: readonly Lane[]): string {
	const meanings = new Set<string>();
	for (const {recording} of lanes) {
		const {algorithm} = recording;
		for (const symbol of ['g' as const, ...symbolsOf(algorithm)]) {
			// A race has no tables, and there the only f is that of A*.
			const isUnused = lanes.length > 1 && (symbol === '+' || (symbol === 'f' && algorithm.ranksBy === 'h'));
			if (!isUnused) meanings.add(`${symbol} = ${meaningOf(symbol, algorithm)}`);
		}
	}
	const sentences = [`${[...meanings].join('; ')}.`];
	if (lanes[0]!.recording.rules.layers > 1) {
		sentences.push(
			'A room can be reached in several states. Its number is that of the state in hand, or else of its newest.',
		);
	}
	return escaped(sentences.join(' '));
}

/** Gives a function that says which of the rooms that open and shut, such as gates, are open at a moment. */
export function gateLegend(rules: Rules): (moment: Position) => string {
	// Rooms with the same symbol open and shut together, so any one stands for them all.
	const roomByCell = new Map<number, number>();
	for (const [room, cell] of rules.maze.cells.entries()) {
		if (cell !== Cell.wall && typeOf(cell)!.does?.shuts) roomByCell.set(cell, room);
	}
	const samples = [...roomByCell].toSorted(([a], [b]) => a - b);

	return ({turn, world}) => {
		const items = samples.map(([cell, room]) => {
			const isShut = rules.whyShut(room, turn, world) !== undefined;
			return item(roomShape(cell, isShut), `${typeOf(cell)!.name} ${symbolOf(cell)} is ${isShut ? 'shut' : 'open'}`);
		});
		return items.join('');
	};
}

/** Each rule of the maze in full, after pictures of its rooms. */
export function rulesLegend(rules: Rules): string {
	const {maze} = rules;
	const paragraphs = rules.inUse.map(rule => `${picturesOf(rule, rules)} ${escaped(ruleSentences(rule).join(' '))}`);
	if (maze.wrap && hasFacingGaps(maze)) paragraphs.push(WRAP_CAPTION);
	return paragraphs.map(paragraph => `<p>${paragraph}</p>\n`).join('');
}

/** Rooms that open and shut are left to `gateLegend`, which shows them as they are at each step. */
function picturesOf(rule: Rule, {census}: Rules): string {
	const steadyTypes = rule.rooms.filter(type => type.does?.shuts === undefined);
	const cells = steadyTypes.flatMap(type => cellsOf(type).find(cell => census.count(cell) > 0) ?? []);
	return cells.map(cell => swatch(roomShape(cell, false))).join('');
}
