// The lab's keys. handlers.ts says what the commands do.

import type {LabState} from '../../../lab/state/lab-state.js';
import {isRace} from '../../../lab/state/racers.js';
import {playbackKeys, type PlaybackCommand} from '../../hooks/use-playback.js';
import type {Board, BoardCommand} from '../../hooks/use-board.js';
import {ARROWS, under, type KeyLine} from '../../runtime/keys.js';

export type SearchCommand =
	'showQuickest' | 'showSomeWay' | 'showWalk' | 'showReachable' | 'listSearches' | 'toggleRace';

export type CursorCommand =
	'up' | 'down' | 'left' | 'right' | 'farUp' | 'farDown' | 'farLeft' | 'farRight' | 'floorUp' | 'floorDown';

export type ViewCommand = 'nextNumbers' | 'toggleTree';

export type StepCommand = 'nextLayer' | 'previousLayer' | 'runToCursor' | 'answer';

export type LabCommand =
	| SearchCommand
	| CursorCommand
	| ViewCommand
	| StepCommand
	| PlaybackCommand
	| BoardCommand
	| 'runAgain'
	| 'nextLesson'
	| 'openMenu';

type Offers = {readonly canRunAgain: boolean; readonly hasNextLesson: boolean};

type Line = KeyLine<LabCommand>;

/**
 * What a lecture needs, in the footer's order. The rest is in the menu. Where two lines have the same key, it goes to the
 * first that applies. The keys for stepping are pinned and come first, so a narrow footer drops every other key before them.
 */
export function labKeys(state: LabState, board: Board, {canRunAgain, hasNextLesson}: Offers): Line[] {
	const {pause, step, speed, ends} = playbackKeys(state.playback);
	const isLessonOver = hasNextLesson && state.playback.isAtEnd && !state.quiz;
	return [
		...(isLessonOver ? [nextLessonKey] : []),
		state.quiz ? {commands: {answer: ['enter']}, hint: 'answer', isPinned: true} : {...pause, isPinned: !isLessonOver},
		{...step, isPinned: true},
		...(canRunAgain ? [runAgainKey] : []),
		{
			commands: {runToCursor: ['enter']},
			hint: state.cursor === undefined || state.quiz ? undefined : 'run to here',
			group: 'Animation',
			help: 'run until room is reached',
		},
		{
			commands: {toggleTree: ['t']},
			hint: state.showsTree ? 'hide tree' : 'tree',
			group: 'Look',
			help: 'the search tree',
			when: !isRace(state.racers),
		},
		...searchKeys(state),
		cursorKeys(state),
		{
			commands: {previousLayer: ['['], nextLayer: [']']},
			hint: 'layer',
			group: 'Animation',
			help: 'back, on a whole layer',
			isBatched: true,
		},
		{commands: {floorUp: ['>'], floorDown: ['<']}, group: 'Look', help: 'inspect a floor up, down'},
		speed,
		{...board.keys.zoom, when: !isRace(state.racers)},
		{commands: {nextNumbers: ['n']}, hint: 'numbers', group: 'Look', help: 'numbers in the rooms'},
		ends,
		{commands: {openMenu: ['m']}, hint: 'menu', group: 'More', help: 'quiz, edges, parents, heat', isPinned: true},
	];
}

const nextLessonKey: Line = {commands: {nextLesson: ['pagedown']}, label: 'pgdn', hint: 'next lesson', isPinned: true};

const runAgainKey: Line = {
	commands: {runAgain: ['R']},
	hint: 'run again',
	group: 'Searches',
	help: 'run your program again',
	isPinned: true,
};

function searchKeys({racers}: LabState): Line[] {
	const isRacing = isRace(racers);
	return under<Line>('Searches', [
		{commands: {showQuickest: ['q']}, help: 'quickest: breadth-first'},
		{commands: {showSomeWay: ['s']}, help: 'some way: depth-first'},
		{commands: {showWalk: ['d']}, help: 'explore: depth-first walk'},
		{commands: {showReachable: ['r']}, help: 'reachable: flood fill'},
		{
			commands: {listSearches: ['a']},
			hint: isRacing ? 'racers' : 'searches',
			help: 'all searches, in a list',
		},
		{
			commands: {toggleRace: ['c']},
			hint: isRacing ? 'end race' : 'race',
			help: 'race; a picks racers',
			isPinned: isRacing,
		},
	]);
}

function cursorKeys({racers, quiz}: LabState): Line {
	const hint = quiz ? 'choose' : 'inspect';
	return {
		commands: {
			up: ['up', 'k'],
			down: ['down', 'j'],
			left: ['left', 'h'],
			right: ['right', 'l'],
			farUp: ['shift+up', 'K'],
			farDown: ['shift+down', 'J'],
			farLeft: ['shift+left', 'H'],
			farRight: ['shift+right', 'L'],
		},
		label: ARROWS,
		hint: isRace(racers) ? undefined : hint,
		group: 'Look',
		help: 'inspect; shift goes 10',
		isBatched: true,
	};
}
