import {Progress} from '../../source/io/progress.js';
import {App} from '../../source/ui/app.js';
import {playerFor} from '../../source/ui/screens/launch.js';
import {scratch} from './cli.js';

/** The app without a terminal. Keys are parted by spaces; long work is finished after each. */
export function drive(firstScreen, {width = 80, height = 24, folder = scratch()(), theme = {}, ...settings} = {}) {
	const progress = new Progress(folder);
	const app = new App({theme: {depth: 24, ascii: false, ...theme}, progress, ...settings});
	app.open(firstScreen(app));
	const settle = () => {
		while (app.isBusy) app.work();
	};
	const driver = {
		app,
		folder,
		press(keys) {
			for (const key of keys.split(' ')) {
				app.press(key);
				settle();
			}
			return driver;
		},
		type: text =>
			driver.press(
				text
					.split('')
					.map(key => (key === ' ' ? 'space' : key))
					.join(' '),
			),
		surface(columns = width, rows = height) {
			// The editor starts its search as it is drawn.
			if (!app.isOver) app.draw(columns, rows);
			settle();
			return app.draw(columns, rows);
		},
		text: (columns?, rows?) => driver.surface(columns, rows).lines().join('\n'),
		/** How often a glyph is on the lines of the board. */
		count(glyph) {
			const lines = driver.text().split('\n').slice(1, -3);
			return (
				lines
					.filter(line => !/[a-z]{3}/.test(line))
					.join('')
					.split(glyph).length - 1
			);
		},
	};
	return driver;
}

export const play = (maze, options?) => drive(app => playerFor(app, {maze, title: maze.title ?? 'Test'}), options);

const keyOfAction = ['up', 'down', 'left', 'right', '>', '<', 'w'];

/** The keys that walk a route, pad choices included. */
export function keysOfRoute(rules, route) {
	return Array.from(route.actions, (_, step) => {
		const {action, pad = route.rooms[step]} = rules.moveOf(route, step);
		const pads = [...(rules.linkedPads(route.rooms[step]) ?? [])];
		const tabs =
			action < 4 && pads.length > 0
				? (pads.indexOf(pad) - pads.indexOf(route.rooms[step]) - 1 + pads.length) % pads.length
				: 0;
		return 'tab '.repeat(tabs) + keyOfAction[action];
	}).join(' ');
}
