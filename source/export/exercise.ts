// One question of a worksheet, with its answer.

import {listNames} from '../board/panels/frontier.js';
import {Lane} from '../lab/lane.js';
import {numberOf, shownEstimate} from '../lab/words/narration.js';
import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import type {Action} from '../maze/moves.js';
import {usesEstimate, type Algorithm} from '../search/algorithms.js';
import {boundsFor} from '../solve/bounds.js';
import {estimatorFor, withEstimate} from '../solve/estimates.js';
import {NONE} from '../solve/recording-indexes.js';
import type {Recording} from '../solve/recording.js';
import {defaultAlgorithm} from '../solve/run.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import type {Task} from '../support/task.js';
import type {Drawing} from './drawing.js';
import {drawingAt, frontierCaptions, keyCaption, solutionDrawing} from './search-drawing.js';
import {mazeSentences, methodSentences, stateName, whyUnfit} from './worksheet-rules.js';

/** What a teacher asks for. With `steps`, the search is to be written down step by step. */
export type Request = {readonly algorithm?: Algorithm; readonly order?: readonly Action[]; readonly steps?: number};

/** A row for each step, which begins with its number. The first row is given on the sheet, to show how. */
export type StepTable = {
	readonly headings: readonly string[];
	readonly rows: ReadonlyArray<readonly string[]>;
	/** How many of the last columns hold a list of the frontier. */
	readonly listCount: number;
};

export type Exercise = {
	/** Heads the sheet. */
	readonly task: string;
	/** All that the answer depends on, besides the drawing. */
	readonly sentences: readonly string[];
	readonly maze: Drawing;
	readonly answer: Drawing;
	readonly table?: StepTable;
};

/** The key lists this many entries of a frontier, and counts the rest. */
const FRONTIER_LISTED = 40;

/** Throws if the question could not be answered from the sheet. */
export function* makeExercise(rules: Rules, title: string, request: Request): Task<Exercise> {
	const blank: Drawing = {rules, title, moment: rules.origin, captions: []};
	const {order, steps} = request;
	if (request.algorithm === undefined && order === undefined && steps === undefined) {
		const answer = {...blank, ...(yield* solutionDrawing(rules))};
		const sentences = [...mazeSentences(rules), shortestWayQuestion(rules)];
		return {task: 'Find the shortest way', sentences, maze: blank, answer};
	}

	const algorithm = request.algorithm ?? defaultAlgorithm(rules);
	const unfit = whyUnfit(rules, algorithm);
	if (unfit) throw refusal(algorithm, unfit);
	const maze = usesEstimate(algorithm) ? {...blank, labelAt: estimateLabels(rules, algorithm)} : blank;
	const sentences = [...mazeSentences(rules), ...methodSentences(rules, algorithm, order)];
	const task = 'Follow the search';
	if (steps === undefined) {
		yield* refuseIfBounded(rules, algorithm, order);
		const answer = {...blank, ...(yield* solutionDrawing(rules, algorithm, order))};
		const question = 'Draw the way that it finds. If it finds none, shade the rooms that it reaches.';
		return {task, sentences: [...sentences, question], maze, answer};
	}

	const lane = new Lane(rules, algorithm, rules.origin, order);
	yield* lane.record(limits.recordedEntries, steps);
	if (lane.cutOff) throw new LimitError(lane.cutOff);
	yield* refuseIfBounded(rules, algorithm, order, lane.recording);
	const answer = {...blank, ...drawingAt(lane, lane.total), captions: [keyCaption(algorithm)]};
	const question = 'Fill in a row of the table for each step. The first row is done for you.';
	return {task, sentences: [...sentences, question], maze, answer, table: stepTable(lane.recording)};
}

function shortestWayQuestion({hasCosts}: Rules): string {
	const question = hasCosts ? 'Draw a way of the least cost, and give that cost.' : 'Draw a way of the fewest steps.';
	return `${question} Any such way is right. If there is none, shade every room that can be reached.`;
}

function refusal({name}: Algorithm, reason: string): MazeError {
	return new MazeError(
		`${name} cannot be followed by hand where ${reason}, since it goes by more than a sheet can say; expected another search or another maze`,
	);
}

/** Where a room has very many states, a search is cut short by what another search found out first. A student has only the sheet. */
function* refuseIfBounded(
	rules: Rules,
	algorithm: Algorithm,
	order: readonly Action[] | undefined,
	recording?: Recording,
): Task<void> {
	const {horizon = Infinity, roomTarget = Infinity} = yield* boundsFor(rules, algorithm, {order});
	const steps = recording?.steps ?? Number.MAX_SAFE_INTEGER;
	// Stopping at the last room changes the steps, but not the way or the rooms that are reached.
	const hasReachedAll = recording !== undefined && roomsReached(recording) >= roomTarget;
	if (steps > horizon || hasReachedAll) throw refusal(algorithm, 'a room has so many states');
}

function roomsReached(recording: Recording): number {
	const rooms = new Set<number>();
	const entries = recording.entriesAt(recording.steps);
	for (let entry = 0; entry < entries; entry++) rooms.add(recording.roomOf(entry));
	return rooms.size;
}

/** Before any weight, so that they are whole numbers. */
function estimateLabels(rules: Rules, algorithm: Algorithm): Drawing['labelAt'] {
	const estimateAt = estimatorFor(withEstimate(algorithm, {weight: 1}), rules);
	return room => (rules.maze.cells[room] === Cell.wall ? undefined : shownEstimate(estimateAt(room)));
}

type NumberName = 'g' | 'h' | 'f';

/** The numbers that a search keeps for a state. It ranks by the last. */
function numbersOf({name, ranksBy}: Algorithm): NumberName[] {
	if (ranksBy === 'g+h') return ['g', 'h', 'f'];
	if (ranksBy === 'h') return ['h'];
	return ranksBy === 'g' || name === 'relax' ? ['g'] : [];
}

function stepTable(recording: Recording): StepTable {
	const {algorithm, rules} = recording;
	const numbers = numbersOf(algorithm);
	const rank = numbers.at(-1);
	const lists = listNames(algorithm);
	const nameOf = (entry: number): string => stateName(rules, recording.positionOf(entry));
	const withRank = (entry: number): string =>
		rank ? `${nameOf(entry)}\u00A0${rank}=${numberOf(recording, entry, rank)}` : nameOf(entry);

	// A search that walks about has done nothing until it stands on the start, at step 1.
	const walks = recording.keepsPath || lists.length === 0;
	const rows: string[][] = [];
	for (let step = walks ? 1 : 0; step <= recording.steps; step++) {
		const entry = recording.currentAt(step);
		rows.push([
			String(step),
			entry === NONE ? '' : nameOf(entry),
			...numbers.map(number => (entry === NONE ? '' : numberOf(recording, entry, number))),
			...frontierCaptions(recording, step, FRONTIER_LISTED, withRank),
		]);
	}

	const taken = rules.layers > 1 ? 'State taken' : 'Room taken';
	const end = algorithm.frontier === 'stack' || recording.keepsPath ? 'top' : 'next';
	const listHeadings = lists.map(list => `${list} afterwards, ${end} first`);
	return {headings: ['Step', walks ? 'Now at' : taken, ...numbers, ...listHeadings], rows, listCount: lists.length};
}
