import {Cell} from '../../../maze/cells.js';
import {directions, type Action} from '../../../maze/moves.js';
import {IntList} from '../../../support/int-list.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isPause, type Draft} from '../draft.js';

/** Grows outwards through a random wall on the rim of what is dug: many short dead ends. */
export function* prim(draft: Draft, floor: number, random: Random): Task<void> {
	const {junctions} = draft;
	/** Four times a junction, plus a direction. */
	const rim = new IntList();
	const leadsToRock = (junction: number, direction: Action): boolean => {
		const next = junctions.next(junction, direction);
		return next >= 0 && !draft.isEmpty(next);
	};
	const extendRim = (junction: number): void => {
		for (const direction of directions) if (leadsToRock(junction, direction)) rim.push(4 * junction + direction);
	};
	const first = random.pick(junctions.junctionsOn(floor));
	draft.set(first, Cell.empty);
	extendRim(first);
	for (let turn = 0; rim.length > 0; turn++) {
		const index = random.below(rim.length);
		const wall = rim.at(index);
		rim.set(index, rim.last());
		rim.pop();
		const direction = (wall & 3) as Action;
		if (leadsToRock(wall >> 2, direction)) extendRim(draft.dig(wall >> 2, direction));
		if (isPause(turn)) yield turn;
	}
}
