// Why a log went wrong. A cause is named only if the log would be right for a search that had that one mistake.
// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import {rulesOf, type Rules} from '../../maze/maze-rules.js';
import {roomAt, roomName} from '../../maze/maze.js';
import {actionNames, directions, isDirection, opposite} from '../../maze/moves.js';
import {hasJumped, type MadeMove} from '../../maze/outcome.js';
import {ruleNamed, without} from '../../maze/rooms.js';
import type {RuleName} from '../../maze/rules/index.js';
import {algorithms} from '../../search/algorithms.js';
import {moveNotes} from '../../solve/move-notes.js';
import type {Task} from '../../support/task.js';
import {listed} from '../../support/text.js';
import {checkTakes, takesNewestFirst, type Trial} from './check-takes.js';
import type {LogFault} from './faults.js';
import {mapRooms, type LoggedRoom} from './read-log.js';
import {moveInBrief, moveInWords} from './reasons.js';

export function swapped(room: LoggedRoom): LoggedRoom {
	return {...room, row: room.col, col: room.row};
}

function countedFromZero(room: LoggedRoom): LoggedRoom {
	return {...room, row: room.row - 1, col: room.col - 1};
}

const misreadings = [
	{words: 'rows and columns are swapped: print the row first', mend: swapped},
	{words: 'rows and columns are counted from 1: count them from 0', mend: countedFromZero},
	{
		words: 'rows and columns are swapped, and counted from 1: print the row first, from 0',
		mend: (room: LoggedRoom) => swapped(countedFromZero(room)),
	},
];

/** A log that fails by this step, and gets this many steps farther when it is read another way, was misread. */
const EARLY_STEP = 2;
const STEPS_GAINED = 3;

/** The message for a fault in the takes, with its cause where that can be told. */
export function* explain(trial: Trial, fault: LogFault): Task<string> {
	if (fault.kind === 'forgets') return fault.message;
	const cause = (yield* misreadingIn(trial, fault)) ?? (yield* otherSearchIn(trial, fault));
	if (cause) return cause;
	if (fault.missed === undefined || fault.kind === 'illegal') return fault.message;
	if (fault.missedMove === undefined) return fault.message + statesAdvice(trial);
	return yield* explainMissedMove(trial, fault, fault.missedMove);
}

function* isRight(trial: Trial): Task<boolean> {
	const {fault} = yield* checkTakes(trial);
	return fault === undefined;
}

function* misreadingIn(trial: Trial, fault: LogFault): Task<string | undefined> {
	for (const {words, mend} of misreadings) {
		const mended = yield* checkTakes({...trial, log: mapRooms(trial.log, mend)});
		const goesFarther = fault.step <= EARLY_STEP && mended.rooms.length >= fault.step + STEPS_GAINED;
		if (mended.fault === undefined || goesFarther) return words;
	}
	return undefined;
}

/** The log may be right, and only judged as the wrong search. */
function* otherSearchIn(trial: Trial, {message}: LogFault): Task<string | undefined> {
	const {rules, algorithm} = trial;
	const mayBeDijkstra = rules.hasCosts && algorithm.name !== 'dijkstra';
	if (mayBeDijkstra && (yield* isRight({...trial, algorithm: algorithms.dijkstra}))) {
		return `${message}; it is right as Dijkstra (--algorithm dijkstra)`;
	}
	return undefined;
}

/** For a room that only another state of a taken room leads to. */
function statesAdvice({rules, log}: Trial): string {
	const rooms = new Set(log.takes.map(({room}) => roomAt(rules.maze, room)));
	const marksRooms = rules.layers > 1 && rooms.size === log.takes.length;
	if (!marksRooms) return '';
	const changing = listed(rules.changing.map(({changes}) => changes!));
	return `. The way there passes some rooms twice, as ${changing} change: mark states as seen, not rooms`;
}

function* explainMissedMove(trial: Trial, fault: LogFault, made: MadeMove): Task<string> {
	const {rules, log} = trial;
	const missed = roomName(rules.maze, made.to.room);
	const isStack = fault.kind === 'not-nearest' && (yield* isDepthFirst(trial));
	const habit = yield* habitThatMisses(trial, made);
	const isUnusual = moveNotes(rules.maze, made).length > 0;
	const isNeverTaken = log.takes.every(({room}) => roomAt(rules.maze, room) !== made.to.room);

	if (isUnusual && isNeverTaken) {
		// The move is named already, and says the cause.
		if (fault.kind !== 'not-nearest') return fault.message;
		const question = isStack ? ': is that move missing, or is your queue a stack?' : '';
		return `you never took ${missed}, which is ${moveInWords(rules, made)}${question}`;
	}
	if (habit) {
		const how = moveInBrief(rules, made);
		return `you never ${habit}: ${missed} is ${how}${isStack ? '; or is it A*, or is your queue a stack?' : ''}`;
	}
	if (isStack) return `${fault.message}: is your queue a stack?`;
	if (hasJumped(made)) return `${fault.message}: it is ${moveInWords(rules, made)}, and the jump itself is no step`;
	return isUnusual ? `${fault.message}: it is ${moveInWords(rules, made)}` : fault.message;
}

/** Whether the takes are in depth-first order, as far as they go. */
function* isDepthFirst(trial: Trial): Task<boolean> {
	if (!takesNewestFirst(algorithms.stack, trial.rules)) return false;
	const {fault} = yield* checkTakes({...trial, algorithm: algorithms.stack});
	return fault === undefined || fault.kind === 'stops-too-soon';
}

/** The three special rules of the classic task, which an unfinished program may lack all together. */
const classicRules: readonly RuleName[] = ['wrap', 'teleports', 'one-ways'];

/** What a search never does, such as "go up", if the log is right but for that and it is why the move was missed. */
function* habitThatMisses(trial: Trial, made: MadeMove): Task<string | undefined> {
	const {action} = made.move;
	if (hasJumped(made) && (yield* isRightWithout(trial, 'teleports'))) return 'jump between pads';
	if (made.wrapped && (yield* isRightWithout(trial, 'wrap'))) return 'wrap round';
	if (isDirection(action)) {
		// An order has four places, so the missing direction's goes to one that is tried anyway.
		const order = directions.map(direction => (direction === action ? opposite(action) : direction));
		return (yield* isRight({...trial, order})) ? `go ${actionNames[action]}` : undefined;
	}
	if (made.to.room === made.from.room) return undefined;
	return (yield* isRightWithout(trial, 'floors')) ? 'take an elevator' : undefined;
}

function* isRightWithout(trial: Trial, name: RuleName): Task<boolean> {
	if (yield* isRight({...trial, rules: rulesWithout(trial.rules, [name])})) return true;
	return classicRules.includes(name) && (yield* isRight({...trial, rules: rulesWithout(trial.rules, classicRules)}));
}

function rulesWithout(rules: Rules, names: readonly RuleName[]): Rules {
	let {maze} = rules;
	for (const name of names) maze = without(maze, ruleNamed(name));
	return rulesOf(maze);
}
