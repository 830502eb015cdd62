import type {GameSession} from '../../../game/game-session.js';
import type {ViewKind} from '../../../game/views.js';
import {Action} from '../../../maze/moves.js';
import type {Board} from '../../hooks/use-board.js';
import type {Escape} from '../../hooks/use-screen-keys.js';
import {
	arrowKeys,
	ARROWS,
	capitalViKeys,
	numberPadKeys,
	shiftArrowKeys,
	viKeys,
	type Binding,
} from '../../runtime/keys.js';

/** The ways out to other screens. */
type Exits = {
	readonly next: {readonly hint: string; readonly run: () => void} | undefined;
	readonly openLab: (isRace: boolean) => void;
	readonly edit: (() => void) | undefined;
	readonly share: () => void;
};

/** In the footer's order. */
export function playerKeys(
	session: GameSession,
	board: Board,
	playbackKeys: readonly Binding[],
	{next, openLab, edit, share}: Exits,
): Binding[] {
	const {game, rules, autoSave, rewindTo, isSearching} = session;
	const {maze} = rules;
	const isShowing = session.showing !== undefined || isSearching;
	/** Moving and its helpers leave the footer to the keys of an animation or a win, though they still work. */
	const whileWalking = (hint: string, applies = true): string | undefined =>
		applies && !isShowing && !game.isWon ? hint : undefined;
	const show = (key: string, kind: ViewKind, hint: string, help: string): Binding => ({
		keys: [key],
		hint: game.isWon ? undefined : hint,
		isPinned: key === 'q' && !isShowing,
		help,
		run: () => session.startShow(kind),
	});

	return [
		{keys: ['enter'], hint: next?.hint, isPinned: true, when: game.isWon && next !== undefined, run: () => next?.run()},
		{
			keys: ['enter'],
			hint: 'resume',
			isPinned: true,
			help: 'resume, rewind, next level',
			when: Boolean(autoSave?.earlier.length) && rewindTo === undefined && !game.isWon,
			run: () => session.resumeEarlier(),
		},
		{
			keys: ['enter'],
			hint: 'rewind',
			when: rewindTo !== undefined,
			run: () => session.rewind(),
		},
		{keys: ['end', '$'], when: isSearching, run: () => session.skipToEnd()},
		...(session.showing ? playbackKeys : []),
		{
			keys: [...arrowKeys, ...viKeys, ...numberPadKeys],
			label: ARROWS,
			hint: game.isWon ? undefined : 'move',
			help: 'move; also h j k l, or click',
			isBatched: true,
			run: index => session.move((index % 4) as Action),
		},
		{
			keys: [...shiftArrowKeys, ...capitalViKeys],
			label: 'shift-→',
			hint: whileWalking('run'),
			isPinned: true,
			help: 'run to the next junction',
			isBatched: true,
			run: index => session.run((index % 4) as Action),
		},
		{
			keys: ['u', 'U', 'backspace'],
			label: 'u',
			hint: isShowing ? undefined : 'undo',
			isPinned: true,
			help: 'undo; U redoes',
			isBatched: true,
			run: index => (index === 1 ? session.redo() : session.undo()),
		},
		{
			keys: ['R'],
			hint: isShowing ? undefined : 'restart',
			isPinned: true,
			help: 'restart; can be undone',
			run: () => session.restart(),
		},
		{
			keys: ['w', '5', 'clear'],
			label: 'w',
			hint: whileWalking('wait', maze.wait),
			isPinned: true,
			help: 'wait, where allowed',
			isBatched: true,
			run: () => session.move(Action.wait),
		},
		{
			keys: ['tab', 'shift+tab', 'p'],
			label: 'tab',
			hint: whileWalking('choose pad', (rules.linkedPads(game.position.room)?.length ?? 0) > 1),
			isPinned: true,
			help: 'next pad; p goes back',
			isBatched: true,
			run: index => session.choosePad(index === 0 ? 1 : -1),
		},
		{
			keys: ['>', '<', 'pageup', 'pagedown', '9', '3'],
			label: '> <',
			hint: whileWalking('ride', rules.ridesFrom(game.position.room).length > 0),
			isPinned: true,
			help: 'elevator; also pgup, pgdn',
			isBatched: true,
			run: index => session.move(index % 2 === 0 ? Action.ascend : Action.descend),
		},
		show('q', 'quickest', 'quickest', 'quickest way, as X'),
		{
			keys: ['[', ']'],
			hint: whileWalking('floors', !board.showsEveryFloor),
			isPinned: true,
			help: 'look at other floors',
			when: !isShowing,
			run: index => session.peek(2 * index - 1),
		},
		{
			keys: ['v'],
			hint: whileWalking(
				'beats',
				rules.actors.some(([, actors]) => actors.beatOf !== undefined),
			),
			help: "show critters' beats",
			run: () => session.toggleBeats(),
		},
		{
			keys: ['n'],
			hint: whileWalking('hint'),
			help: 'hint: idea, landmark, move',
			when: !game.isWon,
			run: () => session.hint(),
		},
		{
			keys: ['a', 'g'],
			hint: autoSave?.run && !isShowing ? 'replay, ghost' : undefined,
			help: 'replay your best; race it',
			run: index => (index === 0 ? session.replay() : session.toggleGhost()),
		},
		{keys: ['i'], hint: game.isWon && !isShowing ? 'share' : undefined, help: 'share it as one word', run: share},
		...board.bindings,
		show('s', 'some', 'some way', 'some way out, depth-first'),
		show('d', 'walk', 'explore', 'depth-first walk of all'),
		show('r', 'reachable', 'reachable', 'mark reachable rooms'),
		{keys: ['b', 'c'], hint: whileWalking('lab, race'), help: 'search lab; race', run: index => openLab(index === 1)},
		{
			keys: ['f'],
			hint: whileWalking(session.fog ? 'fog off' : 'fog'),
			help: 'fog on or off',
			run: () => session.toggleFog(),
		},
		{keys: ['x'], help: 'dead-end warnings on, off', run: () => session.toggleWarnings()},
		{keys: ['e'], hint: whileWalking('edit'), help: 'edit this maze', when: edit !== undefined, run: () => edit?.()},
		...(session.showing ? [] : playbackKeys),
	];
}

export function playerEscape(session: GameSession, {closeOverview}: Board): Escape | undefined {
	const {showing, isSearching, floorsPeeked} = session;
	if (showing || isSearching || floorsPeeked !== 0)
		return {hint: isSearching ? 'stop' : 'close', run: () => session.clearView()};
	return closeOverview && {hint: 'close', run: closeOverview};
}
