import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import sharp from 'sharp';
import {describe, expect, test} from 'vitest';
import {anyCarved, carvedRows, ended, pictureOf} from '../helpers/drawings.js';
import {drawnMaze} from '../helpers/drawn-mazes.js';
import {at, drawingOf} from '../helpers/formats.js';
import {seeded} from '../helpers/mazes.js';
import {oddPicture} from '../helpers/odd-pictures.js';
import {mazeIn, picturePath, solvePicture, verdictOn, verdictOnOdd} from '../helpers/pictures.js';

const pngOf = (rows, style) => pictureOf(rows, style).png().toBuffer();
const fixture = name => readFileSync(picturePath(name));
const svgOf = (shapes, width = 200, height = 200) =>
	sharp(
		Buffer.from(
			`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="none" stroke="#000" stroke-width="2">${shapes}</svg>`,
		),
	)
		.png()
		.toBuffer();

test('of mazes drawn in every shape and spoilt in every way, none is wrong and nineteen in twenty are right', async () => {
	const count = 160;
	const misses: string[] = [];
	for (let seed = 0; seed < count; seed++) {
		const drawn = await drawnMaze(seed);
		const [verdict, why] = await verdictOn(drawn);
		if (verdict !== 'right') misses.push(`${verdict}: seed ${seed}, ${JSON.stringify(drawn.style)}: ${why}`);
	}
	expect(misses.filter(miss => miss.startsWith('wrong'))).toEqual([]);
	expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(count / 20);
});

test.each([
	['way in grey', 14],
	['way in dashes', 18],
	['walls of three colours', 18],
	['shadow', 3],
])('of twenty grids with the extra "%s", none is wrong and at least %i are right', async (extra, least) => {
	const verdicts: string[] = [];
	for (let seed = 0; seed < 20; seed++) {
		const drawn = await drawnMaze(seed, {layout: 'grid', look: 'thin', damage: 'none', isCut: false, extra});
		verdicts.push((await verdictOn(drawn)).join(': '));
	}
	expect(verdicts.filter(verdict => verdict.startsWith('wrong'))).toEqual([]);
	expect(verdicts.filter(verdict => verdict === 'right').length, verdicts.join('\n')).toBeGreaterThanOrEqual(least);
});

describe('of eight seeded pictures, none is wrong', () => {
	const seeds = [0, 1, 2, 3, 4, 5, 6, 7];
	const wrongOf = verdicts => verdicts.filter(verdict => verdict.startsWith('wrong'));
	const solvedOf = verdicts => verdicts.filter(verdict => /^right|^inexact/.test(verdict));

	test.each([
		['dark table', {look: 'thin'}, 7],
		['dark table', {look: 'thick'}, 7],
		['sliver of table', {look: 'thin'}, 7],
		['cut out on a table', {look: 'coloured', layout: 'photographed'}, 6],
		['black edge', {}, 7],
		['pencil', {look: 'thick'}, 7],
		['narrow door', {look: 'thin', isCut: false}, 2],
		['thin bar', {look: 'thick', isCut: false}, 0],
		['flag and robot', {isCut: false}, 0],
	])('with the extra "%s" and %j, and at least %i are right', async (extra, choices, leastRight) => {
		const verdicts: string[] = [];
		for (const seed of seeds) verdicts.push((await verdictOn(await drawnMaze(seed, {extra, ...choices}))).join(': '));
		expect(wrongOf(verdicts)).toEqual([]);
		expect(solvedOf(verdicts).length, verdicts.join('\n')).toBeGreaterThanOrEqual(leastRight);
	});

	test.each([
		['poor jpeg', 8],
		['explored tiles', 8],
		['dark floor', 3],
		['bridges', 0],
		['scribble', 0],
		['loose strokes', 0],
	])('of the kind "%s", and at least %i are right', async (kind, leastRight) => {
		const verdicts: string[] = [];
		for (const seed of seeds) verdicts.push((await verdictOnOdd(await oddPicture(seed, kind))).join(': '));
		expect(wrongOf(verdicts)).toEqual([]);
		expect(solvedOf(verdicts).length, verdicts.join('\n')).toBeGreaterThanOrEqual(leastRight);
	});
});

test.each([
	['sheet-on-dark-table.png', {}],
	['red-walls-on-dark-floor.png', {startPixel: {x: 255, y: 105}, goalPixel: {x: 425, y: 295}}],
])('the way in %s goes round its walls', async (name, options) => {
	const {line} = await solvePicture(fixture(name), options);
	const pieces = line!.slice(1).map(({x, y}, index) => Math.hypot(x - line![index]!.x, y - line![index]!.y));
	// Straight through the walls it is under 300 pixels.
	expect(pieces.reduce((sum, piece) => sum + piece)).toBeGreaterThan(500);
});

describe('pictures that mislead', () => {
	const plain = {layout: 'grid', look: 'thin', damage: 'none', isCut: false};
	const verdictsOn = async (seeds, choices) => {
		const verdicts: string[] = [];
		for (const seed of seeds) verdicts.push((await verdictOn(await drawnMaze(seed, choices))).join(': '));
		return verdicts;
	};

	test('a column that the gaps cut off is part of the maze', async () => {
		expect(await verdictsOn([70_051], {})).toEqual(['right']);
	});

	test('an inner wall is not taken for a border that is short and pale', async () => {
		const [verdict] = await verdictsOn([1057], {extra: 'narrow door'});
		expect(verdict).not.toMatch(/^wrong/);
	});

	test('marks are found among coloured walls in a JPEG', async () => {
		const seeds = [4, 19, 24, 27, 37, 165, 204, 304, 330, 420, 556, 50_167];
		const verdicts = await verdictsOn(seeds, {...plain, look: 'coloured', extra: 'marks', damage: 'jpeg'});
		expect(verdicts.filter(verdict => !/^right|^inexact.*start at the \w+ mark/.test(verdict))).toEqual([]);
	});

	test('hollow walls are followed, and not counted as a finer grid', async () => {
		for (const verdict of await verdictsOn([0, 2, 3, 4, 5, 6, 15, 16], {...plain, extra: 'hollow walls'}))
			expect(verdict).toMatch(/^inexact.*no count of cells/);
	});

	test('large black dots make no finer grid', async () => {
		const dots = await svgOf('<circle cx="5.5" cy="5.5" r="3.75" fill="#000" stroke="none"/>', 11, 11);
		for (let seed = 0; seed < 6; seed++) {
			const png = await sharp(await pngOf(carvedRows(5, 9, seed), {wall: 4, corridor: 11, margin: 20}))
				.composite([
					{input: dots, left: 39, top: 39},
					{input: dots, left: 129, top: 69},
				])
				.toBuffer();
			const notes = await solvePicture(png).then(answer => answer.notes.join(), String);
			expect(notes).toMatch(/5x9 cells|no count of cells|broken or covered/);
		}
	});

	test.each([
		['dark patch', [10, 19, 20, 25, 30, 52, 57]],
		['watermark', [0, 1, 2, 3, 4, 5, 6, 7, 44, 53, 59, 137]],
	])('a %s neither moves an end nor bars the way', async (extra, seeds) => {
		const verdicts = await verdictsOn(seeds, {...plain, extra});
		expect(verdicts.filter(verdict => verdict.startsWith('wrong'))).toEqual([]);
	});

	test('a watermark whose stroke lies along a grid line is not said to bar the way', async () => {
		const stroke = await svgOf('<path d="M21 77H149" stroke="#ccc" stroke-width="18"/>', 160, 160);
		const clean = await pngOf(carvedRows(8, 8, 1), {wall: 2, corridor: 14, margin: 20});
		const marked = await sharp(clean)
			.composite([{input: stroke, left: 0, top: 0, blend: 'multiply'}])
			.toBuffer();
		await expect(mazeIn(marked)).rejects.toThrow('too faint, broken or covered');
	});

	test('a shadow that juts out beside a gap does not move the gap', async () => {
		const shadow = await svgOf('<path d="M112 147h20v50h-20z" fill="#888" stroke="none"/>');
		const png = await sharp(await pngOf(carvedRows(8, 8, 1), {wall: 2, corridor: 14, margin: 20}))
			.extend({right: 40, bottom: 40, background: '#fff'})
			.toBuffer();
		const shaded = await sharp(png)
			.composite([{input: shadow, left: 0, top: 0, blend: 'multiply'}])
			.toBuffer();
		const tilted = await sharp(shaded).rotate(5, {background: '#fff'}).toBuffer();
		await expect(mazeIn(tilted)).rejects.toThrow('covered');
	});

	test('a gap two cells wide is one gap', async () => {
		const rows = carvedRows(4, 5, 1);
		const wide = rows
			.with(0, `#...${'#'.repeat(7)}`)
			.with(1, `#...${rows[1]!.slice(4)}`)
			.with(-1, '#'.repeat(11));
		await expect(mazeIn(await pngOf(wide, {wall: 2, corridor: 14, margin: 9}))).rejects.toThrow('1 gap in its border');
	});
});

describe('a grid', () => {
	const lightOnDark = {ink: [255, 255, 255], paper: [0, 0, 0]};
	test.each(
		Object.entries({
			'one pixel a room': {},
			'one pixel a room in a margin': {margin: 3},
			blocks: {wall: 7, margin: 5},
			'blocks with soft edges': {wall: 5.6, margin: 2.3},
			hairlines: {wall: 1, corridor: 9},
			'thin walls': {wall: 2, corridor: 14, margin: 10},
			'thin soft walls': {wall: 2.4, corridor: 11.3, margin: 6.6},
			'walls thicker than its corridors': {wall: 10, corridor: 4},
			'blue walls': {wall: 3, corridor: 9, ink: [0, 0, 255]},
			'transparent floor': {wall: 2, corridor: 8, isClear: true},
			'light pixels': lightOnDark,
			'light blocks': {...lightOnDark, wall: 7},
			'light blocks in a margin': {...lightOnDark, wall: 7, margin: 5},
			'light lines': {...lightOnDark, wall: 2, corridor: 14},
			'light lines in a margin': {...lightOnDark, wall: 2, corridor: 14, margin: 10},
		}),
	)('of %s is read back', async (_, style) => {
		await fc.assert(
			fc.asyncProperty(anyCarved, async rows => {
				expect(drawingOf(await mazeIn(await pngOf(rows, style)))).toBe(ended(rows));
			}),
			seeded(8),
		);
	});

	test.each(
		Object.entries({
			'arrows.png': 54,
			'caption.png': 54,
			'dark-markers.png': 44,
			'dots.png': 52,
			'faint-inner-walls.png': 36,
			'light-on-dark.png': 54,
			'lines.svg': 54,
			'newline-after-end.png': 24,
			'plain.avif': 54,
			'plain.bmp': 54,
			'plain.gif': 54,
			'plain.jpg': 54,
			'plain.tif': 54,
			'plain.webp': 54,
			'screenshot.png': 54,
			'small-2x2.png': 6,
			'small-4x2.png': 14,
			'soft-1px-small.png': 28,
			'stretched.png': 250,
			'tall-blocks.png': 28,
			'thumbnail.png': 102,
			'tiles.png': 12,
			'two-grey-wall-rows.png': 54,
		}),
	)('in %s takes %i steps', async (name, steps) => {
		expect(await solvePicture(fixture(name))).toMatchObject({steps, isGrid: true});
	});

	test('that was blown up is still one', async () => {
		const rows = carvedRows(4, 5, 1);
		const png = await sharp(await pngOf(rows, {wall: 2, corridor: 10, margin: 4}))
			.resize(700, 580, {kernel: 'linear'})
			.toBuffer();
		expect(drawingOf(await mazeIn(png))).toBe(ended(rows));
	});

	test('of blocks needs no border', async () => {
		const blocks = [
			[1, 0],
			[1, 1],
			[3, 1],
			[3, 2],
			[3, 3],
			[1, 3],
		].map(([x, y]) => `<rect x="${20 * x!}" y="${20 * y!}" width="20" height="20" fill="#000" stroke="none"/>`);
		const maze = await mazeIn(await svgOf(blocks.join(''), 100, 80), {start: at(0, 0), goals: [at(3, 4)]});
		expect(drawingOf(maze)).toBe('S#... .#.#. ...#. .#.#G');
	});

	test('keeps a wall of another colour', async () => {
		const walls = '<path d="M20 20V140H100M60 20H140V140M60 20V100M100 140V100"/><path d="M100 100V60" stroke="red"/>';
		expect(drawingOf(await mazeIn(await svgOf(walls))).split(' ')[3]).toBe('#.#.#.#');
	});
});

describe('the ends', () => {
	const style = {wall: 2, corridor: 10, margin: 14};
	const rows = carvedRows(4, 5, 1);
	const closed = rows.with(0, '#'.repeat(11)).with(-1, '#'.repeat(11));
	const endsIn = async (bytes, options?) => {
		const {line} = await solvePicture(bytes, options);
		return [line![0], line!.at(-1)].map(({x, y}) => `${x},${y}`).join(' ');
	};

	test('are asked for by their flags, and taken in pixels or rooms', async () => {
		const png = await pngOf(closed, style);
		await expect(mazeIn(png)).rejects.toThrow(/no gaps.*expected --start-pixel X,Y --goal-pixel X,Y$/);
		await expect(mazeIn(png, {start: at(1, 1)})).rejects.toThrow(/expected --goal-pixel X,Y$/);
		expect(await endsIn(png, {startPixel: {x: 30, y: 23}, goalPixel: {x: 70, y: 55}})).toBe('33,21 69,57');
		expect((await mazeIn(png, {start: at(1, 1), goals: [at(3, 3)]})).start).toBe(12);
	});

	test.each([{wall: 2, corridor: 10}, {wall: 6}, {}])(
		'are not found by taking corridors for walls, with %j',
		async bare => {
			await fc.assert(
				fc.asyncProperty(anyCarved, async open => {
					const wall = '#'.repeat(open[0]!.length);
					await expect(mazeIn(await pngOf(open.with(0, wall).with(-1, wall), bare))).rejects.toThrow('no gaps');
				}),
				seeded(10),
			);
		},
	);

	test('cannot be on a wall or far outside, but may be just outside a gap', async () => {
		const png = await pngOf(rows, style);
		await expect(mazeIn(png, {startPixel: {x: 14, y: 45}})).rejects.toThrow(
			'on a wall; expected a pixel of floor, such as 21,45',
		);
		await expect(mazeIn(png, {startPixel: {x: 500, y: 5}})).rejects.toThrow('outside the maze');
		expect(await endsIn(png, {startPixel: {x: 69, y: 72}})).toBe('69,63 21,15');
	});

	test('are not moved to a gap that they are not in front of', async () => {
		const ends = {startPixel: {x: 10, y: 10}, goalPixel: {x: 225, y: 225}};
		await expect(mazeIn(fixture('dots-beside-loose-strokes.png'), ends)).rejects.toThrow('no maze was found');
		await expect(mazeIn(await pngOf(rows, style), {startPixel: {x: 50, y: 8}})).rejects.toThrow('outside the maze');
	});

	test('may lie inside a ring', async () => {
		const walls = '<path d="M20 20V140H100M60 20H140V140M60 20V100M100 140V60"/><circle cx="40" cy="80" r="9"/>';
		expect((await solvePicture(await svgOf(walls), {startPixel: {x: 40, y: 80}})).steps).toBe(15);
	});

	test('may be gaps that coloured arrows stand in', async () => {
		const arrows =
			'<path d="M40 28l-15-22h30z" fill="#0a0" stroke="none"/><path d="M120 158l-15-22h30z" fill="red" stroke="none"/>';
		const walls = '<path d="M20 20V140H100M60 20H140V140M60 20V100M100 140V60"/>';
		expect((await solvePicture(await svgOf(walls + arrows))).steps).toBe(18);
	});

	test('may be a gap and a mark', async () => {
		const dot = await svgOf('<circle cx="4" cy="4" r="4" fill="#900" stroke="none"/>', 8, 8);
		const png = await sharp(await pngOf(closed.with(0, rows[0]!), style))
			.composite([{input: dot, left: 53, top: 41}])
			.png()
			.toBuffer();
		expect(await endsIn(png)).toBe('21,15 57,45');
	});

	test('may be a gap and a chamber, with the way keeping to the middle of its corridors', async () => {
		const {line} = await solvePicture(fixture('round.png'));
		const radii = line!.map(({x, y}) => Math.hypot(x - 80, y - 80));
		expect(radii[0]).toBeGreaterThan(60);
		expect(radii.at(-1)).toBeLessThan(8);
		// Its rings are about 23, 46 and 69 pixels out.
		const offMiddle = radii.map(radius => Math.min(Math.abs(radius - 34.5), Math.abs(radius - 57.5)));
		expect(offMiddle.filter(off => off < 4).length).toBeGreaterThan(0.65 * radii.length);
	});
});

describe('doubt is a refusal:', () => {
	const rings =
		'<path d="M110 20A80 80 0 1 1 90 20"/><path d="M90 154A55 55 0 1 1 110 154"/><path d="M110 72A30 30 0 1 1 90 72"/>';
	const ends = {startPixel: {x: 100, y: 30}, goalPixel: {x: 100, y: 100}};
	const square = 'M20 20V140H100M60 20H140V140M60 20V100';

	test.each([
		['a ruled table', () => fixture('ruled-table.png'), 'ruled table'],
		[
			'squared paper',
			() => svgOf([20, 50, 80, 110, 140].map(line => `<path d="M20 ${line}H140M${line} 20V140"/>`).join('')),
			'ruled table',
		],
		['walls lost in shrinking', () => fixture('shrunk.png'), 'lost when this picture was shrunk'],
		[
			'a door as narrow as a crack',
			() => fixture('narrow-door.png'),
			/near pixel 3[67]\d,5[89]\d an opening is too narrow/,
		],
		['a floor that could be the walls', () => fixture('dark-floor-black-edge.png'), 'cannot be told from its floor'],
		[
			'a flag besides two marks',
			() => fixture('robot-and-chequered-flag.png'),
			/a figure near pixel 4\d\d,1\d\d.*--goal-pixel/,
		],
		['bridges', () => fixture('bridges.png'), 'with no bridges'],
		['a scribble', () => fixture('scribbles.png'), 'no maze was found'],
		['a blank page', () => svgOf(''), 'all of one shade'],
		['a plain figure', () => svgOf('<circle cx="99" cy="99" r="60" fill="#000"/>'), 'no maze was found'],
		[
			'two mazes',
			() => svgOf(`<path d="${square}"/><path transform="translate(250)" d="${square}"/>`, 420),
			'cropped to one maze',
		],
		[
			'a wall all but rubbed out',
			() => svgOf(`<path d="${square}"/><path d="M60 100V140" stroke="#f5f5f5"/>`),
			/near pixel 60,1(19|20) a wall is too faint/,
		],
	])('%s', async (_, draw, cause) => {
		await expect(mazeIn(await draw())).rejects.toThrow(cause);
	});

	test('a way barred only by something faint, though a firm bar means no way', async () => {
		const barredBy = colour => svgOf(`${rings}<path d="M88 154H112" stroke="${colour}"/>`);
		expect((await solvePicture(await svgOf(rings), ends)).steps).toBeGreaterThan(0);
		expect((await solvePicture(await barredBy('#000'), ends)).steps).toBeUndefined();
		for (const colour of ['#ccc', '#f4f4f4'])
			await expect(mazeIn(await barredBy(colour), ends)).rejects.toThrow('too faint');
	});
});

test('pencil among thick walls is passed over, unless it bars the way', async () => {
	const page = pencil =>
		svgOf(
			`<g transform="rotate(4) translate(30)"><path d="M40 40V400H280M160 40H400V400M160 40V280M280 400V160" stroke-width="30"/>${pencil}</g>`,
			480,
			480,
		);
	const clean = await solvePicture(await page(''));
	expect(clean.steps).toBeGreaterThan(0);
	const withStroke = async path => solvePicture(await page(`<path d="${path}" stroke="#777" stroke-width="4"/>`));
	expect((await withStroke('M50 200l85 20')).steps).toBe(clean.steps);
	await expect(withStroke('M50 200l100 20')).rejects.toThrow('a line that may be a wall lies across the way');
});
