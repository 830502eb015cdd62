// X's do not show the order of the moves. This looks for a "cover": one way from start to goal that passes every X.
import {MARK} from '../../solve/marking.js';
import {IntList} from '../../support/int-list.js';
import {PairIndex} from '../../support/pair-index.js';
import type {MarkedGraph} from './marked-graph.js';

/** The steps of the way that was found, or why none was. */
export type Cover = number | 'impossible' | 'too-costly';

type CoverRequest = {
	/** What the way must cost, exactly. Without mud this is its steps. */
	readonly cost: number;
	/** The steps that it must have, if that matters. */
	readonly steps?: number;
	/** The moves that may be tried before giving up. */
	readonly budget: number;
};

// Any two numbers would do, to make the halves of a fingerprint differ.
const HIGH_SEED = 0x243f6a88;
const LOW_SEED = 0x13198a2e;

/** Looks for a way of just this cost that passes through every X. */
export function findCover(graph: MarkedGraph, request: CoverRequest): Cover {
	return new CoverSearch(graph, request).run();
}

/** For each room, the last moment at which a way of this cost can be in it, plus one. 0 if no such way enters it. */
export function deadlinesOf(graph: MarkedGraph, cost: number): Int32Array {
	const {costsToGoal, explicit} = graph;
	const deadlines = new Int32Array(graph.grid.length);
	for (let node = 0; node < explicit.size; node++) {
		const room = graph.roomOf(node);
		const latest = cost - costsToGoal[node]!;
		if (explicit.depths[node]! <= latest) deadlines[room] = Math.max(deadlines[room]!, latest + 1);
	}
	return deadlines;
}

/**
 * A way may have to pass a room twice, so this is a depth-first search over whole ways. It turns back as soon as an X
 * can no longer be met in time, and never tries the same node twice at the same moment with the same X's met. Where no
 * room can come twice, that makes it linear. Every edge of a MarkedGraph costs 1, so a "moment" is the cost so far.
 */
class CoverSearch {
	private readonly costsToGoal: readonly number[];
	private readonly deadlines: Int32Array;
	/** For each moment, how many of the X's not yet met have that moment as their last chance. */
	private readonly due: Int32Array;
	private unmetMarks = 0;
	/** For each X, how often the way passes it. */
	private readonly visits: Int32Array;

	/** The nodes of the way so far and, for each, the next of its edges to try. */
	private readonly way = new IntList();
	private readonly nextEdges = new IntList();
	/** How much more the way costs than it has steps: one for each of its nodes that is in the middle of a move. */
	private extraCost = 0;

	private readonly tried = new PairIndex();
	// The set of X's met, as a 64-bit fingerprint. Two sets that shared one could hide a way, but never invent one.
	private fingerprintHigh = 0;
	private fingerprintLow = 0;

	constructor(
		private readonly graph: MarkedGraph,
		private readonly request: CoverRequest,
	) {
		this.costsToGoal = graph.costsToGoal;
		this.deadlines = deadlinesOf(graph, request.cost);
		this.due = new Int32Array(request.cost + 1);
		this.visits = new Int32Array(graph.grid.length);
	}

	run(): Cover {
		const {way, nextEdges} = this;
		const {cost, budget} = this.request;
		const {firstEdges, targets} = this.graph.explicit;
		if (!this.scheduleMarks()) return 'impossible';

		this.tryToEnter(0);
		for (let spent = 0; way.length > 0; spent++) {
			if (way.length > cost) return cost - this.extraCost;
			if (spent > budget) return 'too-costly';
			const edge = nextEdges.pop();
			const hasEdgesLeft = edge < firstEdges[way.last() + 1]!;
			if (hasEdgesLeft) {
				nextEdges.push(edge + 1);
				this.tryToEnter(targets[edge]!);
			} else {
				this.backUp();
			}
		}
		return 'impossible';
	}

	/** Notes when each X is due. False if one of them cannot be on the way at all. */
	private scheduleMarks(): boolean {
		const {grid} = this.graph;
		for (let room = grid.indexOf(MARK); room >= 0; room = grid.indexOf(MARK, room + 1)) {
			if (this.deadlines[room] === 0) return false;
			this.due[this.deadlines[room]! - 1]! += 1;
			this.unmetMarks += 1;
		}
		return true;
	}

	/** Extends the way, unless that is hopeless or has been tried. */
	private tryToEnter(node: number): void {
		const {graph, way} = this;
		const moment = way.length;
		if (moment + this.costsToGoal[node]! > this.request.cost) return;
		const room = graph.roomOf(node);
		this.countVisit(room, 1);
		if (this.isOnTime(moment) && this.isFirstTry(node, moment)) {
			if (graph.isMidMove(node)) this.extraCost += 1;
			way.push(node);
			this.nextEdges.push(graph.explicit.firstEdges[node]!);
		} else {
			this.countVisit(room, -1);
		}
	}

	private backUp(): void {
		const node = this.way.pop();
		if (this.graph.isMidMove(node)) this.extraCost -= 1;
		this.countVisit(this.graph.roomOf(node), -1);
	}

	private isOnTime(moment: number): boolean {
		const {cost, steps} = this.request;
		if (this.due[moment]! > 0 || this.unmetMarks > cost - moment) return false;
		const isFinished = moment === cost;
		return !isFinished || steps === undefined || steps === cost - this.extraCost;
	}

	/** Also records the try. */
	private isFirstTry(node: number, moment: number): boolean {
		const {tried} = this;
		// Where the steps matter, ways that have come by different numbers of them are different tries.
		const stepsHash = this.request.steps === undefined ? 0 : scramble(this.extraCost);
		const sizeBefore = tried.size;
		tried.numberOf(this.fingerprintHigh ^ scramble(node + stepsHash), this.fingerprintLow ^ scramble(~moment));
		return tried.size > sizeBefore;
	}

	/** Counts a room as entered (1), or takes that back (-1). Only the first visit to an X changes what is still due. */
	private countVisit(room: number, change: 1 | -1): void {
		if (this.graph.grid[room] !== MARK) return;
		const wasMet = this.visits[room]! > 0;
		this.visits[room]! += change;
		const isMet = this.visits[room]! > 0;
		if (isMet === wasMet) return;
		this.due[this.deadlines[room]! - 1]! -= change;
		this.unmetMarks -= change;
		this.fingerprintHigh ^= scramble(room ^ HIGH_SEED);
		this.fingerprintLow ^= scramble(scramble(room) + LOW_SEED);
	}
}

/** A hash that spreads an integer over all 32 bits, one to one. The constants are MurmurHash3's. */
function scramble(value: number): number {
	const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
	const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
	return twice ^ (twice >>> 16);
}
