import {ACTION} from '../../maze/fast/room-bits.js';
import {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import type {Route} from '../../maze/moves.js';
import {BreadthFirst} from '../../search/breadth-first.js';
import {Dijkstra} from '../../search/dijkstra.js';
import type {Graph, Node} from '../../search/graph.js';
import {ParentTrail} from '../../search/trail.js';

export type Edge = {readonly to: Node; readonly cost: number; readonly move: number};

/** A small maze's whole graph, up to its goals, with what each node is from one. Nodes are numbered breadth-first from the start. */
export class Chart {
	readonly rooms: number[] = [];
	readonly edges: Edge[][] = [];
	/** By node: the least cost from there to a goal, or Infinity. */
	readonly toGoal: number[];

	constructor(readonly rules: Rules) {
		const graph = new MazeGraph(rules);
		const states = [graph.start];
		const numbers = new Map([[graph.start, 0]]);
		const numberOf = (state: number): Node => {
			let node = numbers.get(state);
			if (node === undefined) numbers.set(state, (node = states.push(state) - 1));
			return node;
		};
		const charting: Graph = {
			start: 0,
			isGoal: () => false,
			forEachEdge: (node, visit) => {
				const edges: Edge[] = (this.edges[node] = []);
				this.rooms[node] = graph.space.roomOf(states[node]!);
				if (graph.isGoal(states[node]!)) return;
				graph.forEachEdge(states[node]!, (state, cost, move) => {
					const to = numberOf(state);
					edges.push({to, cost, move});
					visit(to, cost, move);
				});
			},
		};
		new BreadthFirst({graph: charting}).advance(Infinity);
		this.toGoal = this.costsToGoals();
	}

	get par(): number {
		return this.toGoal[0]!;
	}

	/** Whether an edge keeps to a shortest way from its node. */
	isBest(node: Node, {to, cost}: Edge): boolean {
		return cost + this.toGoal[to]! === this.toGoal[node];
	}

	/** A shortest way, by its nodes and as a route. There must be one. */
	way(): {nodes: Node[]; route: Route} {
		const [nodes, actions]: [Node[], number[]] = [[0], []];
		for (let node = 0; this.toGoal[node]! > 0; node = nodes.at(-1)!) {
			const {to, move} = this.edges[node]!.find(edge => this.isBest(node, edge))!;
			nodes.push(to);
			actions.push(move & ACTION);
		}
		return {
			nodes,
			route: {rooms: new Int32Array(nodes.map(node => this.rooms[node]!)), actions: new Uint8Array(actions)},
		};
	}

	/** One search against the edges, from a node of its own that leads to every goal. */
	private costsToGoals(): number[] {
		const {rooms, rules} = this;
		const start = rooms.length;
		const sources = rooms.map((): Node[] => []);
		for (const [from, edges] of this.edges.entries()) for (const {to} of edges) sources[to]!.push(from);
		sources.push([...rooms.keys()].filter(node => rules.isGoal(rooms[node]!)));
		const backwards: Graph = {
			start,
			isGoal: () => false,
			forEachEdge(node, visit) {
				const cost = node === start ? 0 : rules.costOf(rooms[node]!);
				for (const source of sources[node]!) visit(source, cost, 0);
			},
		};
		const trail = new ParentTrail(start + 1);
		new Dijkstra({graph: backwards, trail}).advance(Infinity);
		return rooms.map((_, node) => (trail.has(node) ? trail.costOf(node) : Infinity));
	}
}
