import {spawnSync} from 'node:child_process';
import {cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {mkdtemp, rm} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {afterAll, beforeAll, describe, expect, test} from 'vitest';
import {parseMaze, solve, startGame} from '../source/index.js';
import {cliPath} from './helpers/cli.js';
import {projectPath} from './helpers/mazes.js';

const read = name => readFileSync(projectPath(name), 'utf8');
const blocks = (page, language) =>
	Array.from(read(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')), ([, code]) => code!);

let project;
const run = (command, ...words) => spawnSync(command, words, {cwd: project, encoding: 'utf8'});

/** Another project, holding just the files that `npm pack` would ship. */
beforeAll(async () => {
	project = await mkdtemp(join(tmpdir(), 'amaze-user-'));
	const installed = join(project, 'node_modules', 'amaze-tui');
	mkdirSync(installed, {recursive: true});
	for (const name of ['package.json', ...JSON.parse(read('package.json')).files]) {
		cpSync(projectPath(name), join(installed, name), {recursive: true});
	}
});
afterAll(() => rm(project, {recursive: true}));

describe('the shipped files alone', () => {
	test.each(blocks('docs/library.md', 'js').map((code, index) => ({code, index})))(
		'run library example $index',
		({code, index}) => {
			writeFileSync(join(project, `example-${index}.mjs`), code);
			const expected = Array.from(code.matchAll(/\/\/=> ?(.*\n)/g), ([, line]) => line).join('');
			const {stdout, stderr} = spawnSync(process.execPath, [`example-${index}.mjs`], {
				cwd: project,
				encoding: 'utf8',
				env: {},
			});
			expect({stdout, stderr}).toEqual({stdout: expected, stderr: ''});
		},
	);

	test('type-check a user of the library', () => {
		const code = `import {parseMaze, solve} from 'amaze-tui';
			export const steps: number | null = solve(parseMaze('1 2 SG')).steps;
			// @ts-expect-error There is no such algorithm.
			solve(parseMaze('1 2 SG'), {algorithm: 'magic'});`;
		writeFileSync(join(project, 'user.mts'), code);
		const {stdout, status} = run(
			process.execPath,
			projectPath('node_modules/typescript/bin/tsc'),
			'--noEmit',
			'--strict',
			'--module',
			'nodenext',
			'user.mts',
		);
		expect([stdout, status]).toEqual(['', 0]);
	});

	test("hold the library's types with their comments, and no others", () => {
		const files = readdirSync(projectPath('dist/types'), {recursive: true}).filter(name => name.endsWith('.d.ts'));
		const outsideLibrary = files.filter(name => !name.startsWith('library'));
		expect(new Set(outsideLibrary)).toEqual(new Set(['index.d.ts', 'support/errors.d.ts']));
		expect(read('dist/types/library/maze.d.ts')).toContain('@example');
	});

	test('run the command, which finds its mazes', () => {
		expect(run(process.execPath, 'node_modules/amaze-tui/dist/cli.js').stdout).toContain('Solution takes 67 steps.');
	});
});

test('the exports are exactly these', async () => {
	const names = Object.keys(await import('../source/index.js'));
	expect(names.toSorted()).toEqual([
		'MazeError',
		'checkAnswer',
		'checkLog',
		'graphOf',
		'parseMaze',
		'searchGraph',
		'solve',
		'startGame',
		'stepSearch',
		'writeMaze',
	]);
});

test.each([
	[() => parseMaze('1 2 SG', {wrap: 'no'} as never), 'option wrap: expected boolean'],
	[() => parseMaze('1 2 SG', {goal: {}} as never), 'unknown option "goal"'],
	[() => parseMaze(undefined as never), 'expected the text or bytes'],
	[() => solve('1 2 SG' as never), 'expected a maze from parseMaze'],
	[() => startGame(parseMaze('1 2 SG')).move('north' as never), 'unknown direction'],
])('a misuse of the library is refused (%#)', (misuse, message) => {
	expect(misuse).toThrow(message);
});

test('neither the library nor a report loads Ink', () => {
	const hasInk = name => read(`dist/${name}`).includes('ink-root');
	const loaded = new Set([
		'index.js',
		'main.js',
		...readdirSync(projectPath('dist')).filter(name => /^(solve|play)-/.test(name)),
	]);
	for (const name of loaded)
		for (const [, chunk] of read(`dist/${name}`).matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g)) loaded.add(chunk!);
	expect(loaded.size).toBeGreaterThan(6);
	expect([...loaded].filter(hasInk)).toEqual([]);
	expect(readdirSync(projectPath('dist')).filter(name => name.endsWith('.js') && hasInk(name))).toHaveLength(1);
});

test("the bundle keeps its packages' licence notices", () => {
	for (const name of ['ink', 'react', 'meow', 'yoga-layout', 'supports-color']) {
		expect(read('dist/third-party-licences.txt')).toMatch(new RegExp(`^${name} \\d`, 'm'));
	}
});

const transcripts = ['docs/commands.md', 'docs/formats.md'].flatMap(page => blocks(page, 'console'));

test.each(transcripts)('a transcript in the docs is what happens (%#)', transcript => {
	const [, command, output] = /^\$ (.*?)\n(.*)$/s.exec(transcript)!;
	expect(run('sh', '-c', command!.replace('amaze', `'${process.execPath}' '${cliPath}'`)).stdout).toBe(output);
});

test("the readme's install lines name this version's package, and need nothing of a shell", () => {
	const {name, version} = JSON.parse(read('package.json'));
	const lines = blocks('readme.md', 'sh').find(block => block.includes('npm pack'));
	expect(lines).toContain(`./${name}-${version}.tgz`);
	expect(lines).not.toMatch(/[$|"'*&;]/);
});

const pages = ['readme.md', ...readdirSync(projectPath('docs')).map(name => `docs/${name}`)].filter(name =>
	name.endsWith('.md'),
);

test('the docs link only to files that exist', () => {
	const links = pages.flatMap(page =>
		Array.from(read(page).matchAll(/\]\(([^#)]+)/g), ([, link]) => join(dirname(page), link!)),
	);
	expect(links.length).toBeGreaterThan(20);
	expect(links.filter(link => !existsSync(projectPath(link)))).toEqual([]);
});

test('the docs link only to headings that exist', () => {
	const anchorsOf = page =>
		Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
			heading!
				.toLowerCase()
				.replaceAll(' ', '-')
				.replaceAll(/[^\w-]/g, ''),
		);
	const broken = pages.flatMap(page =>
		[...read(page).matchAll(/\]\(([^#)]*)#([^)]+)/g)]
			.filter(([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor!))
			.map(([link]) => `${page}: ${link}`),
	);
	expect(broken).toEqual([]);
});

test("the readme's way to run from a clone prints nothing but the command's own output", () => {
	const [start] = /^npm start .*?-- /m.exec(read('readme.md'))!;
	const {stdout} = spawnSync(`${start} solve mazes/welcome.txt --json`, {
		shell: true,
		cwd: projectPath(''),
		encoding: 'utf8',
	});
	expect(JSON.parse(stdout).steps).toBe(67);
});

test.each(['dist/cli.js', 'scripts/start.js'])('%s tells an old Node at once which one it needs', name => {
	const asOld = `data:text/javascript,Object.defineProperty(process.versions, 'node', {value: '18.20.4'})`;
	expect(run(process.execPath, '--import', asOld, projectPath(name), '--version')).toMatchObject({
		status: 2,
		stdout: '',
		stderr: 'amaze needs Node 20.19, or 22.12 or later; this is Node 18.20.4.\n',
	});
});
