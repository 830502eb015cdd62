import {useReducer, type Dispatch} from 'react';
import type {Game} from '../../../game/game.js';
import {detoursOf, type Detour} from '../../../game/review.js';
import {noView, viewReducer, wayAheadOf, type OpenView, type ViewRequest} from '../../../game/view-state.js';
import {makeView, routeView} from '../../../game/views.js';
import type {Walked} from '../../../solve/route-index.js';
import type {ViewKind} from '../../../solve/view-searches.js';
import type {MazeError} from '../../../support/errors.js';
import type {PlaybackAction} from '../../../support/playback.js';
import {plural} from '../../../support/text.js';
import {useServices} from '../../contexts.js';
import {useClock} from '../../hooks/use-playback.js';
import {useTask} from '../../hooks/use-task.js';

export type Views = {
	readonly open: OpenView | undefined;
	/** While a view is being searched for, how many states the search has been through. */
	readonly searched: number | undefined;
	/** Where a won game lost its steps, while the quickest way is shown beside it. */
	readonly detours: readonly Detour[];
	/** What is left of the way that `q` or `s` laid, while the player follows it. */
	readonly wayAhead: Walked | undefined;
	readonly show: (kind: ViewKind) => void;
	readonly replay: (run: Game) => void;
	readonly animate: Dispatch<PlaybackAction>;
	readonly skipToEnd: () => void;
	/** Closes the view, but keeps any way that it has laid. */
	readonly playOn: () => void;
	readonly close: () => void;
};

/** The searches behind `q`, `s`, `d` and `r`, and their playback. None of them changes the game. */
export function useView(game: Game, par: number | undefined, onError: (error: MazeError) => void): Views {
	const {speed, order, onSpeak} = useServices().options;
	const {rules} = game;
	const [{request, open, laid}, dispatch] = useReducer(viewReducer, noView);
	const animate = (action: PlaybackAction): void => dispatch({type: 'animate', action});
	const close = (): void => dispatch({type: 'close'});

	const wayAhead = laid && wayAheadOf(laid, game);
	// A way that has been left is forgotten, so that an undo does not bring it back.
	if (laid && wayAhead === undefined) close();

	const search = useTask(request, ({make}) => make(), {
		onDone: view => dispatch({type: 'ready', view, speed}),
		onError(error) {
			close();
			onError(error);
		},
	});
	useClock(open?.playback, animate);

	const isReviewing = game.isWon && open?.kind === 'quickest' && par !== undefined;
	const review = useTask(isReviewing ? game : undefined, () => detoursOf(rules, game.moves, par!), {onError});

	/** A screen reader is told the result, and has no use for the animation. */
	function ask(wanted: ViewRequest): void {
		dispatch({type: 'request', request: wanted, wantsEnd: onSpeak !== undefined});
	}

	/** A view starts from where the player stands or, once the maze is won, from its start. */
	function show(kind: ViewKind): void {
		const from = game.isWon ? rules.origin : game.position;
		ask({kind, make: () => makeView(kind, rules, from, order)});
	}

	function replay(run: Game): void {
		const line = `Your best run takes ${plural(run.steps, 'step')}.`;
		ask({kind: 'replay', make: () => routeView(rules, run.route, rules.origin, line)});
	}

	return {
		open,
		searched: request ? search.progress : undefined,
		detours: review.result ?? [],
		wayAhead,
		show,
		replay,
		animate,
		skipToEnd: () => dispatch({type: 'skipToEnd'}),
		playOn: () => dispatch({type: 'playOn', steps: game.steps}),
		close,
	};
}
