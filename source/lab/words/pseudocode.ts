// The listing that the lab shows beside a search, with the line that each step carries out.

import type {Algorithm} from '../../search/algorithms.js';
import type {Recording} from '../../solve/recording.js';
import {isGoalAt} from './narration.js';

// The lines of a search that takes rooms from a frontier...
const BEGIN = 0;
const TAKE = 1;
const STOP = 2;
const ADD = 3;
const REPEAT = 4;
// ...and these take the place of the middle three in a search that keeps a path on a stack.
const CHECK_TOP = 1;
const PUSH = 2;
const BACK_UP = 3;
// A recursive listing begins with its heading and its test for a goal, and ends with these two, counted from the end.
const CHECK_ROOM = 1;
const CALL_FROM_END = 2;
const RETURN_FROM_END = 1;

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
	dfs: [
		'dfs(room):',
		'  mark it; if a goal: return true',
		'  for each unmarked neighbour n:',
		'    if dfs(n): return true',
		'  return false',
	],
	relax: [
		'relax(room, g):',
		'  keep g; if a goal: best = g',
		'  for each neighbour n whose new',
		'  g beats its old one, and best:',
		'    relax(n, new g)',
		'  return',
	],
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

/** Breadth-first search with no goal. */
const floodListing = pseudocode.bfs.with(STOP, '  mark it as reachable');

/** Whether a search is shown as a function that calls itself, whose stack is then the call stack. */
export function isRecursive({name}: Algorithm): boolean {
	return name === 'dfs' || name === 'relax';
}

/** The algorithm in a few lines, and the one that this step carried out. */
export function listingAt(recording: Recording, step: number): {lines: readonly string[]; lit: number} {
	const {name, explores} = recording.algorithm;
	const lines = name === 'bfs' && explores ? floodListing : pseudocode[name];
	return {lines, lit: lineAt(recording, step)};
}

function lineAt(recording: Recording, step: number): number {
	if (step === 0) return BEGIN;
	if (isRecursive(recording.algorithm)) return recursiveLineAt(recording, step);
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

function recursiveLineAt(recording: Recording, step: number): number {
	const {length} = pseudocode[recording.algorithm.name];
	if (recording.isBackingAt(step)) return length - RETURN_FROM_END;
	return step === 1 || isGoalAt(recording, step) ? CHECK_ROOM : length - CALL_FROM_END;
}
