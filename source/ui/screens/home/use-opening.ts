import {useEffectEvent, useLayoutEffect, type Dispatch} from 'react';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import {useServices} from '../../contexts.js';
import type {Screen} from '../../navigation.js';
import {needsLoading, type Item, type MenuAction, type MenuState} from './menu-state.js';

export type Openers = {
	/** Opens an entry: at once, or as soon as its maze has loaded. */
	readonly open: (index: number) => void;
	readonly openPasted: (text: string) => void;
};

/** The ways out of a menu and into another screen. */
export function useOpening(state: MenuState, items: readonly Item[], dispatch: Dispatch<MenuAction>): Openers {
	const {navigation} = useServices();

	function show(index: number, makeScreen: () => Screen): void {
		try {
			navigation.open(makeScreen());
			dispatch({type: 'opened', index});
		} catch (thrown) {
			dispatch({type: 'tell', text: `Nothing was opened: ${mazeErrorOrThrow(thrown).message}.`});
		}
	}

	function setBookmark(bookmark: number): void {
		dispatch({type: 'bookmark', bookmark});
	}

	function open(index: number): void {
		const item = items[index]!;
		if (mustWait(item)) {
			dispatch({type: 'startOpening', index});
		} else if (item.question || item.fault === undefined) {
			show(index, () => item.question ?? item.screen({loaded: item.playable, setBookmark}));
		}
	}

	function openPasted(text: string): void {
		const {screenForPaste} = state.listing;
		if (screenForPaste) show(state.selected, () => screenForPaste(text));
	}

	const hasWaitedEnough = state.isOpening && !mustWait(items[state.selected]!);
	const finishOpening = useEffectEvent(() => {
		dispatch({type: 'stopOpening'});
		open(state.selected);
	});
	useLayoutEffect(() => {
		if (hasWaitedEnough) finishOpening();
	}, [hasWaitedEnough]);

	return {open, openPasted};
}

function mustWait(item: Item): boolean {
	return needsLoading(item) && !item.loader?.isOnlyForPreview;
}
