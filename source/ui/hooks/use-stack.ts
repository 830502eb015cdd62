import {useMemo, useReducer} from 'react';
import type {Navigation, Screen} from '../navigation.js';

/** The id is the screen's key in React, so a screen with a new id starts afresh. */
export type StackEntry = {readonly id: number; readonly screen: Screen};

type Stack = {readonly entries: readonly StackEntry[]; readonly nextId: number};

type StackAction = {readonly type: 'open' | 'replace' | 'update'; readonly screen: Screen} | {readonly type: 'close'};

function stackReducer({entries, nextId}: Stack, action: StackAction): Stack {
	const beneathTop = entries.slice(0, -1);
	switch (action.type) {
		case 'open':
			return {entries: [...entries, {id: nextId, screen: action.screen}], nextId: nextId + 1};
		case 'replace':
			return {entries: [...beneathTop, {id: nextId, screen: action.screen}], nextId: nextId + 1};
		case 'update':
			return {entries: [...beneathTop, {id: entries.at(-1)!.id, screen: action.screen}], nextId};
		case 'close':
			return {entries: beneathTop, nextId};
	}
}

/** The open screens, from the first to the top one, and the ways to change them. */
export function useStack(first: Screen): [readonly StackEntry[], Navigation] {
	const [{entries}, dispatch] = useReducer(stackReducer, {entries: [{id: 0, screen: first}], nextId: 1});
	const navigation = useMemo(
		(): Navigation => ({
			open: screen => dispatch({type: 'open', screen}),
			replace: screen => dispatch({type: 'replace', screen}),
			update: screen => dispatch({type: 'update', screen}),
			close: () => dispatch({type: 'close'}),
		}),
		[],
	);
	return [entries, navigation];
}
