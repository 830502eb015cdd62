// Puts the difference between the searches of two mazes into words.

import type {Rules} from '../../maze/maze-rules.js';
import type {Action} from '../../maze/moves.js';
import type {Task} from '../../support/task.js';
import {grouped, groupedPlural} from '../../support/text.js';
import type {Lane} from '../lane.js';
import type {Racers} from '../state/racers.js';
import {Searches} from '../searches.js';

/** How a search ended. Without a way, it has no steps and no cost. */
export type Result = {readonly steps?: number; readonly cost?: number; readonly taken: number};

/** Undefined for a search that is still running, or was cut off. */
function resultOf({recording}: Lane): Result | undefined {
	if (recording.ending === undefined) return undefined;
	const {route} = recording.ending;
	const taken = recording.expandedAt(recording.steps);
	return {steps: route?.actions.length, cost: route && recording.rules.costAlong(route), taken};
}

/** Runs some searches from a maze's start, and keeps only their results. */
export function* findResults(rules: Rules, racers: Racers, order?: readonly Action[]): Task<Array<Result | undefined>> {
	const searches = new Searches({rules, from: rules.origin, order}, racers);
	yield* searches.record();
	return searches.lanes.map(resultOf);
}

/** Such as "13 steps, was 9; 143 rooms taken, was 24." `before` has a result for each lane, once they are known. */
export function whatChanged(lanes: readonly Lane[], before: ReadonlyArray<Result | undefined>): string {
	const results = lanes.map(resultOf);
	if (!results.every(result => result !== undefined)) {
		return lanes.every(lane => lane.isFinished) ? 'The maze has changed, and a search was cut off.' : 'Searching…';
	}
	return lanes.length === 1 ? changeOfOne(lanes[0]!, results[0]!, before[0]) : changeOfRace(lanes, results, before);
}

function changeOfOne({recording}: Lane, now: Result, was: Result | undefined): string {
	const {algorithm, rules, space} = recording;
	const parts: string[] = [];
	if (!algorithm.explores) {
		const way = now.steps === undefined ? 'No way' : groupedPlural(now.steps, 'step');
		parts.push(way + wasWords(was, 'steps'));
	}
	if (now.cost !== undefined && rules.hasCosts) parts.push(`cost ${grouped(now.cost)}${wasWords(was, 'cost')}`);
	parts.push(`${groupedPlural(now.taken, space.layers === 1 ? 'room' : 'state')} taken${wasWords(was, 'taken')}`);
	return `${parts.join('; ')}.`;
}

/** A race of two fits one line: "Steps: bfs 15, was 9; astar 15, was 9. Taken: 74, was 60; 44, was 21." */
function changeOfRace(
	lanes: readonly Lane[],
	now: readonly Result[],
	before: ReadonlyArray<Result | undefined>,
): string {
	const changes = (measure: keyof Result): string[] =>
		now.map((result, index) => numberOrNone(result[measure]) + wasWords(before[index], measure));
	const {hasCosts} = lanes[0]!.recording.rules;
	const ways = changes(hasCosts ? 'cost' : 'steps');
	const namedWays = lanes.map(({recording}, index) => `${recording.algorithm.name} ${ways[index]}`);
	return `${hasCosts ? 'Cost' : 'Steps'}: ${namedWays.join('; ')}. Taken: ${changes('taken').join('; ')}.`;
}

function wasWords(was: Result | undefined, measure: keyof Result): string {
	return was === undefined ? '' : `, was ${numberOrNone(was[measure])}`;
}

function numberOrNone(count: number | undefined): string {
	return count === undefined ? 'none' : grouped(count);
}
