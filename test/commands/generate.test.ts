import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {amaze, scratch} from '../helpers/cli.js';

const generate = (...words) => amaze(['generate', ...words]);

test('with no flags it prints a 21x41 maze whose title gives it again', () => {
	const {status, stdout, stderr} = generate();
	expect({status, stderr}).toEqual({status: 0, stderr: ''});
	expect(stdout).toMatch(/^21 41\n/);
	expect(generate('--seed', /^title: Seed (\d+)$/m.exec(stdout)[1]).stdout).toBe(stdout);
});

test('the title records every flag but the size', () => {
	const flags = '--size 15x20 --seed 7 --algorithm prim --braid 30 --difficulty hard --with timed --with wrap';
	const {stdout} = generate(...flags.split(' '));
	expect(stdout).toMatch(/^15 20\n/);
	expect(stdout).toContain('title: Seed 7, hard, prim, braid 30, with wrap,timed\n');
});

test('--out writes a maze that solve reads, and overwrites only with --force', () => {
	const file = scratch()('maze.txt');
	expect(generate('--seed', '1', '--with', 'all', '--out', file)).toEqual({status: 0, stdout: '', stderr: ''});
	expect(amaze(['solve', file]).status).toBe(0);
	expect(generate('--seed', '2', '--out', file)).toMatchObject({status: 2, stderr: expect.stringContaining('--force')});
	expect(readFileSync(file, 'utf8')).toContain('title: Seed 1, with all');
	expect(generate('--seed', '2', '--out', file, '--force').status).toBe(0);
	expect(readFileSync(file, 'utf8')).toContain('title: Seed 2');
});

test.each([
	['--size 21', 'expected ROWSxCOLS'],
	['--size 0x9', 'at least 3x5'],
	['--size 99999x99999', 'smaller size'],
	['--size 5x5 --with all', 'fewer rules'],
	['--braid 101', 'from 0 to 100'],
	['--with wrap,lava', 'unknown rule "lava"'],
	['--algorithm bfs', 'wilson or division'],
	['--difficulty brutal', 'easy, medium or hard'],
	['maze.txt', '--out FILE'],
])('%s says what to change and exits 2', (words, advice) => {
	expect(generate(...words.split(' '))).toEqual({status: 2, stdout: '', stderr: expect.stringContaining(advice)});
});
