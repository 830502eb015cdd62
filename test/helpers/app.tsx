import {format, stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {expect, onTestFinished, vi} from 'vitest';
import {Progress} from '../../source/io/saved/progress.js';
import {Replay} from '../../source/maze/replay.js';
import {App} from '../../source/ui/app.js';
import {scratch} from './cli.js';
import {bytesOf, mouse} from './keyboard.js';

const nextTurn = () => new Promise(resolve => setImmediate(resolve));

let settling: Promise<void> | undefined;

/** Until no input is queued and no long work is left: both go on by setImmediate. Apps share one wait. */
const settle = () =>
	(settling ??= (async () => {
		do await nextTurn();
		while (process.getActiveResourcesInfo().includes('Immediate'));
		settling = undefined;
	})());

/** React gives its warnings through the console. An error that a boundary has caught is reported there too, as an object. */
function failOnWarnings() {
	if (vi.isMockFunction(console.error)) return;
	const spies = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
	for (const spy of spies) spy.mockImplementation(() => {});
	onTestFinished(() => {
		const warnings = spies.flatMap(spy => spy.mock.calls).filter(([first]) => typeof first === 'string');
		for (const spy of spies) spy.mockRestore();
		expect(warnings.map(words => format(...words))).toEqual([]);
	});
}

/**
 * The whole app under ink-testing-library. Calls can be chained, and are carried out in order; long work is finished
 * after each, and time stands still but for `wait`. Await one that reads the screen, or `done`.
 */
export function drive(first, {width = 80, height = 24, folder = scratch()(), seed = 1, ...given} = {}) {
	if (!vi.isFakeTimers()) vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'hrtime']});
	const progress = new Progress(folder);
	const farewells: string[] = [];
	const copies: string[] = [];
	const options = {
		progress,
		onCopy: text => copies.push(text),
		// With 16 colours every room is drawn in characters, which a test can read.
		depth: 4,
		ascii: false,
		onFarewell: line => farewells.push(line),
		...given,
	};
	const route = typeof first === 'function' ? first(progress, seed) : first;
	const app = size => <App first={route} options={options} size={size} />;
	failOnWarnings();
	const ink = render(app({width, height}));
	onTestFinished(() => {
		ink.unmount();
		vi.useRealTimers();
	});
	let pending: Promise<unknown> = settle();
	const next = work => {
		pending = pending.then(work).then(settle);
		return driver;
	};
	const frame = () => stripVTControlCharacters(ink.lastFrame()!).replaceAll(/ +$/gm, '');
	const send = bytes => {
		ink.stdin.write(bytes);
		// Esc waits to see whether it begins a sequence.
		if (bytes.endsWith('\u001B')) vi.advanceTimersByTime(60);
	};
	const pointOf = words => {
		const lines = frame().split('\n');
		const y = lines.findIndex(line => line.includes(words));
		if (y < 0) throw new Error(`${words} is not on the screen\n${frame()}`);
		return [lines[y]!.indexOf(words), y];
	};
	const driver = {
		folder,
		progress,
		farewells,
		copies,
		/** Keys by name, parted by spaces. They come in one read, unless there is an Esc among them. */
		press(keys) {
			for (const run of keys.split(/(?<=escape) /)) next(() => send(run.split(' ').map(bytesOf).join('')));
			return driver;
		},
		type: text => next(() => send(text)),
		/** Sends what `bytes` makes of the cell at which some words begin. */
		at: (words, bytes) => next(() => send(bytes(...pointOf(words)))),
		click: (words, right = 0, down = 0) => driver.at(words, (x, y) => mouse.click(x + right, y + down)),
		wait: milliseconds => next(() => vi.advanceTimersByTimeAsync(milliseconds)),
		resize: (columns, rows) => next(() => ink.rerender(app({width: columns, height: rows}))),
		done: () => pending.then(() => driver),
		text: () => pending.then(frame),
		isOver: () => pending.then(() => ink.stdin.listenerCount('data') === 0),
		/** The very next frame, whatever work is still going on. */
		async glimpse(key?) {
			if (key) send(bytesOf(key));
			await nextTurn();
			return frame();
		},
		/** How often a glyph is on the lines of the board. */
		async count(glyph) {
			const lines = (await driver.text()).split('\n').slice(1, -2);
			return (
				lines
					.filter(line => !/[a-z]{3}/.test(line.replaceAll('wait', '')))
					.join('')
					.split(glyph).length - 1
			);
		},
		/** The number that follows some words. */
		number: async (words = 'Steps') => Number(new RegExp(`${words} (\\d+)`).exec(await driver.text())![1]),
	};
	return driver;
}

export const play = (maze, options?) => drive({screen: 'player', maze, title: maze.title ?? 'Test'}, options);

/** Like `map`, but each is awaited before the next begins. */
export async function inTurn(items, work) {
	const results: unknown[] = [];
	for (const item of items) results.push(await work(item));
	return results;
}

/** The same as a level, which has stars. */
export const playLevel = (maze, options?) =>
	drive({screen: 'player', maze, title: 'Test', level: {closingLines: () => []}}, options);

const keyOfAction = ['up', 'down', 'left', 'right', '>', '<', 'w'];

/** The keys that walk a route, pad choices included. */
export function keysOfRoute(rules, route) {
	return new Replay(rules, route)
		.moves()
		.map(({move: {action}, steppedOff: pad}, step) => {
			const pads = [...(rules.linkedPads(route.rooms[step]) ?? [])];
			const tabs =
				action < 4 && pads.length > 0
					? (pads.indexOf(pad) - pads.indexOf(route.rooms[step]) - 1 + pads.length) % pads.length
					: 0;
			return 'tab '.repeat(tabs) + keyOfAction[action];
		})
		.join(' ');
}
