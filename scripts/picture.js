// npm run picture: plays the built app in a real pseudo-terminal and films its screen as docs/picture.svg.
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {ensureBuilt, root} from './project.js';
import {animatedSvg, frameOf} from './terminal-svg.js';

const SIZE = {cols: 100, rows: 28};
const SETTLING_MILLISECONDS = 100;

ensureBuilt();
// Imported only now, since it needs packages that may just have been installed.
const {keys, openTerminal} = await import('../test/helpers/pty.js');

/** Opens a level, asks for its quickest way, and gives a frame for each step of that. */
async function film(stateFolder) {
	const words = ['dist/cli.js', 'mazes/levels/40-ratchet.txt', '--theme', 'dark'];
	const session = openTerminal(process.execPath, words, {...SIZE, cwd: root, env: {XDG_STATE_HOME: stateFolder}});
	const firstScreen = await session.until(() => /Par \d/.test(session.text()));
	const steps = Number(/Par (\d+)/.exec(firstScreen)[1]);
	const frames = [];
	for (let step = 0; step <= steps; step++) {
		session.send(step === 0 ? `q${keys.home}` : '.');
		await session.until(step < steps ? `step ${step}/` : 'replay');
		// A frame is written from the top down, and may come in pieces.
		await setTimeout(SETTLING_MILLISECONDS);
		await session.until('esc close');
		frames.push(frameOf(session.terminal));
	}
	session.send(keys.ctrlC);
	await session.exited();
	return frames;
}

const stateFolder = mkdtempSync(join(tmpdir(), 'amaze-picture-'));
const frames = await film(stateFolder);
rmSync(stateFolder, {recursive: true});
writeFileSync(join(root, 'docs', 'picture.svg'), animatedSvg(frames, SIZE));
