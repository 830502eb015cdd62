import {useState} from 'react';
import {lastWinnableStep} from '../../../game/dead-ends.js';
import type {Game, Moment} from '../../../game/game.js';
import {useTaskEffect} from '../../hooks/use-task.js';

/**
 * How many moves must be undone before a goal can be reached again: 0 unless the player is in a dead end.
 * It may be on only in a maze that is known to have a way out.
 */
export function useDeadEnd(game: Game, isOn: boolean): number {
	const [deadEnd, setDeadEnd] = useState<{moment: Moment; movesToUndo: number}>();
	const moment = isOn && !game.isWon ? game.now : undefined;
	useTaskEffect(moment, () => lastWinnableStep(game), {
		onDone(step) {
			if (step < game.steps) setDeadEnd({moment: game.now, movesToUndo: game.steps - step});
		},
	});
	return deadEnd !== undefined && deadEnd.moment === moment ? deadEnd.movesToUndo : 0;
}
