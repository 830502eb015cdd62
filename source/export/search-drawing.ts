// What is drawn of a search, for slides, worksheets and the page of steps: its result, or how it stands after one step.

import {listNames} from '../board/panels/frontier.js';
import type {Lane} from '../lab/lane.js';
import {nameOf, numberOf, sentenceAt} from '../lab/words/narration.js';
import {SEEN} from '../maze/fast/room-bits.js';
import type {Rules} from '../maze/maze-rules.js';
import {hasFacingGaps} from '../maze/maze.js';
import type {Action} from '../maze/moves.js';
import {specialRoomTypes, symbolsInWords} from '../maze/rooms.js';
import type {Algorithm} from '../search/algorithms.js';
import {frontierAt} from '../solve/recorded-frontier.js';
import {NONE} from '../solve/recording-indexes.js';
import type {Recording} from '../solve/recording.js';
import {runChosen} from '../solve/run.js';
import type {Task} from '../support/task.js';
import type {Drawing} from './drawing.js';
import {slideLines} from './svg-text.js';

/** What a search adds to the drawing of a bare maze. */
export type Overlay = Partial<Omit<Drawing, 'rules' | 'title'>>;

/** The way that a search finds or, with none, the rooms that it reaches. */
export function* solutionDrawing(rules: Rules, algorithm?: Algorithm, order?: readonly Action[]): Task<Overlay> {
	const solving = yield* runChosen(rules, algorithm, {order});
	const route = yield* solving.traceRoute();
	const verdict = solving.verdict(route);
	if (route) return {captions: [verdict], route};

	const {reached} = solving.tree;
	return {
		captions: [verdict, 'Shaded rooms can be reached.'],
		markAt: room => (reached[room]! & SEEN ? 'examined' : undefined),
	};
}

/** The marks and the numbers on the rooms after a step. */
export function drawingAt(lane: Lane, step: number): Pick<Drawing, 'moment' | 'markAt' | 'labelAt'> {
	return {moment: lane.positionAt(step), markAt: lane.marksAt(step), labelAt: room => labelOf(lane, room, step)};
}

function labelOf(lane: Lane, room: number, step: number): string | undefined {
	const {recording} = lane;
	const entry = lane.numberedEntryIn(room, step);
	if (entry === NONE) return undefined;
	const rank = numberOf(recording, entry, 'f');
	if (recording.algorithm.ranksBy !== 'g+h') return rank;
	return `${rank}\n${numberOf(recording, entry, 'g')}+${numberOf(recording, entry, 'h')}`;
}

/** Says what the marks and numbers of `drawingAt` mean. */
export function keyCaption(algorithm: Algorithm): string {
	return `Bold: current. Dashed: frontier. Shaded: examined. Numbers: ${numbersInWords(algorithm)}.`;
}

function numbersInWords({ranksBy}: Algorithm): string {
	if (ranksBy === 'g+h') return 'f, above g+h';
	return ranksBy === 'h' ? 'the estimate h' : 'the cost so far';
}

/** Each list of the frontier, next first, as in "(1,2) (2,1) and 3 more". No more than `most` entries are named. */
export function frontierCaptions(
	recording: Recording,
	step: number,
	most: number,
	nameEntry = (entry: number): string => `(${nameOf(recording, entry)})`,
): string[] {
	const listCount = listNames(recording.algorithm).length;
	if (listCount === 0) return [];
	if (listCount === 1) {
		return [listInWords(frontierAt(recording, step, most).map(nameEntry), recording.frontierSizeAt(step))];
	}

	// A recording counts both sides together, so the length of one is found by listing it all.
	return [false, true].map(isGoalSide => {
		const entries = frontierAt(recording, step, Infinity, isGoalSide);
		return listInWords(entries.slice(0, most).map(nameEntry), entries.length);
	});
}

function listInWords(names: readonly string[], length: number): string {
	if (length === 0) return 'empty';
	const more = length > names.length ? ` and ${length - names.length} more` : '';
	return names.join(' ') + more;
}

const FRONTIER_ON_A_SLIDE = 8;
/** The lines that a slide keeps for each of its captions. */
const slideRows = {sentence: 3, list: 2, result: 1};

/** One step as a slide, with what the step did and the frontier written beneath. */
export function slideAt(lane: Lane, step: number): Overlay {
	const {recording} = lane;
	const {algorithm, ending} = recording;
	const names = listNames(algorithm);
	const lists = frontierCaptions(recording, step, FRONTIER_ON_A_SLIDE).flatMap((rooms, side) =>
		slideLines(`The ${names[side]!.toLowerCase()}, next first: ${rooms}`, slideRows.list),
	);
	const captions = [
		...slideLines(`${algorithm.title}, step ${step}: ${sentenceAt(recording, step)}`, slideRows.sentence),
		...lists,
		...slideLines(ending?.line ?? '', slideRows.result),
		keyCaption(algorithm),
	];
	return {...drawingAt(lane, step), isSlide: true, route: ending?.route, captions};
}

export const WRAP_CAPTION = 'A small arrowhead outside the board marks a way over the edge, to the opposite side.';

/** A short line for each special room in a maze, so that a drawing explains itself. */
export function ruleCaptions({census, maze}: Rules): string[] {
	const captions = specialRoomTypes
		.filter(type => census.has(type))
		.map(type => `${type.printedAs ?? symbolsInWords(type)} ${type.name}: ${type.help}`);
	if (maze.wrap && hasFacingGaps(maze)) captions.push(WRAP_CAPTION);
	return captions;
}
