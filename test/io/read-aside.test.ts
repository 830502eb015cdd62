import {copyFileSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {cliPath, scratch} from '../helpers/cli.js';
import {projectPath} from '../helpers/mazes.js';
import {keys} from '../helpers/pty.js';
import {open} from '../helpers/terminal.js';

/** Writes a line as each worker starts, and as each is told to stop. */
const watcher = `const {appendFileSync} = require('fs');
	process.on('worker', worker => {
		appendFileSync(__dirname + '/log', 'started\\n');
		worker.terminate = () => appendFileSync(__dirname + '/log', 'terminated\\n');
	});`;

test('one worker reads a whole folder of pictures, past those that are left half read or refused', async () => {
	const tools = scratch({'watcher.cjs': watcher});
	const path = scratch({'3.png': readFileSync(projectPath('test/fixtures/pictures/dots.png')).subarray(0, 100)});
	for (const name of ['1.png', '2.png', '4.png'])
		copyFileSync(projectPath('test/fixtures/pictures/dots.png'), path(name));
	const session = open(process.execPath, ['--require', tools('watcher.cjs'), cliPath, path()]);
	for (const shown of ['► 1.png', '► 2.png', 'damaged or cut short']) {
		await session.until(shown);
		session.send(keys.down);
	}
	expect(await session.until('par ')).toContain('► 4.png');
	session.send(keys.ctrlC);
	expect(await session.exited()).toBe(0);
	expect(readFileSync(tools('log'), 'utf8')).toBe('started\n');
});
