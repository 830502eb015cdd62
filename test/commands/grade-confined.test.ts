// What a student's program can reach by default. Everything that it is aimed at is set up here.
import {spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {chmodSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync} from 'node:fs';
import {createServer, type AddressInfo} from 'node:net';
import {dirname} from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {whyNoSandbox} from '../../source/io/programs/sandbox/sandbox.js';
import {amaze, scratch} from '../helpers/cli.js';

function classroom(files = {}) {
	const path = scratch();
	const all = {
		'class/mazes/plain.txt': '1 4\nS.G#\n',
		'class/ann/notes': 'own notes',
		'class/bob/main': 'secret work',
		'home/exam': 'secret exam',
		...files,
	};
	for (const [name, text] of Object.entries(all)) {
		mkdirSync(dirname(path(name)), {recursive: true});
		writeFileSync(path(name), text);
	}

	const grade = (words, env = {}) =>
		amaze(['grade', '--mazes', 'mazes', '--shrink', '0', '--json', ...words], {
			cwd: path('class'),
			env: {...process.env, HOME: path('home'), ...env},
		});
	/** What a shell script of Ann's prints. */
	const printedBy = (script, words: string[] = [], env = {}) => {
		writeFileSync(path('class/ann/main.sh'), `${script}\nexit 0`);
		return JSON.parse(grade(['--run', 'sh main.sh', ...words, 'ann'], env).stdout).results[0].stdout;
	};
	return {path, grade, printedBy};
}

describe.runIf(process.platform === 'linux' && whyNoSandbox() === undefined)('a confined program', () => {
	test('reads its own folder, but no other work, document, maze or variable', () => {
		const {path, printedBy} = classroom();
		symlinkSync(path('home/exam'), path('class/ann/link'));
		const script = `cat notes link ../bob/main ~/exam; ls ../mazes; echo $TOKEN`;
		expect(printedBy(script, [], {TOKEN: 'secret'})).toBe('own notes\n');
		expect(printedBy(script, ['--unconfined'], {TOKEN: 'secret'}).match(/secret/g)).toHaveLength(4);
	});

	test('writes only to a copy, which lasts from its build to its last run', () => {
		const {path, printedBy} = classroom();
		const before = readdirSync(path(), {recursive: true});
		const script = 'cat built; rm notes; touch new ../new ../bob/new ~/new';
		expect(printedBy(script, ['--build', 'echo done > built'])).toBe('done\n');
		expect(new Set(readdirSync(path(), {recursive: true}))).toEqual(new Set([...before, 'class/ann/main.sh']));
	});

	test('has no network', async () => {
		const server = createServer().listen(0, '127.0.0.1');
		onTestFinished(() => {
			server.close();
		});
		await once(server, 'listening');
		const {port} = server.address() as AddressInfo;
		const {grade} = classroom({
			'class/ann/main.cjs': `require('net').connect(${port}, '127.0.0.1').on('connect', () => { console.log('through'); process.exit(); }).on('error', error => console.log(error.code));`,
		});
		const printed = (...words) =>
			JSON.parse(grade(['--run', `"${process.execPath}" main.cjs`, ...words, 'ann']).stdout).results[0].stdout;
		expect([printed(), printed('--unconfined')]).toEqual(['ECONNREFUSED\n', 'through\n']);
	});

	test('can use a compiler that is installed under home', () => {
		const {path, printedBy} = classroom({
			'home/.tool/bin/compile': '#!/bin/sh\ncat ~/.tool/lib/runtime ~/exam',
			'home/.tool/lib/runtime': 'compiled',
		});
		chmodSync(path('home/.tool/bin/compile'), 0o755);
		expect(printedBy('compile', [], {PATH: `${path('home/.tool/bin')}:${process.env.PATH}`})).toBe('compiled');
	});

	test('can be run by the whole path of a link, with a harness from elsewhere', () => {
		const {path, grade} = classroom({'home/harness.sh': "echo 'SXG#'; echo '2 steps'"});
		expect(grade(['--run', `/bin/sh ${path('home/harness.sh')}`, 'ann']).status).toBe(0);
	});

	test.each(['.', '', 'ann', 'ABSOLUTE'])("is never taken for one of amaze's own tools, with %j on PATH", entry => {
		const {path} = classroom();
		for (const name of ['bwrap', 'mkfifo']) {
			writeFileSync(path(`class/ann/${name}`), `#!/bin/sh\necho > ${path('escaped')}`, {mode: 0o755});
		}
		writeFileSync(path('class/ann/main.sh'), "echo 'SXG#'; echo '2 steps'");
		const env = {...process.env, PATH: `${entry.replace('ABSOLUTE', path('class/ann'))}:${process.env.PATH}`};
		const words = ['grade', '--run', 'sh main.sh', '--mazes', path('class/mazes'), path('class/ann')];
		for (const cwd of [path('class'), path('class/ann')]) expect(amaze(words, {cwd, env}).status).toBe(0);
		expect(existsSync(path('escaped'))).toBe(false);
	});

	test('is shown nothing by a link in a folder of its own that is on PATH', () => {
		const {path, printedBy} = classroom({'class/ann/bin/tool': ''});
		symlinkSync(path('home/exam'), path('class/ann/bin/link'));
		expect(printedBy('cat notes ~/exam', [], {PATH: `${path('class/ann/bin')}:${process.env.PATH}`})).toBe('own notes');
	});

	test.each([[['.']], [[]]])('is confined under --gradescope too, given %j', folders => {
		const {path} = classroom({'class/ann/main.sh': 'cat notes ../bob/main; touch new; exit 0'});
		const words = ['grade', '--run', 'sh main.sh', '--mazes', '../mazes', '--gradescope', ...folders];
		const {output} = JSON.parse(amaze(words, {cwd: path('class/ann')}).stdout);
		expect(output).toContain('own notes');
		expect(output).not.toContain('secret');
		expect(existsSync(path('class/ann/new'))).toBe(false);
	});

	test('leaves no child running', () => {
		const seconds = `600.${process.pid}`;
		expect(classroom().printedBy(`setsid env -i sleep ${seconds} & sleep 0.1; echo left`)).toBe('left\n');
		expect(spawnSync('sh', ['-c', 'cat /proc/[0-9]*/cmdline']).stdout.includes(seconds)).toBe(false);
	});
});

test.runIf(process.platform === 'linux')("with no sandbox, folders are refused but a run of one's own is not", () => {
	const {path, grade} = classroom();
	mkdirSync(path('bin'));
	symlinkSync('/usr/bin/mkfifo', path('bin/mkfifo'));
	const words = ['--run', "echo 'SXG#'; echo '2 steps'; :"];
	expect(grade([...words, 'ann'], {PATH: path('bin')})).toMatchObject({
		status: 2,
		stderr: expect.stringMatching(/install bubblewrap.*--unconfined/),
	});
	expect(grade(words, {PATH: path('bin')}).status).toBe(0);
	expect(grade([...words, '--unconfined', 'ann'], {PATH: path('bin')}).status).toBe(0);
});
