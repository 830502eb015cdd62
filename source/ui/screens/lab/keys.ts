import {digitOf} from '../../../board/panels/race.js';
import type {Experiment} from '../../../lab/lab-session.js';
import {walk, watchable} from '../../../search/algorithms.js';
import type {Board} from '../../hooks/use-board.js';
import type {PlaybackKeys} from '../../hooks/use-playback.js';
import type {Escape} from '../../hooks/use-screen-keys.js';
import type {Route} from '../../navigation.js';
import {arrowKeys, ARROWS, capitalViKeys, offsetOf, shiftArrowKeys, viKeys, type Binding} from '../../runtime/keys.js';
import type {Choice} from '../dialogs.js';

/** How far the cursor goes with Shift. */
const LONG_STRIDE = 10;

/** In the footer's order. */
export function labKeys(
	experiment: Experiment,
	board: Board,
	{pause, step, speed, ends}: PlaybackKeys,
	{togglePanel, open}: {togglePanel: () => void; open: (route: Route) => void},
): Binding[] {
	const {overlays, playback, lab, isRace, quiz} = experiment;
	const overlay = (key: string, name: keyof typeof overlays, help: string): Binding => ({
		keys: [key],
		hint: name,
		help,
		run: () => experiment.toggleOverlay(name),
	});
	return [
		{
			keys: ['enter'],
			hint: 'answer',
			isPinned: true,
			when: quiz !== undefined,
			run: () => experiment.answer(experiment.cursor!),
		},
		...(quiz ? [] : [pause]),
		step,
		{
			keys: ['g', 'enter'],
			label: 'g',
			hint: experiment.cursor === undefined || quiz ? undefined : 'run to here',
			help: 'run until room is reached',
			run: () => experiment.runToCursor(),
		},
		{
			keys: ['s'],
			hint: isRace ? 'racers' : 'search',
			isPinned: isRace,
			help: 'choose a search from a list',
			run: () => open(searchDialog(experiment)),
		},
		{
			keys: ['a', 'A'],
			label: 'a',
			help: 'next search; A back',
			when: !isRace,
			run: index => experiment.cycle(1 - 2 * index),
		},
		{
			keys: watchable.flatMap(algorithm => digitOf(algorithm) ?? []),
			label: '1-9',
			help: 'a search by its number',
			run: index => experiment.choose(watchable[index]!),
		},
		{keys: ['d'], help: 'the depth-first walk', run: () => experiment.start([walk])},
		{
			keys: ['c'],
			hint: isRace ? 'end race' : 'race',
			isPinned: isRace,
			help: 'race; s picks racers',
			run: () => experiment.toggleRace(),
		},
		{
			keys: ['q'],
			hint: quiz ? undefined : 'quiz',
			help: 'quiz: which room is next?',
			when: !isRace,
			run: () => experiment.toggleQuiz(),
		},
		{
			keys: [...arrowKeys, ...viKeys, ...shiftArrowKeys, ...capitalViKeys],
			label: ARROWS,
			hint: isRace ? undefined : quiz ? 'choose' : 'inspect',
			help: 'inspect; shift goes 10',
			isBatched: true,
			run(index) {
				const [rows, cols] = offsetOf(index);
				const stride = index < 8 ? 1 : LONG_STRIDE;
				experiment.moveCursor(stride * rows, stride * cols);
			},
		},
		overlay('e', 'edges', 'every edge of the graph'),
		{
			keys: ['[', ']'],
			hint: 'layer',
			help: 'back, on a whole layer',
			isBatched: true,
			run: index => playback.seek(lab.layerJump(playback.step, index === 0 ? -1 : 1)),
		},
		{
			keys: ['>', '<', 'pageup', 'pagedown'],
			label: '> <',
			help: 'inspect a floor up, down',
			run: index => experiment.moveCursor(0, 0, index % 2 === 0 ? 1 : -1),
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
			help: 'hide or show the panel',
			run: togglePanel,
		},
		ends,
	];
}

function searchDialog(experiment: Experiment): Route {
	const choices = (): Choice[] =>
		watchable.map(algorithm => ({
			key: digitOf(algorithm) ?? algorithm.name[0]!,
			text: `${experiment.algorithms.includes(algorithm) ? '►' : ' '} ${algorithm.title.padEnd(18)}${algorithm.name}`,
			staysOpen: experiment.isRace,
			run: () => experiment.choose(algorithm),
		}));
	return {screen: 'choice', title: experiment.isRace ? 'Add or drop a racer' : 'Search', text: '', choices};
}

export function escapeOf(experiment: Experiment): Escape | undefined {
	if (experiment.quiz) return {hint: 'end quiz', run: () => experiment.toggleQuiz()};
	if (experiment.cursor !== undefined) return {hint: 'close', run: () => (experiment.cursor = undefined)};
	return experiment.lab.isComplete ? undefined : {hint: 'stop', run: () => experiment.stop()};
}
