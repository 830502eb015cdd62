import {ACTION} from '../../maze/fast/room-bits.js';
import type {Rules} from '../../maze/maze-rules.js';
import {placeOf} from '../../maze/maze.js';
import type {Route} from '../../maze/moves.js';
import type {ExplicitGraph} from '../../search/explicit-graph.js';
import type {Node} from '../../search/graph.js';
import {START_NODE, type LayoutGraph} from './layout-graph.js';

/** A layout's complete graph, with the least cost from every node to a goal. All that judges a way or a walk reads this. */
export class SolvedGraph {
	readonly rules: Rules;
	readonly graph: ExplicitGraph;
	/** By node: its room. */
	readonly rooms: readonly number[];
	/** By node: the least cost from there to a goal, or Infinity. */
	readonly costsToGoal: readonly number[];
	/** The cost of a shortest way. */
	readonly par: number;

	constructor(complete: LayoutGraph) {
		this.rules = complete.rules;
		this.graph = complete.graph;
		this.rooms = complete.rooms;
		this.costsToGoal = complete.costsToGoal;
		this.par = complete.par;
	}

	/** By room: the rows, columns and floors between it and the goal, as if there were no walls. */
	manhattanDistances(): number[] {
		const {maze, goals} = this.rules;
		const goal = placeOf(maze, goals[0]!);
		const distances: number[] = [];
		for (let room = 0; room < maze.cells.length; room++) {
			const {row, col, floor} = placeOf(maze, room);
			distances.push(Math.abs(row - goal.row) + Math.abs(col - goal.col) + Math.abs(floor - goal.floor));
		}
		return distances;
	}

	/** The numbers of the edges out of a node. */
	edgesOf(node: Node): number[] {
		const {firstEdges} = this.graph;
		const edges: number[] = [];
		for (let edge = firstEdges[node]!; edge < firstEdges[node + 1]!; edge++) edges.push(edge);
		return edges;
	}

	/** Whether an edge keeps to a shortest way from its node. */
	isBest(node: Node, edge: number): boolean {
		const {costs, targets} = this.graph;
		return costs[edge]! + this.costsToGoal[targets[edge]!]! === this.costsToGoal[node];
	}

	/** A shortest way, both by its nodes and as a route. There must be one. */
	shortestWay(): {nodes: Node[]; route: Route} {
		const nodes = [START_NODE];
		const actions: number[] = [];
		let node = START_NODE;
		while (this.costsToGoal[node]! > 0) {
			const edge = this.firstBestEdge(node);
			node = this.graph.targets[edge]!;
			nodes.push(node);
			actions.push(this.graph.moves[edge]! & ACTION);
		}
		const rooms = nodes.map(each => this.rooms[each]!);
		return {nodes, route: {rooms: new Int32Array(rooms), actions: new Uint8Array(actions)}};
	}

	private firstBestEdge(node: Node): number {
		return this.edgesOf(node).find(edge => this.isBest(node, edge))!;
	}
}
