import {readdirSync, readFileSync} from 'node:fs';
import {posix} from 'node:path';
import {expect, test} from 'vitest';
import {projectPath} from './helpers/mazes.js';

/** A folder may import from itself and from the rows above it. */
const rows = [
	['support'],
	['search'],
	['maze'],
	['solve'],
	['formats'],
	['generate', 'marking', 'editor'],
	['game', 'lab'],
	['board'],
	['export'],
	['library'],
	['index.ts', 'io'],
	['ui'],
	['commands'],
	['cli.ts'],
];
const rowOf = folder => rows.findIndex(row => row.includes(folder));

/** A source file without the lines of its block comments, whose examples may import too. */
const codeOf = file => readFileSync(projectPath(`source/${file}`), 'utf8').replaceAll(/^\s*\* .*$/gm, '');

const imports = readdirSync(projectPath('source'), {recursive: true, encoding: 'utf8'})
	.map(file => file.replaceAll('\\', '/'))
	.filter(file => /\.tsx?$/.test(file))
	.flatMap(file =>
		Array.from(codeOf(file).matchAll(/(?:from |import\()'([^']+)'/g), ([, name]) => ({
			file,
			name: name!,
			from: file.split('/')[0],
			target: posix.join(file, '..', name!).replace(/\.js$/, ''),
			to: name!.startsWith('.') ? posix.join(file, '..', name!).split('/')[0] : undefined,
		})),
	)
	// The captions of the levels and lessons are data, which lies with the mazes.
	.filter(({name}) => !name.endsWith('.captions.json'));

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

test('no files import one another in a circle, even for types', () => {
	let left = imports.filter(({to}) => to).map(({file, target}) => [file.replace(/\.tsx?$/, ''), target]);
	// What is left once imports with a loose end have been dropped, again and again, is in a circle.
	for (let before = Infinity; left.length < before;) {
		before = left.length;
		const [importers, imported] = [0, 1].map(side => new Set(left.map(pair => pair[side])));
		left = left.filter(([file, target]) => importers.has(target) && imported.has(file));
	}
	expect(left.map(pair => pair.join(' > '))).toEqual([]);
});

test('every package that the source imports is a dependency', () => {
	const {dependencies} = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
	const names = imports
		.filter(({to, name}) => !to && !name.startsWith('node:'))
		.map(({name}) => /^(@[^/]+\/)?[^/]+/.exec(name)![0]);
	expect([...new Set(names)].toSorted((a, b) => (a < b ? -1 : 1))).toEqual(Object.keys(dependencies));
});
