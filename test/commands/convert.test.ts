import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {formatNames} from '../../source/formats/format-names.js';
import {readMaze} from '../../source/formats/read.js';
import {writeOut} from '../../source/io/write-out.js';
import {amaze, scratch} from '../helpers/cli.js';
import {EXAMPLE, examplePath, exampleText} from '../helpers/formats.js';

test.each(formatNames)('writes a %s file as the same native maze', format => {
	const {status, stdout} = amaze([
		'convert',
		examplePath(format),
		...(format === 'wide' ? ['--format', 'wide'] : []),
		'--start',
		'1,1',
		'--goal',
		'3,1',
	]);
	expect(status).toBe(0);
	expect(stdout).toBe(`5 7\n${EXAMPLE.replaceAll(' ', '\n')}\n${format === 'native' ? '' : '\nwrap: no\n'}`);
});

test('keeps a picked start, the flags and the routes', () => {
	const converted = (input, ...flags) => readMaze(amaze(['convert', '-', ...flags], {input}).stdout).maze;
	expect(converted(exampleText('status'), '--seed', '7')).toEqual(readMaze(exampleText('status'), {seed: 7}).maze);
	const critters = 'SC.C\n...G\ncritter: 0,1 DU\n';
	expect(converted(critters, '--wait')).toEqual(readMaze(critters, {wait: true}).maze);
});

test('refuses an end that one symbol cannot hold', () => {
	const result = amaze(['convert', '-', '--start', '0,1'], {input: '1 3 S1G'});
	expect(result).toMatchObject({status: 2, stdout: '', stderr: expect.stringContaining('0,1 cannot be an end')});
});

describe('--out', () => {
	test('overwrites only with --force, even the file being read', () => {
		const path = scratch({'maze.txt': 'S.E'});
		const words = ['convert', path('maze.txt'), '--out', path('maze.txt')];
		expect(amaze(words)).toMatchObject({status: 2, stderr: expect.stringContaining('already exists; add --force')});
		expect(amaze([...words, '--force'])).toMatchObject({status: 0, stdout: ''});
		expect(readFileSync(path('maze.txt'), 'utf8')).toBe('1 3\nS.G\n\nwrap: no\n');
	});

	test('names a path that cannot be written', async () => {
		const path = scratch();
		await expect(writeOut(['text'], {out: path('no/such.txt')})).rejects.toThrow(
			`cannot write ${path('no/such.txt')}: no such`,
		);
		await expect(writeOut(['text'], {out: path(), force: true})).rejects.toThrow('is a folder');
	});

	test('leaves the old file and nothing else when writing fails part way', async () => {
		const path = scratch({'old.txt': 'old'});
		function* failing() {
			yield 'new';
			throw new Error('stopped');
		}
		await expect(writeOut(failing(), {out: path('old.txt'), force: true})).rejects.toThrow('stopped');
		expect([readdirSync(path()), readFileSync(path('old.txt'), 'utf8')]).toEqual([['old.txt'], 'old']);
	});
});

test('keeps ice, keys and doors', () => {
	expect(amaze(['convert', '-', '--format', 'grid'], {input: '====\nSklm\nKLMG\n'}).stdout).toBe(
		'3 4\n====\nSklm\nKLMG\n\nwrap: no\n',
	);
});
