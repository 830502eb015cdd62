import type {Algorithm} from '../search/algorithms.js';
import type {Recording} from '../solve/recording.js';
import {isGoalAt} from './narration.js';

const takeLines = (take: string, keep: string, store = 'in the queue'): string[] => [
	`put the start ${store}`,
	take,
	'  if it is a goal: stop',
	keep,
	`repeat until ${store.slice(3)} is empty`,
];
const pathLines = (goal: string, push: string, again = 'repeat until the stack is empty'): string[] => [
	'push the start on the stack',
	goal,
	push,
	'  if there is none: pop, back up',
	again,
];
const [ADD_UNSEEN, ADD_CHEAPER] = ['  add each unseen neighbour', '  add new or cheaper neighbours'];

const pseudocode: Record<Algorithm['name'], readonly string[]> = {
	bfs: takeLines('take the oldest room', ADD_UNSEEN),
	stack: takeLines('take the newest room', ADD_UNSEEN, 'on the stack'),
	dijkstra: takeLines('take the room with least cost g', ADD_CHEAPER),
	astar: takeLines('take the room with least f = g+h', ADD_CHEAPER),
	greedy: takeLines('take the room with least h', ADD_UNSEEN),
	dfs: pathLines('if the top is a goal: stop', 'push one unseen neighbour'),
	relax: pathLines('if the top is a goal: keep cost', 'push a new or cheaper neighbour'),
	walk: pathLines('mark the top as visited', 'push one unseen neighbour'),
	iddfs: pathLines(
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
	const {ending, keepsPath} = recording;
	const isLast = step === recording.steps && ending !== undefined;
	if (step === 0) return 0;
	if ((isLast && ending.route === undefined) || step === recording.roundBeganAt(step)) return 4;
	if (keepsPath) return recording.isBackingAt(step) ? 3 : step === 1 || isGoalAt(recording, step) ? 1 : 2;
	if (isLast) return 2;
	return recording.entriesAt(step) > recording.entriesAt(step - 1) ? 3 : 1;
}
