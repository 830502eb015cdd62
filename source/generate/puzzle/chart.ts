import {ACTION} from '../../maze/fast/room-bits.js';
import {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import {placeOf} from '../../maze/maze.js';
import type {Route} from '../../maze/moves.js';
import {ExplicitGraph} from '../../search/explicit-graph.js';
import type {Node} from '../../search/graph.js';
import {finish} from '../../support/task.js';

/** A small maze's whole graph, up to its goals, with how far each node is from one. */
export class Chart {
	readonly graph: ExplicitGraph;
	/** By node. */
	readonly rooms: number[] = [];
	/** By node: the least cost from there to a goal, or Infinity. */
	readonly toGoal: number[];
	private readonly flights: number[] = [];

	constructor(readonly rules: Rules) {
		const source = new MazeGraph(rules);
		const graph = (this.graph = new ExplicitGraph(source));
		finish(graph.layOut(node => !graph.isGoal(node)));
		for (let node = 0; node < graph.size; node++) this.rooms.push(source.space.roomOf(graph.originalOf(node)));
		this.toGoal = graph.costsToGoal();
	}

	get par(): number {
		return this.toGoal[0]!;
	}

	/** By room: how far off the goal is as the crow flies. */
	get crowFlights(): readonly number[] {
		const {maze, goals} = this.rules;
		if (this.flights.length > 0) return this.flights;
		const goal = placeOf(maze, goals[0]!);
		for (let room = 0; room < maze.cells.length; room++) {
			const {row, col, floor} = placeOf(maze, room);
			this.flights.push(Math.abs(row - goal.row) + Math.abs(col - goal.col) + Math.abs(floor - goal.floor));
		}

		return this.flights;
	}

	edgesOf(node: Node): number[] {
		const edges: number[] = [];
		for (let edge = this.graph.firstEdges[node]!; edge < this.graph.firstEdges[node + 1]!; edge++) edges.push(edge);
		return edges;
	}

	/** Whether an edge keeps to a shortest way from its node. */
	isBest(node: Node, edge: number): boolean {
		return this.graph.costs[edge]! + this.toGoal[this.graph.targets[edge]!]! === this.toGoal[node];
	}

	/** A shortest way, by its nodes and as a route. There must be one. */
	way(): {nodes: Node[]; route: Route} {
		const [nodes, actions]: [Node[], number[]] = [[0], []];
		for (let node = 0; this.toGoal[node]! > 0; node = nodes.at(-1)!) {
			const best = this.edgesOf(node).find(edge => this.isBest(node, edge))!;
			nodes.push(this.graph.targets[best]!);
			actions.push(this.graph.moves[best]! & ACTION);
		}

		return {
			nodes,
			route: {rooms: new Int32Array(nodes.map(node => this.rooms[node]!)), actions: new Uint8Array(actions)},
		};
	}
}
