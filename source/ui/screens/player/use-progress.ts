import {useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type Dispatch} from 'react';
import type {Game} from '../../../game/game.js';
import type {Play, PlayAction, Win} from '../../../game/play.js';
import type {Score} from '../../../game/progress-store.js';
import {rememberMaze} from '../../../io/saved/my-mazes.js';
import {finish} from '../../../support/task.js';
import {useServices} from '../../contexts.js';
import {useIdle} from '../../hooks/use-input.js';
import {useTaskEffect} from '../../hooks/use-task.js';
import type {PlayerProps} from '../../navigation.js';
import {useDaily, type Daily} from './use-daily.js';
import {useSavedGames, type SavedGames} from './use-saved-games.js';

type Records = {
	readonly best?: Score;
	/** The best win without help. Replaying a helped one would give the way for nothing. */
	readonly bestRun?: Game;
	/** Why the last win could not be saved. */
	readonly saveFailure?: string;
};

export type MazeProgress = Records & {readonly savedGames: SavedGames; readonly daily: Daily | undefined};

/** All that is kept of a maze between runs: its records and unfinished games. A trial from the editor keeps nothing. */
export function useProgress(
	play: Play,
	dispatch: Dispatch<PlayAction>,
	par: number | undefined,
	props: PlayerProps,
): MazeProgress {
	const {maze, title, source, day, isTrial} = props;
	const {game} = play;
	const {progress} = useServices().options;
	const [records, setRecords] = useState<Records>({});
	const knownKey = useRef<string>(undefined);
	/** How many of the wins have been recorded for good. */
	const winsWithPar = useRef(0);
	const savedGames = useSavedGames(play, dispatch, props, mazeKey);
	const daily = useDaily(day, play);

	/** A huge maze takes a while to hash, and a quick player may need its key before the background has found it. */
	function mazeKey(): string {
		knownKey.current ??= finish(progress.storageKeyOf(maze));
		return knownKey.current;
	}

	function load(key: string): void {
		knownKey.current = key;
		setRecords({best: progress.best(key), bestRun: progress.runOf(key, maze)});
		savedGames.load(key);
		showWarnings();
	}

	/** Over a win they would hide the result, so they are left for later. */
	function showWarnings(): void {
		const notes = game.isWon ? [] : progress.takeNotes();
		if (notes.length > 0) dispatch({type: 'tell', notice: {text: notes.join(' '), tone: 'warning'}});
	}

	function recordWin(win: Win): void {
		const key = mazeKey();
		const score = {steps: win.game.cost, par: par ?? null, assisted: win.game.isAssisted};
		const costToBeat = progress.runOf(key, maze)?.cost ?? Infinity;
		progress.record(key, score);
		if (!score.assisted && score.steps < costToBeat) progress.saveRun(key, win.game);
		daily?.recordWin(score, win);
	}

	/** A win that comes before par is known is recorded at once, and again with par. */
	const recordNewWins = useEffectEvent(() => {
		const wins = play.wins.slice(winsWithPar.current);
		if (isTrial || wins.length === 0) return;
		if (par !== undefined) winsWithPar.current = play.wins.length;
		for (const win of wins) recordWin(win);
		savedGames.save();
		const key = mazeKey();
		setRecords({best: progress.best(key), bestRun: progress.runOf(key, maze), saveFailure: progress.failure});
	});

	useTaskEffect(isTrial ? undefined : maze, () => progress.storageKeyOf(maze), {onDone: load});
	useIdle(showWarnings);
	useLayoutEffect(() => recordNewWins(), [play.wins, par]);
	useEffect(() => {
		if (source) rememberMaze(progress.files, {title, ...source});
	}, [progress, title, source]);

	return {...records, savedGames, daily};
}
