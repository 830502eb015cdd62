// npm run picture: plays the built app in a real pseudo-terminal, and films its screen for the readme's two pictures.
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {ensureBuilt, root} from './project.js';
import {animatedSvg, frameOf} from './terminal-svg.js';

const SIZE = {cols: 100, rows: 28};
/** How long the screen must stay the same before it is taken as a frame. */
const SETTLING_MILLISECONDS = 150;
const STEP_KEY = '.';

ensureBuilt();
// Imported only now, since it needs packages that may just have been installed.
const {keys, openTerminal} = await import('../test/helpers/pty.js');

/** Each film opens on a screen that `isReady`, presses the keys that `begin` its animation, and steps to the end. */
const films = [
	{
		file: 'quickest-way.svg',
		words: ['mazes/levels/40-ratchet.txt'],
		isReady: /Par \d/,
		begin: `q${keys.home}`,
		frameSeconds: 0.22,
	},
	{
		file: 'lab.svg',
		words: ['watch', 'mazes/teaching/first-search.txt', '--paused'],
		isReady: /step 0\/\d/i,
		begin: keys.home,
		frameSeconds: 0.9,
	},
];

async function settle(session) {
	let seen;
	while (seen !== session.output.length) {
		seen = session.output.length;
		await setTimeout(SETTLING_MILLISECONDS);
	}
}

async function framesOf({isReady, begin}, session) {
	await session.until(() => isReady.test(session.text()));
	session.send(begin);
	const firstScreen = await session.until(() => /step 0\/\d/i.test(session.text()));
	const steps = Number(/step 0\/(\d+)/i.exec(firstScreen)[1]);
	await settle(session);
	const frames = [frameOf(session.terminal)];
	for (let step = 1; step <= steps; step++) {
		const before = session.text();
		session.send(STEP_KEY);
		await session.until(() => session.text() !== before);
		await settle(session);
		frames.push(frameOf(session.terminal));
	}
	return frames;
}

for (const film of films) {
	const stateFolder = mkdtempSync(join(tmpdir(), 'amaze-picture-'));
	const words = ['dist/cli.js', ...film.words, '--theme', 'dark'];
	const session = openTerminal(process.execPath, words, {...SIZE, cwd: root, env: {XDG_STATE_HOME: stateFolder}});
	const frames = await framesOf(film, session);
	session.send(keys.ctrlC);
	await session.exited();
	rmSync(stateFolder, {recursive: true});
	writeFileSync(join(root, 'docs', film.file), animatedSvg(frames, SIZE, film.frameSeconds));
}
