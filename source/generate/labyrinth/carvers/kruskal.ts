import {Cell} from '../../../maze/cells.js';
import {NO_ROOM} from '../../../maze/maze.js';
import {Action} from '../../../maze/moves.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isTimeToPause, type Draft} from '../draft.js';

/** Kruskal's algorithm. It takes the walls in random order, and opens each that parts two junctions not yet connected. */
export function* kruskal(draft: Draft, floor: number, random: Random): Task<void> {
	const {junctions} = draft;
	const rooms = junctions.onFloor(floor);
	const junctionsPerRow = junctions.colLines.length;
	const connected = new DisjointSets(rooms.length);
	// Wall 2n is below the junction `rooms[n]`, and wall 2n + 1 is to its right.
	const walls = new Int32Array(2 * rooms.length).map((_, wall) => wall);
	for (let remaining = walls.length; remaining > 0; remaining--) {
		if (isTimeToPause(remaining)) yield walls.length - remaining;
		// The last of those that remain takes the place of the one drawn.
		const drawn = random.below(remaining);
		const wall = walls[drawn]!;
		walls[drawn] = walls[remaining - 1]!;

		const index = Math.floor(wall / 2);
		const direction = wall % 2 === 0 ? Action.down : Action.right;
		const isOuterWall = junctions.next(rooms[index]!, direction) === NO_ROOM;
		if (isOuterWall) continue;
		const otherIndex = direction === Action.down ? index + junctionsPerRow : index + 1;
		const wereApart = connected.union(index, otherIndex);
		if (!wereApart) continue;
		draft.set(rooms[index]!, Cell.empty);
		draft.dig(rooms[index]!, direction);
	}
}

/** Union-find, on the numbers below `count`. Each starts in a set of its own. */
class DisjointSets {
	/** By member: its parent or, at a root, minus the size of its set. */
	private readonly parents: Int32Array;

	constructor(count: number) {
		// Every member starts as the root of a set of size 1.
		this.parents = new Int32Array(count).fill(-1);
	}

	/** Merges the sets of two members. Gives false if they were in one set already. */
	union(first: number, second: number): boolean {
		const {parents} = this;
		const firstRoot = this.find(first);
		const secondRoot = this.find(second);
		if (firstRoot === secondRoot) return false;
		// Hanging the smaller tree from the larger keeps them shallow.
		const isFirstLarger = parents[firstRoot]! < parents[secondRoot]!;
		const larger = isFirstLarger ? firstRoot : secondRoot;
		const smaller = isFirstLarger ? secondRoot : firstRoot;
		parents[larger]! += parents[smaller]!;
		parents[smaller] = larger;
		return true;
	}

	private find(member: number): number {
		let root = member;
		while (this.parents[root]! >= 0) root = this.parents[root]!;
		return root;
	}
}
