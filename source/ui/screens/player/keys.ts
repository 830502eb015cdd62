import type {GameSession} from '../../../game/game-session.js';
import type {ViewKind} from '../../../game/views.js';
import {Action, rideActions} from '../../../maze/moves.js';
import type {Board} from '../../hooks/use-board.js';
import type {Escape} from '../../hooks/use-screen-keys.js';
import {
	arrowKeys,
	ARROWS,
	capitalViKeys,
	numberPadKeys,
	shiftArrowKeys,
	under,
	viKeys,
	type Binding,
} from '../../runtime/keys.js';

const viewKeys: ReadonlyArray<readonly [key: string, kind: ViewKind, hint: string, help: string]> = [
	['q', 'quickest', 'quickest', 'the quickest way, as X'],
	['s', 'some', 'some way', 'some way out, depth-first'],
	['d', 'walk', 'explore', 'explore with a thread'],
	['r', 'reachable', 'reachable', 'all that can be reached'],
];

/** What the keys do that the session cannot. */
type Actions = {
	readonly next: {readonly hint: string; readonly run: () => void} | undefined;
	readonly openMenu: () => void;
	/** Does something that gives the way away, after asking if need be. */
	readonly withHelp: (help: () => void) => void;
};

/** The keys of the game and of an open view. They leave the footer when they are beside the point, but still work. */
export function movingKeys(
	session: GameSession,
	board: Board,
	playbackKeys: readonly Binding[],
	{next, withHelp}: Actions,
): Binding[] {
	const {game, rules, autoSave, rewindTo, isSearching, showing} = session;
	const isViewing = showing !== undefined || isSearching;
	const whileWalking = (hint: string, applies = true): string | undefined =>
		applies && !isViewing && !game.isWon ? hint : undefined;
	const canResume = Boolean(autoSave?.earlier.length) && !game.isWon;

	// prettier-ignore
	const moves: Binding[] = [
		{keys: [...arrowKeys, ...viKeys, ...numberPadKeys], label: ARROWS, hint: whileWalking('move'), help: 'move; also h j k l, or click', run: index => session.move((index % 4) as Action)},
		{keys: ['w', '5', 'clear'], label: 'w', hint: whileWalking('wait', rules.maze.wait), help: 'wait, where allowed', run: () => session.move(Action.wait)},
		{keys: ['tab', 'shift+tab', 'p'], label: 'tab', hint: whileWalking('choose pad', (rules.linkedPads(game.position.room)?.length ?? 0) > 1), help: 'choose the pad to step off', run: index => session.choosePad(index === 0 ? 1 : -1)},
		{keys: ['>', '<', 'pageup', 'pagedown', '9', '3'], label: '> <', hint: whileWalking('ride', rules.ridesFrom(game.position.room).length > 0), help: 'ride up, down; or pgup, pgdn', run: index => session.move(rideActions[index % 2]!)},
		{keys: ['u', 'U', 'backspace'], label: 'u', hint: isViewing ? undefined : 'undo', help: 'undo; U redoes', run: index => (index === 1 ? session.redo() : session.undo())},
		{keys: [...shiftArrowKeys, ...capitalViKeys], label: 'shift-→', hint: whileWalking('run'), help: 'run to the next junction', run: index => session.run((index % 4) as Action)},
	];

	// prettier-ignore
	return [
		{keys: ['enter'], hint: next?.hint, isPinned: true, when: game.isWon && next !== undefined, run: () => next?.run()},
		{keys: ['enter'], hint: 'rewind', isPinned: true, when: rewindTo !== undefined, run: () => session.rewind()},
		{keys: ['enter'], hint: 'resume', isPinned: true, when: canResume && rewindTo === undefined, run: () => session.resumeEarlier()},
		{keys: ['end', '$'], when: isSearching, run: () => session.skipToEnd()},
		...under<Binding>('Move', [
			...moves.map(binding => ({...binding, isBatched: true})),
			{keys: ['R'], hint: isViewing ? undefined : 'restart', help: 'restart; can be undone', run: () => session.restart()},
			{keys: ['n'], hint: whileWalking('hint'), help: 'a hint; again for more', when: !game.isWon, run: () => withHelp(() => session.hint())},
		]),
		...playbackKeys,
		{keys: ['[', ']'], group: 'Look', hint: whileWalking('floors', !board.showsEveryFloor), help: 'look at other floors', when: !isViewing, run: index => session.peek(2 * index - 1)},
		{...board.bindings[1], hint: board.isScrolled ? 'zoom, overview' : 'zoom', isPinned: board.isScrolled && !isViewing},
	];
}

/** The four views and the menu, which are always in the footer. */
export const standingKeys = (session: GameSession, {openMenu, withHelp}: Actions): Binding[] => [
	...viewKeys.map(([key, kind, hint, help]) => ({
		keys: [key],
		hint,
		help,
		group: 'Views',
		isPinned: true,
		isOn: session.showing?.kind === kind,
		run: () => withHelp(() => session.openView(kind)),
	})),
	{
		keys: ['m'],
		hint: 'menu',
		group: 'More',
		help: 'lab, edit, share, fog, theme',
		isPinned: !session.showing,
		run: openMenu,
	},
];

export function playerEscape(session: GameSession, {closeOverview}: Board): Escape | undefined {
	const {showing, isSearching, floorsPeeked} = session;
	if (showing || isSearching || floorsPeeked !== 0)
		return {hint: isSearching ? 'stop' : 'close', run: () => session.clearView()};
	return closeOverview && {hint: 'close', run: closeOverview};
}
