import {MARK} from '../../solve/marking.js';
import {IntList} from '../../support/int-list.js';
import {PairIndex} from '../../support/pair-index.js';
import type {MarkedGraph} from './marked-graph.js';

/** The steps of a way that was found. */
export type Cover = number | 'impossible' | 'too-costly';

/** For each room, the last step at which a way of `length` steps can be in it, plus one; 0 if none ever is. */
export function deadlinesOf(graph: MarkedGraph, toGoal: readonly number[], length: number): Int32Array {
	const deadlines = new Int32Array(graph.grid.length);
	for (let node = 0; node < graph.explicit.size; node++) {
		const [room, latest] = [graph.roomOf(node), length - toGoal[node]!];
		if (graph.explicit.depths[node]! <= latest) deadlines[room] = Math.max(deadlines[room]!, latest + 1);
	}
	return deadlines;
}

/**
 * Looks for a way that costs exactly `length`, in `steps` steps if that is given, and passes through every X. Such a way may have to pass a room twice,
 * so this is a depth-first search over ways. It turns back as soon as an X can no longer be met in time, and remembers
 * each dead end by its position and the X's met. Where no room can come twice, that makes it linear.
 */
export function findCover(
	graph: MarkedGraph,
	toGoal: readonly number[],
	length: number,
	budget: number,
	steps?: number,
): Cover {
	const {grid} = graph;
	const {firstEdges, targets} = graph.explicit;
	const deadlines = deadlinesOf(graph, toGoal, length);
	/** For each step, how many of the X's not yet met must be met by then. */
	const due = new Int32Array(length + 1);
	let unmet = 0;
	for (let room = grid.indexOf(MARK); room >= 0; room = grid.indexOf(MARK, room + 1)) {
		if (deadlines[room] === 0) return 'impossible';
		due[deadlines[room]! - 1]!++;
		unmet++;
	}

	const visits = new Int32Array(grid.length);
	const [way, nextEdges] = [new IntList(), new IntList()];
	const tried = new PairIndex();
	// The set of X's met, as a 64-bit fingerprint. Two sets that shared one could hide a way, but never invent one.
	let [high, low] = [0, 0];
	/** How much more the way costs than it has steps: one for each of its nodes that is in the middle of a move. */
	let extraCost = 0;

	function count(room: number, change: 1 | -1): void {
		if (grid[room] !== MARK) return;
		visits[room]! += change;
		if (visits[room] !== (change === 1 ? 1 : 0)) return;
		due[deadlines[room]! - 1]! -= change;
		unmet -= change;
		high ^= scramble(room ^ 0x243f6a88);
		low ^= scramble(scramble(room) + 0x13198a2e);
	}

	/** Extends the way, unless that is hopeless or has been tried. */
	function enter(node: number): void {
		const step = way.length;
		if (step + toGoal[node]! > length) return;
		count(graph.roomOf(node), 1);
		const before = tried.size;
		const isInTime =
			due[step] === 0 &&
			unmet <= length - step &&
			(step < length || (steps ?? length - extraCost) === length - extraCost);
		const pace = steps === undefined ? 0 : scramble(extraCost);
		if (isInTime && tried.numberOf(high ^ scramble(node + pace), low ^ scramble(~step)) === before) {
			extraCost += Number(graph.isMidMove(node));
			way.push(node);
			nextEdges.push(firstEdges[node]!);
		} else count(graph.roomOf(node), -1);
	}

	enter(0);
	for (let spent = 0; way.length > 0; spent++) {
		if (way.length > length) return length - extraCost;
		if (spent > budget) return 'too-costly';
		const edge = nextEdges.pop();
		if (edge === firstEdges[way.last() + 1]) {
			extraCost -= Number(graph.isMidMove(way.last()));
			count(graph.roomOf(way.pop()), -1);
		} else {
			nextEdges.push(edge + 1);
			enter(targets[edge]!);
		}
	}
	return 'impossible';
}

/** Spreads an integer over all 32 bits, one to one. */
function scramble(value: number): number {
	const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
	const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
	return twice ^ (twice >>> 16);
}
