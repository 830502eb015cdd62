// Loads the mazes of a menu's entries between keys.
import type {Dispatch} from 'react';
import {errorLine} from '../../../formats/describe-error.js';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import type {Task} from '../../../support/task.js';
import {useTask, useTaskEffect} from '../../hooks/use-task.js';
import type {Screen} from '../../navigation.js';
import type {Entry, Listing} from './entry.js';
import {needsLoading, type Details, type Item, type MenuAction, type MenuState} from './menu-state.js';

/** How many entries are loaded between two renders. */
const BATCH_SIZE = 25;
/** Enough slices to load the first batch before the next key is read. */
const HEAD_START = 60;

/** Loads every entry that is cheap, so that the list can mark those that are solved or broken. */
export function useLoadListed(listing: Listing<Screen>, dispatch: Dispatch<MenuAction>): void {
	function* loadAll({entries}: Listing<Screen>): Task<void> {
		const cheap = entries.filter(({loader}) => loader?.when === 'listed');
		for (let first = 0; first < cheap.length; first += BATCH_SIZE) {
			const details = new Map<string, Details>();
			for (const entry of cheap.slice(first, first + BATCH_SIZE)) {
				details.set(entry.id, yield* load(entry));
				yield first;
			}
			dispatch({type: 'learn', details});
		}
	}

	useTaskEffect(listing, loadAll, {headStart: HEAD_START});
}

/** Loads the selected entry. While that is going on, it gives how far it has got. */
export function useLoadSelected(
	{listing, selected, isOpening}: MenuState,
	item: Item | undefined,
	dispatch: Dispatch<MenuAction>,
): number | undefined {
	const isDue = item !== undefined && needsLoading(item) && (isOpening || item.loader?.when !== 'opened');
	// The listing's own entry, because an item is made anew whenever anything is learnt, which would restart the task.
	const entry = isDue ? listing.entries[selected] : undefined;
	const task = useTask(entry, load, {
		onDone: details => dispatch({type: 'learn', details: new Map([[entry!.id, details]])}),
	});
	return task.status === 'running' ? task.progress : undefined;
}

/** A maze that is refused is no error here: its entry shows the fault. */
function* load({loader, label}: Entry<Screen>): Task<Details> {
	if (loader === undefined) return {};
	try {
		const playable = yield* loader.load();
		if (loader.bestOn === undefined) return {playable};
		return {playable, best: yield* loader.bestOn(playable.maze)};
	} catch (thrown) {
		const question = loader.questionAbout?.(thrown);
		if (question) return {fault: question.offer, question: question.screen};
		return {fault: errorLine(label, mazeErrorOrThrow(thrown))};
	}
}
