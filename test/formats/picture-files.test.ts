// Pictures through the command: kinds of file, flags, JSON and export.
import {readFileSync} from 'node:fs';
import {pathToFileURL} from 'node:url';
import {crc32} from 'node:zlib';
import sharp from 'sharp';
import {expect, test, vi} from 'vitest';
import {parseMaze, solve} from '../../source/index.js';
import {encodePicture} from '../../source/io/picture-file.js';
import {amaze, scratch} from '../helpers/cli.js';
import {carvedRows, ended, pictureOf} from '../helpers/drawings.js';
import {crosses, drawnMaze} from '../helpers/drawn-mazes.js';
import {drawingOf} from '../helpers/formats.js';
import {mazeIn, picturePath, solvePicture} from '../helpers/pictures.js';

const rows = carvedRows(4, 5, 1);
const {steps} = solve(parseMaze(ended(rows).replaceAll(' ', '\n')));
const png = await pictureOf(rows, {wall: 2, corridor: 10, margin: 4}).png().toBuffer();
const greensOf = bytes => sharp(bytes).extractChannel('green').raw().toBuffer();
const jsonOf = (...words) => JSON.parse(amaze(['solve', '--json', ...words]).stdout);

test('a picture is solved, with its cell moves, and has its way drawn on it', async () => {
	const path = scratch({'maze.png': png});
	const answer = jsonOf(path('maze.png'));
	expect(answer).toMatchObject({steps, cellMoves: steps! / 2, format: 'picture'});
	expect([answer.line[0], answer.line.at(-1)]).toEqual([
		{x: 11, y: 5},
		{x: 59, y: 53},
	]);
	expect(amaze(['solve', 'maze.png'], {cwd: path()}).stderr).toContain(
		'amaze export maze.png --solution --out way.png',
	);

	expect(amaze(['export', path('maze.png'), '--solution', '--out', path('way.png')]).status).toBe(0);
	const way = readFileSync(path('way.png'));
	const [before, after] = [await greensOf(png), await greensOf(way)];
	const changed = [...before.keys()].filter(index => before[index] !== after[index]);
	expect(changed.length).toBeGreaterThan(20 * steps!);
	// The way covers no wall, and the picture is still the same maze.
	expect(changed.filter(index => before[index] === 0)).toEqual([]);
	expect(drawingOf(await mazeIn(way))).toBe(ended(rows));
});

test('the way is written in the kind of file that --out names', async () => {
	const out = scratch()('way.jpg');
	expect(amaze(['export', picturePath('round.png'), '--solution', '--out', out]).status).toBe(0);
	expect(await sharp(out).metadata()).toMatchObject({format: 'jpeg', width: 160, height: 160});
});

test('a photo is turned upright, and its line is in upright pixels', async () => {
	const {bytes, walls, doors} = await drawnMaze(1, {
		layout: 'tilted',
		look: 'thick',
		extra: 'none',
		damage: 'none',
		isCut: false,
	});
	const sideways = await sharp(await sharp(bytes).rotate(270).toBuffer())
		.withMetadata({orientation: 6})
		.jpeg()
		.toBuffer();
	const {line, notes} = jsonOf(scratch({'photo.jpg': sideways})('photo.jpg'));
	expect(doors.length).toBeGreaterThan(0);
	expect(doors.filter(door => !crosses(line, door))).toEqual([]);
	expect(walls.filter(wall => crosses(line, wall))).toEqual([]);
	expect(notes.join()).toContain('steps are no count of cells');
});

test('a small SVG counts in its own pixels', () => {
	const svg = `<?xml version="1.0"?><!-- a maze --><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4">
		<path d="M1 1V3H2M2 2V1H3V3" stroke="#000" stroke-width=".05" fill="none"/></svg>`;
	const {line, ...answer} = jsonOf(scratch({'maze.svg': svg})('maze.svg'), '--start-pixel', '2.5,1.5');
	expect([answer.steps, line[0]]).toEqual([3, {x: expect.closeTo(2.5, 1), y: expect.closeTo(1.5, 1)}]);
});

test.each(['20mm', '210mm', '5cm', '2in', '300pt', '300px'])(
	'an SVG %s wide counts 72 pixels to an inch',
	async size => {
		const drawing = readFileSync(picturePath('lines.svg'), 'utf8');
		const svg = drawing.replace(
			/<svg[^>]*>/,
			`<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 100 100">`,
		);
		const pixels = parseFloat(size) * {mm: 72 / 25.4, cm: 72 / 2.54, in: 72, pt: 1, px: 1}[size.slice(-2)]!;
		// The middles of the first cell and the last.
		const ends = {startPixel: {x: 0.1 * pixels, y: 0.1 * pixels}, goalPixel: {x: 0.9 * pixels, y: 0.9 * pixels}};
		expect((await solvePicture(Buffer.from(svg))).steps).toBe(54);
		expect((await solvePicture(Buffer.from(svg), ends)).steps).toBe(52);
	},
);

test('what is clear in a BMP is paper', async () => {
	const image = pictureOf(rows, {wall: 2, corridor: 10, margin: 4, isClear: true});
	const {data, info} = await image.raw().toBuffer({resolveWithObject: true});
	const header = Buffer.alloc(122);
	header.write('BM');
	// By offset: the sizes of the file and its headers, of the picture, of a pixel, and the masks of its channels.
	const fields = {2: 122 + data.length, 10: 122, 14: 108, 18: info.width, 22: -info.height, 26: 0x20_00_01, 30: 3};
	const masks = {54: 0xff, 58: 0xff << 8, 62: 0xff << 16, 66: 0xff << 24};
	for (const [offset, value] of Object.entries({...fields, ...masks})) header.writeInt32LE(value, Number(offset));
	expect((await solvePicture(Buffer.concat([header, data]))).steps).toBe(steps);
});

test('a HEIC photo is told to be saved as JPEG', async () => {
	const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');
	await expect(mazeIn(heic)).rejects.toThrow('expected it saved as JPEG');
});

test('a picture that is too wide for a WebP is told to be a PNG', async () => {
	const strip = {width: 16_384, height: 2, data: new Uint8Array(3 * 16_384 * 2)};
	await expect(encodePicture(strip, '', 'webp')).rejects.toThrow(
		'at most 16,383 either way; expected --out to end in .png',
	);
	expect(await sharp(await encodePicture(strip, '', 'png')).metadata()).toMatchObject({width: 16_384});
});

test('without sharp, a picture is refused with what to do', async () => {
	vi.doMock('sharp', () => {
		throw new Error('Could not load the "sharp" module');
	});
	try {
		await expect(mazeIn(png)).rejects.toThrow('npm install --include=optional');
	} finally {
		vi.doUnmock('sharp');
	}
});

test('an SVG opens no other file', async () => {
	const path = scratch({'maze.png': png});
	const showing = address =>
		`<svg xmlns="http://www.w3.org/2000/svg" width="700" height="580"><image width="700" height="580" href="${address}"/></svg>`;
	const solving = address => amaze(['solve', '-'], {input: showing(address), cwd: path()});
	expect(solving(`data:image/png;base64,${png.toString('base64')}`).status).toBe(0);
	for (const address of ['maze.png', pathToFileURL(path('maze.png'))])
		expect(solving(address).stderr).toContain('all of one shade');
});

test('white walls on nothing are seen', async () => {
	const bytes = await pictureOf(rows, {wall: 2, corridor: 10, margin: 4, ink: [255, 255, 255], isClear: true})
		.png()
		.toBuffer();
	expect((await solvePicture(bytes)).steps).toBe(steps);
});

test('a picture that is no maze, damaged or too large is refused', () => {
	const bitmap = readFileSync(picturePath('plain.bmp'));
	const files = {
		'rings.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" fill="none" stroke="#000" stroke-width="3">${[1, 2, 3, 4, 5, 6].map(ring => `<circle cx="100" cy="100" r="${14 * ring}"/>`).join('')}</svg>`,
		'photo.jpg': Buffer.from('ffd8ffe000104a464946', 'hex'),
		'cut.png': png.subarray(0, 90),
		'cut.bmp': bitmap.subarray(0, 900),
		'vast.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>',
		'vast.bmp': Buffer.from(bitmap).fill(0x10, 20, 21).fill(0x10, 24, 25),
		'vast.png': withSize(png, 100_000),
	};
	const {status, stderr} = amaze(['solve', ...Object.keys(files)], {cwd: scratch(files)()});
	expect(status).toBe(2);
	expect(stderr.trimEnd().split('\n')).toEqual([
		expect.stringMatching(/^rings.svg: (no maze was found|this picture has no gaps)/),
		...['JPEG', 'PNG', 'BMP'].map(kind => expect.stringContaining(`this ${kind} is damaged`)),
		...[1, 2, 3].map(() => expect.stringMatching(/^vast.*pixels are more than the limit of 250,000,000$/)),
	]);
});

/** A PNG whose header claims another size. */
function withSize(bytes, size) {
	const copy = Buffer.from(bytes);
	for (const offset of [16, 20]) copy.writeUInt32BE(size, offset);
	copy.writeUInt32BE(crc32(copy.subarray(12, 29)), 29);
	return copy;
}

test('the pixel flags are checked, and are only for pictures', () => {
	const path = scratch({'maze.png': png, 'maze.txt': '1 2 SG'});
	const refusal = (...words) => amaze(['solve', ...words], {cwd: path()}).stderr;
	expect(refusal('maze.png', '--start-pixel', '3')).toContain('expected X,Y in pixels');
	expect(refusal('maze.png', '--start-pixel', '11,11', '--start', '1,1')).toContain('not both');
	expect(refusal('maze.txt', '--goal-pixel', '1,1')).toContain('this is no picture');
});
