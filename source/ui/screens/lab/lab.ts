import {algorithms, MOST_RACERS, walk, watchable, type Algorithm} from '../../../search/algorithms.js';
import {modulo} from '../../../support/numbers.js';
import type {Canvas} from '../../canvas.js';
import {ARROWS, arrowKeys, capitalViKeys, offsetOf, shiftArrowKeys, viKeys, type Binding} from '../../keys.js';
import type {Screen} from '../../screen.js';
import {playbackKeys} from '../../timeline.js';
import {helpAndEscape, type Escape} from '../help.js';
import {labMarks} from './scene.js';
import {LabState} from './state.js';
import {drawLab} from './view.js';

export const defaultRace: readonly Algorithm[] = [algorithms.bfs, algorithms.astar];

/** How far the cursor goes with Shift. */
const LONG_STRIDE = 10;

export class LabScreen extends LabState implements Screen {
	readonly marks = labMarks;

	draw(canvas: Canvas): void {
		drawLab(canvas, this);
	}

	bindings(): Binding[] {
		const {overlays, playback, isRace} = this;
		const overlay = (key: string, name: keyof typeof overlays, help: string): Binding => ({
			keys: [key],
			hint: name,
			help,
			run: () => (overlays[name] = !overlays[name]),
		});
		const [pause, step, speed, ends] = playbackKeys(playback) as [Binding, Binding, Binding, Binding];
		return [
			pause,
			step,
			{
				keys: ['[', ']'],
				hint: 'layer',
				help: 'back, on a whole layer',
				run: index => playback.seek(this.lab.layerJump(playback.step, index === 0 ? -1 : 1)),
			},
			{
				keys: ['a', 'A'],
				label: 'a',
				hint: 'algorithm',
				help: 'next algorithm; A back',
				when: !isRace,
				run: index => this.cycle(1 - 2 * index),
			},
			{
				keys: watchable.map((_, index) => String(index + 1)),
				label: '1-6',
				hint: isRace ? 'add or drop a racer' : undefined,
				help: watchable.map(({name}) => (name === 'astar' ? 'A*' : name)).join(' '),
				run: index => this.choose(watchable[index]!),
			},
			{keys: ['d'], help: 'the depth-first walk', run: () => this.start([walk])},
			{keys: ['c'], hint: isRace ? 'end race' : 'race', help: 'race; 1-6 pick racers', run: () => this.toggleRace()},
			{
				keys: [...arrowKeys, ...viKeys, ...shiftArrowKeys, ...capitalViKeys],
				label: ARROWS,
				hint: isRace ? undefined : 'inspect',
				help: 'inspect; shift goes 10',
				run: index => {
					const [rows, cols] = offsetOf(index);
					const stride = index < 8 ? 1 : LONG_STRIDE;
					this.moveCursor(stride * rows, stride * cols);
				},
			},
			{
				keys: ['g', 'enter'],
				label: 'g',
				hint: this.cursor === undefined ? undefined : 'run to here',
				help: 'run until room is reached',
				run: () => this.runToCursor(),
			},
			{
				keys: ['>', '<', 'pageup', 'pagedown'],
				label: '> <',
				help: 'inspect a floor up, down',
				run: index => this.moveCursor(0, 0, index % 2 === 0 ? 1 : -1),
			},
			{...this.board.binding, when: !isRace},
			overlay('n', 'numbers', 'distance as numbers'),
			overlay('m', 'heat', 'distance as a heat map'),
			overlay('p', 'parents', 'arrows to parents'),
			speed,
			ends,
			{
				keys: ['i'],
				hint: 'panel',
				when: !isRace,
				help: 'hide or show the panel',
				run: () => (this.hasPanel = !this.hasPanel),
			},
			...helpAndEscape(this.app, this, this.escape()),
		];
	}

	private escape(): Escape | undefined {
		if (this.cursor !== undefined) return {hint: 'close', run: () => (this.cursor = undefined)};
		return this.lab.isComplete ? undefined : {hint: 'stop', run: () => this.stop()};
	}

	private cycle(by: number): void {
		this.start([watchable[modulo(watchable.indexOf(this.algorithms[0]!) + by, watchable.length)]!]);
	}

	private choose(algorithm: Algorithm): void {
		const racers = this.algorithms;
		if (!this.isRace) this.start([algorithm]);
		else if (racers.includes(algorithm)) this.start(racers.filter(each => each !== algorithm));
		else if (racers.length < MOST_RACERS) this.start([...racers, algorithm]);
		else this.notice = `A race has at most ${MOST_RACERS} searches: drop one first.`;
	}

	private toggleRace(): void {
		const first = this.algorithms[0]!;
		if (this.isRace) this.start([first]);
		else this.start(defaultRace.includes(first) ? defaultRace : [first, algorithms.bfs]);
	}
}
