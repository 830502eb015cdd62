import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {amaze, scratch} from '../helpers/cli.js';
import {casePath, mazeText} from '../helpers/mazes.js';

const fileOf = (...parts: Parameters<typeof mazeText>) => scratch({'maze.txt': mazeText(...parts)})('maze.txt');

describe('SVG', () => {
	test('a long title is broken into lines that fit the page', () => {
		const svg = amaze(['export', fileOf('S.G', `title: ${'WIDE WORDS '.repeat(200)}`)]).stdout;
		const lines = Array.from(svg.matchAll(/font-size="18"[^>]*>([^<]*)/g), ([, line]) => line!);
		expect([lines.length, lines.at(-1)!.at(-1)]).toEqual([4, '…']);
		expect(Number(/viewBox="0 0 (\d+)/.exec(svg)![1])).toBeGreaterThan(18 * lines[0]!.length);
	});

	test('no attribute of a large drawing nears the 10 MB that libxml2 accepts', () => {
		const input = amaze(['generate', '--size', '801x801', '--seed', '1']).stdout;
		const lengths = amaze(['export', '-', '--solution'], {input})
			.stdout.split('"')
			.map(({length}) => length);
		expect(lengths.reduce((sum, length) => sum + length)).toBeGreaterThan(3_000_000);
		expect(lengths.filter(length => length > 60_000)).toEqual([]);
	});
});

describe('export', () => {
	const svgOf = (text, ...flags) => amaze(['export', '-', ...flags], {input: text}).stdout;

	test('a title is text, never markup', () => {
		const svg = svgOf(mazeText('S.G', 'title: </text><script>&\u0001'));
		expect(svg).toContain(String.raw`<title>&#60;/text&#62;&#60;script&#62;&#38;\x01</title>`);
		expect(svg).not.toContain('<script');
	});

	test('the way is drawn only when asked for, and breaks at a pad and an edge', () => {
		const text = mazeText('1S#G1');
		expect(svgOf(text)).not.toContain('id="way"');
		expect(svgOf(text, '--solution')).toContain('d="M36 12L12 12M108 12L84 12"');
		expect(svgOf(mazeText('S#G'), '--solution')).toContain('d="M12 12M12 12l-12 0M60 12m12 0L60 12"');
	});

	test('a step has its sentence and its frontier', () => {
		const svg = svgOf(mazeText('.S..G', 'wrap: no'), '--step', '1');
		expect(svg).toContain('Breadth-first, step 1: took 0,1; added 0,0 and 0,2');
		expect(svg.match(/stroke-dasharray/g)).toHaveLength(2);
	});

	test('--out does not overwrite without --force', () => {
		const out = scratch({'x.svg': 'mine'})('x.svg');
		expect([amaze(['export', casePath('floors'), '--out', out]).status, readFileSync(out, 'utf8')]).toEqual([
			2,
			'mine',
		]);
		expect(amaze(['export', casePath('floors'), '--out', out, '--force']).status).toBe(0);
		expect(readFileSync(out, 'utf8')).toMatch(/^<svg.*Floor 1.*<\/svg>\n$/s);
	});
});
