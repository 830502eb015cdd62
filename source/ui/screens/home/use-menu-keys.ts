import type {Dispatch} from 'react';
import {useCommands} from '../../hooks/use-commands.js';
import type {Binding, KeyLine} from '../../runtime/keys.js';
import type {Item, MenuAction, MenuState} from './menu-state.js';
import type {Openers} from './use-opening.js';

const PAGE_LINES = 10;

type MenuCommand = 'open' | 'openShortcut' | 'up' | 'down' | 'pageUp' | 'pageDown' | 'first' | 'last';

/** Gives a menu the keyboard, and returns its keys for the footer. */
export function useMenuKeys(
	{listing, selected, isOpening, notice}: MenuState,
	items: readonly Item[],
	{open, openPasted}: Openers,
	dispatch: Dispatch<MenuAction>,
): Binding[] {
	const item = items[selected];
	const move = (lines: number): void => dispatch({type: 'move', lines});
	const isOpeningLargeFile = isOpening && item?.loader?.when === 'opened';
	return useCommands(
		menuKeys(items, item, listing.isSlideShow ?? false),
		{
			open: () => open(selected),
			openShortcut: key => open(items.findIndex(({shortcut}) => shortcut?.key === key)),
			up: () => move(-1),
			down: () => move(1),
			pageUp: () => move(-PAGE_LINES),
			pageDown: () => move(PAGE_LINES),
			first: () => move(-Infinity),
			last: () => move(Infinity),
		},
		{
			escape: isOpeningLargeFile ? {hint: 'stop', run: () => dispatch({type: 'stopOpening'})} : undefined,
			onPaste: openPasted,
			onInput() {
				if (notice !== undefined) dispatch({type: 'keyPressed'});
			},
		},
	);
}

function menuKeys(
	items: readonly Item[],
	selected: Item | undefined,
	isSlideShow: boolean,
): Array<KeyLine<MenuCommand>> {
	const openKeys = ['enter', 'right', 'space'];
	return [
		{
			commands: {open: isSlideShow ? [...openKeys, 'pagedown'] : openKeys},
			label: 'enter',
			hint: selected?.verb ?? 'play',
			help: 'open the chosen line',
			when: selected !== undefined,
		},
		{
			commands: {
				up: ['up', 'k'],
				down: ['down', 'j'],
				pageUp: ['pageup', '['],
				pageDown: ['pagedown', ']'],
				first: ['home', '0'],
				last: ['end', '$'],
			},
			label: '↑↓',
			hint: 'choose',
			help: 'choose; also pgup, pgdn',
			isBatched: true,
		},
		...items.flatMap(shortcutKey),
	];
}

function shortcutKey({shortcut, label}: Item): Array<KeyLine<MenuCommand>> {
	if (shortcut === undefined) return [];
	return [{commands: {openShortcut: [shortcut.key]}, hint: shortcut.hint, help: label.toLowerCase()}];
}
