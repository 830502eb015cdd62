import {useMemo, useReducer, type Dispatch} from 'react';
import type {Fog} from '../../../game/fog.js';
import {Game} from '../../../game/game.js';
import {playReducer, startPlay, type Play, type PlayAction} from '../../../game/play.js';
import {VisitIndex} from '../../../game/visits.js';
import {rulesOf} from '../../../maze/maze-rules.js';
import type {Maze} from '../../../maze/maze.js';
import {useClock} from '../../hooks/use-playback.js';

/** A game on a maze, from its start or from where it was left, with slides and chases played as they happen. */
export function useGame(maze: Maze, resumed: Game | undefined): [Play, Dispatch<PlayAction>] {
	const [play, dispatch] = useReducer(playReducer, resumed, game => startPlay(game ?? Game.start(rulesOf(maze))));
	useClock(play.animation?.playback, action => dispatch({type: 'animate', action}));
	return [play, dispatch];
}

/**
 * The rooms that have been walked and, with fog, those that have been seen. The state is `visits`. The index is only a
 * cache of it, too large to copy, so it keeps its identity as it grows and must not be a hook's dependency.
 */
export function useVisited({game, visits}: Play, hasFog: boolean): {footprints: ReadonlySet<number>; fog?: Fog} {
	const {maze} = game.rules;
	const index = useMemo(() => new VisitIndex(maze, hasFog), [maze, hasFog]);
	return index.catchUp(visits);
}
