import {Cell} from '../../../maze/cells.js';
import {NO_ROOM} from '../../../maze/maze.js';
import {directions, type Action} from '../../../maze/moves.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isTimeToPause, type Draft} from '../draft.js';

// A random walk takes the square of a strip's length to cross it, so a very long maze is dug in panels, one after another.
/** A panel is at least this many junctions long, and at least this many times as long as the maze is broad. */
const SHORTEST_PANEL = 256;
const PANEL_BREADTHS = 4;

/** Wilson's algorithm. It joins each junction to the maze by a loop-erased random walk, so every perfect maze is as likely. */
export function* wilson(draft: Draft, floor: number, random: Random): Task<void> {
	const {junctions} = draft;
	const rooms = junctions.onFloor(floor);
	const height = junctions.rowLines.length;
	const width = junctions.colLines.length;
	const isTall = height >= width;
	const breadth = Math.min(height, width);
	const junctionsPerPanel = breadth * Math.max(SHORTEST_PANEL, PANEL_BREADTHS * breadth);

	/** The junctions are taken row by row in a tall maze, and column by column in a wide one. */
	function nthJunction(index: number): number {
		if (isTall) return rooms[index]!;
		const row = index % height;
		const col = Math.floor(index / height);
		return rooms[row * width + col]!;
	}

	/** How far a room is along the maze's longer side. */
	function distanceAlong(room: number): number {
		return isTall ? junctions.rowOf(room) : junctions.colOf(room);
	}

	/** By room: the direction in which a walk last left it. Leaving it again overwrites that, which erases the loop. */
	const lastExits = new Uint8Array(draft.cells.length);
	const first = nthJunction(random.below(Math.min(junctionsPerPanel, rooms.length)));
	draft.set(first, Cell.empty);
	let turn = 0;
	for (let index = 0; index < rooms.length; index++) {
		const panelStart = index - (index % junctionsPerPanel);
		const panelEnd = Math.min(rooms.length, panelStart + junctionsPerPanel);
		const farthest = distanceAlong(nthJunction(panelEnd - 1));

		// Walk at random until the maze is met.
		let here = nthJunction(index);
		while (!draft.isEmpty(here)) {
			const direction = random.below(directions.length) as Action;
			const next = junctions.next(here, direction);
			if (next === NO_ROOM || distanceAlong(next) > farthest) continue;
			lastExits[here] = direction;
			here = next;
			turn += 1;
			if (isTimeToPause(turn)) yield turn;
		}
		digWalk(draft, nthJunction(index), lastExits);
	}
}

/** Follows the last exits from a junction to the maze, digging as it goes. */
function digWalk(draft: Draft, from: number, lastExits: Uint8Array): void {
	let here = from;
	while (!draft.isEmpty(here)) {
		draft.set(here, Cell.empty);
		here = draft.openPassage(here, lastExits[here] as Action);
	}
}
