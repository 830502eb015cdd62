import type {Lane} from '../../lab/lane.js';
import {grouped, groupedPlural} from '../../support/text.js';
import {say, type Phrase} from '../paint/phrase.js';

/** The text in each column of one line. */
type Row = Readonly<Record<'name' | 'way' | 'cost' | 'taken' | 'frontier', string>>;

const longHeadings: Row = {
	name: '',
	way: 'steps in way',
	cost: 'cost',
	taken: 'states taken',
	frontier: 'largest frontier',
};
const shortHeadings: Row = {name: '', way: 'way', cost: 'cost', taken: 'taken', frontier: 'frontier'};

const WIDTH_FOR_LONG_HEADINGS = 76;
const NAME_WIDTH = 18;
/** As in 999,999. */
const NUMBER_WIDTH = 7;
const COLUMN_GAP = 2;
const UNKNOWN = '…';

/** The results of a race at a step: a line of headings, and one for each search, which is dim until it has ended. */
export function raceTable(lanes: readonly Lane[], step: number, width: number): Phrase[][] {
	const headings = width >= WIDTH_FOR_LONG_HEADINGS ? longHeadings : shortHeadings;
	const columns: ReadonlyArray<keyof Row> = lanes[0]!.recording.rules.hasCosts
		? ['way', 'cost', 'taken', 'frontier']
		: ['way', 'taken', 'frontier'];

	function numbersOf(row: Row): string {
		const widthOf = (column: keyof Row): number => Math.max(headings[column].length, NUMBER_WIDTH) + COLUMN_GAP;
		return columns.map(column => row[column].padStart(widthOf(column))).join('');
	}

	// On a narrow screen it is the names that are cut.
	const nameWidth = Math.max(1, Math.min(NAME_WIDTH, width - numbersOf(headings).length));
	function lineOf(row: Row, tone?: 'muted'): Phrase[] {
		return [say(row.name.slice(0, nameWidth).padEnd(nameWidth) + numbersOf(row), tone)];
	}

	const results = lanes.map(lane =>
		lane.hasEndedAt(step) ? lineOf(finalRow(lane)) : lineOf(pendingRow(lane, step), 'muted'),
	);
	return [lineOf(headings, 'muted'), ...results];
}

/** How many states a search has taken by a step, as in `24 taken`. */
export function takenInBrief(lane: Lane, step: number): string {
	return `${takenBy(lane, step)} taken`;
}

function takenBy(lane: Lane, step: number): string {
	return grouped(lane.recording.expandedAt(lane.stepWithin(step)));
}

/** How a racer stands, as a few short facts with the most telling first: `way 13`, `24 taken`. */
export function resultsInBrief(lane: Lane, step: number): string[] {
	const work = takenInBrief(lane, step);
	if (!lane.hasEndedAt(step)) {
		if (!lane.recording.ending) return [work];
		// Racers keep in step, so it is the steps left that tell them apart.
		const stepsLeft = groupedPlural(lane.recording.steps - step, 'step');
		return [`${stepsLeft} to go`, work];
	}
	const {way, cost} = finalRow(lane);
	const {ending, rules, algorithm} = lane.recording;
	if (ending?.route === undefined) return algorithm.explores ? [work] : [way, work];
	return [rules.hasCosts ? `cost ${cost}` : `way ${way}`, work];
}

function pendingRow(lane: Lane, step: number): Row {
	const {recording} = lane;
	const isCutOff = lane.cutOff !== undefined && step >= recording.steps;
	return {
		name: recording.algorithm.title,
		way: isCutOff ? 'cut off' : UNKNOWN,
		cost: UNKNOWN,
		taken: takenBy(lane, step),
		frontier: UNKNOWN,
	};
}

function finalRow(lane: Lane): Row {
	const {recording} = lane;
	const {rules} = recording;
	const route = recording.ending?.route;
	return {
		name: recording.algorithm.title,
		way: route ? grouped(route.actions.length) : whyNoWay(lane),
		cost: route && rules.hasCosts ? grouped(rules.costAlong(route)) : '-',
		taken: grouped(recording.expandedAt(recording.steps)),
		frontier: grouped(recording.largestFrontier),
	};
}

function whyNoWay({recording, logged}: Lane): string {
	// A search that only explores was not looking for one.
	if (recording.algorithm.explores) return '-';
	return logged?.judged.fault ? 'wrong' : 'no way';
}
