// Hand-ins as they arrive: zipped, inside further folders, among clutter, or with a Java package.
import {existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import stringWidth from 'string-width';
import {describe, expect, test} from 'vitest';
import {unzip} from '../../source/io/programs/hand-ins/unzip.js';
import {whyNoSandbox} from '../../source/io/programs/sandbox/sandbox.js';
import {amaze, onPath, scratch} from '../helpers/cli.js';

const RIGHT = "printf 'S.G#\\n\\nSXG#\\nSolution takes 2 steps.\\n'";
const WRONG = "printf 'S.G#\\n\\nSXG#\\nSolution takes 9 steps.\\n'";

/** A zip of uncompressed files, all with the same Unix mode. */
function zipOf(files: Record<string, string>, mode = 0o100755) {
	const locals: Buffer[] = [];
	const directory: Buffer[] = [];
	for (const [name, text] of Object.entries(files)) {
		const local = Buffer.alloc(30);
		local.writeUInt32LE(0x04034b50);
		local.writeUInt32LE(text.length, 18);
		local.writeUInt32LE(text.length, 22);
		local.writeUInt16LE(name.length, 26);
		const entry = Buffer.alloc(46);
		entry.writeUInt32LE(0x02014b50);
		local.copy(entry, 20, 18, 28);
		entry.writeUInt16LE(mode, 40);
		entry.writeUInt32LE(Buffer.concat(locals).length, 42);
		locals.push(local, Buffer.from(name + text));
		directory.push(entry, Buffer.from(name));
	}
	const end = Buffer.alloc(22);
	end.writeUInt32LE(0x06054b50);
	end.writeUInt16LE(Object.keys(files).length, 10);
	end.writeUInt32LE(Buffer.concat(directory).length, 12);
	end.writeUInt32LE(Buffer.concat(locals).length, 16);
	return Buffer.concat([...locals, ...directory, end]);
}

/** Puts the files under `class`, beside one maze. */
function classOf(files: Record<string, string | Buffer>, flags: string[] = ['--unconfined']) {
	const path = scratch();
	for (const [name, content] of Object.entries({...files, '../mazes/plain.txt': '1 4\nS.G#\n'})) {
		mkdirSync(dirname(path(`class/${name}`)), {recursive: true});
		writeFileSync(path(`class/${name}`), content);
	}
	const grade = (...words) =>
		amaze(['grade', '--mazes', '../mazes', '--shrink', '0', ...flags, ...words, '*'], {cwd: path('class')});
	function byFolder(...words) {
		const lines = grade('--json', ...words).stdout.match(/.+/g) ?? [];
		const grades = lines.map(line => JSON.parse(line));
		return Object.fromEntries(grades.map(each => [each.folder.replace(/\/$/, ''), each]));
	}
	const failing = (...words) =>
		Object.entries(byFolder(...words)).flatMap(([folder, {passed}]) => (passed === 1 ? [] : [folder]));
	return {path, grade, byFolder, failing};
}

const modes = [{name: 'unconfined', flags: ['--unconfined']}];
if (whyNoSandbox() === undefined) modes.push({name: 'confined', flags: []});

describe.runIf(process.platform !== 'win32').each(modes)('$name', ({flags}) => {
	test('every usual arrangement gets the marks of the clean one, and clutter gets no row', () => {
		const fromMac = zipOf({'Amaze/': '', 'Amaze/main.sh': RIGHT, '__MACOSX/Amaze/._main.sh': 'junk'});
		const {byFolder, path} = classOf(
			{
				'clean/main.sh': RIGHT,
				'clean/old/main.sh': WRONG,
				'nested/Amaze/main.sh': RIGHT,
				'nested/__MACOSX/main.sh': WRONG,
				'nested/.DS_Store': '',
				'deep/README.txt': '',
				'deep/tests/one.txt': '',
				'deep/Amaze/src/main.sh': RIGHT,
				'backup/Amaze/main.sh': RIGHT,
				'backup/Amaze copy/main.sh': WRONG,
				'flat.zip': zipOf({'main.sh': RIGHT}),
				'mac.ZIP': fromMac,
				'windows.zip': zipOf({'Amaze\\main.sh': RIGHT}, 0),
				'upload/Amaze.zip': fromMac,
				'__MACOSX/clean/._main.sh': 'junk',
			},
			flags,
		);
		const before = readdirSync(path(), {recursive: true});
		const grades = byFolder('--run', 'sh main.sh');
		const names = ['backup', 'clean', 'deep', 'flat.zip', 'mac.ZIP', 'nested', 'upload', 'windows.zip'];
		expect(Object.keys(grades)).toEqual(names);
		for (const name of names) expect(grades[name].passed, name).toBe(1);
		expect(readdirSync(path(), {recursive: true})).toEqual(before);
	});

	test.runIf(onPath('javac'))('a Java package costs no marks, is remarked on, and stays in the hand-in', () => {
		const main = (top, text) =>
			`${top}\npublic class Amaze { public static void main(String[] words) { System.out.println(${text}); } }`;
		const report = String.raw`"S.G#\n\nSXG#\nSolution takes 2 steps."`;
		const {byFolder, path} = classOf(
			{
				'ann/Amaze.java': main('/*\npackage old;\n*/', report),
				'bob/Amaze/src/edu/maze/Amaze.java': main('// Bob\r\npackage edu.maze;\r\nimport edu.maze.Text;', 'Text.ALL'),
				'bob/Amaze/src/edu/maze/Text.java': `package edu.maze; class Text { static String ALL = ${report}; }`,
			},
			flags,
		);
		const {ann, bob} = byFolder('--build', 'javac Amaze.java', '--run', 'java Amaze');
		expect([ann.passed, ann.remarks]).toEqual([1, undefined]);
		expect([bob.passed, bob.remarks]).toEqual([1, [expect.stringContaining('"package edu.maze;"')]]);
		expect(readFileSync(path('class/bob/Amaze/src/edu/maze/Text.java'), 'utf8')).toContain('package');
	});
});

describe.runIf(process.platform !== 'win32')('a hand-in', () => {
	test.each([
		[['--run', 'sh Amaze/main.sh']],
		[['--run', 'cd Amaze && sh main.sh']],
		[['--run', 'sh *.sh']],
		[['--build', 'cp main.sh built', '--run', 'sh built']],
	])('is run where %j expects', words => {
		expect(classOf({'ann/Amaze/main.sh': RIGHT, 'ann/notes/todo': ''}).failing(...words)).toEqual([]);
	});

	test.each(['. ./main.sh', '. Amaze/main.sh'])("suits a teacher's script that says %j", line => {
		const {failing, path} = classOf({'ann/Amaze/main.sh': RIGHT, 'ann/README.md': '', '../harness': line});
		expect(failing('--run', `sh ${path('harness')}`)).toEqual([]);
	});

	test('keeps its right to be run when it is unzipped', () => {
		expect(classOf({'ann.zip': zipOf({'Amaze/main': `#!/bin/sh\n${RIGHT}`})}).failing('--run', './main')).toEqual([]);
	});

	test('that cannot be run is told why, and the rest go on', () => {
		const {grade} = classOf({
			'broken.zip': 'not a zip',
			'capital/Main.SH': RIGHT,
			'empty/.DS_Store': '',
			'notes.txt': '',
			'other.rar': '',
			'right/main.sh': RIGHT,
			'two/new/main.sh': RIGHT,
			'two/old/main.sh': WRONG,
		});
		const {stdout, stderr} = grade('--run', 'sh main.sh');
		expect(stdout).toContain('build-failed: broken.zip cannot be unpacked: ');
		expect(stdout).toContain('The hand-in has no main.sh. It has Main.SH.');
		expect(stdout).toContain('The hand-in has no files.');
		expect(stdout).toContain('other.rar cannot be unpacked; expected a folder or a zip');
		expect(stdout).toContain('there is a program in each of new and old; expected just one');
		expect(stdout).toMatch(/^right\/? +1 /m);
		expect(stderr).toContain('notes.txt: passed over');
	});

	test("does not get another's marks through a link", () => {
		const {failing, path} = classOf({'ann/main.sh': RIGHT, 'bob/README': ''});
		symlinkSync('../ann', path('class/bob/Amaze'));
		expect(failing('--run', 'sh main.sh')).toEqual([expect.stringContaining('bob')]);
	});

	test('is not run from a folder above it that names none', () => {
		const {path} = classOf({'ann/main.sh': `touch ran; ${RIGHT}`});
		const {stdout} = amaze(['grade', '--mazes', '../mazes', '--run', 'sh main.sh'], {cwd: path('class')});
		expect(stdout).toContain('The program seems to be in ann.');
		expect(existsSync(path('class/ann/ran'))).toBe(false);
	});

	test('has its row in line, whatever its name', () => {
		const {grade} = classOf({'ann/main.sh': RIGHT, '王小明同学/main.sh': RIGHT, 'Zoe\u0308/main.sh': RIGHT});
		const lines = grade('--run', 'sh main.sh').stdout.trimEnd().split('\n');
		expect(lines).toHaveLength(5);
		expect(new Set(lines.map(line => stringWidth(line))).size).toBe(1);
	});
});

test('a zip cannot write outside its folder, make a link, or hold too much', async () => {
	const path = scratch({
		'out.zip': zipOf({'../escaped': 'x'}),
		'link.zip': zipOf({link: '..'}, 0o120777),
		'large.zip': zipOf({one: 'x'.repeat(30_000), two: 'x'.repeat(30_000)}),
		'deep.zip': zipOf({[`${'a/'.repeat(20)}file`]: ''}),
	});
	await expect(unzip(path('out.zip'), path('out'))).rejects.toThrow('invalid relative path');
	expect(existsSync(path('escaped'))).toBe(false);
	await unzip(path('link.zip'), path('link'));
	expect(readFileSync(path('link/link'), 'utf8')).toBe('..');
	await expect(unzip(path('large.zip'), path('large'), 50_000)).rejects.toThrow('more than 50,000 bytes');
	await expect(unzip(path('deep.zip'), path('deep'), 50_000)).rejects.toThrow('more than 50,000 bytes');
});
