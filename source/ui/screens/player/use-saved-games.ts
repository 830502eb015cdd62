import {useRef, useState, type Dispatch} from 'react';
import type {Game} from '../../../game/game.js';
import type {Play, PlayAction} from '../../../game/play.js';
import {isSameGame, saveGame} from '../../../game/saved-game.js';
import {plural} from '../../../support/text.js';
import {useServices} from '../../contexts.js';
import {useIdle, useOnLeaving} from '../../hooks/use-input.js';
import type {PlayerProps} from '../../navigation.js';

export type SavedGames = {
	/** The other unfinished games on this maze, latest first. */
	readonly others: readonly Game[];
	/** Reads those. */
	readonly load: (key: string) => void;
	/** Saves the game in hand, or removes it from the unfinished ones if it is won. */
	readonly save: () => void;
	/** Takes up the first of the others, and puts the game in hand behind them. */
	readonly resumeOther: () => void;
};

/** Saves the game in hand whenever the keys pause, and keeps the maze's other unfinished games on offer. */
export function useSavedGames(
	{game, inputs}: Play,
	dispatch: Dispatch<PlayAction>,
	{maze, title, day, game: continued, isTrial}: PlayerProps,
	mazeKey: () => string,
): SavedGames {
	const {progress} = useServices().options;
	const [others, setOthers] = useState<readonly Game[]>([]);
	const [isResumed, setIsResumed] = useState(continued !== undefined);
	/** The game in hand as the store last knew it, which is what the next save replaces. */
	const stored = useRef(continued);

	const finished = useRef<Game>(undefined);

	function load(key: string): void {
		const own = stored.current && saveGame(stored.current);
		const games = progress.gamesOf(key, maze);
		setOthers(games.filter(each => own === undefined || !isSameGame(saveGame(each), own)));
	}

	function save(): void {
		if (isTrial || inputs === 0 || game === finished.current) return;
		const replaces = stored.current && saveGame(stored.current);
		if (game.isWon) {
			progress.finishGame(mazeKey(), replaces);
			stored.current = undefined;
			finished.current = game;
			return;
		}
		const update = {game, replaces, inputs: isResumed ? Infinity : inputs};
		if (progress.saveGame(mazeKey(), {title, day}, update)) stored.current = game;
	}

	function resumeOther(): void {
		save();
		const [next, ...rest] = others;
		const waiting = stored.current ? [...rest, game] : rest;
		stored.current = next;
		setOthers(waiting);
		setIsResumed(true);
		dispatch({type: 'resume', game: next!});
		if (waiting[0]) {
			const text = `Enter goes to your other game, at ${plural(waiting[0].steps, 'step')}.`;
			dispatch({type: 'tell', notice: {text, tone: 'accent'}});
		}
	}

	useIdle(() => {
		if (game !== stored.current) save();
	});
	// Saved even if it has not changed, which makes it the latest game, and so the one that home offers.
	useOnLeaving(save);
	return {others, load, save, resumeOther};
}
