import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {formatNames} from '../../source/formats/format-names.js';
import * as library from '../../source/index.js';
import {actionNames} from '../../source/maze/moves.js';
import {algorithms} from '../../source/search/algorithms.js';
import {projectPath} from '../helpers/mazes.js';

const read = path => readFileSync(projectPath(`source/${path}`), 'utf8');
const publicFiles = readdirSync(projectPath('source/library')).filter(name => name !== 'internal.ts');
const source = [...publicFiles.map(name => read(`library/${name}`)), read('support/errors.ts')].join('\n');

const documented = Array.from(
	source.matchAll(/\/\*\*((?:(?!\*\/).)*)\*\/\nexport (?:function|class) (\w+)(?:(?:<\w+>)?\(([^)]*)\))?/gs),
	([, comment, name, parameters]) => ({name, parameters, comment: comment.replaceAll(/^ \* ?/gm, '')}),
).filter(({name}) => name in library);
const functions = documented.filter(({name}) => name !== 'MazeError');

test('every export has a doc comment', () => {
	expect(new Set(documented.map(({name}) => name))).toEqual(new Set(Object.keys(library)));
});

test.each(functions)('$name documents its parameters, result and errors', ({comment, parameters}) => {
	const declared = Array.from(parameters.matchAll(/(\w+)\??:/g), match => match[1]);
	const described = Array.from(comment.matchAll(/^@param (\w+) - /gm), match => match[1]);
	expect(described).toEqual(declared);
	expect(comment).toMatch(/^@returns .*^@throws /ms);
});

test.each(documented)('the example of $name prints what it says', ({comment}) => {
	const [, code] = /@example.*?```js\n(.*?)```/s.exec(comment)!;
	const expected = Array.from(code.matchAll(/\/\/=> (.*\n)/g), match => match[1]).join('');
	// Inside the package's own folder, its name leads to the built library.
	const {stdout, stderr} = spawnSync(process.execPath, ['--input-type=module', '--eval', code], {
		cwd: projectPath('.'),
		encoding: 'utf8',
		env: {},
	});
	expect({stdout, stderr}).toEqual({stdout: expected, stderr: ''});
});

test('every field of a public type has a doc comment', () => {
	const types = publicFiles.flatMap(name => read(`library/${name}`).match(/^export type .*?;\n(?=\n|$(?!.))/gms) ?? []);
	const fields = types.flatMap(type => [...type.matchAll(/(\*\/)?\s+(readonly [\w[\]]+\??:|(?<=\t)\w+\??\().*/g)]);
	expect(fields.length).toBeGreaterThan(80);
	expect(fields.filter(match => match[1] === undefined).map(match => match[2])).toEqual([]);
});

test.each([
	['AlgorithmName', Object.keys(algorithms)],
	['FormatName', [...formatNames, 'picture']],
	['Direction', actionNames],
])('the public type %s lists the names that the code knows', (type, names) => {
	const [declaration] = new RegExp(`export type ${type} =[^;]*`).exec(source)!;
	expect(Array.from(declaration.matchAll(/'(.*?)'/g), match => match[1])).toEqual(names);
});
