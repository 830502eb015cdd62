import {digitOf} from '../../../board/panels/race.js';
import type {LabSession} from '../../../lab/lab-session.js';
import {walk, watchable} from '../../../search/algorithms.js';
import type {Board} from '../../hooks/use-board.js';
import type {PlaybackKeys} from '../../hooks/use-playback.js';
import type {Escape} from '../../hooks/use-screen-keys.js';
import type {Choice, Screen} from '../../navigation.js';
import {arrowKeys, ARROWS, capitalViKeys, offsetOf, shiftArrowKeys, viKeys, type Binding} from '../../runtime/keys.js';

/** How far the cursor goes with Shift. */
const LONG_STRIDE = 10;

/** In the footer's order. */
export function labKeys(
	session: LabSession,
	board: Board,
	{pause, step, speed, ends}: PlaybackKeys,
	{togglePanel, open}: {togglePanel: () => void; open: (screen: Screen) => void},
): Binding[] {
	const {overlays, playback, lab, isRace, quiz} = session;
	const overlay = (key: string, name: keyof typeof overlays, help: string): Binding => ({
		keys: [key],
		hint: name,
		group: 'On the board',
		help,
		run: () => session.toggleOverlay(name),
	});
	return [
		{
			keys: ['enter'],
			hint: 'answer',
			isPinned: true,
			when: quiz !== undefined,
			run: () => session.answer(session.cursor!),
		},
		...(quiz ? [] : [pause]),
		step,
		{
			keys: ['g', 'enter'],
			label: 'g',
			hint: session.cursor === undefined || quiz ? undefined : 'run to here',
			group: 'Animation',
			help: 'run until room is reached',
			run: () => session.runToCursor(),
		},
		{
			keys: ['s'],
			hint: isRace ? 'racers' : 'search',
			isPinned: isRace,
			group: 'Searches',
			help: 'choose a search from a list',
			run: () => open(searchDialog(session)),
		},
		{
			keys: ['a', 'A'],
			label: 'a',
			group: 'Searches',
			help: 'next search; A back',
			when: !isRace,
			run: index => session.cycle(1 - 2 * index),
		},
		{
			keys: watchable.flatMap(algorithm => digitOf(algorithm) ?? []),
			label: '1-9',
			group: 'Searches',
			help: 'a search by its number',
			run: index => session.choose(watchable[index]!),
		},
		{keys: ['d'], group: 'Searches', help: 'the depth-first walk', run: () => session.start([walk])},
		{
			keys: ['c'],
			hint: isRace ? 'end race' : 'race',
			isPinned: isRace,
			group: 'Searches',
			help: 'race; s picks racers',
			run: () => session.toggleRace(),
		},
		{
			keys: ['q'],
			hint: quiz ? undefined : 'quiz',
			group: 'Searches',
			help: 'quiz: which room is next?',
			when: !isRace,
			run: () => session.toggleQuiz(),
		},
		{
			keys: [...arrowKeys, ...viKeys, ...shiftArrowKeys, ...capitalViKeys],
			label: ARROWS,
			hint: isRace ? undefined : quiz ? 'choose' : 'inspect',
			group: 'Look',
			help: 'inspect; shift goes 10',
			isBatched: true,
			run(index) {
				const [rows, cols] = offsetOf(index);
				const stride = index < 8 ? 1 : LONG_STRIDE;
				session.moveCursor(stride * rows, stride * cols);
			},
		},
		overlay('e', 'edges', 'every edge of the graph'),
		{
			keys: ['[', ']'],
			hint: 'layer',
			group: 'Animation',
			help: 'back, on a whole layer',
			isBatched: true,
			run: index => playback.seek(lab.layerJump(playback.step, index === 0 ? -1 : 1)),
		},
		{
			keys: ['>', '<', 'pageup', 'pagedown'],
			label: '> <',
			group: 'Look',
			help: 'inspect a floor up, down',
			run: index => session.moveCursor(0, 0, index % 2 === 0 ? 1 : -1),
		},
		speed,
		...board.bindings.map(binding => ({...binding, when: !isRace})),
		overlay('n', 'numbers', 'distance as numbers'),
		overlay('m', 'heat', 'distance as a heat map'),
		overlay('p', 'parents', 'arrows to parents'),
		{
			keys: ['i'],
			hint: 'panel',
			isPinned: board.isScrolled,
			when: !isRace,
			group: 'Look',
			help: 'hide or show the panel',
			run: togglePanel,
		},
		ends,
	];
}

function searchDialog(session: LabSession): Screen {
	const choices = (): Choice[] =>
		watchable.map(algorithm => ({
			key: digitOf(algorithm) ?? algorithm.name[0]!,
			text: `${session.algorithms.includes(algorithm) ? '►' : ' '} ${algorithm.title.padEnd(18)}${algorithm.name}`,
			staysOpen: session.isRace,
			run: () => session.choose(algorithm),
		}));
	return {screen: 'choice', title: session.isRace ? 'Add or drop a racer' : 'Search', text: '', choices};
}

export function labEscape(session: LabSession): Escape | undefined {
	if (session.quiz) return {hint: 'end quiz', run: () => session.toggleQuiz()};
	if (session.cursor !== undefined) return {hint: 'close', run: () => session.inspect(undefined)};
	return session.lab.isComplete ? undefined : {hint: 'stop', run: () => session.stop()};
}
