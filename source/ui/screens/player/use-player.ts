import {useMemo, useState, type Dispatch} from 'react';
import type {PlayerPicture} from '../../../board/scenes/player.js';
import {frameOf, type Play, type PlayAction} from '../../../game/play.js';
import {placeOf} from '../../../maze/maze.js';
import type {MazeError} from '../../../support/errors.js';
import {clamp} from '../../../support/numbers.js';
import {useServices} from '../../contexts.js';
import {usePreference} from '../../hooks/use-preference.js';
import type {PlayerProps} from '../../navigation.js';
import {useDeadEnd} from './use-dead-end.js';
import {useGame, useVisited} from './use-game.js';
import {useHint, type Hints} from './use-hint.js';
import {usePar, type Par} from './use-par.js';
import {useProgress, type MazeProgress} from './use-progress.js';
import {useView, type Views} from './use-view.js';

type Setting = {readonly isOn: boolean; readonly toggle: () => void};

/** All the state of the player's screen, which its keys, its message and its menu read. */
export type Player = {
	readonly play: Play;
	readonly par: Par;
	readonly views: Views;
	readonly hints: Hints;
	readonly progress: MazeProgress;
	/** In a dead end, how many moves must be undone to get out of it. Otherwise 0. */
	readonly movesToRewind: number;
	/** While a view or a hint is being searched for, how many states the search has been through. */
	readonly searched: number | undefined;
	readonly settings: Readonly<Record<'fog' | 'beats' | 'warnings', Setting>>;
	/** What the board draws. */
	readonly picture: PlayerPicture;
	readonly dispatch: Dispatch<PlayAction>;
	/** Wipes the marks of any view or hint, and stops the search for one. */
	readonly clearMarks: () => void;
	/** The same, but a way that has been laid stays to be followed. */
	readonly playOn: () => void;
	/** Looks a floor higher (1) or lower (-1), without moving. */
	readonly peek: (floors: number) => void;
};

function settingOf([isOn, setIsOn]: [boolean, (isOn: boolean) => void]): Setting {
	return {isOn, toggle: () => setIsOn(!isOn)};
}

export function usePlayer(props: PlayerProps): Player {
	const {maze, idea, isWrapAssumed = false} = props;
	const {options} = useServices();
	const fog = settingOf(usePreference('fog', options.fog));
	const warnings = settingOf(usePreference('deadEndWarnings'));
	const beats = settingOf(useState(false));
	const [floorsPeeked, setFloorsPeeked] = useState(0);

	const [play, dispatch] = useGame(maze, props.game);
	const {game} = play;
	const showError = (error: MazeError): void => dispatch({type: 'tell', notice: {text: error.message, tone: 'bad'}});
	const par = usePar(game.rules, isWrapAssumed, showError);
	const progress = useProgress(play, dispatch, par.cost, props);
	const movesToRewind = useDeadEnd(game, warnings.isOn && par.status === 'found');
	const views = useView(game, par.cost, showError);
	const hints = useHint(game, idea, dispatch);
	const wonRoute = useMemo(() => new Set(game.isWon ? game.route.rooms : []), [game]);
	const visited = useVisited(play, fog.isOn);

	function clearMarks(): void {
		views.close();
		hints.close();
		setFloorsPeeked(0);
	}

	function playOn(): void {
		views.playOn();
		hints.close();
		setFloorsPeeked(0);
	}

	function peek(floors: number): void {
		const {floor} = placeOf(maze, game.chosenPad ?? game.position.room);
		setFloorsPeeked(clamp(floor + floorsPeeked + floors, 0, maze.floors - 1) - floor);
	}

	const picture = {
		game,
		frame: frameOf(play),
		openView: views.open,
		wayAhead: views.wayAhead,
		detours: views.detours,
		hintedRoom: hints.room,
		footprints: visited.footprints,
		wonRoute,
		fog: visited.fog,
		showsBeats: beats.isOn,
		floorsPeeked,
	};
	const searched = views.searched ?? hints.searched;
	const settings = {fog, beats, warnings};
	return {
		play,
		par,
		views,
		hints,
		progress,
		movesToRewind,
		searched,
		settings,
		picture,
		dispatch,
		clearMarks,
		playOn,
		peek,
	};
}
