// What the player's commands do.
import type {PlayAction} from '../../../game/play.js';
import {Action} from '../../../maze/moves.js';
import type {Navigation} from '../../navigation.js';
import type {Handlers} from '../../runtime/keys.js';
import type {GameCommand, HelpCommand} from './keys.js';
import type {Player} from './use-player.js';

/** Whatever changes the game wipes the marks that were made for it as it stood. Only a laid way outlasts a move. */
function change(player: Player, action: PlayAction): void {
	if (action.type === 'restart' || action.type === 'takeHelp') player.clearMarks();
	else player.playOn();
	player.dispatch(action);
}

export function clickRoom(player: Player, room: number): void {
	const {fog} = player.picture;
	change(player, {type: 'click', room, isSeen: each => !fog?.hides(each)});
}

export function gameHandlers(player: Player): Handlers<GameCommand> {
	const move = (action: Action): void => change(player, {type: 'move', action});
	const run = (action: Action): void => change(player, {type: 'run', action});
	return {
		moveUp: () => move(Action.up),
		moveDown: () => move(Action.down),
		moveLeft: () => move(Action.left),
		moveRight: () => move(Action.right),
		rideUp: () => move(Action.ascend),
		rideDown: () => move(Action.descend),
		wait: () => move(Action.wait),
		runUp: () => run(Action.up),
		runDown: () => run(Action.down),
		runLeft: () => run(Action.left),
		runRight: () => run(Action.right),
		nextPad: () => change(player, {type: 'cyclePad', by: 1}),
		previousPad: () => change(player, {type: 'cyclePad', by: -1}),
		undo: () => change(player, {type: 'undo', count: 1}),
		rewind: () => change(player, {type: 'undo', count: player.movesToRewind}),
		redo: () => change(player, {type: 'redo'}),
		restart: () => change(player, {type: 'restart'}),
		resume() {
			player.clearMarks();
			player.progress.savedGames.resumeOther();
		},
	};
}

/**
 * Does something that gives the way away, and so costs the attempt its stars.
 * The daily puzzle asks first, since there a restart does not wipe the help from the result.
 */
export function withHelp(player: Player, navigation: Navigation, help: () => void): void {
	const daily = player.play.game.isWon ? undefined : player.progress.daily;

	function takeHelp(): void {
		change(player, {type: 'takeHelp'});
		daily?.recordHelp();
		help();
	}

	if (daily?.wouldBeFirstHelp()) {
		navigation.open({
			screen: 'choice',
			title: 'Take help?',
			text: 'The result that you can share for this day will say "with help", even after a restart.',
			choices: [{key: 'y', text: 'yes, show me', run: takeHelp}],
		});
	} else {
		takeHelp();
	}
}

export function helpHandlers(player: Player, navigation: Navigation): Handlers<HelpCommand> {
	const {views, hints} = player;
	return {
		hint: () => withHelp(player, navigation, hints.ask),
		showQuickest: () => withHelp(player, navigation, () => views.show('quickest')),
		showSomeWay: () => withHelp(player, navigation, () => views.show('some')),
		showWalk: () => withHelp(player, navigation, () => views.show('walk')),
		showReachable: () => withHelp(player, navigation, () => views.show('reachable')),
	};
}
