// Which keys name which of the player's commands. A key leaves the footer when it is beside the point, but still works.
import type {ViewKind} from '../../../solve/view-searches.js';
import {playbackKeys, type PlaybackCommand} from '../../hooks/use-playback.js';
import type {Board, BoardCommand} from '../../hooks/use-board.js';
import type {Escape} from '../../hooks/use-commands.js';
import {ARROWS, under, type KeyLine} from '../../runtime/keys.js';
import type {Player} from './use-player.js';

export type GameCommand =
	| `${'move' | 'run'}${'Up' | 'Down' | 'Left' | 'Right'}`
	| 'wait'
	| 'nextPad'
	| 'previousPad'
	| 'rideUp'
	| 'rideDown'
	| 'undo'
	| 'redo'
	| 'restart'
	| 'rewind'
	| 'resume';

export type HelpCommand = 'hint' | 'showQuickest' | 'showSomeWay' | 'showWalk' | 'showReachable';

export type PlayerCommand =
	| GameCommand
	| HelpCommand
	| PlaybackCommand
	| BoardCommand
	| 'goOn'
	| 'skipToEnd'
	| 'lookFloorDown'
	| 'lookFloorUp'
	| 'openLab'
	| 'openMenu';

type Line = KeyLine<PlayerCommand>;

/** In the footer's order. `nextHint` says what Enter leads to after a win, if it leads anywhere. */
export function playerKeys(player: Player, board: Board, nextHint: string | undefined): Line[] {
	return [
		{commands: {skipToEnd: ['end', '$']}, when: player.searched !== undefined},
		...clickerKeys(player),
		...enterKeys(player, nextHint),
		...under('Move', [...moveKeys(player), ...attemptKeys(player), runKey(player, board)]),
		...animationKeys(player),
		...lookKeys(player, board),
		...viewKeys(player),
	];
}

function isViewing({views, searched}: Player): boolean {
	return views.open !== undefined || searched !== undefined;
}

function isWalking(player: Player): boolean {
	return !isViewing(player) && !player.play.game.isWon;
}

function hintIf(isShown: boolean, hint: string): string | undefined {
	return isShown ? hint : undefined;
}

/** The keys for stepping are the first that are pinned, so that they are the last to leave a narrow footer. */
function animationKeys({views}: Player): Line[] {
	const {pause, step, speed, ends} = playbackKeys(views.open?.playback);
	const isUnderWay = views.open?.playback.isAtEnd === false;
	return [
		{...step, isPinned: true},
		{...pause, isPinned: true},
		{...speed, hint: hintIf(isUnderWay, 'speed')},
		{...ends, hint: undefined},
	];
}

/** A lecturer's clicker sends one of these pairs. They come first, since outside a view the same keys move the player. */
function clickerKeys({views}: Player): Line[] {
	const playback = views.open?.playback;
	const isPaused = playback !== undefined && !playback.isPlaying && !playback.isAtEnd;
	return [
		{commands: {stepOn: ['pagedown'], stepBack: ['pageup']}, when: playback !== undefined, isBatched: true},
		{commands: {stepOn: ['right'], stepBack: ['left']}, when: isPaused},
	];
}

/** Enter does the first of these that applies. */
function enterKeys({play, movesToRewind, progress, views}: Player, nextHint: string | undefined): Line[] {
	const isPinned = views.open === undefined;
	const {isWon} = play.game;
	const canResume = !isWon && movesToRewind === 0 && progress.savedGames.others.length > 0;
	return [
		{commands: {goOn: ['enter']}, hint: nextHint, isPinned, when: isWon && nextHint !== undefined},
		{commands: {rewind: ['enter']}, hint: 'rewind', isPinned, when: movesToRewind > 0},
		{commands: {resume: ['enter']}, hint: 'resume', isPinned, when: canResume},
	];
}

function moveKeys(player: Player): Line[] {
	const {rules, position, canUndo} = player.play.game;
	const walks = isWalking(player);
	const padCount = rules.linkedPads(position.room)?.length ?? 0;
	const lines: Line[] = [
		{
			commands: {
				moveUp: ['up', 'k', '8'],
				moveDown: ['down', 'j', '2'],
				moveLeft: ['left', 'h', '4'],
				moveRight: ['right', 'l', '6'],
			},
			label: ARROWS,
			hint: hintIf(walks, 'move'),
			help: 'move; also h j k l, or click',
		},
		{
			commands: {wait: ['w', '5', 'clear']},
			label: 'w',
			hint: hintIf(walks && rules.maze.wait, 'wait'),
			isPinned: true,
			help: 'wait, where allowed',
		},
		{
			commands: {nextPad: ['tab'], previousPad: ['shift+tab', 'p']},
			label: 'tab',
			hint: hintIf(walks && padCount > 1, 'choose pad'),
			isPinned: true,
			help: 'choose the pad to step off',
		},
		{
			commands: {rideUp: ['>', 'pageup', '9'], rideDown: ['<', 'pagedown', '3']},
			label: '> <',
			hint: hintIf(walks && rules.ridesFrom(position.room).length > 0, 'ride'),
			isPinned: true,
			help: 'ride up, down; or pgup, pgdn',
		},
		{
			commands: {undo: ['u', 'backspace'], redo: ['U']},
			label: 'u',
			hint: hintIf(walks && canUndo, 'undo'),
			help: 'undo; U redoes',
		},
	];
	return lines.map(line => ({...line, isBatched: true}));
}

function runKey(player: Player, board: Board): Line {
	return {
		commands: {
			runUp: ['shift+up', 'K'],
			runDown: ['shift+down', 'J'],
			runLeft: ['shift+left', 'H'],
			runRight: ['shift+right', 'L'],
		},
		label: 'shift-→',
		hint: hintIf(isWalking(player) && board.isScrolled, 'run'),
		help: 'run to the next junction',
		isBatched: true,
	};
}

function attemptKeys(player: Player): Line[] {
	const {isWon, isStuck, canRestart} = player.play.game;
	const isAttemptOver = isWon || isStuck || player.movesToRewind > 0;
	const offersRestart = isAttemptOver && canRestart && !isViewing(player);
	return [
		{commands: {restart: ['R']}, hint: hintIf(offersRestart, 'restart'), help: 'restart; can be undone'},
		{
			commands: {hint: ['n']},
			hint: hintIf(isWalking(player), 'hint'),
			help: 'a hint; again for more',
			when: !isWon,
		},
	];
}

function lookKeys(player: Player, board: Board): Line[] {
	return [
		{
			commands: {lookFloorDown: ['['], lookFloorUp: [']']},
			group: 'Look',
			hint: hintIf(isWalking(player) && !board.showsEveryFloor, 'floors'),
			help: 'look at other floors',
			when: !isViewing(player),
		},
		{
			...board.keys.zoom,
			hint: hintIf(board.isScrolled, 'zoom'),
			isPinned: !isViewing(player),
		},
	];
}

/** The quickest way is always on offer. The other three views are offered once a view has played to its end. */
function viewKeys({views}: Player): Line[] {
	function view(kind: ViewKind, line: Line): Line {
		const isOn = views.open?.kind === kind;
		const isOffered = isOn || kind === 'quickest';
		return {...line, hint: isOffered ? line.hint : undefined, group: 'Views', isPinned: kind === 'quickest', isOn};
	}

	const lines = [
		view('quickest', {commands: {showQuickest: ['q']}, hint: 'quickest', help: 'the quickest way, as X'}),
		view('some', {commands: {showSomeWay: ['s']}, hint: 'some way', help: 'some way out, depth-first'}),
		view('walk', {commands: {showWalk: ['d']}, hint: 'explore', help: 'explore with a thread'}),
		view('reachable', {commands: {showReachable: ['r']}, hint: 'reachable', help: 'all that can be reached'}),
	];
	const otherViews: Line['commands'] = {};
	for (const line of lines) {
		if (line.hint === undefined) Object.assign(otherViews, line.commands);
	}

	return [
		...lines,
		{commands: otherViews, hint: hintIf(views.open?.playback.isAtEnd === true, 'views'), group: 'Views'},
		{
			commands: {openLab: ['b']},
			hint: hintIf(views.open !== undefined && views.open.kind !== 'replay', 'lab'),
			group: 'Views',
			help: "the lab, on a view's search",
			isPinned: true,
		},
		{
			commands: {openMenu: ['m']},
			hint: hintIf(views.open === undefined, 'menu'),
			group: 'More',
			help: 'race, edit, share, fog, theme',
			isPinned: true,
		},
	];
}

/** Esc closes whatever is open over the game. With nothing open, it leaves. */
export function playerEscape(player: Player, {closeOverview}: Board): Escape | undefined {
	if (player.searched !== undefined) return {hint: 'stop', run: player.clearMarks};
	if (player.views.open || player.views.wayAhead || player.picture.floorsPeeked !== 0)
		return {hint: 'close', run: player.clearMarks};
	if (closeOverview) return {hint: 'close', run: closeOverview};
	return undefined;
}
