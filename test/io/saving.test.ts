// The built command under the conditions in which work gets lost.
import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {
	chmodSync,
	chownSync,
	existsSync,
	linkSync,
	lstatSync,
	readdirSync,
	readFileSync,
	statSync,
	symlinkSync,
	writeFileSync,
} from 'node:fs';
import {describe, expect, test, vi} from 'vitest';
import {writeFile} from '../../source/io/write-file.js';
import {amaze, cliPath, scratch} from '../helpers/cli.js';
import {casePath, mazeText} from '../helpers/mazes.js';
import {keys, pasted} from '../helpers/pty.js';
import {amazeAfter, amazeOnScreen, open} from '../helpers/terminal.js';

const openRows = size => `S${'.'.repeat(size ** 2 - 2)}G`.match(new RegExp(`.{${size}}`, 'g'))!;
const large = `101 101\n${openRows(101).join('\n')}\n`;
const plain = '3 5\nS....\n.....\n....G\n';

function files(content) {
	const path = scratch({'maze.txt': content});
	return {path, file: path('maze.txt'), read: (name = 'maze.txt') => readFileSync(path(name), 'utf8')};
}

async function editing(content, ...flags) {
	const made = files(content);
	const session = amazeOnScreen(['edit', 'maze.txt', ...flags], {cwd: made.path()});
	await session.until('Editing');
	const after = (typed, shown) => {
		session.send(typed);
		return session.until(shown);
	};
	return {...made, session, after};
}

describe('a write that does not fit', () => {
	test('leaves the maze file untouched, and the editor says why', async () => {
		const {path, file, read} = files(large);
		const session = amazeAfter('ulimit -f 4', ['edit', 'maze.txt'], {cwd: path(), cols: 160});
		await session.until('Editing');
		session.send(`${keys.right}#w`);
		expect(await session.until('Not saved')).toMatch(/unsaved.*larger than this system allows/s);
		expect([read(), readdirSync(path()), statSync(file).size]).toEqual([large, ['maze.txt'], large.length]);
	});

	test('leaves the saved game as it was, and the player says so', async () => {
		const {path, file} = files(large);
		const env = {XDG_STATE_HOME: path('state')};
		const first = amazeOnScreen([file], {env});
		await first.until('Par');
		first.send(`ll${keys.ctrlC}`);
		await first.exited();
		const second = amazeAfter('ulimit -f 4', [file], {env});
		await second.until('You left a game');
		second.send('jjjj');
		await second.until('Progress is not being saved');
		second.kill();
		expect(await amazeOnScreen([file], {env}).until('You left')).toContain('at 2 steps');
	});

	test('leaves the file of --out untouched', () => {
		const {path, file, read} = files(large);
		const words = [
			'-c',
			'ulimit -f 4; exec "$@"',
			'-',
			process.execPath,
			cliPath,
			'convert',
			file,
			'--out',
			file,
			'--force',
		];
		const {status, stderr} = spawnSync('bash', words, {encoding: 'utf8'});
		expect([status, stderr]).toEqual([2, expect.stringContaining('larger than this system allows')]);
		expect([read(), readdirSync(path())]).toEqual([large, ['maze.txt']]);
	});
});

describe('--out', () => {
	test.each([[['--out', '-']], [['--out=-']]])('%j is standard output', flags => {
		const {path} = files(plain);
		expect(amaze(['convert', ...flags, 'maze.txt'], {cwd: path()})).toMatchObject({status: 0, stdout: plain});
		expect(readdirSync(path())).toEqual(['maze.txt']);
	});

	test.each(['/dev/stdout', '/dev/fd/1', '/dev/fd/3'])('%s adds to a log that the shell has opened', out => {
		const {path, file, read} = files(plain);
		writeFileSync(path('log'), 'before\n');
		const words = ['-c', 'exec "$@" >> log 3>&1', '-', process.execPath, cliPath, 'convert', file, '--force'];
		spawnSync('bash', [...words, '--out', out], {cwd: path()});
		expect(read('log')).toBe(`before\n${plain}`);
	});

	test.runIf(process.getuid?.() === 0)('keeps the group of a file whose owner it cannot keep', () => {
		const {path, file} = files(plain);
		const groups = process.getgroups!();
		chmodSync(path(), 0o777);
		chownSync(file, 1234, 4321);
		try {
			process.setgroups!([4321]);
			process.seteuid!(2345);
			writeFile(file, ['new']);
		} finally {
			process.seteuid!(0);
			process.setgroups!(groups);
		}
		expect(statSync(file)).toMatchObject({uid: 2345, gid: 4321});
	});

	test('writes through links whose file is not there yet', () => {
		const {path, file, read} = files(plain);
		symlinkSync('real.txt', path('second'));
		symlinkSync('second', path('first'));
		expect(amaze(['convert', file, '--out', path('first')]).status).toBe(0);
		expect([lstatSync(path('first')).isSymbolicLink(), read('real.txt')]).toEqual([true, plain]);
	});

	test('keeps the permissions of the file that it replaces', () => {
		const {file} = files(plain);
		chmodSync(file, 0o660);
		amaze(['convert', file, '--out', file, '--force']);
		expect(statSync(file).mode & 0o777).toBe(0o660);
	});

	test.each(['SIGINT', 'SIGTERM'] as const)('leaves nothing behind on %s', async signal => {
		const {path, file} = files(`1500 1500\nSG${'1'.repeat(1498)}\n${`${'2'.repeat(1500)}\n`.repeat(1499)}`);
		const child = spawn(process.execPath, [cliPath, 'export', file, '--out', path('x.svg')]);
		await vi.waitUntil(() => readdirSync(path()).length > 1, {timeout: 30_000, interval: 5});
		child.kill(signal);
		expect([await once(child, 'exit'), readdirSync(path())]).toEqual([[null, signal], ['maze.txt']]);
	});
});

describe('pasting', () => {
	test('prose into the editor changes and saves nothing', async () => {
		const {after, read} = await editing(plain);
		expect(await after(pasted('see how we draw a new wall'), 'Nothing was pasted')).not.toContain('unsaved');
		expect(read()).toBe(plain);
	});

	test.each([
		['rows', '#1\r>#\r', '3 5\nS#1..\n.>#..\n....G\n'],
		['indented rows with spaces for floor', '  # #\r\n  ###', '3 5\nS#.#.\n.###.\n....G\n'],
		[
			'a whole file, which moves the start',
			'1 3\nSC.\ncritter: 0,1 RL\n',
			'3 5\n.SC..\n.....\n....G\n\ncritter: 0,2 RL\n',
		],
		['rows that do not fit', '######', '3 7\nS######\n.......\n....G..\n'],
	])('%s lands at the cursor as one change', async (_, text, expected) => {
		const {after, read} = await editing(plain);
		await after(`${keys.right}${pasted(text)}w`, 'Saved');
		expect(read()).toBe(expected);
		await after('u', 'unsaved');
		await after('w', 'Saved');
		expect(read()).toBe(plain);
	});

	test('into a text field is text, even when it comes in pieces', async () => {
		const {session, after, read} = await editing(plain);
		await after('mt', 'Title');
		for (const piece of ['\u001B[20', '0~two\rlines \u001B[2', '01~']) {
			session.send(piece);
			await new Promise(resolve => setTimeout(resolve, 20));
		}
		await after('\rw', 'Saved');
		expect(read()).toContain('title: two lines\n');
	});

	test('into the player does nothing', async () => {
		const session = amazeOnScreen([files(plain).file]);
		await session.until('Steps 0');
		expect(session.terminal.modes.bracketedPasteMode).toBe(true);
		session.send(`${pasted('llle\u0003')}j`);
		expect(await session.until('Steps')).not.toContain('Editing');
		await session.until('Steps 1 ');
	});
});

describe('saving does not quietly change the maze', () => {
	test("--start on a special room is left out with a word, and the file's start stays", async () => {
		const {session, after, read} = await editing('1 5\nS1.1G\n', '--start', '0,1');
		await session.until('--start is left out');
		await after('w', 'Saved');
		expect(read()).toBe('1 5\nS1.1G\n');
	});

	test('e edits the maze as it is being played, and comes back to that', async () => {
		const {file, read} = files(plain);
		const session = amazeOnScreen([file, '--no-wrap', '--start', '1,0', '--goal', '1,4'], {cols: 120});
		await session.until('Par 4');
		session.send('me');
		await session.until('saving will write --no-wrap, --start and --goal into the file');
		session.send('w');
		await session.until('Saved');
		expect(read()).toBe('3 5\n.....\nS...G\n.....\n\nwrap: no\n');
		session.send(keys.escape);
		expect(await session.until('Steps 0')).toContain('Par 4');
	});

	test('a file with a second name (a hard link) stays one file', async () => {
		const {path, file, after, read} = await editing(`${plain}\n\n`);
		linkSync(file, path('link.txt'));
		await after(`${keys.right}#w`, 'Saved');
		expect([read('link.txt'), statSync(file).nlink]).toEqual([plain.replace('S.', 'S#'), 2]);
		expect(readdirSync(path())).toEqual(['link.txt', 'maze.txt']);
	});

	test('save-as onto a named pipe is refused', async () => {
		const {path, after} = await editing(plain);
		execFileSync('mkfifo', [path('pipe')]);
		expect(await after('apipe\r', 'Not saved')).toContain('a pipe or device');
	});
});

describe('unsaved work', () => {
	test.each(['SIGUSR2', 'SIGALRM', 'SIGXCPU', 'SIGVTALRM', 'SIGQUIT'])('is kept on %s', async signal => {
		const {session, after, read} = await editing(plain);
		await after(`${keys.right}#`, 'unsaved');
		session.child.kill(signal);
		await session.exited();
		expect([read('maze.txt.recovered'), session.terminal.buffer.active.type]).toEqual([
			plain.replace('S.', 'S#'),
			'normal',
		]);
	});

	test('is kept as the person edits, so that it outlives SIGKILL, and the copy goes once it is saved', async () => {
		const {path, file, session, after, read} = await editing(plain);
		await after(`${keys.right}#`, () => existsSync(path('maze.txt.recovered')));
		await after(`${keys.right}#`, () => read('maze.txt.recovered').includes('S##'));
		session.kill();
		const again = amazeOnScreen(['edit', file]);
		await again.until('Enter brings it back');
		again.send('\rw');
		await again.until('Saved');
		expect([read(), readdirSync(path())]).toEqual([plain.replace('S..', 'S##'), ['maze.txt']]);
	});

	test('in an older copy is not hidden by a broken newer one', async () => {
		const {path, file} = files(plain);
		writeFileSync(path('maze.txt.recovered-2'), plain.replace('S.', 'S#'));
		writeFileSync(path('maze.txt.recovered-3'), '3 5\nS#');
		expect(await amazeOnScreen(['edit', file]).until('Enter brings it back')).toContain('recovered-2');
	});

	test('in a large maze with critters does not fill the memory', async () => {
		const rows = openRows(500).map((row, index) => (index % 2 === 1 ? `C${row.slice(1)}` : row));
		const {file} = files(mazeText(rows.join(' ')));
		const session = open(process.execPath, ['--max-old-space-size=100', cliPath, 'edit', file]);
		await session.until('Editing');
		for (let col = 1; col <= 25; col++) {
			session.send(`${keys.right}#`);
			await session.until(`At 0,${col} `);
		}
		expect(session.status).toBeUndefined();
	});
});

test('with no home folder the game is played, and says that it is not saved', async () => {
	const noHome = scratch({'no-home.cjs': "require('os').homedir = () => { throw new Error('ENOENT'); };"});
	const words = ['--require', noHome('no-home.cjs'), cliPath, casePath('floors')];
	const session = open(process.execPath, words, {env: {XDG_STATE_HOME: ''}});
	await session.until('Steps 0');
	session.send('l');
	expect(await session.until('there is no home folder')).toContain('Steps 1');
});

test('a win that cannot be saved says so on the screen, and again on leaving', async () => {
	const {file} = files(mazeText('S.G', 'wrap: no'));
	const session = amazeOnScreen([file], {env: {XDG_STATE_HOME: file}});
	await session.until('Par 2');
	session.send('ll');
	expect(await session.until('Solved in 2 steps')).toMatch(/Progress\s+is\s+not\s+being\s+saved/);
	session.send(keys.ctrlC);
	await session.exited();
	expect(session.text()).toMatch(/^Progress is not being saved: /);
});

test('a relative XDG_STATE_HOME is ignored, and the state folder is private', async () => {
	const [home, here] = [scratch(), scratch()];
	const session = amazeOnScreen([casePath('floors')], {cwd: here(), env: {XDG_STATE_HOME: 'state', HOME: home()}});
	await session.until('Steps 0');
	session.send(`l${keys.ctrlC}`);
	await session.exited();
	expect([readdirSync(here()), statSync(home('.local/state/amaze')).mode & 0o777]).toEqual([[], 0o700]);
});
