import {useEffectEvent, useLayoutEffect} from 'react';
import {isSameMaze} from '../../../editor/compare.js';
import {carriedOver} from '../../../game/carry-over.js';
import {Game} from '../../../game/game.js';
import {rulesOf} from '../../../maze/maze-rules.js';
import {plural} from '../../../support/text.js';
import {useServices} from '../../contexts.js';
import {useRereading} from '../../hooks/use-file-changes.js';
import type {PlayerProps} from '../../navigation.js';
import type {Playable} from '../launch.js';
import type {Player} from './use-player.js';

/** For a game that a change has cut short, the whole game. It comes back if the next change lets it. */
const wholeGames = new WeakMap<Game, Game>();

/**
 * When the maze's file changes, opens the player afresh on the new maze, with the moves so far played again.
 * The game on the old maze is saved as on any leaving.
 */
export function useChangedFile({play, dispatch}: Player, props: PlayerProps): void {
	const {navigation} = useServices();

	function onRead(playable: Playable): void {
		if (isSameMaze(playable.maze, props.maze)) {
			dispatch({type: 'tell', notice: {text: 'The file was read again, and its maze is the same.', tone: 'muted'}});
			return;
		}
		const whole = play.game.isWon ? Game.start(play.game.rules) : (wholeGames.get(play.game) ?? play.game);
		const game = carriedOver(whole, rulesOf(playable.maze));
		wholeGames.set(game, whole);
		navigation.replace({screen: 'player', ...props, ...playable, game, news: newsOf(game, whole)});
	}

	useRereading(props.source, {onRead, onBroken: notice => dispatch({type: 'tell', notice})});
	const tellNews = useEffectEvent(() => {
		if (props.news) dispatch({type: 'tell', notice: {text: props.news, tone: 'accent'}});
	});
	useLayoutEffect(() => tellNews(), []);
}

function newsOf(game: Game, whole: Game): string {
	if (game.steps === whole.steps) return 'The file has changed, and was read again.';
	return `The file has changed, and ${game.steps} of your ${plural(whole.steps, 'move')} can still be made.`;
}
