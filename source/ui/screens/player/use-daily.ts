import {useRef, useState} from 'react';
import {addToFirstTry, firstTryOf, savedResultLine, today} from '../../../game/daily.js';
import type {Play, Win} from '../../../game/play.js';
import type {FirstTry, Score} from '../../../game/progress-store.js';
import {useServices} from '../../contexts.js';
import {useIdle, useOnLeaving} from '../../hooks/use-input.js';

export type Daily = {
	/** Whether help would now show in the result to share, where it does not yet. */
	readonly wouldBeFirstHelp: () => boolean;
	readonly resultLine: () => string;
	readonly recordHelp: () => void;
	readonly recordWin: (score: Score, win: Win) => void;
};

/** Keeps the record of the first try at a day's puzzle. For any other maze there is no date, and this gives nothing. */
export function useDaily(date: string | undefined, play: Play): Daily | undefined {
	const {progress} = useServices().options;
	// Asked as the puzzle opens, so that a game which runs past midnight still counts.
	const [onTheDay] = useState(() => date === today());
	const recorded = useRef({undos: 0, restarts: 0});

	/** Adds the undos and restarts since the last call, and anything else that has happened. */
	function record({undos, restarts}: Play | Win, event?: Partial<FirstTry>): void {
		const more = {undos: undos - recorded.current.undos, restarts: restarts - recorded.current.restarts};
		const hasNews = event !== undefined || more.undos + more.restarts > 0;
		if (date === undefined || !hasNews) return;
		recorded.current = {undos, restarts};
		addToFirstTry(progress, date, {assisted: false, ...more, ...event});
	}

	useIdle(() => record(play));
	useOnLeaving(() => record(play));
	if (date === undefined) return undefined;
	return {
		wouldBeFirstHelp() {
			const {steps, assisted} = firstTryOf(progress, date);
			return steps === undefined && !assisted;
		},
		resultLine: () => savedResultLine(progress, date),
		recordHelp: () => record(play, {assisted: true}),
		recordWin(score, win) {
			record(win, {steps: score.steps, par: score.par ?? undefined, assisted: score.assisted});
			progress.recordDay(date, {...score, onTheDay});
		},
	};
}
