import {IntList} from '../support/int-list.js';
import {PairIndex} from '../support/pair-index.js';
import type {Task} from '../support/task.js';
import type {Node} from './graph.js';
import {Search, type Path} from './search.js';

/** A node's edges by heading, which is an index into the graph's compass. Where there is none, there is a wall. */
type Edges = ReadonlyArray<{readonly to: Node; readonly cost: number} | undefined>;

const HEADINGS = 4;

// Turns, as quarters of a circle clockwise.
const AHEAD = 0;
const RIGHT = 1;
const BACK = 2;
const LEFT = 3;
const turnsInOrder = [RIGHT, AHEAD, LEFT, BACK];

/** The right-hand rule. It needs no memory to walk; what it keeps here is only to notice that it is going in a circle. */
export class WallFollower extends Search {
	hasCircled = false;
	private node = this.graph.start;
	private heading = 0;
	/** Until it has a wall to follow, it goes straight on. */
	private isTouchingWall = false;
	/** Each node that it has left, with how it left. */
	private readonly departures = new PairIndex();
	private readonly nodes = new IntList();
	private readonly moves = new IntList();

	protected step(): void {
		// Go to the next node. If it is a goal, stop.
		const {node} = this;
		this.nodes.push(node);
		this.reportTaken(node);
		if (this.graph.isGoal(node)) {
			this.succeed(node);
			return;
		}

		// Turn right if you can; else go straight on; else left; else back.
		const edges = this.edgesOf(node);
		if (!this.isTouchingWall) this.putHandOnWall(edges);
		const turn = this.isTouchingWall ? turnsInOrder.find(each => edges[this.headingAfter(each)]) : AHEAD;
		if (turn === undefined) {
			this.giveUp();
			return;
		}
		this.heading = this.headingAfter(turn);

		// Stop if this is a circle.
		this.hasCircled = this.repeatsDeparture(node);
		if (this.hasCircled) {
			this.giveUp();
			return;
		}

		const {to, cost} = edges[this.heading]!;
		const move = this.graph.compass![this.heading]!;
		this.moves.push(move);
		this.tree.note(to, node, move);
		this.observer?.added?.(to, node, cost, false);
		this.node = to;
	}

	/** The whole walk, dead ends and all. */
	override *pathTo(): Task<Path> {
		yield this.expanded;
		return {nodes: this.nodes.toArray(), moves: Uint8Array.from(this.moves.toArray())};
	}

	private headingAfter(turn: number): number {
		return (this.heading + turn) % HEADINGS;
	}

	/** If there is a wall on any side, turns so that it is on the right. */
	private putHandOnWall(edges: Edges): void {
		const wallSide = turnsInOrder.find(turn => edges[this.headingAfter(turn)] === undefined);
		if (wallSide === undefined) return;
		this.heading = this.headingAfter(wallSide + LEFT);
		this.isTouchingWall = true;
	}

	/** Notes how it is leaving a node, and gives whether it has left it in just that way before. */
	private repeatsDeparture(node: Node): boolean {
		const knownCount = this.departures.size;
		const manner = this.isTouchingWall ? this.heading + HEADINGS : this.heading;
		return this.departures.numberOf(node, manner) < knownCount;
	}

	private edgesOf(node: Node): Edges {
		const edges: Array<Edges[number]> = [];
		this.graph.forEachEdge(node, (to, cost, move) => {
			const heading = this.graph.compass!.indexOf(move);
			if (heading >= 0) edges[heading] = {to, cost};
		});
		return edges;
	}
}
