import {Cell} from '../../../maze/cells.js';
import {NO_ROOM} from '../../../maze/maze.js';
import {directions} from '../../../maze/moves.js';
import {IntList} from '../../../support/int-list.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isTimeToPause, type Draft} from '../draft.js';

/** Randomised depth-first search. It digs on at random and backs up only when stuck, which gives long, winding corridors. */
export function* backtracker(draft: Draft, floor: number, random: Random): Task<void> {
	const {junctions} = draft;
	const first = random.pick(junctions.onFloor(floor));
	draft.set(first, Cell.empty);
	const stack = new IntList();
	stack.push(first);
	// The directions that lead to an undug junction are the first `count` of these. One array serves every turn.
	const choices = [...directions];
	for (let turn = 0; stack.length > 0; turn++) {
		const here = stack.last();
		let count = 0;
		for (const direction of directions) {
			const next = junctions.next(here, direction);
			if (next === NO_ROOM || draft.isEmpty(next)) continue;
			choices[count] = direction;
			count += 1;
		}
		if (count === 0) {
			stack.pop();
		} else {
			const direction = choices[random.below(count)]!;
			stack.push(draft.dig(here, direction));
		}
		if (isTimeToPause(turn)) yield turn;
	}
}
