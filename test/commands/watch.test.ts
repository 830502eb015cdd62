import {writeFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {scratch} from '../helpers/cli.js';
import {mazeText} from '../helpers/mazes.js';
import {keys} from '../helpers/pty.js';
import {amazeOnScreen} from '../helpers/terminal.js';

function watch(script, ...flags) {
	const path = scratch({'maze.txt': mazeText('#S..G#'), 'main.mjs': script});
	return {
		path,
		session: amazeOnScreen(['watch', 'maze.txt', '--run', `"${process.execPath}" main.mjs`, '--paused', ...flags], {
			cwd: path(),
		}),
	};
}

test("a program's search is shown with its own lines, stops at its fault, and is run again by a key", async () => {
	const {path, session} = watch("console.log('take 0 1'); console.error('queue is [2]'); console.log('take 0 3');");
	await session.until('Your search');
	session.send('.');
	expect(await session.until('took 0,1')).toContain('queue is [2]');
	session.send('.');
	expect(await session.until('Step 2: you took 0,3, but no move leads there')).toContain('!');
	writeFileSync(path('main.mjs'), "for (const col of [1, 2, 3, 4]) console.log('take', 0, col);");
	session.send('R');
	await session.until('A right bfs search: 4 takes.');
	session.send('c');
	expect(await session.until('Race of 2')).toMatch(/Your search.*Breadth-first/s);
});

test.each([
	["console.log('take 0 1'); throw new Error('boom');", 'ended with exit status 1. Its search was right until then'],
	["console.log('take 0 1'); setInterval(() => {}, 50);", 'still running after 1 s'],
	["import {writeSync} from 'node:fs'; for (;;) writeSync(1, 'take 0 1\\n'.repeat(999));", 'printed far more'],
	[
		"import {readFileSync} from 'node:fs'; if (readFileSync(0, 'utf8').includes('#S')) console.log('take 0 1');",
		'reads the maze from standard input',
	],
	[
		"for (const col of [1, 2, 3, 4]) console.log('take', 0, col); throw new Error('boom');",
		'ended with exit status 1. Its search was right until then',
	],
	[
		"for (const col of [1, 2, 1, 3, 2, 2]) console.log('take', 0, col); for (;;) console.log('take 0 1');",
		'remembers nothing',
	],
	["console.log('hello');", 'Print a line such as "take 3 4"'],
])('%s is told its cause', async (script, cause) => {
	const {session} = watch(script, '--timeout', '1');
	await session.until('Your search');
	session.send(keys.end);
	expect(await session.until(() => session.text().replaceAll(/\s+/g, ' ').includes(cause))).toContain('Your search');
});

test('a long log is seen to be judged, and Ctrl-C stops that', async () => {
	const rooms = 400_000;
	const path = scratch({
		'maze.txt': mazeText(`S${'.'.repeat(rooms)}G`, 'wrap: no'),
		'main.mjs': `console.log(Array.from({length: ${rooms}}, (_, col) => 'take 0 ' + col).join('\\n'));`,
	});
	const session = amazeOnScreen(['watch', 'maze.txt', '--run', `"${process.execPath}" main.mjs`], {cwd: path()});
	await session.until('Judging your search');
	session.send('\u0003');
	await session.exited();
	expect(session.text()).not.toContain('Your search');
});
