// The listing that the lab shows beside a search, with the line that each step carries out.

import type {Algorithm} from '../search/algorithms.js';
import type {Recording} from '../solve/recording.js';
import {isGoalAt} from './narration.js';

// Every listing has five lines. These are the lines of a search that takes rooms from a frontier...
const BEGIN = 0;
const TAKE = 1;
const STOP = 2;
const ADD = 3;
const REPEAT = 4;
// ...and these take the place of the middle three in a search that keeps a path.
const CHECK_TOP = 1;
const PUSH = 2;
const BACK_UP = 3;

const ADD_UNSEEN = '  add each unseen neighbour';
const ADD_CHEAPER = '  add new or cheaper neighbours';

function frontierListing(take: string, add: string, store: 'queue' | 'stack' = 'queue'): string[] {
	const begin = store === 'queue' ? 'put the start in the queue' : 'put the start on the stack';
	return [begin, take, '  if it is a goal: stop', add, `repeat until the ${store} is empty`];
}

function pathListing(checkTop: string, push: string, repeat = 'repeat until the stack is empty'): string[] {
	return ['push the start on the stack', checkTop, push, '  if there is none: pop, back up', repeat];
}

const pseudocode: Record<Algorithm['name'], readonly string[]> = {
	bfs: frontierListing('take the oldest room', ADD_UNSEEN),
	stack: frontierListing('take the newest room', ADD_UNSEEN, 'stack'),
	dijkstra: frontierListing('take the room with least cost g', ADD_CHEAPER),
	astar: frontierListing('take the room with least f = g+h', ADD_CHEAPER),
	greedy: frontierListing('take the room with least h', ADD_UNSEEN),
	dfs: pathListing('if the top is a goal: stop', 'push one unseen neighbour'),
	relax: pathListing('if the top is a goal: keep cost', 'push a new or cheaper neighbour'),
	walk: pathListing('mark the top as visited', 'push one unseen neighbour'),
	iddfs: pathListing(
		'if the top is a goal: stop',
		'push a neighbour within the limit',
		'if empty: raise the limit, repeat',
	),
	log: [],
	bidirectional: [
		'queue the start, and the goals',
		"take this side's oldest room",
		'  if the sides have met: stop',
		ADD_UNSEEN,
		'change sides after each layer',
	],
	wall: [
		'put your right hand on a wall',
		'go to the next room',
		'  if it is a goal: stop',
		'  try right, ahead, left, back',
		'stop if this is a circle',
	],
};

/** The algorithm in a few lines, and the one that this step carried out. */
export function listingAt(recording: Recording, step: number): {lines: readonly string[]; lit: number} {
	return {lines: pseudocode[recording.algorithm.name], lit: lineAt(recording, step)};
}

function lineAt(recording: Recording, step: number): number {
	if (step === 0) return BEGIN;
	const {ending} = recording;
	const isLast = step === recording.steps && ending !== undefined;
	const hasFailed = isLast && ending.route === undefined;
	if (hasFailed || step === recording.roundBeganAt(step)) return REPEAT;
	if (recording.keepsPath) return pathLineAt(recording, step);
	if (isLast) return STOP;
	const hasAdded = recording.entriesAt(step) > recording.entriesAt(step - 1);
	return hasAdded ? ADD : TAKE;
}

function pathLineAt(recording: Recording, step: number): number {
	if (recording.isBackingAt(step)) return BACK_UP;
	return step === 1 || isGoalAt(recording, step) ? CHECK_TOP : PUSH;
}
