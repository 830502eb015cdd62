import {useEffectEvent, useLayoutEffect, useReducer, type Dispatch} from 'react';
import {useLayer, useServices} from '../../contexts.js';
import type {Screen} from '../../navigation.js';
import type {Menu} from './entry.js';
import {initialMenuState, menuReducer, type MenuAction, type MenuState} from './menu-state.js';

/** A menu's state. Its entries are listed afresh whenever the player comes back from one of them. */
export function useMenuState(menu: Menu<Screen>): [MenuState, Dispatch<MenuAction>] {
	const {progress} = useServices().options;
	const {isTop} = useLayer();
	const [state, dispatch] = useReducer(menuReducer, undefined, () => initialMenuState(menu(undefined)));

	const comeBack = useEffectEvent(() => {
		if (state.isStale) dispatch({type: 'relist', listing: menu(state.bookmark)});
	});
	useLayoutEffect(() => {
		if (isTop) comeBack();
	}, [isTop]);

	// Listing reads the saved progress, and so may have met a damaged file.
	useLayoutEffect(() => {
		const notes = progress.takeNotes();
		if (notes.length > 0) dispatch({type: 'tell', text: notes.join(' ')});
	}, [state.listing, progress]);

	return [state, dispatch];
}
