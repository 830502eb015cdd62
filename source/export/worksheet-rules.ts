// All that the answer to a worksheet depends on, in sentences: the rules of the maze, and the method of the search.

import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {roomName} from '../maze/maze.js';
import {actionNames, directions, type Action, type Position} from '../maze/moves.js';
import {symbolsInWords} from '../maze/rooms.js';
import type {Rule} from '../maze/rules/rule.js';
import {usesEstimate, type Algorithm} from '../search/algorithms.js';
import {choiceOf} from '../solve/estimates.js';
import {circumstancesOf} from '../solve/world-words.js';
import {listed} from '../support/text.js';

const WRAP_SENTENCE =
	'A move off an edge enters the opposite edge. Small arrowheads outside the board show where that can be done.';

/** What a move is in this maze. Each special rule speaks for itself. */
export function mazeSentences(rules: Rules): string[] {
	const {maze} = rules;
	const hasTurns = maze.wait || rules.period > 1 || rules.actorGroups.length > 0;
	return [
		maze.floors > 1 ? 'A place is (row,column,floor), counted from 0.' : 'A place is (row,column), counted from 0.',
		'A move goes one room up, down, left or right, and is one step. Dark rooms are walls.',
		maze.wrap ? WRAP_SENTENCE : 'No move goes off an edge.',
		maze.wait ? 'You may also wait where you are, which counts as a move.' : 'You may not wait where you are.',
		...(hasTurns ? ['Each move is one turn, and the first move is turn 1.'] : []),
		...rules.inUse.flatMap(ruleSentences),
		...rules.actorGroups.flatMap(({actors}) => actors.timetables?.() ?? []),
		endsSentence(rules),
	];
}

export function ruleSentences(rule: Rule): string[] {
	if (rule.inFull !== undefined) return [rule.inFull];
	return rule.rooms.map(type => `${type.printedAs ?? symbolsInWords(type)} ${type.name}: ${type.help}`);
}

/** A start or a goal that lies on a special room is drawn as that room, and so has to be named. */
function endsSentence({maze, goals}: Rules): string {
	const place = (room: number): string => `(${roomName(maze, room)})`;
	const isStartDrawn = maze.cells[maze.start] === Cell.start;
	const start = isStartDrawn ? 'S' : place(maze.start);
	const isAnyGoalDrawn = goals.some(goal => maze.cells[goal] === Cell.goal);
	const ends = [...(isAnyGoalDrawn ? ['any G'] : []), ...(maze.extraGoals ?? []).map(place)];
	return `The start is ${start}, and the goal is ${listed(ends, 'or')}.`;
}

/** How to carry out a search by hand. */
export function methodSentences(rules: Rules, algorithm: Algorithm, order: readonly Action[] = directions): string[] {
	const unit = rules.layers > 1 ? 'state' : 'room';
	const method = methods[algorithm.name].replaceAll('ROOM', unit);
	// The right-hand rule has an order of its own.
	const orderSentences =
		algorithm.name === 'wall' ? [] : [orderSentence(rules, order), ...choiceSentences(rules, algorithm)];
	return [
		...(rules.layers > 1 ? [stateSentence(rules)] : []),
		`${algorithm.title}. ${method}`,
		...orderSentences,
		...(usesEstimate(algorithm) ? [estimateSentence(algorithm)] : []),
	];
}

const ADD_UNSEEN = 'If it is a goal, stop. Otherwise add each neighbour that has never been added.';
const ADD_CHEAPER =
	'If it is a goal, stop. Otherwise add each neighbour that is new, or that has a lower g this way; its old entry, if it is still waiting, is then struck out.';
const G_IS = 'g is the cost from the start.';
const BEGIN_PATH = 'Step 1 puts the start on the stack. Each later step goes on from the top of the stack, and';
const OR_BACK_UP = 'If there is none, it pops the top, to back up.';

/** ROOM stands for "room" or, where a room has several states, "state". */
const methods: Record<Algorithm['name'], string> = {
	bfs: `Add the start to the queue. At each step take the oldest ROOM. ${ADD_UNSEEN}`,
	stack: `Add the start to the stack. At each step take the newest ROOM. ${ADD_UNSEEN}`,
	dijkstra: `${G_IS} Add the start. At each step take the ROOM with the least g; of equals, the oldest. ${ADD_CHEAPER}`,
	astar: `${G_IS} Add the start. At each step take the ROOM with the least f = g + h; of equals, the least h, and then the oldest. ${ADD_CHEAPER}`,
	greedy: `Add the start. At each step take the ROOM with the least h; of equals, the oldest. ${ADD_UNSEEN}`,
	dfs: `${BEGIN_PATH} pushes the first neighbour that has never been pushed. ${OR_BACK_UP} Stop on pushing a goal.`,
	walk: `${BEGIN_PATH} pushes the first neighbour that has never been pushed. ${OR_BACK_UP} A goal is an ordinary room here. Stop when the stack is empty.`,
	relax: `${G_IS} ${BEGIN_PATH} pushes the first neighbour that is new or has a lower g this way, if that g is less than the g of every goal pushed so far. ${OR_BACK_UP} Stop when the stack is empty.`,
	iddfs: `The limit is 0 moves at first. ${BEGIN_PATH} pushes the first neighbour that is within the limit and has not been pushed in this round, if it is new or is as many moves from the start as when it was first pushed. ${OR_BACK_UP} When the stack is empty, raise the limit by 1, and the next step pushes the start again; but stop if that round never reached its limit. Stop on pushing a goal.`,
	bidirectional:
		"Add the start to one queue, and the goals to another: each G in reading order, and then any that is named. The two sides take turns, the start's first. In its turn a side takes, one at each step and oldest first, all the rooms that its queue then holds. For each it adds the neighbours that this side has never added; on the goal's side those are the rooms from which a move leads there, looked for on each side in the order below. Stop as soon as a room has been added by both sides, or the start's queue is empty.",
	wall: 'Step 1 is at the start, facing up, and each later step is one move on. Go straight on until some move from your room is not allowed. Then face so that the first such side, of right, ahead, left and back, is on your right. From then on make the first allowed move of right, ahead, left and back, and face that way. Never jump, ride or wait. Stop at a goal, if no move is allowed, or just before you repeat a move from the same ROOM. Once you have met a wall, the moves before that do not count as made.',
	log: '',
};

function stateSentence(rules: Rules): string {
	const parts = rules.worlds.parts.map(part => `the ${part.name}`);
	if (rules.period > 1) parts.unshift(turnInWords(rules.period));
	const start = stateName(rules, rules.origin);
	return `The same room can be met in different states, and each counts as new. A state is a room together with ${listed(parts)}. The start is ${start}.`;
}

function turnInWords(period: number): string {
	return period === Infinity ? 'the number of moves made' : `the number of moves made, modulo ${period}`;
}

/** Such as "(1,2)" or "(1,2; turn 1, key k)". */
export function stateName(rules: Rules, position: Position): string {
	const room = roomName(rules.maze, position.room);
	const circumstances = circumstancesOf(rules, {...position, turn: position.turn % rules.period});
	if (circumstances.length === 0) return `(${room})`;
	return `(${room}; ${circumstances.map(({inWords}) => inWords).join(', ')})`;
}

function orderSentence(rules: Rules, order: readonly Action[]): string {
	const groups = [order.map(action => actionNames[action]).join(', ')];
	if (rules.hasPads) groups.push('on a pad, the same four off each other pad with its digit, in reading order');
	if (rules.someRoomDoes('rides')) groups.push('the floor numbered one higher, then one lower');
	if (rules.maze.wait) groups.push('waiting');
	return `A neighbour is where one move ends. Try them in this order: ${groups.join('; then ')}.`;
}

function choiceSentences(rules: Rules, {frontier}: Algorithm): string[] {
	if (frontier !== 'path' || rules.layers === 1) return [];
	return ['Where several neighbours could be pushed, count only those whose room has been pushed the fewest times.'];
}

function estimateSentence(algorithm: Algorithm): string {
	const {weight} = choiceOf(algorithm);
	const times = weight === 1 ? '' : `, times ${weight}`;
	return `The estimate h of a room is the number that is printed in it${times}.`;
}

/** Why a search of this maze goes by more than a sheet can state, if it does. */
export function whyUnfit(rules: Rules, {name, frontier}: Algorithm): string | undefined {
	const reenters = name === 'relax' || name === 'iddfs';
	if (reenters && rules.layers > 1) return 'a room has several states';
	if (rules.hasPads && (reenters || name === 'bidirectional')) return 'there are pads';
	if (rules.hasPads && frontier === 'path' && rules.layers > 1) return 'there are pads and a room has several states';
	if (rules.slides && name === 'bidirectional') return 'there is ice';
	return undefined;
}
