// Seeded pictures that are not mazes of plain walls. Each says which answers would be true of it.
import sharp from 'sharp';
import {Random} from '../../source/support/random.js';
import {carvedRows} from './drawings.js';

const range = length => Array.from({length}, (_, index) => index);

function pngOf(width, height, shapes) {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
		<rect width="100%" height="100%" fill="#fff"/>${shapes.join('')}</svg>`;
	return sharp(Buffer.from(svg)).png({compressionLevel: 1}).toBuffer();
}

function strokes(random, count, size, thickness) {
	return range(count).map(() => {
		const reach = size / (2 + random.below(4));
		const turn = () => `${random.below((2 * reach) | 0) - reach} ${random.below((2 * reach) | 0) - reach}`;
		const start = `${size / 5 + random.below(0.6 * size)} ${size / 5 + random.below(0.6 * size)}`;
		const turns = range(1 + random.below(4)).map(turn);
		return `<path d="M${start}l${turns.join(' ')}" fill="none" stroke="#000" stroke-width="${thickness}"/>`;
	});
}

/** No maze at all, so any answer is wrong. */
async function scribble(random) {
	return {bytes: await pngOf(400, 400, strokes(random, 2 + random.below(7), 400, 1 + random.below(4)))};
}

/** Strokes with no border, and ends in two corners. A way must go from the one pixel to the other. */
async function looseStrokes(random) {
	const bytes = await pngOf(300, 300, strokes(random, 4 + random.below(5), 300, 4));
	const options = {startPixel: {x: 10, y: 10}, goalPixel: {x: 289, y: 289}};
	const isAt = (point, pixel) => Math.hypot(point.x - pixel.x, point.y - pixel.y) < 40;
	return {
		bytes,
		options,
		isRight: ({line}) => isAt(line[0], options.startPixel) && isAt(line.at(-1), options.goalPixel),
	};
}

/** Outlined corridors, of which the only one from the start to the goal goes under a bridge. */
async function bridges(random) {
	const size = 5 + random.below(5);
	const rows = carvedRows(size, size, random.below(9999));
	const pitch = 15 + random.below(12);
	const width = pitch * [1, 1.2, 1.4, 1.6][random.below(4)]!;
	const at = index => 20 + index * pitch;
	const links: string[] = [];
	for (const row of range(2 * size - 1).map(index => index + 1)) {
		for (const col of range(2 * size - 1).map(index => index + 1)) {
			if (rows[row]![col] === '#' || row % 2 === col % 2) continue;
			links.push(row % 2 ? `M${at(col - 1)} ${at(row)}h${2 * pitch}` : `M${at(col)} ${at(row - 1)}v${2 * pitch}`);
		}
	}
	const outlined = (path, cap) =>
		`<path d="${path}" stroke="#000" stroke-width="${width + 2}" stroke-linecap="${cap}"/>
		<path d="${path}" stroke="#fff" stroke-width="${width - 2}" stroke-linecap="${cap}"/>`;
	const middleRow = 2 * (size >> 1) + 1;
	const bridge = outlined(`M${at(0)} ${at(middleRow)}H${at(2 * size)}`, 'square');
	const dot = (index, colour) => `<circle cx="${at(index)}" cy="${at(index)}" r="${width / 4}" fill="${colour}"/>`;
	const shapes = [outlined(links.join(''), 'square'), bridge, dot(1, '#0b0'), dot(2 * size - 1, '#e00')];
	return {bytes: await pngOf(at(2 * size) + 30, at(2 * size) + 30, shapes), isRight: () => true};
}

/** Squares of one size, coloured by `colourAt`. The true way has as many steps as the rooms give. */
function squares(rows, size, inset, colourAt) {
	return rows.flatMap((line, row) =>
		range(line.length).map(col => {
			const corner = `x="${col * size + inset}" y="${row * size + inset}"`;
			return `<rect ${corner} width="${size - 2 * inset}" height="${size - 2 * inset}" fill="${colourAt(row, col)}"/>`;
		}),
	);
}

function stepsBetween(rows, start, goal) {
	const steps = new Map([[start.join(), 0]]);
	for (const [place, count] of steps) {
		const [row, col] = place.split(',').map(Number) as [number, number];
		const besides = [`${row - 1},${col}`, `${row + 1},${col}`, `${row},${col - 1}`, `${row},${col + 1}`];
		for (const next of besides) {
			const [nextRow, nextCol] = next.split(',');
			if (rows[nextRow!]?.[nextCol!] === '.' && !steps.has(next)) steps.set(next, count + 1);
		}
	}
	return steps.get(goal.join());
}

/** A program's screenshot of tiles, with what its search explored in several colours. */
async function exploredTiles(random) {
	const open = carvedRows(3 + random.below(5), 3 + random.below(5), random.below(9999));
	const wall = '#'.repeat(open[0]!.length);
	const rows = open.with(0, wall).with(-1, wall);
	const size = 16 + random.below(30);
	const colours = ['#d46155', '#dceb71', '#edf0fc', '#7fb2f0'];
	const first = random.below(4);
	const colourAt = (row, col) => {
		if (rows[row]![col] === '#') return '#282828';
		return colours[(first + Math.floor(row / 5) + 2 * Math.floor(col / 6)) % 4];
	};
	const shapes = ['<rect width="100%" height="100%"/>', ...squares(rows, size, 1, colourAt)];
	const goal = [rows.length - 2, wall.length - 2] as const;
	const pixelOf = (row, col) => ({x: Math.floor((col + 0.5) * size), y: Math.floor((row + 0.5) * size)});
	return {
		bytes: await pngOf(wall.length * size, rows.length * size, shapes),
		options: {startPixel: pixelOf(1, 1), goalPixel: pixelOf(...goal)},
		isRight: ({steps}) => steps === stepsBetween(rows, [1, 1], goal),
	};
}

/** A game's screenshot: light blocks on a dark floor, with dark lines along some of its edges. */
async function darkFloor(random) {
	const rows = carvedRows(5 + random.below(8), 5 + random.below(12), random.below(9999));
	const size = 8 + random.below(12);
	const [wall, floor] = [
		['#a67f78', '#571a10'],
		['#ccc', '#333'],
		['#8ab', '#123'],
	][random.below(3)]!;
	const [width, height] = [rows[0]!.length * size, rows.length * size];
	const edge = 1 + random.below(5);
	const [right, below] = [edge * random.below(2), edge + size * random.below(3)];
	const shapes = [
		'<rect width="100%" height="100%"/>',
		`<rect width="${width}" height="${height + below - edge}" fill="${floor}"/>`,
		...squares(rows, size, 0, (row, col) => (rows[row]![col] === '#' ? wall : floor)),
		`<rect y="${height}" width="${width}" height="${below - edge}" fill="${[wall, floor][random.below(2)]}"/>`,
		`<rect width="${width}" height="${random.below(3)}" fill="${floor}"/>`,
	];
	const isOnFloor = ({x, y}) => rows[Math.floor(y / size)]?.[Math.floor(x / size)] !== '#';
	return {bytes: await pngOf(width + right, height + below, shapes), isRight: ({line}) => line.every(isOnFloor)};
}

/** A plain grid as a program draws it, with edges on whole pixels, saved as a poor JPEG. */
async function poorJpeg(random) {
	const rows = carvedRows(4 + random.below(9), 4 + random.below(9), random.below(9999));
	const wall = 1 + random.below(4);
	const corridor = 6 + random.below(20);
	const margin = random.below(12);
	const edgeOf = index => margin + Math.ceil(index / 2) * wall + Math.floor(index / 2) * corridor;
	const walls = rows.flatMap((line, row) =>
		[...line.matchAll(/#/g)].map(({index: col}) => {
			const outline = `M${edgeOf(col)} ${edgeOf(row)}H${edgeOf(col + 1)}V${edgeOf(row + 1)}H${edgeOf(col)}z`;
			return `<path d="${outline}"/>`;
		}),
	);
	const cols = rows[0]!.length;
	const png = await pngOf(edgeOf(cols) + margin, edgeOf(rows.length) + margin, walls);
	const trueSteps = stepsBetween(rows, [0, 1], [rows.length - 1, cols - 2]);
	return {
		bytes: await sharp(png).jpeg({quality: 60}).toBuffer(),
		isRight: ({steps, isGrid}) => isGrid && steps === trueSteps,
	};
}

const kinds = {
	'poor jpeg': poorJpeg,
	scribble,
	'loose strokes': looseStrokes,
	bridges,
	'explored tiles': exploredTiles,
	'dark floor': darkFloor,
};

export const oddKinds = Object.keys(kinds);

/** Each of these has a way or is no maze, so "Solution not found" is never true of it. */
export const oddPicture = (seed, kind) => kinds[kind](new Random(seed));
