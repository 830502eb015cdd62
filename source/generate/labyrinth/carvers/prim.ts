import {Cell} from '../../../maze/cells.js';
import {NO_ROOM} from '../../../maze/maze.js';
import {directions, type Action} from '../../../maze/moves.js';
import {IntList} from '../../../support/int-list.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isTimeToPause, type Draft} from '../draft.js';

/** There can be millions of walls in the frontier, so each is one number: a junction times this, plus a direction. */
const WALLS_PER_JUNCTION = 4;

/** Prim's algorithm. It grows outwards through a random wall on the edge of what is dug, which gives many short dead ends. */
export function* prim(draft: Draft, floor: number, random: Random): Task<void> {
	const {junctions} = draft;
	const frontier = new IntList();

	function leadsToUndug(junction: number, direction: Action): boolean {
		const next = junctions.next(junction, direction);
		return next !== NO_ROOM && !draft.isEmpty(next);
	}

	function addWallsOf(junction: number): void {
		for (const direction of directions) {
			if (leadsToUndug(junction, direction)) frontier.push(WALLS_PER_JUNCTION * junction + direction);
		}
	}

	const first = random.pick(junctions.onFloor(floor));
	draft.set(first, Cell.empty);
	addWallsOf(first);
	for (let turn = 0; frontier.length > 0; turn++) {
		const wall = takeAny(frontier, random);
		const junction = Math.floor(wall / WALLS_PER_JUNCTION);
		const direction = (wall % WALLS_PER_JUNCTION) as Action;
		if (leadsToUndug(junction, direction)) addWallsOf(draft.dig(junction, direction));
		if (isTimeToPause(turn)) yield turn;
	}
}

/** Removes a random item, by moving the last one into its place. */
function takeAny(list: IntList, random: Random): number {
	const index = random.below(list.length);
	const item = list.at(index);
	list.set(index, list.last());
	list.pop();
	return item;
}
