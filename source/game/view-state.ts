// The reducer of the player's views: a search that has been asked for, and then its animation.
import type {Position} from '../maze/moves.js';
import type {Walked} from '../solve/route-index.js';
import type {ViewKind} from '../solve/view-searches.js';
import {Playback, playbackReducer, type PlaybackAction} from '../support/playback.js';
import type {Task} from '../support/task.js';
import type {Game} from './game.js';
import type {View} from './views.js';

/** `replay` shows the player's own best run. */
export type ShownKind = ViewKind | 'replay';

export type ViewRequest = {readonly kind: ShownKind; readonly make: () => Task<View>};

export type OpenView = {readonly kind: ShownKind; readonly view: View; readonly playback: Playback};

/** The view that laid a way, and how many steps the game had by then. */
export type LaidWay = {readonly view: View; readonly stepsBefore: number};

export type ViewState = {
	/** Present while the view is being searched for. */
	readonly request?: ViewRequest;
	/** End was pressed during the search, so the view opens at its last step. */
	readonly wantsEnd?: boolean;
	readonly open?: OpenView;
	/** Stays after its view has closed, for the player to follow. */
	readonly laid?: LaidWay;
};

export type ViewAction =
	| {readonly type: 'request'; readonly request: ViewRequest; readonly wantsEnd: boolean}
	| {readonly type: 'ready'; readonly view: View; readonly speed: number | undefined}
	| {readonly type: 'skipToEnd' | 'close'}
	/** The player goes on with the game, which has so many steps. */
	| {readonly type: 'playOn'; readonly steps: number}
	| {readonly type: 'animate'; readonly action: PlaybackAction};

export const noView: ViewState = {};

export function viewReducer(state: ViewState, action: ViewAction): ViewState {
	const {request, open} = state;
	switch (action.type) {
		case 'request':
			return {request: action.request, wantsEnd: action.wantsEnd};
		case 'skipToEnd':
			return {...state, wantsEnd: true};
		case 'ready': {
			if (request === undefined) return state;
			const playback = Playback.start(action.view, {speed: action.speed});
			return {
				open: {kind: request.kind, view: action.view, playback: state.wantsEnd ? playback.seek(Infinity) : playback},
			};
		}
		case 'animate':
			return open ? {open: {...open, playback: playbackReducer(open.playback, action.action)}} : state;
		case 'playOn':
			return {laid: open ? wayLaidBy(open, action.steps) : state.laid};
		case 'close':
			return noView;
	}
}

function wayLaidBy({kind, view}: OpenView, stepsBefore: number): LaidWay | undefined {
	return view.way && kind !== 'replay' ? {view, stepsBefore} : undefined;
}

/** The part of a laid way that is still to be walked. Undefined if the game has left it. */
export function wayAheadOf({view, stepsBefore}: LaidWay, game: Game): Walked | undefined {
	const followed = game.steps - stepsBefore;
	if (game.isWon || followed < 0 || followed > view.total) return undefined;
	const {room, turn, world} = view.positionAt(followed);
	const {position} = game;
	const isOnWay = position.room === room && position.turn === turn && position.world === world;
	return isOnWay ? {way: view.way!, step: view.total, since: followed} : undefined;
}

/** The position that a view shows now, which may be part of the way through a move. */
export function positionIn({view, playback}: OpenView): Position {
	const {step, part} = playback;
	const midMove = part > 0 ? view.momentsAfter?.(step)[part - 1] : undefined;
	return midMove ?? view.positionAt(step);
}
