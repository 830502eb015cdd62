// Hints come in grades, so that each gives away no more than it must: the idea, the next landmark, and then the move.

import type {Rules} from '../maze/maze-rules.js';
import {isOpenBeside} from '../maze/maze.js';
import {Action, actionNames, directions, isDirection, rideActions, sidesEntered, type Route} from '../maze/moves.js';
import {hasJumped, hasSlid, lastHeading, type MadeMove} from '../maze/outcome.js';
import {Replay} from '../maze/replay.js';
import {typeOf} from '../maze/rooms.js';
import {everyRule} from '../maze/rules/index.js';
import {countingHint, type HintedWay} from '../maze/rules/rule.js';
import {plural} from '../support/text.js';

export type Hint = {
	readonly text: string;
	/** A room to mark on the board. */
	readonly room?: number;
	/** The room to step off, which may be another pad than the one that is chosen. */
	readonly pad?: number;
};

/** What the hints so far have given away, so that the next can go further. */
export type HintsTold = {readonly isIdeaTold: boolean; readonly landmark?: number};

export const noHintsTold: HintsTold = {isIdeaTold: false};

/** A room to make for. `step` is the move that leads to it, counting from 0. */
type Landmark = {readonly step: number; readonly room: number; readonly name: string};

/** With nothing of note on the way, a landmark is at most this many moves on. */
const PLAIN_REACH = 8;
/** Of a very long way, only so many moves are looked at. */
const MOST_MOVES = 2000;
const MOST_FACTS = 2;

/** The mildest hint that has not been given. `route` is a shortest way from the player; `idea` is a level's own words. */
export function nextHint(rules: Rules, route: Route, told: HintsTold, idea?: string): {hint: Hint; told: HintsTold} {
	const replay = new Replay(rules, route);
	const {turn, world} = replay.positionAt(0);
	const way: HintedWay = {maze: rules.maze, moves: replay.moves(MOST_MOVES), now: rules.now(turn, world)};
	const withIdeaTold = {...told, isIdeaTold: true};

	if (!told.isIdeaTold) {
		const text = idea ?? ideaOf(rules, way, replay.moveAt(replay.length - 1));
		if (text) return {hint: {text: `${text} n says more.`}, told: withIdeaTold};
	}

	const {step, room, name} = firstLandmark(way) ?? plainLandmark(rules, way, replay.length);
	const isOnlyGoal = rules.isGoal(room) && rules.goals.length === 1;
	if (step > 0 && room !== told.landmark && !isOnlyGoal) {
		return {hint: {text: `make for ${name} marked ?. n says how.`, room}, told: {...withIdeaTold, landmark: room}};
	}

	const first = way.moves[0]!;
	return {hint: {text: `${adviceFor(first)}.`, room: first.to.room, pad: first.steppedOff}, told: withIdeaTold};
}

function adviceFor(made: MadeMove): string {
	const {action} = made.move;
	if (action === Action.ascend) return 'ride the elevator up (>)';
	if (action === Action.descend) return 'ride the elevator down (<)';
	if (action === Action.wait) return 'wait (w)';
	const go = `go ${actionNames[action]}`;
	return hasJumped(made) ? `${go} from the pad now chosen` : go;
}

/** The one or two things that most mark a way out. Undefined if the board shows them all. */
function ideaOf(rules: Rules, way: HintedWay, lastMove: MadeMove): string | undefined {
	const ending = hasSeveralWaysIn(rules) ? endingOf(lastMove) : undefined;
	// Counts would be wrong for a way that was not looked at to its end.
	const facts = way.moves.length < MOST_MOVES ? factsAbout(rules, way) : [];
	if (facts.length === 0) return ending && `the best way ${ending}; work back from there.`;

	if (ending) facts.push(ending);
	return `the best way ${facts.slice(0, MOST_FACTS).join(' and ')}.`;
}

const waitingHint = countingHint('waits', ({move}) => move.action === Action.wait);

/** What a way makes of each rule, with the most telling first. Those are the rules that are listed last. */
function factsAbout(rules: Rules, way: HintedWay): string[] {
	const relevant = everyRule.filter(rule => rule.rooms.length === 0 || rules.inUse.includes(rule));
	const facts = relevant.toReversed().map(rule => rule.hint?.(way));
	facts.push(waitingHint(way));

	const rooms = [way.moves[0]!.from.room, ...way.moves.map(({to}) => to.room)];
	const returns = rooms.length - new Set(rooms).size;
	if (returns > 0 && rules.period > 1) {
		facts.push(`spends ${plural(returns, 'move')} in rooms it has been in, for the timing`);
	}
	return facts.filter(fact => fact !== undefined);
}

function hasSeveralWaysIn({maze, goals}: Rules): boolean {
	let openSides = 0;
	for (const goal of goals.subarray(0, 2)) {
		openSides += directions.filter(side => isOpenBeside(maze, goal, side)).length;
	}
	return openSides > 1;
}

function endingOf(lastMove: MadeMove): string {
	const heading = lastHeading(lastMove);
	if (!isDirection(heading)) return 'comes to the goal by elevator';
	return `${hasSlid(lastMove) ? 'slides into' : 'comes to'} the goal from ${sidesEntered[heading]}`;
}

/** The first room on a way at which something happens, if there is one. */
function firstLandmark(way: HintedWay): Landmark | undefined {
	for (const [step, made] of way.moves.entries()) {
		const {room} = made.to;
		const cell = way.maze.cells[room]!;
		const next = way.moves[step + 1];
		const isLeftSpecially = next !== undefined && (hasJumped(next) || rideActions.includes(next.move.action));
		if (isLeftSpecially || stillActs(cell, way)) return {step, room, name: `the ${typeOf(cell)!.name}`};
		if (next?.wrapped) return {step, room, name: 'the way over the edge'};
	}
	return undefined;
}

/** Whether a room opens and shuts, or changes something when it is entered, and has not been used up. */
function stillActs(cell: number, {now}: HintedWay): boolean {
	const {does, isUsedUp} = typeOf(cell)!;
	const acts = does?.afterEntry !== undefined || does?.shuts !== undefined;
	return acts && !isUsedUp?.(cell, now);
}

/** A room a few moves on. It is counted from the goal, so that it stays where it is as the player nears it. */
function plainLandmark(rules: Rules, way: HintedWay, wholeLength: number): Landmark {
	const step = (wholeLength - 1) % PLAIN_REACH;
	const {room} = way.moves[step]!.to;
	return {step, room, name: rules.isGoal(room) ? 'the goal' : 'the room'};
}
