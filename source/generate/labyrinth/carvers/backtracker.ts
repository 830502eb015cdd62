import {Cell} from '../../../maze/cells.js';
import {directions} from '../../../maze/moves.js';
import {IntList} from '../../../support/int-list.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isPause, type Draft} from '../draft.js';

/** Digs on at random and backs up only when stuck: long, winding corridors. */
export function* backtracker(draft: Draft, floor: number, random: Random): Task<void> {
	const {junctions} = draft;
	const stack = new IntList();
	const choices = [...directions];
	stack.push(random.pick(junctions.junctionsOn(floor)));
	draft.set(stack.last(), Cell.empty);
	for (let turn = 0; stack.length > 0; turn++) {
		const here = stack.last();
		let count = 0;
		for (const direction of directions) {
			const next = junctions.next(here, direction);
			if (next >= 0 && !draft.isEmpty(next)) choices[count++] = direction;
		}
		if (count === 0) stack.pop();
		else stack.push(draft.dig(here, choices[random.below(count)]!));
		if (isPause(turn)) yield turn;
	}
}
