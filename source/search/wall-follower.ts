import {IntList} from '../support/int-list.js';
import {PairIndex} from '../support/pair-index.js';
import type {Task} from '../support/task.js';
import type {Node} from './graph.js';
import {Search, type Path} from './search.js';

type Way = {readonly to: Node; readonly cost: number};

/** Quarter turns clockwise. */
const [AHEAD, RIGHT, BACK, LEFT] = [0, 1, 2, 3];

/** The right-hand rule. It needs no memory to walk; what it keeps here is only to notice that it is going in a circle. */
export class WallFollower extends Search {
	hasCircled = false;
	private node = this.graph.start;
	/** An index into the compass. */
	private heading = 0;
	/** Until it has a wall to follow, it goes straight on. */
	private isTouching = false;
	private readonly stances = new PairIndex();
	private readonly nodes = new IntList();
	private readonly moves = new IntList();

	protected step(): void {
		const {node} = this;
		this.nodes.push(node);
		this.reportTaken(node);
		if (this.graph.isGoal(node)) return this.succeed(node);

		const edges = this.edgesByHeading(node);
		const edgeAt = (turn: number): Way | undefined => edges[(this.heading + turn) % 4];
		const wall = this.isTouching ? undefined : [RIGHT, AHEAD, LEFT, BACK].find(turn => !edgeAt(turn));
		if (wall !== undefined) [this.heading, this.isTouching] = [(this.heading + wall + LEFT) % 4, true];

		// Turn right if you can; else go straight on; else left; else back.
		const turn = this.isTouching ? [RIGHT, AHEAD, LEFT, BACK].find(edgeAt) : AHEAD;
		if (turn === undefined) return this.windUp();
		const {to, cost} = edgeAt(turn)!;
		this.heading = (this.heading + turn) % 4;

		const {size} = this.stances;
		this.hasCircled = this.stances.numberOf(node, this.heading + 4 * Number(this.isTouching)) < size;
		if (this.hasCircled) return this.windUp();
		this.moves.push(this.graph.compass![this.heading]!);
		this.trail.note(to, node, this.moves.last());
		this.observer?.added?.(to, node, cost, false);
		this.node = to;
	}

	/** The whole walk, dead ends and all. */
	override *pathTo(): Task<Path> {
		yield this.expanded;
		return {nodes: this.nodes.toArray(), moves: Uint8Array.from(this.moves.toArray())};
	}

	private edgesByHeading(node: Node): Array<Way | undefined> {
		const edges: Array<Way | undefined> = [];
		this.graph.forEachEdge(node, (to, cost, move) => {
			const heading = this.graph.compass!.indexOf(move);
			if (heading >= 0) edges[heading] = {to, cost};
		});
		return edges;
	}
}
