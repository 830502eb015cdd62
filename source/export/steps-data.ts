// What a page of steps holds: the pictures and words of every step, already worked out. The page itself knows no search.

import {plainText} from '../board/paint/phrase.js';
import {frontierTable, listNames} from '../board/panels/frontier.js';
import {resultsInBrief, takenInBrief} from '../board/panels/race-table.js';
import type {Lane} from '../lab/lane.js';
import {logVerdict, printedAt} from '../lab/logged-search.js';
import {circumstances, nameOf, numberOf, readingSentence, sentenceAt} from '../lab/words/narration.js';
import {listingAt} from '../lab/words/pseudocode.js';
import {usesEstimate} from '../search/algorithms.js';
import {NONE} from '../solve/recording-indexes.js';
import type {Recording} from '../solve/recording.js';
import type {Task} from '../support/task.js';
import {capitalised, grouped} from '../support/text.js';
import {BoardChanges} from './board-changes.js';
import {frontierCaptions} from './search-drawing.js';
import {gateLegend} from './steps-legend.js';
import {movePaths} from './svg-way.js';

/** One search shows its frontier as a table of this many lines. In a race, each names this many states on one line. */
const FRONTIER_ROWS = 12;
const FRONTIER_IN_A_RACE = 6;
const STEPS_BETWEEN_PAUSES = 256;
const NO_LINE = -1;

/** Where a field is text, it is an index into `texts`. */
type RecordedStep = {
	readonly sentence: number;
	readonly work: number;
	readonly frontier: number;
	readonly printed: number;
	/** The legend of the rooms that open and shut, as HTML. */
	readonly gates: number;
	/** The lines of the pseudocode, and the one that is lit. */
	readonly code: number;
	readonly lit: number;
	/** The room to keep in view on a zoomed board. */
	readonly focus: number;
	/** The way is on show from this move on. Absent until there is a way. */
	readonly wayFrom?: number;
	/** The room, ground and contents of each change in turn. As objects they would make a page half as large again. */
	readonly changes: number[];
};

/** Each field of `RecordedStep` as a list, by step. Like values lie together, so this zips to a third of the size. */
type Columns = Record<string, unknown[]>;

/** `way` has an SVG path for each move of the way that was found. */
type RecordedLane = {readonly columns: Columns; readonly way: string[]};

export type StepsData = {readonly texts: string[]; readonly lanes: RecordedLane[]};

/** Numbers each different text, so that the page holds it once however often it is shown. */
class TextTable {
	private readonly numbers = new Map<string, number>();

	get texts(): string[] {
		return [...this.numbers.keys()];
	}

	numberOf(text: string): number {
		if (!this.numbers.has(text)) this.numbers.set(text, this.numbers.size);
		return this.numbers.get(text)!;
	}
}

export function* recordSteps(lanes: readonly Lane[]): Task<StepsData> {
	const table = new TextTable();
	const recorded: RecordedLane[] = [];
	for (const lane of lanes) recorded.push(yield* recordLane(lane, lanes.length > 1, table));
	return {texts: table.texts, lanes: recorded};
}

function* recordLane(lane: Lane, isRace: boolean, table: TextTable): Task<RecordedLane> {
	const {recording, logged} = lane;
	const {rules, ending} = recording;
	const board = new BoardChanges(lane);
	const gatesAt = gateLegend(rules);
	const frontierAt = isRace ? frontierInBrief : frontierInFull;
	const steps: RecordedStep[] = [];
	for (let step = 0; step <= lane.total; step++) {
		const searchStep = lane.stepWithin(step);
		const listing = listingAt(recording, searchStep);
		const changes = board.changesAt(step);
		steps.push({
			sentence: table.numberOf(sentenceFor(lane, step)),
			work: table.numberOf(workAt(lane, step, isRace)),
			frontier: table.numberOf(frontierAt(recording, searchStep)),
			printed: table.numberOf(logged ? printedAt(logged, step).join('\n') : ''),
			gates: table.numberOf(gatesAt(lane.positionAt(step))),
			code: table.numberOf(listing.lines.join('\n')),
			lit: step === searchStep ? listing.lit : NO_LINE,
			focus: lane.focusAt(step),
			wayFrom: lane.walkedAt(step)?.since,
			changes: changes.flatMap(({room, ground, contents}) => [room, table.numberOf(ground), table.numberOf(contents)]),
		});
		if (steps.length % STEPS_BETWEEN_PAUSES === 0) yield step;
	}
	return {columns: columnsOf(steps), way: ending?.route ? movePaths(rules, ending.route) : []};
}

function columnsOf(steps: readonly RecordedStep[]): Columns {
	const fields = Object.keys(steps[0]!) as Array<keyof RecordedStep>;
	return Object.fromEntries(fields.map(field => [field, steps.map(step => step[field])]));
}

function sentenceFor(lane: Lane, step: number): string {
	const {recording, logged, total} = lane;
	if (step === total && logged) return logVerdict(logged);
	const isReadingBack = step > recording.steps;
	const deed = isReadingBack ? readingSentence(recording, total - step) : sentenceWithState(recording, step);
	const sentence = `${capitalised(deed)}.`;
	return step === total ? `${sentence} ${recording.ending!.line}` : sentence;
}

/** Such as "state 1,1 (turn 3, gates flipped): took 1,1; …", since a room may be taken once for each of its states. */
function sentenceWithState(recording: Recording, step: number): string {
	const sentence = sentenceAt(recording, step);
	const entry = recording.currentAt(step);
	const state = entry === NONE ? '' : circumstances(recording, entry);
	return state === '' ? sentence : `state ${nameOf(recording, entry)} (${state}): ${sentence}`;
}

/** Such as "way 13, 24 taken, largest frontier 5". */
function workAt(lane: Lane, step: number, isRace: boolean): string {
	const {recording} = lane;
	if (lane.hasEndedAt(step)) {
		return [...resultsInBrief(lane, step), `largest frontier ${grouped(recording.largestFrontier)}`].join(', ');
	}
	const work = isRace ? resultsInBrief(lane, step) : [takenInBrief(lane, step)];
	return [...work, `frontier ${grouped(recording.frontierSizeAt(step))}`].join(', ');
}

function frontierInFull(recording: Recording, step: number): string {
	const lines = frontierTable(recording, step, FRONTIER_ROWS, false);
	return lines.map(line => plainText(line).trimEnd()).join('\n');
}

function frontierInBrief(recording: Recording, step: number): string {
	const names = listNames(recording.algorithm);
	const lists = frontierCaptions(recording, step, FRONTIER_IN_A_RACE, entry => entryInBrief(recording, entry));
	return lists.map((list, side) => `${names[side]}: ${list}`).join('\n');
}

/** Such as "(1,2)" or "(1,2; turn 3; f=9)". */
function entryInBrief(recording: Recording, entry: number): string {
	const {algorithm} = recording;
	const parts = [nameOf(recording, entry), circumstances(recording, entry)];
	if (usesEstimate(algorithm))
		parts.push(`${algorithm.ranksBy === 'h' ? 'h' : 'f'}=${numberOf(recording, entry, 'f')}`);
	return `(${parts.filter(part => part !== '').join('; ')})`;
}
