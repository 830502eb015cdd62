import {MazeTrail} from '../maze/fast/maze-trail.js';
import {ACTION} from '../maze/fast/room-bits.js';
import {fitsStepTable} from '../maze/fast/step-table.js';
import {MazeGraph, type GraphOptions} from '../maze/maze-graph.js';
import type {Rules} from '../maze/maze-rules.js';
import {directions, type Position, type Route} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import {algorithms, type Algorithm} from '../search/algorithms.js';
import {complete, type Observer, type Search} from '../search/search.js';
import {WallFollower} from '../search/wall-follower.js';
import {finish, type Task} from '../support/task.js';
import {plural} from '../support/text.js';
import {canOverestimate, estimatorFor} from './estimates.js';
import {Sweep} from './sweep.js';

export type SolvingOptions = Omit<GraphOptions, 'hasNoGoals' | 'estimateAt'> & {
	/** Stop once this many rooms are reached, because it is known that no more can be. */
	readonly roomTarget?: number;
	readonly observe?: (space: StateSpace) => Observer;
};

/** One search of one maze's graph, with what it finds told in rooms. */
export class Solving {
	readonly search: Search;
	readonly trail: MazeTrail;
	private readonly space: StateSpace;
	private readonly start: Position;

	constructor(
		readonly rules: Rules,
		readonly algorithm: Algorithm,
		{roomTarget, observe, ...options}: SolvingOptions = {},
	) {
		const graph = new MazeGraph(rules, {
			...options,
			hasNoGoals: algorithm.explores,
			estimateAt: estimatorFor(algorithm, rules),
		});
		this.space = graph.space;
		this.start = options.from ?? rules.origin;
		this.trail = new MazeTrail(graph.space, roomTarget);
		const canSweep =
			algorithm.Search === algorithms.bfs.Search &&
			fitsStepTable(rules) &&
			!observe &&
			graph.order.every((direction, index) => direction === directions[index]);
		this.search = canSweep
			? new Sweep(graph, this.trail)
			: new algorithm.Search({graph, trail: this.trail, observer: observe?.(graph.space)});
	}

	get found(): boolean {
		return this.search.goal >= 0;
	}

	get expanded(): number {
		return this.search.expanded;
	}

	get roomsReached(): number {
		return this.trail.roomsReached;
	}

	/** Until it is done, or has expanded about `most` states. */
	*complete(most?: number): Task<this> {
		yield* complete(this.search, most);
		return this;
	}

	/** The way to the goal, once one is found. */
	route(): Route | undefined {
		return finish(this.traceRoute());
	}

	*traceRoute(): Task<Route | undefined> {
		if (!this.found) return undefined;
		const {space} = this;
		const {nodes, moves} = yield* this.search.pathTo(this.search.goal);
		const hasJumps = this.rules.hasPads || this.rules.slides || this.rules.worlds.count > 1;
		return {
			start: this.start,
			rooms: space.layers > 1 ? nodes.map(node => space.roomOf(node)) : nodes,
			actions: hasJumps ? moves.map(move => move & ACTION) : moves,
		};
	}

	/** The last line of the report. */
	verdict(route: Route | undefined): string {
		const {algorithm, search} = this;
		const rooms = plural(this.roomsReached, 'room');
		if (algorithm.explores) return algorithm.frontier === 'path' ? `Explored ${rooms}.` : `${rooms} reachable.`;
		if (route || !(search instanceof WallFollower))
			return solutionLine(route && measure(this.rules, route), isExact(algorithm, this.rules));
		return `${search.hasCircled ? 'Went round in a circle' : 'Came to a stop'} after ${plural(search.expanded - 1, 'step')}.`;
	}
}

/** Whether no way is shorter than the one that it finds: with mud, whether none is cheaper. */
export const isExact = (algorithm: Algorithm, rules: Rules): boolean =>
	algorithm.least === 'cost' ? !canOverestimate(algorithm, rules) : algorithm.least === 'steps' && !rules.hasCosts;

/** A way has a cost only in a maze with mud. */
export type Measure = {readonly steps: number; readonly cost?: number};

export const measure = (rules: Rules, route: Route): Measure => ({
	steps: route.actions.length,
	...(rules.hasCosts && {cost: rules.costAlong(route)}),
});

export function solutionLine(way: Measure | undefined, isShortest = true): string {
	if (way === undefined) return 'Solution not found.';
	const cost = way.cost === undefined ? '' : ` ${isShortest ? 'and' : 'that'} costs ${way.cost}`;
	return `${isShortest ? 'Solution takes' : 'Found a way in'} ${plural(way.steps, 'step')}${cost}.`;
}
