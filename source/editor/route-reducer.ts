import type {Action} from '../maze/moves.js';
import {CRITTER} from '../maze/rules/critters.js';
import {withRoute} from './changes.js';
import {extendRoute, firstRoomOf, loopLettersOf, newRoute, shortenRoute, type CritterRoute} from './critter-route.js';
import {commit, cursorCell, cursorRoom} from './draft.js';
import {withNotice, type EditorState} from './editor-state.js';

export type RouteAction =
	| {readonly type: 'start'}
	| {readonly type: 'walk'; readonly action: Action}
	| {readonly type: 'takeBack'}
	| {readonly type: 'finish'};

/** The part of the editor that records a critter's route. The maze changes only when the route is finished. */
export function routeReducer(state: EditorState, action: RouteAction): EditorState {
	if (action.type === 'start') return start(state);
	const {route} = state;
	if (route === undefined) return state;
	switch (action.type) {
		case 'walk':
			return walk(state, route, action.action);
		case 'takeBack':
			return {...state, route: shortenRoute(route)};
		case 'finish':
			return finish(state, route);
	}
}

function start(state: EditorState): EditorState {
	const {draft} = state;
	if (cursorCell(draft) !== CRITTER) {
		return withNotice({...state, shape: undefined}, 'Put the cursor on a critter first; C makes one.', 'warning');
	}
	return {...state, shape: undefined, route: newRoute(cursorRoom(draft))};
}

function walk(state: EditorState, route: CritterRoute, action: Action): EditorState {
	const longer = extendRoute(state.draft.maze, route, action);
	if (longer === undefined) return withNotice(state, 'A critter cannot go that way.', 'warning');
	return {...state, route: longer};
}

function finish(state: EditorState, route: CritterRoute): EditorState {
	const letters = loopLettersOf(route);
	const draft = commit(state.draft, withRoute(state.draft.maze, firstRoomOf(route), letters));
	const text = letters === '' ? 'This critter now paces.' : `This critter now walks ${letters}`;
	return withNotice({...state, draft, route: undefined}, text, 'good');
}
