import {ACTION, JUMP} from '../maze/fast/room-bits.js';
import {MazeGraph} from '../maze/maze-graph.js';
import type {Rules} from '../maze/maze-rules.js';
import {placeOf, type Place} from '../maze/maze.js';
import {actionNames, type Action, type ActionName, type Position} from '../maze/moves.js';
import {hasJumped, hasSlid, type MadeMove} from '../maze/outcome.js';
import {findJump, isPlainStep} from '../maze/replay.js';
import {ExplicitGraph} from '../search/explicit-graph.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import type {Task} from '../support/task.js';
import {grouped} from '../support/text.js';
import {worldJson, type WorldJson} from './world-words.js';

/** A state, as `amaze graph --json` gives it. */
export type GraphNode = Place &
	WorldJson & {
		/** With timed walls or critters: the moves made, counted round the maze's period. */
		readonly turn?: number;
	};

/** A legal move, between two nodes by their numbers. */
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

type Writable<Value> = {-readonly [Key in keyof Value]: Value[Key]};

/** Writes a maze's whole graph out, for `amaze graph` and the library. */
export function* listGraph(rules: Rules, order?: readonly Action[]): Task<ListedGraph> {
	const source = new MazeGraph(rules, {order});
	const graph = new ExplicitGraph(source);
	yield* graph.layOut(() => {
		checkSize(graph);
		return true;
	});
	checkSize(graph);

	const positions = Array.from({length: graph.size}, (_, node) => source.space.positionOf(graph.originalOf(node)));
	const edges: GraphEdge[] = [];
	for (const [from, position] of positions.entries()) {
		graph.forEachEdge(from, (to, cost, move) => {
			const action = (move & ACTION) as Action;
			const {room} = positions[to]!;
			const edge = {from, to, cost, move: actionNames[action]};
			if (!isPlainStep(rules, position.room, action, room)) {
				const isJump = (move & JUMP) !== 0;
				const made = isJump ? findJump(rules, position, action, room) : rules.attempt(position, {action});
				addDetails(edge, rules, made as MadeMove);
			}
			edges.push(edge);
		});
	}

	const nodes = positions.map(position => nodeOf(rules, position));
	const goals = [...nodes.keys()].filter(node => graph.isGoal(node));
	return {listing: {nodes, edges, start: graph.start, goals}, positions};
}

function checkSize(graph: ExplicitGraph): void {
	if (graph.targets.length <= limits.listedEdges) return;
	throw new LimitError(`the graph has more than the limit of ${grouped(limits.listedEdges)} edges`);
}

/** Adds to an edge whatever is unusual about its move. */
function addDetails(edge: Writable<GraphEdge>, {maze}: Rules, made: MadeMove): void {
	if (hasJumped(made)) edge.pad = placeOf(maze, made.steppedOff);
	if (made.wrapped) edge.wraps = true;
	if (hasSlid(made)) edge.slides = true;
}

function nodeOf(rules: Rules, {room, turn, world}: Position): GraphNode {
	const place = placeOf(rules.maze, room);
	const parts = worldJson(rules, world);
	return rules.period > 1 ? {...place, turn, ...parts} : {...place, ...parts};
}
