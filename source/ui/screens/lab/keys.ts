// The lab's keys. handlers.ts says what the commands do.

import type {LabState} from '../../../lab/lab-state.js';
import {estimatingRacer, isRace} from '../../../lab/racers.js';
import {watchable, type Algorithm} from '../../../search/algorithms.js';
import {playbackKeys, type PlaybackCommand} from '../../hooks/use-playback.js';
import type {Board, BoardCommand} from '../../hooks/use-board.js';
import {ARROWS, under, type KeyLine} from '../../runtime/keys.js';

export type SearchCommand =
	'listSearches' | 'setEstimate' | 'nextSearch' | 'previousSearch' | 'pickByDigit' | 'showWalk' | 'toggleRace';

export type CursorCommand =
	'up' | 'down' | 'left' | 'right' | 'farUp' | 'farDown' | 'farLeft' | 'farRight' | 'floorUp' | 'floorDown';

export type ViewCommand = 'toggleEdges' | 'toggleParents' | 'toggleHeat' | 'nextNumbers' | 'togglePanel';

export type StepCommand = 'nextLayer' | 'previousLayer' | 'runToCursor' | 'toggleQuiz' | 'answer';

export type LabCommand =
	SearchCommand | CursorCommand | ViewCommand | StepCommand | PlaybackCommand | BoardCommand | 'runAgain';

type Line = KeyLine<LabCommand>;

/** The first nine searches are numbered from 1, and each is picked by its digit. */
export const searchByDigit: ReadonlyMap<string, Algorithm> = new Map(
	watchable.slice(0, 9).map((algorithm, index) => [String(index + 1), algorithm]),
);

/**
 * In the footer's order. Where two lines have the same key, it goes to the first that applies.
 * The keys for stepping are pinned and come first, so a narrow footer drops every other key before them.
 */
export function labKeys(state: LabState, board: Board, canRunAgain: boolean): Line[] {
	const {pause, step, speed, ends} = playbackKeys(state.playback);
	const isAlone = !isRace(state.racers);
	return [
		state.quiz ? {commands: {answer: ['enter']}, hint: 'answer', isPinned: true} : {...pause, isPinned: true},
		{...step, isPinned: true},
		...(canRunAgain ? [runAgainKey] : []),
		{
			commands: {runToCursor: ['g', 'enter']},
			label: 'g',
			hint: state.cursor === undefined || state.quiz ? undefined : 'run to here',
			group: 'Animation',
			help: 'run until room is reached',
		},
		...searchKeys(state),
		cursorKeys(state),
		{commands: {toggleEdges: ['e']}, hint: 'edges', group: 'On the board', help: 'every edge of the graph'},
		{
			commands: {previousLayer: ['['], nextLayer: [']']},
			hint: 'layer',
			group: 'Animation',
			help: 'back, on a whole layer',
			isBatched: true,
		},
		{
			commands: {floorUp: ['>', 'pageup'], floorDown: ['<', 'pagedown']},
			label: '> <',
			group: 'Look',
			help: 'inspect a floor up, down',
		},
		speed,
		{...board.keys.overview, when: isAlone},
		{...board.keys.zoom, when: isAlone},
		{commands: {nextNumbers: ['n']}, hint: 'numbers', group: 'On the board', help: 'numbers: g, then h, then f'},
		{commands: {toggleHeat: ['m']}, hint: 'heat', group: 'On the board', help: 'distance as a heat map'},
		{commands: {toggleParents: ['p']}, hint: 'parents', group: 'On the board', help: 'arrows to parents'},
		{
			commands: {togglePanel: ['i']},
			hint: 'panel',
			group: 'Look',
			help: 'hide or show the panel',
			isPinned: board.isScrolled,
			when: isAlone,
		},
		ends,
	];
}

const runAgainKey: Line = {
	commands: {runAgain: ['r']},
	hint: 'run again',
	group: 'Searches',
	help: 'run your program again',
	isPinned: true,
};

function searchKeys({racers, quiz}: LabState): Line[] {
	const isRacing = isRace(racers);
	return under<Line>('Searches', [
		{
			commands: {listSearches: ['s']},
			hint: isRacing ? 'racers' : 'search',
			help: 'choose a search from a list',
			isPinned: isRacing,
		},
		{
			commands: {setEstimate: ['x']},
			hint: 'estimate',
			help: 'estimate and weight of A*',
			when: estimatingRacer(racers) !== undefined,
		},
		{commands: {nextSearch: ['a'], previousSearch: ['A']}, label: 'a', help: 'next search; A back', when: !isRacing},
		{commands: {pickByDigit: [...searchByDigit.keys()]}, label: '1-9', help: 'a search by its number'},
		{commands: {showWalk: ['d']}, help: 'the depth-first walk'},
		{
			commands: {toggleRace: ['c']},
			hint: isRacing ? 'end race' : 'race',
			help: 'race; s picks racers',
			isPinned: isRacing,
		},
		{
			commands: {toggleQuiz: ['q']},
			hint: quiz ? undefined : 'quiz',
			help: 'quiz: which room is next?',
			when: !isRacing,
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
