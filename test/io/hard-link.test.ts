// A file with a second name is written in place, on a disk that may fail halfway.
import {ftruncateSync, linkSync, readdirSync, readFileSync} from 'node:fs';
import {afterEach, expect, test, vi} from 'vitest';
import {writeFile} from '../../source/io/write-file.js';
import {scratch} from '../helpers/cli.js';

vi.mock('node:fs', async original => {
	const fs = await original<typeof import('node:fs')>();
	return {...fs, ftruncateSync: vi.fn<typeof fs.ftruncateSync>(fs.ftruncateSync)};
});

afterEach(() => void vi.mocked(ftruncateSync).mockReset());

function failWithFullDisk(): never {
	throw Object.assign(new Error('no space left on device'), {code: 'ENOSPC', errno: -28, syscall: 'write'});
}

function linkedFile() {
	const path = scratch({'maze.txt': 'old'});
	linkSync(path('maze.txt'), path('link.txt'));
	return path;
}

test('a failed write puts the old contents back', () => {
	const path = linkedFile();
	vi.mocked(ftruncateSync).mockImplementationOnce(failWithFullDisk);
	expect(() => writeFile(path('maze.txt'), ['new and longer'])).toThrow('cannot write');
	expect(readFileSync(path('link.txt'), 'utf8')).toBe('old');
	expect(readdirSync(path())).toEqual(['link.txt', 'maze.txt']);
});

test('if that fails too, the error names a whole copy of the new contents', () => {
	const path = linkedFile();
	vi.mocked(ftruncateSync).mockImplementation(failWithFullDisk);
	expect(() => writeFile(path('maze.txt'), ['new and longer'])).toThrow(/may be half written: .*\.saved$/);
	const spare = readdirSync(path()).find(name => name.endsWith('.saved'))!;
	expect(readFileSync(path(spare), 'utf8')).toBe('new and longer');
});
