import {ACTION, JUMP} from '../maze/fast/room-bits.js';
import {publicLatches, type PublicLatches} from '../maze/latches.js';
import {MazeGraph} from '../maze/maze-graph.js';
import type {Rules} from '../maze/maze-rules.js';
import {neighbour, placeOf, type Place} from '../maze/maze.js';
import {actionNames, type Action, type ActionName} from '../maze/moves.js';
import {steppedOff, wrapsOver} from '../maze/slides.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import type {Task} from '../support/task.js';
import {grouped} from '../support/text.js';

export type GraphNode = Place &
	PublicLatches & {
		/** With timed walls or critters: the moves made, counted round the maze's period. */
		readonly turn?: number;
	};

export type GraphEdge = {
	readonly from: number;
	readonly to: number;
	readonly cost: number;
	readonly move: ActionName;
	/** The pad stepped off, where that is not the room stood in. */
	readonly pad?: Place;
	readonly wraps?: true;
	/** It goes on over ice, past the room that it enters. */
	readonly slides?: true;
};

/** Every state that can be reached, through goals too, numbered breadth-first; and every legal move, by the same numbers. */
export type GraphListing = {
	readonly nodes: readonly GraphNode[];
	readonly edges: readonly GraphEdge[];
	readonly start: number;
	readonly goals: readonly number[];
};

export function* listGraph(rules: Rules, order?: readonly Action[]): Task<GraphListing> {
	const {maze} = rules;
	const graph = new MazeGraph(rules, {order});
	const numbers = new Map([[graph.start, 0]]);
	const [nodes, edges, goals]: [GraphNode[], GraphEdge[], number[]] = [[], [], []];
	// A Map goes on to the entries that are added while it is gone through.
	for (const [state, from] of numbers) {
		const {room, turn, latches} = graph.space.positionOf(state);
		nodes.push({...placeOf(maze, room), ...(rules.period > 1 && {turn}), ...publicLatches(rules, latches)});
		if (graph.isGoal(state)) goals.push(from);
		graph.forEachEdge(state, (next, cost, move) => {
			if (edges.length === limits.listedEdges)
				throw new LimitError(`the graph has more than the limit of ${grouped(limits.listedEdges)} edges`);
			if (!numbers.has(next)) numbers.set(next, numbers.size);
			const action = (move & ACTION) as Action;
			const to = graph.space.roomOf(next);
			const off = move & JUMP ? steppedOff(maze, room, action, to) : room;
			const details = {
				...(off !== room && {pad: placeOf(maze, off)}),
				...(wrapsOver({off, action, to}) && {wraps: true as const}),
				...(neighbour(maze, off, action) !== to && {slides: true as const}),
			};
			edges.push({from, to: numbers.get(next)!, cost, move: actionNames[action], ...details});
		});
		if (from % 1024 === 1023) yield from;
	}
	return {nodes, edges, start: 0, goals};
}
