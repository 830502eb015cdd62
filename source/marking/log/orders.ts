// In what order each kind of search may take rooms.

import {MazeTrail} from '../../maze/fast/maze-trail.js';
import {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import type {Algorithm} from '../../search/algorithms.js';
import type {Node} from '../../search/graph.js';
import type {KnownFrontier} from './frontier.js';

/** For breadth-first search and Dijkstra's algorithm: no room may be taken while a nearer one is not. */
export class NearestFirst {
	/** By room. Rooms that are farther off than the nearest goal may be left out. */
	private readonly distances = new Map<number, number>();
	private readonly inOrder: number[];
	private settled = 0;

	constructor(rules: Rules, algorithm: Algorithm) {
		const graph = new MazeGraph(rules);
		const costs = new Map<Node, number>();
		const added = (state: Node, parent: Node, cost: number): void => {
			const distance = parent < 0 ? 0 : costs.get(parent)! + (algorithm.least === 'cost' ? cost : 1);
			const room = graph.space.roomOf(state);
			costs.set(state, distance);
			this.distances.set(room, Math.min(distance, this.distanceOf(room)));
		};

		new algorithm.Search({graph, trail: new MazeTrail(graph.space), observer: {added}}).advance(Infinity);
		this.inOrder = [...this.distances.keys()].sort((a, b) => this.distanceOf(a) - this.distanceOf(b));
	}

	distanceOf(room: number): number {
		return this.distances.get(room) ?? Infinity;
	}

	/** The nearest room that is still to be taken. */
	nearest(known: KnownFrontier): number | undefined {
		while (this.settled < this.inOrder.length && known.isSettled(this.inOrder[this.settled]!)) this.settled++;
		return this.inOrder[this.settled];
	}
}

/** The first take that is out of order, counted from 1, and the room that should have been gone on from. */
export type DepthFault = {readonly step: number; readonly from: number; readonly skipped: number};

/**
 * Depth-first search goes on from the newest room that has anything left. Programs differ in whether a room is spoken for
 * once it is on the stack, and in whether a pad leads to its twins or straight off them, so a log may keep to any of these.
 * For a maze in which each room has one state.
 */
export function firstShallowTake(rules: Rules, rooms: readonly number[]): DepthFault | undefined {
	const next = (room: number, passesTwins: boolean): number[] => {
		const moves = rules.legalMoves({room, turn: 0, world: 0}).filter(({move}) => passesTwins || move.pad === undefined);
		return [...moves.map(({to}) => to.room), ...(passesTwins ? [] : (rules.linkedPads(room) ?? []))];
	};

	const faults = (rules.hasPads ? [true, false] : [true]).flatMap(passesTwins =>
		[true, false].map(marksEarly => firstFault(rules, rooms, room => next(room, passesTwins), marksEarly, passesTwins)),
	);
	return faults.includes(undefined) ? undefined : faults.toSorted((a, b) => b!.step - a!.step)[0];
}

function firstFault(
	rules: Rules,
	rooms: readonly number[],
	next: (room: number) => number[],
	marksEarly: boolean,
	passesTwins: boolean,
): DepthFault | undefined {
	const [taken, seen, padsTaken] = [new Set<number>(), new Set(rooms.slice(0, 1)), new Set<Int32Array | undefined>()];
	const path: Array<{room: number; left: number[]}> = [];
	const isOptional = (room: number): boolean =>
		passesTwins && rules.linkedPads(room) !== undefined && padsTaken.has(rules.linkedPads(room));
	for (const [index, room] of rooms.entries()) {
		while (!taken.has(room) && path.length > 0 && !path.at(-1)!.left.includes(room) && !isOptional(room)) {
			const skipped = path.at(-1)!.left.find(each => !taken.has(each) && !isOptional(each));
			if (skipped !== undefined) return {step: index + 1, from: path.at(-1)!.room, skipped};
			path.pop();
		}

		taken.add(room);
		padsTaken.add(rules.linkedPads(room));
		const left = next(room).filter(each => !marksEarly || !seen.has(each));
		for (const each of left) seen.add(each);
		path.push({room, left});
	}

	return undefined;
}
