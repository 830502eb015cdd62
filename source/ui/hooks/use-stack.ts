import {useMemo, useState} from 'react';
import type {Navigation, Screen} from '../navigation.js';

/** A screen that takes another's place has a new id, so that React starts it afresh. */
type StackedScreen = {readonly id: number; readonly screen: Screen};

export function useStack(first: Screen): [readonly StackedScreen[], Navigation] {
	const [stack, setStack] = useState<readonly StackedScreen[]>([{id: 0, screen: first}]);
	const navigation = useMemo((): Navigation => {
		let lastId = 0;
		const change = (dropped: number, screens: Screen[]): void => {
			const added = screens.map(screen => ({id: ++lastId, screen}));
			setStack(entries => [...entries.slice(0, entries.length - dropped), ...added]);
		};
		return {open: screen => change(0, [screen]), replace: screen => change(1, [screen]), close: () => change(1, [])};
	}, []);
	return [stack, navigation];
}
