import type {Graph, Node, Visit} from '../search/graph.js';
import {MazeError} from '../support/errors.js';
import {listed} from '../support/text.js';
import {Cell} from './cells.js';
import type {Rules} from './maze-rules.js';
import {neighbour} from './maze.js';
import {Action, directions, opposite} from './moves.js';
import {forEachApproach, isSlippery} from './slides.js';

/** The graph of a maze with its edges turned round, to be searched from the goals. Nothing may change in that maze. */
export function reversedGraph(rules: Rules, order: readonly Action[] = directions): Graph {
	const refusal = 'this maze cannot be searched from its goals';
	if (rules.hasCosts) throw new MazeError(`${refusal}: with mud, the first meeting need not be on the cheapest way`);
	if (rules.layers > 1) {
		const changes = listed(rules.changing.map(rule => rule.changes!));
		throw new MazeError(`${refusal}: the state in which the way ends is not known, since it depends on ${changes}`);
	}
	return new ReversedGraph(rules, order);
}

/**
 * A node is a room, and the start is one more node, with an edge to each goal. It serves one breadth-first search, since it
 * lists each group of pads only the first time that it comes to it.
 */
class ReversedGraph implements Graph {
	readonly start: Node;
	private readonly padsListed = new Set<Int32Array>();
	/** Whether a slide, once begun, is sure to go straight on to the end of the ice. If not, each is put to the rules. */
	private readonly areSlidesPlain: boolean;

	constructor(
		private readonly rules: Rules,
		private readonly order: readonly Action[],
	) {
		this.start = rules.maze.cells.length;
		const behaviours = rules.inUse.flatMap(rule => rule.rooms).map(({does = {}}) => Object.keys(does));
		const hasOddIce = behaviours.some(names => names.includes('slides') && names.length > 1);
		this.areSlidesPlain = !hasOddIce && rules.actorGroups.length === 0;
	}

	isGoal(): boolean {
		return false;
	}

	forEachEdge(node: Node, visit: Visit): void {
		const {rules} = this;
		if (node === this.start) {
			for (const goal of rules.goals) {
				if (visit(goal, 0, 0)) return;
			}
			return;
		}

		const lookBack = (room: number, back: Action, beside: number): boolean =>
			this.forEachSource(room, opposite(back), beside, visit);
		if (!rules.forEachStepOff(node, lookBack, this.order)) rules.forEachOtherAction(node, lookBack);
	}

	/** Lists the rooms from which a move ends in `room`, coming last from `beside` by `lastAction`. */
	private forEachSource(room: number, lastAction: Action, beside: number, visit: Visit): boolean {
		const {rules} = this;
		if (!this.canBeStoodIn(beside) || !this.endsIn(room, beside, lastAction, room)) return false;
		if (!isSlippery(rules.maze, beside)) return this.visitWithItsPads(beside, lastAction, visit);

		return forEachApproach(rules.maze, room, lastAction, (from, action) => {
			if (!this.canBeStoodIn(from)) return false;
			const isLegal = this.areSlidesPlain || this.endsIn(room, from, action, neighbour(rules.maze, from, action));
			return isLegal && this.visitWithItsPads(from, action, visit);
		});
	}

	/** Whether the move from `from` into its neighbour `entered` is legal, and ends in `room`. */
	private endsIn(room: number, from: number, action: Action, entered: number): boolean {
		const {rules} = this;
		return !rules.refusal(from, entered, action, 0, 0) && rules.landing(entered, action, 0, 0) === room;
	}

	/** A move that steps off a pad can be made from any pad that is linked to it. */
	private visitWithItsPads(steppedOff: number, action: Action, visit: Visit): boolean {
		const back = opposite(action);
		const pads = action === Action.wait ? undefined : this.rules.linkedPads(steppedOff);
		if (pads === undefined) return visit(steppedOff, 1, back) === true;
		if (this.padsListed.has(pads)) return false;
		this.padsListed.add(pads);
		return pads.some(pad => visit(pad, 1, back));
	}

	private canBeStoodIn(room: number): boolean {
		const {maze} = this.rules;
		if (room === maze.start) return true;
		return room >= 0 && maze.cells[room] !== Cell.wall && !this.rules.whyShut(room, 0, 0);
	}
}
