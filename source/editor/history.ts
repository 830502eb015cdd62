import type {Maze, Place} from '../maze/maze.js';

/** The oldest changes are forgotten once they hold this many rooms in all. */
const MOST_ROOMS = 200_000_000;

/** A maze at one point of its editing. No two that differ have the same revision. */
export type Version = {readonly maze: Maze; readonly cursor: Place; readonly revision: number};

/** A version as its neighbour in the history differs from it: `cells` holds only the stretch from `first`. */
type Change = Version & {readonly first: number};

function changeTo(target: Version, {cells: now}: Maze): Change {
	const {cells} = target.maze;
	let [first, end] = [0, cells.length];
	if (cells.length === now.length) {
		while (first < end && cells[first] === now[first]) first++;
		while (end > first && cells[end - 1] === now[end - 1]) end--;
	}
	// A copy, so that nothing cached for the old maze stays alive.
	return {...target, maze: {...target.maze, cells: new Uint8Array(cells.subarray(first, end))}, first};
}

function applied({maze, cursor, revision, first}: Change, {cells: now}: Maze): Version {
	const length = maze.rows * maze.cols * maze.floors;
	const cells = length === now.length ? new Uint8Array(now) : new Uint8Array(length);
	cells.set(maze.cells, first);
	return {maze: {...maze, cells}, cursor, revision};
}

/** The editor's undo and redo. */
export class History {
	private readonly past: Change[] = [];
	private readonly future: Change[] = [];

	get isEmpty(): boolean {
		return this.past.length + this.future.length === 0;
	}

	record(before: Version, after: Maze): void {
		this.future.length = 0;
		this.past.push(changeTo(before, after));
		let rooms = this.past.reduce((sum, {maze}) => sum + maze.cells.length, 0);
		while (this.past.length > 1 && rooms > MOST_ROOMS) rooms -= this.past.shift()!.maze.cells.length;
	}

	/** The version one step back or on from `now`, if there is one. */
	travel(way: 'back' | 'on', now: Version): Version | undefined {
		const [from, to] = way === 'back' ? [this.past, this.future] : [this.future, this.past];
		const change = from.pop();
		if (change === undefined) return undefined;
		const version = applied(change, now.maze);
		to.push(changeTo({...now, cursor: change.cursor}, version.maze));
		return version;
	}
}
