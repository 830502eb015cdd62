// The lab's lists of searches and of estimates. A choice that leaves its list open builds the list again, for the searches that it leads to.

import type {Dispatch} from 'react';
import type {LoggedAlgorithm} from '../../../lab/logged-search.js';
import {afterPicking, afterSettingEstimate, estimatingRacer, isRace, type Racers} from '../../../lab/state/racers.js';
import type {SearchAction} from '../../../lab/state/search-reducer.js';
import {watchable, type Algorithm} from '../../../search/algorithms.js';
import {choiceOf, estimateNames} from '../../../solve/estimates.js';
import type {Choice, Navigation, Screen} from '../../navigation.js';

const TITLE_WIDTH = 18;
const LAST_DIGIT = 9;
/** The weights that `w` goes through. */
const WEIGHTS = [1, 1.5, 2, 5];

/** Every search, with the user's own if there is one. In a race it stays open, to add and drop racers. */
export function searchDialog(
	racersAtFirst: Racers,
	logged: LoggedAlgorithm | undefined,
	dispatch: Dispatch<SearchAction>,
	navigation: Navigation,
): Screen {
	const title = isRace(racersAtFirst) ? 'Add or drop a racer' : 'Search';
	const offered = logged ? [...watchable, logged] : watchable;

	function dialogFor(racers: Racers): Screen {
		const choices = offered.map(algorithm => choiceFor(algorithm, racers));
		return {screen: 'choice', title, text: '', choices};
	}

	function choiceFor(algorithm: Algorithm, racers: Racers): Choice {
		const staysOpen = isRace(racers);
		return {
			key: keyOfSearch(algorithm),
			text: `${pointerIf(racers.includes(algorithm))} ${algorithm.title.padEnd(TITLE_WIDTH)}${algorithm.name}`,
			staysOpen,
			run() {
				dispatch({type: 'pick', algorithm});
				if (staysOpen) navigation.update(dialogFor(afterPicking(racers, algorithm) ?? racers));
			},
		};
	}

	return dialogFor(racersAtFirst);
}

/** The first nine searches are numbered from 1, and each of the others has its first letter. */
function keyOfSearch(algorithm: Algorithm): string {
	const number = watchable.indexOf(algorithm) + 1;
	return number >= 1 && number <= LAST_DIGIT ? String(number) : algorithm.name[0]!;
}

export function estimateDialog(racers: Racers, dispatch: Dispatch<SearchAction>, navigation: Navigation): Screen {
	const {estimate, weight} = choiceOf(estimatingRacer(racers)!);

	function nextWeight(): void {
		const change = {weight: WEIGHTS[(WEIGHTS.indexOf(weight) + 1) % WEIGHTS.length]};
		dispatch({type: 'setEstimate', change});
		navigation.update(estimateDialog(afterSettingEstimate(racers, change), dispatch, navigation));
	}

	const estimates = estimateNames.map(name => ({
		key: name[0]!,
		text: `${pointerIf(name === estimate)} ${name}`,
		run: () => dispatch({type: 'setEstimate', change: {estimate: name}}),
	}));
	return {
		screen: 'choice',
		title: 'Estimate',
		text: 'The rules estimate is never too high. Manhattan distance knows nothing of wrapping, pads or ice.',
		choices: [...estimates, {key: 'w', text: `  weight: ${weight}`, staysOpen: true, run: nextWeight}],
	};
}

function pointerIf(isChosen: boolean): string {
	return isChosen ? '•' : ' ';
}
