import {MazeTree} from '../maze/fast/maze-tree.js';
import {ACTION} from '../maze/fast/room-bits.js';
import {MazeGraph, type GraphOptions} from '../maze/maze-graph.js';
import type {Rules} from '../maze/maze-rules.js';
import type {Position, Route} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Node} from '../search/graph.js';
import {complete, type Observer, type Search} from '../search/search.js';
import {WallFollower} from '../search/wall-follower.js';
import {finish, type Task} from '../support/task.js';
import {plural} from '../support/text.js';
import {canOverestimate, estimatorFor, isConsistent} from './estimates.js';
import {Sweep} from './sweep.js';

export type SolvingOptions = Omit<GraphOptions, 'hasNoGoals' | 'estimateAt' | 'hasConsistentEstimate'> & {
	/** Stop once this many rooms are reached, because it is known that no more can be. */
	readonly roomTarget?: number;
	/** Makes the search's observer, once it is known how its states are numbered. */
	readonly observe?: (space: StateSpace) => Observer;
};

/** One search of one maze's graph, with what it finds told in rooms. */
export class Solving {
	readonly search: Search;
	readonly tree: MazeTree;
	/** How many rooms can be reached at most, if it was known before the search that no goal can be. */
	readonly roomTarget: number | undefined;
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
			hasConsistentEstimate: isConsistent(algorithm),
		});
		this.space = graph.space;
		this.roomTarget = roomTarget;
		this.start = options.from ?? rules.origin;
		this.tree = new MazeTree(graph.space);
		this.search = this.newSearch(graph, observe?.(graph.space));
	}

	private newSearch(graph: MazeGraph, observer: Observer | undefined): Search {
		const {algorithm, tree, roomTarget} = this;
		if (observer === undefined && Sweep.canStandIn(algorithm, graph)) return new Sweep(graph, tree);
		if (roomTarget === undefined) return new algorithm.Search({graph, tree, observer});

		// Whoever watches a search fail should see it take every room, and not only put the last one on its frontier.
		if (observer && algorithm.frontier !== 'path' && !algorithm.explores) {
			const counter = new TakenRoomCounter(graph.space, observer);
			return new algorithm.Search({graph, tree, observer: counter, hasFoundAll: () => counter.count >= roomTarget});
		}
		return new algorithm.Search({graph, tree, observer, hasFoundAll: () => tree.roomsReached >= roomTarget});
	}

	get found(): boolean {
		return this.search.goal >= 0;
	}

	get expanded(): number {
		return this.search.expanded;
	}

	get roomsReached(): number {
		return this.tree.roomsReached;
	}

	/** Runs the search until it is done, or has expanded about `most` states. */
	*complete(most?: number): Task<this> {
		yield* complete(this.search, most);
		return this;
	}

	/** The way to the goal, once one is found. */
	route(): Route | undefined {
		return finish(this.traceRoute());
	}

	/** The same with pauses, since a way can be millions of steps long. */
	*traceRoute(): Task<Route | undefined> {
		if (!this.found) return undefined;
		const {space} = this;
		const {nodes, moves} = yield* this.search.pathTo(this.search.goal);
		return {
			start: this.start,
			rooms: space.layers > 1 ? nodes.map(node => space.roomOf(node)) : nodes,
			actions: this.rules.hasPads ? moves.map(move => move & ACTION) : moves,
		};
	}

	/** The last line of the report. */
	verdict(route: Route | undefined): string {
		const {algorithm, search} = this;
		const rooms = plural(this.roomsReached, 'room');
		if (algorithm.explores) return algorithm.frontier === 'path' ? `Explored ${rooms}.` : `${rooms} reachable.`;
		if (route) return solutionLine(measure(this.rules, route), isExact(algorithm, this.rules));
		if (search instanceof WallFollower) {
			const ending = search.hasCircled ? 'Went round in a circle' : 'Came to a stop';
			return `${ending} after ${plural(search.expanded - 1, 'step')}.`;
		}
		return solutionLine(undefined);
	}
}

/** Counts the different rooms that a search has taken from its frontier, and passes on all that it hears. */
class TakenRoomCounter implements Observer {
	count = 0;
	private readonly isTaken: Uint8Array;

	constructor(
		private readonly space: StateSpace,
		private readonly observer: Observer,
	) {
		this.isTaken = new Uint8Array(space.rules.maze.cells.length);
	}

	added(node: Node, parent: Node, cost: number, isCheaper: boolean): void {
		this.observer.added?.(node, parent, cost, isCheaper);
	}

	took(node: Node): void {
		const room = this.space.roomOf(node);
		if (this.isTaken[room] === 0) this.count += 1;
		this.isTaken[room] = 1;
		this.observer.took?.(node);
	}
}

/** Whether no way is shorter than the one that a search finds: with mud, whether none is cheaper. */
export function isExact(algorithm: Algorithm, rules: Rules): boolean {
	if (algorithm.least === 'cost') return !canOverestimate(algorithm, rules);
	return algorithm.least === 'steps' && !rules.hasCosts;
}

/** How long a way is. It has a cost only in a maze with mud. */
export type Measure = {readonly steps: number; readonly cost?: number};

export function measure(rules: Rules, route: Route): Measure {
	const steps = route.actions.length;
	return rules.hasCosts ? {steps, cost: rules.costAlong(route)} : {steps};
}

/** The last line of the report, for a way or for the lack of one. */
export function solutionLine(way: Measure | undefined, isShortest = true): string {
	if (way === undefined) return 'Solution not found.';
	const steps = plural(way.steps, 'step');
	if (way.cost === undefined) return isShortest ? `Solution takes ${steps}.` : `Found a way in ${steps}.`;
	return isShortest
		? `Solution takes ${steps} and costs ${way.cost}.`
		: `Found a way in ${steps} that costs ${way.cost}.`;
}
