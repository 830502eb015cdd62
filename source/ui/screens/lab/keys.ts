import type {LabSession} from '../../../lab/lab-session.js';
import {walk, watchable, type Algorithm} from '../../../search/algorithms.js';
import {choiceOf, estimateNames} from '../../../solve/estimates.js';
import type {Board} from '../../hooks/use-board.js';
import type {PlaybackKeys} from '../../hooks/use-playback.js';
import type {Escape} from '../../hooks/use-screen-keys.js';
import type {Choice, Screen} from '../../navigation.js';
import {arrowKeys, ARROWS, capitalViKeys, offsetOf, shiftArrowKeys, viKeys, type Binding} from '../../runtime/keys.js';

/** The key that chooses a search, for the nine that have one. */
const digitOf = (algorithm: Algorithm): string | undefined => '123456789'[watchable.indexOf(algorithm)];

/** How far the cursor goes with Shift. */
const LONG_STRIDE = 10;

/** In the footer's order. */
export function labKeys(
	session: LabSession,
	board: Board,
	{pause, step, speed, ends}: PlaybackKeys,
	{togglePanel, open, runAgain}: {togglePanel: () => void; runAgain: () => void; open: (screen: Screen) => void},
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
			keys: ['r'],
			hint: 'run again',
			group: 'Searches',
			help: session.canRunAgain ? 'run your program again' : undefined,
			isPinned: true,
			when: session.canRunAgain,
			run: runAgain,
		},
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
			keys: ['x'],
			hint: 'estimate',
			group: 'Searches',
			help: 'estimate and weight of A*',
			when: session.estimated !== undefined,
			run: () => open(estimateDialog(session)),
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
		{
			keys: ['n'],
			hint: 'numbers',
			group: 'On the board',
			help: 'numbers: g, then h, then f',
			run: () => session.cycleNumbers(),
		},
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
		[...watchable, ...(session.logged ? [session.logged] : [])].map(algorithm => ({
			key: digitOf(algorithm) ?? algorithm.name[0]!,
			text: `${session.algorithms.includes(algorithm) ? '►' : ' '} ${algorithm.title.padEnd(18)}${algorithm.name}`,
			staysOpen: session.isRace,
			run: () => session.choose(algorithm),
		}));
	return {screen: 'choice', title: session.isRace ? 'Add or drop a racer' : 'Search', text: '', choices};
}

const weights = [1, 1.5, 2, 5];

function estimateDialog(session: LabSession): Screen {
	function choices(): Choice[] {
		const {estimate, weight} = choiceOf(session.estimated!);
		return [
			...estimateNames.map(name => ({
				key: name[0]!,
				text: `${name === estimate ? '►' : ' '} ${name}`,
				run: () => session.setEstimate({estimate: name}),
			})),
			{
				key: 'w',
				text: `  weight: ${weight}`,
				staysOpen: true,
				run: () => session.setEstimate({weight: weights[(weights.indexOf(weight) + 1) % weights.length]}),
			},
		];
	}

	return {
		screen: 'choice',
		title: 'Estimate',
		text: 'The rules estimate is never too high. Manhattan distance knows nothing of wrapping, pads or ice.',
		choices,
	};
}

export function labEscape(session: LabSession): Escape | undefined {
	if (session.quiz) return {hint: 'end quiz', run: () => session.toggleQuiz()};
	if (session.cursor !== undefined) return {hint: 'close', run: () => session.inspect(undefined)};
	return session.lab.isComplete ? undefined : {hint: 'stop', run: () => session.stop()};
}
