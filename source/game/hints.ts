// Hints come in grades, so that each gives away no more than it must: the idea, the next landmark, and then the move.
import type {Rules} from '../maze/maze-rules.js';
import {neighbour, roomName} from '../maze/maze.js';
import {Action, actionNames, isDirection, type Position, type Route} from '../maze/moves.js';
import {Cell, keyLatches, symbolOf, typeOf} from '../maze/rooms.js';
import {wrapsOver, type Stride} from '../maze/slides.js';
import {plural} from '../support/text.js';

/** `room` is to be marked, and `pad` is the one to step off. */
export type Hint = {readonly text: string; readonly room?: number; readonly pad?: number};

/** With nothing of note on the way, a landmark is at most this many moves on. */
const PLAIN_REACH = 8;
/** Of a very long way, only so many moves are looked at. */
const MOST_MOVES = 2000;

const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;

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
		if (!this.isIdeaTold) {
			this.isIdeaTold = true;
			return {text: `${this.idea ?? ideaOf(rules, from, route, strides)} n says more.`};
		}
		const {step, room, name} = landmarkOf(rules, from, route, strides);
		if (step > 0 && room !== this.landmarkTold) {
			this.landmarkTold = room;
			return {text: `make for ${name} at ${roomName(rules.maze, room)}, marked ?. n says how.`, room};
		}
		const {off, action, to} = strides[0]!;
		const others = ['ride the elevator up (>)', 'ride the elevator down (<)', 'wait (w)'];
		const advice =
			others[action - Action.ascend] ??
			`go ${actionNames[action]}${off === from.room ? '' : ' from the pad now chosen'}`;
		return {text: `${advice}.`, room: to, pad: off};
	}
}

/** The one or two things that most mark a way out. */
function ideaOf(rules: Rules, from: Position, route: Route, strides: readonly Stride[]): string {
	const {maze, critters} = rules;
	const count = (isOne: (stride: Stride, step: number) => boolean): number => strides.filter(isOne).length;
	const told = (number: number, words: string): string[] => (number > 0 ? [`${words} ${times(number)}`] : []);
	const keys = [...new Set(strides.map(({to}) => maze.cells[to]!).filter(cell => keyLatches[cell]! & ~from.latches))];
	const returns = strides.length + 1 - new Set([from.room, ...strides.map(({to}) => to)]).size;
	const facts = [
		...(keys.length > 0 ? [`takes key ${keys.map(symbolOf).join(', then ')}`] : []),
		...told(
			count(({to, action}) => rules.flips && maze.cells[to] === Cell.switch && action !== Action.wait),
			'flips the gates',
		),
		...told(
			count(({off}, step) => off !== route.rooms[step]),
			'jumps between pads',
		),
		...told(count(wrapsOver), 'goes over an edge'),
		...told(
			count(({action}) => action === Action.ascend || action === Action.descend),
			'changes floor',
		),
		...told(
			count(({action}) => action === Action.wait),
			'waits',
		),
		...told(
			count(({to}) => maze.cells[to] === Cell.mud),
			'crosses mud',
		),
		...(returns > 0 && (critters.count > 0 || rules.period > 1)
			? [`spends ${plural(returns, 'move')} in rooms it has been in, for the timing`]
			: []),
	];
	const {off, action, to} = rules.strideOf(route, route.actions.length - 1);
	const side = ['from below', 'from above', 'from the right', 'from the left'][action] ?? 'by elevator';
	const ending = `${isDirection(action) && neighbour(maze, off, action) !== to ? 'slides into' : 'comes to'} the goal ${side}`;
	if (strides.length === MOST_MOVES || facts.length === 0) return `the best way ${ending}; work back from there.`;
	return `the best way ${[...facts, ending].slice(0, 2).join(' and ')}.`;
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
		const {kind, name} = typeOf(cells[to]!)!;
		const next = strides[step + 1];
		const isUsed =
			next !== undefined && (next.off !== to || next.action === Action.ascend || next.action === Action.descend);
		const isNewKey = (keyLatches[cells[to]!]! & ~from.latches) > 0;
		if (isUsed || isNewKey || ['switch', 'timed', 'door'].includes(kind)) return {step, room: to, name: `the ${name}`};
		if (next && wrapsOver(next)) return {step, room: to, name: 'the way over the edge'};
	}
	// Counted from the goal, so that it stays where it is as the player nears it.
	const step = (route.actions.length - 1) % PLAIN_REACH;
	return {step, room: strides[step]!.to, name: rules.isGoal(strides[step]!.to) ? 'the goal' : 'the room'};
}
