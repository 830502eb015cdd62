import type {Experiment} from '../../../play/experiment.js';
import {walk, watchable} from '../../../search/algorithms.js';
import type {Board} from '../../hooks/use-board.js';
import type {Escape} from '../../hooks/use-screen-keys.js';
import {ARROWS, arrowKeys, capitalViKeys, offsetOf, shiftArrowKeys, viKeys, type Binding} from '../../input/keys.js';

/** How far the cursor goes with Shift. */
const LONG_STRIDE = 10;

/** In the footer's order. */
export function labKeys(
	experiment: Experiment,
	board: Board,
	playbackKeys: readonly Binding[],
	togglePanel: () => void,
): Binding[] {
	const {overlays, playback, lab, isRace} = experiment;
	const overlay = (key: string, name: keyof typeof overlays, help: string): Binding => ({
		keys: [key],
		hint: name,
		help,
		run: () => (overlays[name] = !overlays[name]),
	});
	const [pause, step, speed, ends] = playbackKeys as [Binding, Binding, Binding, Binding];
	return [
		pause,
		step,
		{
			keys: ['g', 'enter'],
			label: 'g',
			hint: experiment.cursor === undefined ? undefined : 'run to here',
			help: 'run until room is reached',
			run: () => experiment.runToCursor(),
		},
		{
			keys: ['a', 'A'],
			label: 'a',
			hint: 'algorithm',
			help: 'next algorithm; A back',
			when: !isRace,
			run: index => experiment.cycle(1 - 2 * index),
		},
		{
			keys: watchable.map((_, index) => String(index + 1)),
			label: '1-6',
			hint: isRace ? 'add or drop a racer' : undefined,
			help: watchable.map(({name}) => (name === 'astar' ? 'A*' : name)).join(' '),
			run: index => experiment.choose(watchable[index]!),
		},
		{keys: ['d'], help: 'the depth-first walk', run: () => experiment.start([walk])},
		{
			keys: ['c'],
			hint: isRace ? 'end race' : 'race',
			help: 'race; 1-6 pick racers',
			run: () => experiment.toggleRace(),
		},
		{
			keys: [...arrowKeys, ...viKeys, ...shiftArrowKeys, ...capitalViKeys],
			label: ARROWS,
			hint: isRace ? undefined : 'inspect',
			help: 'inspect; shift goes 10',
			isBatched: true,
			run(index) {
				const [rows, cols] = offsetOf(index);
				const stride = index < 8 ? 1 : LONG_STRIDE;
				experiment.moveCursor(stride * rows, stride * cols);
			},
		},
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
		{keys: ['i'], hint: 'panel', when: !isRace, help: 'hide or show the panel', run: togglePanel},
		ends,
	];
}

export function escapeOf(experiment: Experiment): Escape | undefined {
	if (experiment.cursor !== undefined) return {hint: 'close', run: () => (experiment.cursor = undefined)};
	return experiment.lab.isComplete ? undefined : {hint: 'stop', run: () => experiment.stop()};
}
