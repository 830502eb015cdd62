import {useState, type Dispatch} from 'react';
import type {Game} from '../../../game/game.js';
import {nextHint, noHintsTold} from '../../../game/hints.js';
import type {PlayAction} from '../../../game/play.js';
import type {Position, Route} from '../../../maze/moves.js';
import {findShortest} from '../../../solve/run.js';
import type {Notice} from '../../../support/notice.js';
import {useTask} from '../../hooks/use-task.js';

export type Hints = {
	/** The room that the last hint marks. */
	readonly room: number | undefined;
	/** While a hint is being searched for, how many states the search has been through. */
	readonly searched: number | undefined;
	readonly ask: () => void;
	readonly close: () => void;
};

const noWay: Notice = {text: 'Hint: no goal can be reached from here. u undoes a move.', tone: 'warning'};

/** Gives hints, each saying a little more than the last. `idea` is a level's own first hint. */
export function useHint(game: Game, idea: string | undefined, dispatch: Dispatch<PlayAction>): Hints {
	const [told, setTold] = useState(noHintsTold);
	const [askedAt, setAskedAt] = useState<Position>();
	const [room, setRoom] = useState<number>();

	function finishWith(notice: Notice): void {
		setAskedAt(undefined);
		dispatch({type: 'tell', notice});
	}

	function giveHint(route: Route): void {
		const next = nextHint(game.rules, route, told, idea);
		const {text, pad} = next.hint;
		setTold(next.told);
		setRoom(next.hint.room);
		if (game.chosenPad !== undefined && pad !== undefined) dispatch({type: 'choosePad', pad});
		finishWith({text: `Hint: ${text}`, tone: 'accent'});
	}

	const search = useTask(askedAt, from => findShortest(game.rules, from), {
		onDone: route => (route ? giveHint(route) : finishWith(noWay)),
		onError: error => finishWith({text: error.message, tone: 'bad'}),
	});

	return {
		room,
		searched: askedAt ? search.progress : undefined,
		ask: () => setAskedAt(game.position),
		close() {
			setAskedAt(undefined);
			setRoom(undefined);
		},
	};
}
