import {placeOf} from '../../../maze/maze.js';
import {Action} from '../../../maze/moves.js';
import {Cell} from '../../../maze/rooms.js';
import type {ShowKind} from '../../../play/shows.js';
import {algorithms} from '../../../search/algorithms.js';
import {clamp} from '../../../support/numbers.js';
import {ARROWS, arrowKeys, capitalViKeys, numberPadKeys, shiftArrowKeys, viKeys, type Binding} from '../../keys.js';
import {playbackKeys} from '../../timeline.js';
import {helpAndEscape, type Escape} from '../help.js';
import {defaultRace, LabScreen} from '../lab/lab.js';
import type {PlayerState} from './state.js';

const showKeys: ReadonlyArray<readonly [key: string, kind: ShowKind, hint: string, help: string]> = [
	['q', 'quickest', 'quickest', 'quickest way, as X'],
	['s', 'some', 'some way', 'some way out, depth-first'],
	['d', 'walk', 'explore', 'depth-first walk of all'],
	['r', 'reachable', 'reachable', 'mark reachable rooms'],
];

export function playerKeys(player: PlayerState): Binding[] {
	const {app, game, rules, setup, keeper} = player;
	const {maze} = rules;
	const isSearching = player.jobs.progressOf('search') !== undefined;
	const isShowing = player.showing !== undefined || isSearching;
	/** Moving and its helpers leave the footer to the keys of an animation or a win, though they still work. */
	const whileWalking = (hint: string): string | undefined => (isShowing || game.isWon ? undefined : hint);
	const hasOtherPads = (rules.linkedPads(game.position.room)?.length ?? 0) > 1;
	const openLab = (index: number): void => {
		player.clearView();
		player.noteHelp();
		const chosen = index === 0 ? [app.settings.algorithm ?? algorithms.bfs] : defaultRace;
		app.open(new LabScreen(app, {maze, title: setup.title, algorithms: chosen, from: game.position}));
	};
	const peek = (index: number): void => {
		const {floor} = placeOf(maze, game.chosenPad ?? game.position.room);
		player.floorsPeeked = clamp(floor + player.floorsPeeked + 2 * index - 1, 0, maze.floors - 1) - floor;
	};

	return [
		{
			keys: ['enter'],
			hint: setup.next?.hint,
			when: game.isWon && setup.next !== undefined,
			run: () => setup.next?.open(),
		},
		{
			keys: ['enter'],
			hint: 'resume',
			help: 'resume, rewind, next level',
			when: keeper?.earlier !== undefined && player.rewindTo === undefined,
			run: () => player.resumeEarlier(),
		},
		{
			keys: ['enter'],
			hint: 'rewind',
			when: player.rewindTo !== undefined,
			run: () => player.travel(() => game.goTo(player.rewindTo!), ''),
		},
		{keys: ['end', '$'], when: isSearching, run: () => (player.wantsEnd = true)},
		...(player.showing ? playbackKeys(player.playback) : []),
		{
			keys: [...arrowKeys, ...viKeys, ...numberPadKeys],
			label: ARROWS,
			hint: game.isWon ? undefined : 'move',
			help: 'move; also h j k l',
			run: index => player.move((index % 4) as Action),
		},
		{
			keys: [...shiftArrowKeys, ...capitalViKeys],
			label: 'shift-→',
			help: 'run to the next junction',
			run: index => player.run((index % 4) as Action),
		},
		{
			keys: ['tab', 'shift+tab', 'p'],
			label: 'tab',
			isPinned: true,
			hint: hasOtherPads ? whileWalking('choose pad') : undefined,
			help: 'next pad; p goes back',
			run: index => player.choosePad(index === 0 ? 1 : -1),
		},
		{
			keys: ['>', '<', 'pageup', 'pagedown', '9', '3'],
			label: '> <',
			isPinned: true,
			hint: maze.cells[game.position.room] === Cell.elevator ? whileWalking('ride up, down') : undefined,
			help: 'elevator; also pgup, pgdn',
			run: index => player.move(index % 2 === 0 ? Action.ascend : Action.descend),
		},
		{
			keys: ['w', '5', 'clear'],
			label: 'w',
			hint: maze.wait ? whileWalking('wait') : undefined,
			help: 'wait, where allowed',
			run: () => player.move(Action.wait),
		},
		{
			keys: ['u', 'U', 'backspace'],
			label: 'u',
			hint: isShowing ? undefined : 'undo',
			help: 'undo; U redoes',
			run: index =>
				player.travel(() => (index !== 1 ? game.undo() : game.redo()), `Nothing to ${index !== 1 ? 'undo' : 'redo'}.`),
		},
		{
			keys: ['R'],
			hint: game.isWon && !isShowing ? 'restart' : undefined,
			help: 'restart; can be undone',
			run: () => player.travel(() => game.restart(), 'You are at the start.'),
		},
		...showKeys.map(([key, kind, hint, help]) => ({
			keys: [key],
			hint: game.isWon ? undefined : hint,
			help,
			run: () => player.startShow(kind),
		})),
		{keys: ['n'], hint: whileWalking('hint'), help: 'hint the next move', when: !game.isWon, run: () => player.hint()},
		player.board.binding,
		{
			keys: ['[', ']'],
			hint: player.board.showsEveryFloor ? undefined : whileWalking('other floors'),
			isPinned: true,
			help: 'look at other floors',
			when: !isShowing,
			run: peek,
		},
		{keys: ['b', 'c'], hint: whileWalking('lab, race'), help: 'search lab; race', run: openLab},
		{
			keys: ['f'],
			hint: whileWalking(player.fog ? 'fog off' : 'fog'),
			help: 'fog on or off',
			run: () => player.toggleFog(),
		},
		{keys: ['x'], help: 'dead-end warnings on, off', run: () => player.toggleWarnings()},
		{
			keys: ['e'],
			hint: whileWalking('edit'),
			help: 'edit this maze',
			when: setup.edit !== undefined,
			run() {
				player.clearView();
				player.noteHelp();
				setup.edit?.();
			},
		},
		...(player.showing ? [] : playbackKeys(undefined)),
		...helpAndEscape(app, player, escapeOf(player, isShowing)),
	];
}

function escapeOf(player: PlayerState, isShowing: boolean): Escape | undefined {
	if (isShowing || player.floorsPeeked !== 0)
		return {hint: player.showing || !isShowing ? 'close' : 'stop', run: () => player.clearView()};
	return player.board.isOverview ? {hint: 'close', run: () => (player.board.isOverview = false)} : undefined;
}
