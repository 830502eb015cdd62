import {Cell} from '../../../maze/cells.js';
import {Action} from '../../../maze/moves.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isPause, type Draft} from '../draft.js';

/** Takes the walls in random order and opens each that parts two unjoined pieces. */
export function* kruskal(draft: Draft, floor: number, random: Random): Task<void> {
	const {junctions} = draft;
	const rooms = junctions.junctionsOn(floor);
	const pieces = new Pieces(rooms.length);
	// Wall 2n is below junction n, and wall 2n + 1 is to its right.
	const walls = new Int32Array(2 * rooms.length).map((_, wall) => wall);
	for (let left = walls.length; left > 0; left--) {
		if (isPause(left)) yield walls.length - left;
		const drawn = random.below(left);
		const wall = walls[drawn]!;
		walls[drawn] = walls[left - 1]!;
		const index = wall >> 1;
		const direction = (wall & 1) === 0 ? Action.down : Action.right;
		if (junctions.next(rooms[index]!, direction) < 0) continue;
		if (!pieces.join(index, index + (direction === Action.down ? junctions.colLines.length : 1))) continue;
		draft.set(rooms[index]!, Cell.empty);
		draft.dig(rooms[index]!, direction);
	}
}

/** Disjoint sets. */
class Pieces {
	/** A member's parent or, at a root, minus the size of its set. */
	private readonly parents: Int32Array;

	constructor(count: number) {
		this.parents = new Int32Array(count).fill(-1);
	}

	/** False if the two were in one set already. */
	join(first: number, second: number): boolean {
		const {parents} = this;
		const a = this.rootOf(first);
		const b = this.rootOf(second);
		if (a === b) return false;
		const larger = parents[a]! < parents[b]! ? a : b;
		const smaller = a + b - larger;
		parents[larger]! += parents[smaller]!;
		parents[smaller] = larger;
		return true;
	}

	private rootOf(member: number): number {
		let root = member;
		while (this.parents[root]! >= 0) root = this.parents[root]!;
		return root;
	}
}
