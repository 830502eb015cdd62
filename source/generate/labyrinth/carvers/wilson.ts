import {Cell} from '../../../maze/cells.js';
import type {Action} from '../../../maze/moves.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isPause, type Draft} from '../draft.js';

/** A random walk takes the square of a strip's length to cross it, so a very long maze is dug in panels. */
const SHORTEST_PANEL = 256;

/** Joins each junction to the maze by a random walk with its loops erased: every perfect maze is as likely. */
export function* wilson(draft: Draft, floor: number, random: Random): Task<void> {
	const {junctions} = draft;
	const rooms = junctions.junctionsOn(floor);
	const [height, width] = [junctions.rowLines.length, junctions.colLines.length];
	const breadth = Math.min(height, width);
	/** The junctions in order along the longer side. */
	const nth = (index: number): number =>
		rooms[height >= width ? index : (index % height) * width + Math.floor(index / height)]!;
	const along = (room: number): number => (height >= width ? junctions.rowOf(room) : junctions.colOf(room));
	const panelSize = breadth * Math.max(SHORTEST_PANEL, 4 * breadth);
	// Leaving a junction again overwrites its exit, which is what erases the loop.
	const lastExits = new Uint8Array(draft.cells.length);
	draft.set(nth(random.below(Math.min(panelSize, rooms.length))), Cell.empty);
	let turn = 0;
	for (let index = 0; index < rooms.length; index++) {
		const panelEnd = Math.min(rooms.length, index - (index % panelSize) + panelSize);
		const limit = along(nth(panelEnd - 1));
		for (let here = nth(index); !draft.isEmpty(here);) {
			const direction = random.below(4) as Action;
			const next = junctions.next(here, direction);
			if (next < 0 || along(next) > limit) continue;
			lastExits[here] = direction;
			here = next;
			if (isPause(++turn)) yield turn;
		}
		for (let here = nth(index); !draft.isEmpty(here);) {
			draft.set(here, Cell.empty);
			here = draft.fill(here, lastExits[here] as Action, Cell.empty);
		}
	}
}
