// Hints come in grades, so that each gives away no more than it must: the idea, the next landmark, and then the move.
import type {Rules} from '../maze/maze-rules.js';
import {isOpenBeside, neighbour} from '../maze/maze.js';
import {
	Action,
	actionNames,
	directions,
	isDirection,
	sidesEntered,
	wrapsOver,
	type Position,
	type Route,
	type Stride,
} from '../maze/moves.js';
import {typeOf} from '../maze/rooms.js';
import {everyRule} from '../maze/rules/index.js';
import {countingHint} from '../maze/rules/rule.js';
import {plural} from '../support/text.js';

/** `room` is to be marked, and `pad` is the one to step off. */
export type Hint = {readonly text: string; readonly room?: number; readonly pad?: number};

/** With nothing of note on the way, a landmark is at most this many moves on. */
const PLAIN_REACH = 8;
/** Of a very long way, only so many moves are looked at. */
const MOST_MOVES = 2000;

export class Hints {
	private isIdeaTold = false;
	private landmarkTold: number | undefined;

	/** `idea` is a level's own words. */
	constructor(
		private readonly rules: Rules,
		private readonly idea?: string,
	) {}

	/** The mildest hint that has not been given, for a shortest way from a position. */
	next(from: Position, route: Route): Hint {
		const {rules} = this;
		const strides = Array.from(route.actions.subarray(0, MOST_MOVES), (_, step) => rules.strideOf(route, step));
		const idea = this.isIdeaTold ? undefined : (this.idea ?? ideaOf(rules, from, route, strides));
		this.isIdeaTold = true;
		if (idea) return {text: `${idea} n says more.`};
		const {step, room, name} = landmarkOf(rules, from, route, strides);
		const isOnlyGoal = rules.isGoal(room) && rules.goals.length === 1;
		if (step > 0 && room !== this.landmarkTold && !isOnlyGoal) {
			this.landmarkTold = room;
			return {text: `make for ${name} marked ?. n says how.`, room};
		}
		const {off, action, to} = strides[0]!;
		const others = ['ride the elevator up (>)', 'ride the elevator down (<)', 'wait (w)'];
		const advice =
			others[action - Action.ascend] ??
			`go ${actionNames[action]}${off === from.room ? '' : ' from the pad now chosen'}`;
		return {text: `${advice}.`, room: to, pad: off};
	}
}

/** The one or two things that most mark a way out. Undefined if the board shows them all. */
function ideaOf(rules: Rules, from: Position, route: Route, strides: readonly Stride[]): string | undefined {
	const {maze} = rules;
	const way = {maze, rooms: route.rooms, strides, now: rules.now(from.turn, from.world)};
	const returns = strides.length + 1 - new Set([from.room, ...strides.map(({to}) => to)]).size;
	const facts = [
		// The later rules are the more telling.
		...everyRule
			.filter(rule => rule.rooms.length === 0 || rules.inUse.includes(rule))
			.toReversed()
			.map(({hint}) => hint?.(way)),
		countingHint('waits', ({action}) => action === Action.wait)(way),
		returns > 0 && rules.period > 1 && `spends ${plural(returns, 'move')} in rooms it has been in, for the timing`,
	].filter(Boolean);
	const {off, action, to} = rules.strideOf(route, route.actions.length - 1);
	const side = isDirection(action) ? `from ${sidesEntered[action]}` : 'by elevator';
	const ending = `${isDirection(action) && neighbour(maze, off, action) !== to ? 'slides into' : 'comes to'} the goal ${side}`;
	const waysIn = [...rules.goals.subarray(0, 2)].flatMap(goal =>
		directions.filter(each => isOpenBeside(maze, goal, each)),
	);
	const endings = waysIn.length > 1 ? [ending] : [];
	if (strides.length < MOST_MOVES && facts.length > 0)
		return `the best way ${[...facts, ...endings].slice(0, 2).join(' and ')}.`;
	return endings.length > 0 ? `the best way ${ending}; work back from there.` : undefined;
}

/** The first room on a way at which something happens. `step` is the move that leads to it, from 0. */
function landmarkOf(
	rules: Rules,
	from: Position,
	route: Route,
	strides: readonly Stride[],
): {step: number; room: number; name: string} {
	const {cells} = rules.maze;
	for (const [step, {to}] of strides.entries()) {
		const {name, does, isUsedUp} = typeOf(cells[to]!)!;
		const next = strides[step + 1];
		const isUsed =
			next !== undefined && (next.off !== to || next.action === Action.ascend || next.action === Action.descend);
		const acts = (does?.afterEntry ?? does?.shuts) && !isUsedUp?.(cells[to]!, rules.now(from.turn, from.world));
		if (isUsed || acts) return {step, room: to, name: `the ${name}`};
		if (next && wrapsOver(next)) return {step, room: to, name: 'the way over the edge'};
	}
	// Counted from the goal, so that it stays where it is as the player nears it.
	const step = (route.actions.length - 1) % PLAIN_REACH;
	return {step, room: strides[step]!.to, name: rules.isGoal(strides[step]!.to) ? 'the goal' : 'the room'};
}
