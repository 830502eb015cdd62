import {readdirSync, readFileSync} from 'node:fs';
import {posix} from 'node:path';
import {expect, test} from 'vitest';
import {projectPath} from './support/mazes.js';

/** A folder may import from itself and from the rows above it. */
const rows = [
	['support'],
	['search'],
	['maze'],
	['solve'],
	['formats'],
	['generate', 'marking', 'lab', 'editor'],
	['game'],
	['board'],
	['export'],
	['library'],
	['index.ts', 'io'],
	['ui'],
	['commands'],
	['cli.ts'],
];
const rowOf = folder => rows.findIndex(row => row.includes(folder));

const imports = readdirSync(projectPath('source'), {recursive: true, encoding: 'utf8'})
	.map(file => file.replaceAll('\\', '/'))
	.filter(file => /\.tsx?$/.test(file))
	.flatMap(file =>
		Array.from(
			readFileSync(projectPath(`source/${file}`), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g),
			([, name]) => ({
				file,
				name: name!,
				from: file.split('/')[0],
				to: name!.startsWith('.') ? posix.join(file, '..', name!).split('/')[0] : undefined,
			}),
		),
	);

test('folders import only from the rows above them', () => {
	expect(imports.length).toBeGreaterThan(500);
	expect(imports.filter(({from, to}) => to && to !== from && !(rowOf(to) >= 0 && rowOf(to) < rowOf(from)))).toEqual([]);
});

test('the core imports only a text decoder and nothing of Node, and only the screens import Ink', () => {
	const outside = imports.filter(({to}) => to === undefined);
	const inCore = outside.filter(({from}) => rowOf(from) < rowOf('io'));
	expect(inCore.map(({name}) => name)).toEqual(['@exodus/bytes/encoding-lite.js']);
	expect(outside.filter(({from, name}) => ['ink', 'react'].includes(name) && from !== 'ui')).toEqual([]);
});
