import type {GameSession} from '../../../game/game-session.js';
import {defaultRace} from '../../../lab/lab-session.js';
import type {Algorithm} from '../../../search/algorithms.js';
import {finish} from '../../../support/task.js';
import {useNextTheme, useServices} from '../../contexts.js';
import type {Board} from '../../hooks/use-board.js';
import type {Choice, PlayerProps, Screen} from '../../navigation.js';
import {editableOf, playableFile} from '../launch.js';
import {codeScreen} from '../share.js';

export type PlayerMenu = {readonly openMenu: () => void; readonly withHelp: (help: () => void) => void};

const onOrOff = (isOn: unknown): string => (isOn ? 'on' : 'off');

/** All that the player offers besides moving and the four views. It is one key away, so that a stray letter opens nothing. */
export function usePlayerMenu(session: GameSession, board: Board, props: PlayerProps): PlayerMenu {
	const {options, navigation} = useServices();
	const nextTheme = useNextTheme();
	const {maze, title, isTrial} = props;
	const {game, rules, autoSave, daily} = session;

	function withHelp(help: () => void): void {
		if (!session.asksBeforeHelp) return help();
		navigation.open({
			screen: 'choice',
			title: 'Take help?',
			text: 'The result that you can share for this day will say "with help", even after a restart.',
			choices: () => [{key: 'y', text: 'yes, show me', run: help}],
		});
	}

	const leaveFor = (screen: () => Screen) => (): void =>
		withHelp(() => {
			session.noteHelp();
			navigation.open(screen());
		});
	const lab = (algorithms: readonly Algorithm[]): (() => void) =>
		leaveFor(() => ({screen: 'lab', maze, title, from: game.isWon ? undefined : game.position, algorithms}));
	const takeUp = (path: string): void => navigation.replace({screen: 'player', ...finish(playableFile(path))});
	const boast = game.isWon ? daily : undefined;

	// prettier-ignore
	const choices = (): Choice[] => [
		{key: 'b', text: 'watch a search in the lab', run: lab(options.algorithm ? [options.algorithm] : [])},
		{key: 'c', text: 'race two searches', run: lab(defaultRace(rules))},
		!isTrial && {key: 'e', text: 'edit this maze', run: leaveFor(() => ({screen: 'editor', ...editableOf(props), onLeaveSaved: takeUp}))},
		{key: 'i', text: boast ? 'share your result' : 'share this maze as one word', run: () => navigation.open(boast ? {screen: 'share', title: 'Your result', text: boast.boast} : codeScreen(maze))},
		autoSave?.run !== undefined && {key: 'a', text: 'replay your best run', run: () => session.replay()},
		{key: 'o', text: `overview: ${onOrOff(board.closeOverview)}`, run: () => board.bindings[0].run(0)},
		{key: 'f', text: `fog: ${onOrOff(session.fog)}`, run: () => session.toggleFog()},
		rules.actors.some(([, actors]) => actors.beatOf !== undefined) && {key: 'v', text: `critters' beats: ${onOrOff(session.showsBeats)}`, run: () => session.toggleBeats()},
		{key: 'x', text: `dead-end warnings: ${onOrOff(options.progress.preferences.deadEndWarnings)}`, run: () => session.toggleWarnings()},
		{key: 'y', text: 'next theme', run: nextTheme},
	].filter(choice => choice !== false);

	return {withHelp, openMenu: () => navigation.open({screen: 'choice', title: 'Menu', text: '', choices})};
}
