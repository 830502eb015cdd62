import {defaultRace} from '../../../lab/state/racers.js';
import {finish} from '../../../support/task.js';
import {useNextTheme, useServices} from '../../contexts.js';
import type {Board} from '../../hooks/use-board.js';
import type {Choice, PlayerProps, Screen} from '../../navigation.js';
import type {Handlers} from '../../runtime/keys.js';
import {editableOf, playableFile} from '../launch.js';
import {codeScreen} from '../share.js';
import {withHelp} from './handlers.js';
import {openLab, subjectOfView} from './open-lab.js';
import type {Player} from './use-player.js';

/**
 * Gives the commands that open the lab and the menu. The menu has all that the player offers besides moving and the four views.
 * Those things are one key away, so that a stray letter opens nothing.
 */
export function useMenu(player: Player, board: Board, props: PlayerProps): Handlers<'openLab' | 'openMenu'> {
	const {options, navigation} = useServices();
	const nextTheme = useNextTheme();
	const {maze, isTrial} = props;
	const {game} = player.play;
	const {daily, bestRun} = player.progress;

	function watchSearch(): void {
		const algorithms = options.algorithm ? [options.algorithm] : [];
		openLab(player, props, navigation, subjectOfView(player) ?? {algorithms});
	}

	function race(): void {
		openLab(player, props, navigation, {algorithms: defaultRace(game.rules)});
	}

	function openEditor(): void {
		const playSaved = (path: string): void => navigation.replace({screen: 'player', ...finish(playableFile(path))});
		withHelp(player, navigation, () =>
			navigation.open({screen: 'editor', ...editableOf(props), onLeaveSaved: playSaved}),
		);
	}

	function shareChoice(): Choice {
		if (daily && game.isWon) {
			const screen: Screen = {screen: 'share', title: 'Your result', text: daily.resultLine()};
			return {key: 'i', text: 'share your result', run: () => navigation.open(screen)};
		}
		return {key: 'i', text: 'share this maze as one word', run: () => navigation.open(codeScreen(maze))};
	}

	/** One's own moves are no help. */
	function replayBestRun(): void {
		player.clearMarks();
		player.views.replay(bestRun!);
	}

	function choices(): Choice[] {
		const list: Choice[] = [
			{key: 'b', text: 'watch a search in the lab', run: watchSearch},
			{key: 'c', text: 'race two searches', run: race},
		];
		if (!isTrial) list.push({key: 'e', text: 'edit this maze', run: openEditor});
		list.push(shareChoice());
		if (bestRun) list.push({key: 'a', text: 'replay your best run', run: replayBestRun});
		return [...list, ...settingChoices(player, board), {key: 'y', text: 'next theme', run: nextTheme}];
	}

	return {
		openLab: watchSearch,
		openMenu: () => navigation.open({screen: 'choice', title: 'Menu', text: '', choices: choices()}),
	};
}

function onOrOff(isOn: boolean): string {
	return isOn ? 'on' : 'off';
}

function settingChoices({play, settings, dispatch}: Player, board: Board): Choice[] {
	const {fog, beats, warnings} = settings;
	const hasBeats = play.game.rules.actorGroups.some(({actors}) => actors.beatOf !== undefined);

	function toggleWarnings(): void {
		warnings.toggle();
		dispatch({type: 'tell', notice: {text: `Dead-end warnings are ${onOrOff(!warnings.isOn)}.`}});
	}

	const isOverview = board.closeOverview !== undefined;
	const list: Choice[] = [
		{key: 'o', text: `overview: ${onOrOff(isOverview)}`, run: board.handlers.toggleOverview},
		{key: 'f', text: `fog: ${onOrOff(fog.isOn)}`, run: fog.toggle},
	];
	if (hasBeats) list.push({key: 'v', text: `critters' beats: ${onOrOff(beats.isOn)}`, run: beats.toggle});
	list.push({key: 'x', text: `dead-end warnings: ${onOrOff(warnings.isOn)}`, run: toggleWarnings});
	return list;
}
