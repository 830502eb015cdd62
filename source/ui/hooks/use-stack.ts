import {useMemo, useState} from 'react';
import type {Navigation, Route} from '../navigation.js';

/** A screen that takes another's place has a new id, so that React starts it afresh. */
type Entry = {readonly id: number; readonly route: Route};

export function useStack(first: Route): [readonly Entry[], Navigation] {
	const [stack, setStack] = useState<readonly Entry[]>([{id: 0, route: first}]);
	const navigation = useMemo((): Navigation => {
		let lastId = 0;
		const change = (dropped: number, routes: Route[]): void => {
			const added = routes.map(route => ({id: ++lastId, route}));
			setStack(entries => [...entries.slice(0, entries.length - dropped), ...added]);
		};
		return {open: route => change(0, [route]), replace: route => change(1, [route]), close: () => change(1, [])};
	}, []);
	return [stack, navigation];
}
