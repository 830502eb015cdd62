import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {PNG} from 'pngjs';
import {describe, expect, test} from 'vitest';
import {readPicture} from '../../source/formats/read.js';
import {parseMaze, solve} from '../../source/index.js';
import {amaze, scratch} from '../helpers/cli.js';
import {anyCarved, carvedRows, ended, pictureOf} from '../helpers/drawings.js';
import {at, drawingOf, faultOf} from '../helpers/formats.js';
import {seeded} from '../helpers/mazes.js';

describe('a picture', () => {
	test.each(
		Object.entries({
			'one pixel a room': {},
			'one pixel a room in a margin': {margin: 3},
			blocks: {wall: 7, margin: 5},
			'blocks with soft edges': {wall: 5.6, margin: 2.3},
			hairlines: {wall: 1, corridor: 9},
			'thin walls': {wall: 2, corridor: 14, margin: 10},
			'thin soft walls': {wall: 2.4, corridor: 11.3, margin: 6.6},
			'blue walls': {wall: 3, corridor: 9, ink: [0, 0, 255]},
			'transparent floor': {wall: 2, corridor: 8, isClear: true},
		}),
	)('of %s is read back', (_, style) => {
		fc.assert(
			fc.property(anyCarved, rows => {
				expect(drawingOf(readPicture(pictureOf(rows, style)).maze)).toBe(ended(rows));
			}),
			seeded(12),
		);
	});

	const rows = carvedRows(4, 5, 1);
	const {steps} = solve(parseMaze(ended(rows).replaceAll(' ', '\n')));
	const png = PNG.sync.write(pictureOf(rows, {wall: 2, corridor: 10, margin: 4}));

	test('is solved, with its cell moves, and has its way drawn on it', () => {
		const path = scratch({'maze.png': png});
		expect(JSON.parse(amaze(['solve', '--json', path('maze.png')]).stdout)).toMatchObject({
			steps,
			cellMoves: steps! / 2,
			format: 'picture',
		});
		expect(amaze(['export', path('maze.png'), '--solution', '--out', path('way.png')]).status).toBe(0);
		const [before, after] = [png, readFileSync(path('way.png'))].map(bytes => PNG.sync.read(bytes));
		const changed = [...before!.data.keys()].filter(
			index => index % 4 === 1 && before!.data[index] !== after!.data[index],
		);
		expect(changed.length).toBeGreaterThan(20 * steps!);
		// The way covers no wall, and the picture is still the same maze.
		expect(changed.filter(index => before!.data[index] === 0)).toEqual([]);
		expect(drawingOf(readPicture(after!).maze)).toBe(ended(rows));
	});

	test('takes --start and --goal in rooms', () => {
		expect(readPicture(PNG.sync.read(png), {start: at(1, 1), goals: [at(3, 3)]}).maze.start).toBe(12);
	});

	test('that is no grid maze, a JPEG, damaged or too large is refused', () => {
		const rings = new PNG({width: 200, height: 200});
		for (let pixel = 0; pixel < 40_000; pixel++) {
			const shade = Math.hypot((pixel % 200) - 100, pixel / 200 - 100) % 14 < 3 ? 0 : 255;
			rings.data.set([shade, shade, shade, 255], 4 * pixel);
		}
		const vast = Buffer.from(png).fill(0x10, 17, 18).fill(0x10, 21, 22);
		const files = {
			'rings.png': PNG.sync.write(rings),
			'photo.jpg': Buffer.from('ffd8ffe000104a464946', 'hex'),
			'cut.png': png.subarray(0, 90),
			'vast.png': vast,
		};
		const {status, stderr} = amaze(['solve', ...Object.keys(files)], {cwd: scratch(files)()});
		expect(status).toBe(2);
		expect(stderr).toMatch(
			/^rings.png: this picture is no grid maze.*\nphoto.jpg: this is a JPEG.*\ncut.png: this PNG is damaged.*\nvast.png: .*limit of 250,000,000 rooms\n$/,
		);
	});
});

test('half a wall rubbed out is refused', () => {
	expect(faultOf('┌─ ─┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘')).toMatch(/^1:2: the wall here/);
});

test.each([{}, {wall: 7}, {wall: 7, margin: 5}, {wall: 2, corridor: 14}, {wall: 2, corridor: 14, margin: 10}])(
	'a picture of light walls on dark, %j, is refused with what is expected',
	style => {
		const picture = pictureOf(carvedRows(4, 5, 1), style);
		picture.data.set(picture.data.map((value, index) => (index % 4 === 3 ? value : 255 - value)));
		expect(() => readPicture(picture)).toThrow('dark walls on light');
	},
);
