import {createHash} from 'node:crypto';
import {deflateRawSync} from 'node:zlib';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {mazeKey} from '../../source/io/saved/progress.js';
import {codeOf, readCode} from '../../source/io/share-code.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {finish} from '../../source/support/task.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive, playLevel} from '../helpers/app.js';
import {amaze, scratch} from '../helpers/cli.js';
import {anyMaze, caseMaze, casePath, mazeOf, muddyMaze, seeded, shortestRoute} from '../helpers/mazes.js';
import {pasted} from '../helpers/pty.js';

const code = codeOf(caseMaze('classic-teleport'));

function sealed(bytes, version = 1) {
	const body = `amaze:${version}:${bytes.toString('base64url')}`;
	return `${body}.${createHash('sha256').update(body).digest('hex').slice(0, 6)}`;
}

test('any maze comes back whole from one word of safe characters', () => {
	fc.assert(
		fc.property(fc.oneof(anyMaze, muddyMaze), ({text}) => {
			const {maze} = readMaze(`${text}title: Ünï "code" $(x)\n`);
			const word = codeOf(maze);
			expect(word).toMatch(/^[\w.:-]+$/);
			const back = readCode(word).maze;
			expect([finish(mazeKey(back)), back.title]).toEqual([finish(mazeKey(maze)), maze.title]);
		}),
		seeded(300),
	);
});

test('a code of version 1 stays readable', () => {
	expect(amaze(['solve', '--no-echo', 'amaze:1:M1Qw5grWc-fiKi9KLLBSyMvnAgA.17ef4d'])).toEqual({
		status: 0,
		stdout: 'SXG\nSolution takes 2 steps.\n',
		stderr: '',
	});
});

test('ends on special rooms, and flags, are part of it', () => {
	const flags = ['--start', '0,1', '--goal', '0,4', '--no-wrap'];
	const file = scratch({'m.txt': '1 6\nS~.=>G\n'})('m.txt');
	const word = amaze(['share', file, ...flags]).stdout.trim();
	const answer = words => ({...JSON.parse(amaze(['solve', '--json', ...words]).stdout), file: undefined});
	expect(answer([word])).toEqual({...answer([file, ...flags]), steps: 2});
});

describe('refuses', () => {
	test('every cut', () => {
		for (let length = 'amaze:1'.length; length < code.length; length++)
			expect(() => readCode(code.slice(0, length))).toThrow(/cut short/);
	});

	test('every altered or missing character', () => {
		for (let at = 'amaze:'.length; at < code.length; at++) {
			for (const other of ['', code[at] === '2' ? '3' : '2'])
				expect(() => readCode(code.slice(0, at) + other + code.slice(at + 1))).toThrow(/altered/);
		}
	});

	test.each([
		['a letter added at the end', () => `${code}a`, 'altered'],
		['two codes at once', () => `${code}\n${code}`, 'several share codes'],
		['a later version', () => sealed(deflateRawSync('1 2\nSG\n'), 2), 'newer version'],
		['what does not unpack', () => sealed(Buffer.from('not deflated')), 'holds no maze'],
		['what unpacks past the limit', () => sealed(deflateRawSync(Buffer.alloc(60_000_000, '.'))), 'up to 4,000,000'],
		['a header past the limit', () => sealed(deflateRawSync('99999 99999\nSG\n')), '250,000,000'],
	])('%s, in a line or two', (_, word, cause) => {
		const {status, stdout, stderr} = amaze(['solve', word()]);
		expect({status, stdout}).toEqual({status: 2, stdout: ''});
		expect(stderr).toContain(cause);
		expect(stderr.length).toBeLessThan(400);
	});

	test('to make one of a maze that needs a file', () => {
		expect(() => codeOf(mazeOf(`S${'.'.repeat(4_000_000)}G`))).toThrow('needs a file');
	});
});

test.each(['solve', 'convert', 'graph', 'share', 'export'])('%s takes a code in place of its file', command => {
	const titled = codeOf({...caseMaze('classic-teleport'), title: 'Pads'});
	const file = scratch({'m.txt': amaze(['convert', titled]).stdout})('m.txt');
	expect(amaze([command, titled])).toEqual({...amaze([command, file]), status: 0});
});

test('export says why a code gives no PNG', () => {
	const {status, stderr} = amaze(['export', code, '--solution', '--out', scratch()('way.png')]);
	expect([status, stderr]).toEqual([2, expect.stringContaining('expected --out to end in .svg')]);
});

test('check takes a code, and so does a file or a pipe that holds one, broken over lines', () => {
	const report = amaze(['solve', casePath('classic-teleport')]).stdout;
	const broken = `${code.slice(0, 20)}\r\n${code.slice(20)}\r\n`;
	const path = scratch({'answer.txt': report, 'code.txt': broken});
	expect(amaze(['check', code, path('answer.txt')]).status).toBe(0);
	expect([amaze(['solve', path('code.txt')]).stdout, amaze(['solve', '-'], {input: broken}).stdout]).toEqual([
		report,
		report,
	]);
});

test('i shows the code, copies it and prints it on leaving, and is no help', async () => {
	const player = playLevel(mazeOf('S.G', 'wrap: no')).press('m i');
	const text = await player.text();
	expect(shortestRoute(rulesOf(readCode(player.copies[0]!).maze))!.actions).toHaveLength(2);
	expect(text).toContain(player.copies[0]);
	expect(player.farewells).toEqual(player.copies);
	expect(await player.press('escape l l').text()).toContain('Perfect!');
});

test('home plays a pasted code, even within a message, and says what is wrong with any other paste', async () => {
	const home = drive(homeScreen);
	expect(await home.type(pasted('never mind')).text()).toContain('home takes a share code');
	expect(await home.type(pasted(code.slice(0, -1))).text()).toContain('cut short');
	expect(await home.type(pasted(`Try ${code}, it is good`)).text()).toMatch(/Steps 0 +Par 4/);
});
