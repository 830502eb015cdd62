import type {Dispatch} from 'react';
import type {LabAction} from '../../../lab/state/lab-reducer.js';
import type {LabState} from '../../../lab/state/lab-state.js';
import type {OverlayAction} from '../../../lab/state/overlays.js';
import {estimatingRacer, isRace} from '../../../lab/state/racers.js';
import type {SearchAction} from '../../../lab/state/search-reducer.js';
import {useNextTheme, useServices} from '../../contexts.js';
import type {Board} from '../../hooks/use-board.js';
import type {Choice} from '../../navigation.js';
import {estimateDialog} from './dialogs.js';

/** Gives the function that opens the menu, which has all that the lab offers and that has no key of its own. */
export function useMenu(state: LabState, dispatch: Dispatch<LabAction>, board: Board): () => void {
	const {navigation} = useServices();
	const nextTheme = useNextTheme();
	const {racers, quiz} = state;

	function openEstimates(): void {
		const search = (action: SearchAction): void => dispatch({type: 'search', action});
		navigation.open(estimateDialog(racers, search, navigation));
	}

	function choices(): Choice[] {
		const list: Choice[] = [];
		if (!isRace(racers)) {
			const text = quiz ? 'end the quiz' : 'quiz: which room is taken next?';
			list.push({key: 'q', text, run: () => dispatch({type: 'toggleQuiz'})});
		}
		if (estimatingRacer(racers)) list.push({key: 'x', text: 'choose the estimate and its weight', run: openEstimates});
		list.push(...overlayChoices(state, dispatch));
		if (!isRace(racers)) list.push(...layoutChoices(state, dispatch, board));
		return [...list, {key: 'y', text: 'next theme', run: nextTheme}];
	}

	return () => navigation.open({screen: 'choice', title: 'Menu', text: '', choices: choices()});
}

function setting(key: string, name: string, isOn: boolean, toggle: () => void): Choice {
	return {key, text: `${name}: ${isOn ? 'on' : 'off'}`, run: toggle};
}

function overlayChoices({overlays: {links, heat}}: LabState, dispatch: Dispatch<LabAction>): Choice[] {
	const change = (action: OverlayAction): void => dispatch({type: 'overlays', action});
	return [
		setting('e', 'every edge of the graph', links === 'edges', () => change({type: 'toggleLinks', links: 'edges'})),
		setting('p', 'arrows to parents', links === 'parents', () => change({type: 'toggleLinks', links: 'parents'})),
		setting('h', 'distance as a heat map', heat, () => change({type: 'toggleHeat'})),
	];
}

function layoutChoices({showsPanel}: LabState, dispatch: Dispatch<LabAction>, board: Board): Choice[] {
	return [
		setting('i', 'panel', showsPanel, () => dispatch({type: 'togglePanel'})),
		setting('o', 'overview', board.closeOverview !== undefined, board.handlers.toggleOverview),
	];
}
