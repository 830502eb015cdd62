// Puts the difference between the searches of two mazes into words.

import type {Rules} from '../maze/maze-rules.js';
import type {Action} from '../maze/moves.js';
import type {Task} from '../support/task.js';
import {grouped, plural} from '../support/text.js';
import type {Lane} from './lane.js';
import type {Racers} from './racers.js';
import {Searches} from './searches.js';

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

/** Such as "13 steps, was 9; 143 rooms taken, was 24". In a race each search is named, and has fewer words. */
export function whatChanged(lanes: readonly Lane[], before: ReadonlyArray<Result | undefined>): string {
	if (lanes.length === 1) return `${changeOf(lanes[0]!, before[0], false)}.`;
	const changes = lanes.map(
		(lane, index) => `${lane.recording.algorithm.name}: ${changeOf(lane, before[index], true)}.`,
	);
	return changes.join(' ');
}

function changeOf(lane: Lane, was: Result | undefined, isBrief: boolean): string {
	const now = resultOf(lane);
	if (now === undefined) return lane.isFinished ? 'Cut off' : 'Searching';
	const {algorithm, rules, space} = lane.recording;
	const parts: string[] = [];
	if (!algorithm.explores) parts.push(wayChange(now, was));
	if (now.cost !== undefined && rules.hasCosts) parts.push(`cost ${grouped(now.cost)}${wasNumber(was?.cost)}`);
	const taken = isBrief ? grouped(now.taken) : plural(now.taken, space.layers === 1 ? 'room' : 'state');
	parts.push(`${taken} taken${wasNumber(was?.taken)}`);
	return parts.join('; ');
}

function wayChange(now: Result, was: Result | undefined): string {
	const way = now.steps === undefined ? 'No way' : plural(now.steps, 'step');
	if (was === undefined) return way;
	if (was.steps === undefined) return `${way}, was none`;
	return `${way}, was ${now.steps === undefined ? plural(was.steps, 'step') : grouped(was.steps)}`;
}

function wasNumber(count: number | undefined): string {
	return count === undefined ? '' : `, was ${grouped(count)}`;
}
