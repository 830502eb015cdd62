import {ACTION, JUMP} from '../maze/fast/room-bits.js';
import {MazeGraph} from '../maze/maze-graph.js';
import type {Rules} from '../maze/maze-rules.js';
import {neighbour, placeOf, type Place} from '../maze/maze.js';
import {actionNames, wrapsOver, type Action, type ActionName, type Position} from '../maze/moves.js';
import {steppedOff} from '../maze/slides.js';
import {ExplicitGraph} from '../search/explicit-graph.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import type {Task} from '../support/task.js';
import {grouped} from '../support/text.js';
import {worldJson, type WorldJson} from './world-words.js';

export type GraphNode = Place &
	WorldJson & {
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

/** A listing, with the position that each of its nodes stands for. */
export type ListedGraph = {readonly listing: GraphListing; readonly positions: readonly Position[]};

export function* listGraph(rules: Rules, order?: readonly Action[]): Task<ListedGraph> {
	const {maze} = rules;
	const source = new MazeGraph(rules, {order});
	const graph = new ExplicitGraph(source);
	const isWithinLimit = (): true => {
		if (graph.targets.length <= limits.listedEdges) return true;
		throw new LimitError(`the graph has more than the limit of ${grouped(limits.listedEdges)} edges`);
	};

	yield* graph.layOut(isWithinLimit);
	isWithinLimit();

	const positions = Array.from({length: graph.size}, (_, node) => source.space.positionOf(graph.originalOf(node)));
	const edges: GraphEdge[] = [];
	for (const [from, {room}] of positions.entries()) {
		graph.forEachEdge(from, (next, cost, move) => {
			const [action, to] = [(move & ACTION) as Action, positions[next]!.room];
			const off = move & JUMP ? steppedOff(maze, room, action, to) : room;
			const details = {
				...(off !== room && {pad: placeOf(maze, off)}),
				...(wrapsOver({off, action, to}) && {wraps: true as const}),
				...(neighbour(maze, off, action) !== to && {slides: true as const}),
			};
			edges.push({from, to: next, cost, move: actionNames[action], ...details});
		});
	}

	const nodes = positions.map(({room, turn, world}) => ({
		...placeOf(maze, room),
		...(rules.period > 1 && {turn}),
		...worldJson(rules, world),
	}));
	return {listing: {nodes, edges, start: 0, goals: [...nodes.keys()].filter(node => graph.isGoal(node))}, positions};
}
