// Pictures of mazes whose answers are known from their geometry. Nothing here is shared with the reader.
import sharp from 'sharp';
import {Random} from '../../source/support/random.js';
import {drawExtra} from './drawn-extras.js';
import {carve, shapes, withNarrowDoor} from './maze-geometry.js';

export const looks = ['thin', 'thick', 'blocks', 'faint', 'coloured', 'light on dark'];
/** The others in `drawn-extras.ts` are drawn only when they are asked for. */
export const extras = ['none', 'caption', 'arrows', 'clip art', 'window', 'way drawn', 'marks', 'uneven light'];
export const damages = ['none', 'shrunk', 'stretched', 'blurred', 'jpeg', 'webp'];
export const layouts = [
	'grid',
	'grid',
	'grid',
	'grid',
	'tilted',
	'hand-drawn',
	'photographed',
	'hexagonal',
	'triangular',
	'round',
];

function diceOf(seed) {
	const random = new Random(seed);
	return {
		random,
		between: (low, high) => low + ((high - low) * random.below(1000)) / 1000,
		pick: list => list[random.below(list.length)],
	};
}

/** Everything about one picture follows from its seed. */
export async function drawnMaze(seed, choices = {}) {
	const dice = diceOf(seed);
	const style = {
		layout: dice.pick(layouts),
		look: dice.pick(looks),
		extra: dice.pick(extras),
		damage: dice.pick(damages),
		isCut: dice.random.below(8) === 0,
		...choices,
	};
	const maze = mazeFor(style, dice);
	const page = pageFor(style, maze.cells, dice);
	const svg = drawingOf(style, maze, page, dice);
	const {bytes, size} = await damaged(svg, style, page, dice);
	return {bytes, ...truthOf(style, maze, page, size)};
}

function fewestCells({layout, isCut}) {
	if (layout === 'grid') return isCut ? 3 : 2;
	return layout === 'triangular' ? 6 : 4;
}

function mazeFor(style, {random, between}) {
	const {layout, extra, isCut} = style;
	const rows = fewestCells(style) + random.below(layout === 'round' ? 2 : 9);
	const cols = fewestCells(style) + random.below(11);
	const cells = Object.assign((shapes[layout] ?? shapes.square)(rows, cols), {isRound: layout === 'round'});
	const carved = carve(cells, random, isCut);
	const hasNarrowDoor = extra === 'narrow door' && !isCut;
	return {cells, ...(hasNarrowDoor ? withNarrowDoor(carved, between(0.2, 0.55)) : carved)};
}

/** In pixels: the distance from one wall to the next, and the thickness of one. */
function widthsFor({layout, look, extra}, {between}) {
	const isGrid = layout === 'grid';
	// These need more pixels to a corridor, as a camera gives.
	const isLarge = ['narrow door', 'flag and robot', 'pencil', 'thin bar'].includes(extra);
	const pitch = between(isGrid ? 10 : 18, 30) * (isLarge ? 2.5 : 1);
	const thickShare = look === 'blocks' && isGrid ? 0.5 : between(0.2, isGrid ? 0.4 : 0.28);
	const thickness = ['thick', 'blocks'].includes(look) ? pitch * thickShare : between(1, 2.5);
	return {pitch, thickness};
}

function marginFor({extra}, thickness, {between}) {
	if (['none', 'way drawn', 'marks', 'uneven light'].includes(extra)) return between(thickness / 2, 30);
	if (['dark table', 'cut out on a table'].includes(extra)) return between(62, 80) * between(1, 3);
	return between(62, 80);
}

/** The size of the picture, and `place`, which gives the pixel for a point of the maze. */
function pageFor(style, cells, dice) {
	const {layout} = style;
	const {between, pick} = dice;
	const {pitch, thickness} = widthsFor(style, dice);
	const turn = ['tilted', 'photographed'].includes(layout) ? between(0.02, 0.7) * pick([1, -1]) : 0;
	const lean = layout === 'photographed' ? between(0.005, 0.02) : 0;
	const wobble = layout === 'hand-drawn' ? 0.11 : 0;
	const bend = ([x, y]) => {
		const across = x + wobble * Math.sin(2.3 * y + 1.1 * x);
		const down = y + wobble * Math.sin(1.9 * x - 0.7 * y);
		const size = pitch / (1 + lean * y);
		return [
			size * (across * Math.cos(turn) - down * Math.sin(turn)),
			size * (across * Math.sin(turn) + down * Math.cos(turn)),
		];
	};

	const corners = cells.flat().map(bend);
	const margin = marginFor(style, thickness, dice);
	const low = [0, 1].map(axis => Math.min(...corners.map(point => point[axis])));
	const high = [0, 1].map(axis => Math.max(...corners.map(point => point[axis])));
	const [width, height] = [0, 1].map(axis => Math.ceil(high[axis] - low[axis] + 2 * margin));
	const place = point => bend(point).map((value, axis) => value - low[axis] + margin);
	return {pitch, thickness, width, height, place};
}

function coloursFor({look}, {pick}) {
	if (look === 'light on dark') return {paper: '#14141c', ink: '#eee'};
	return {paper: '#fff', ink: look === 'coloured' ? pick(['#1030c0', '#803010', '#087020']) : '#000'};
}

function drawingOf(style, maze, page, dice) {
	const {width, height, thickness, place} = page;
	const {paper, ink} = coloursFor(style, dice);
	const pale = dice.pick(['#777', '#999', '#bbb']);
	const cap = style.layout in shapes ? 'round' : 'square';
	const path = (points, colour, size) =>
		`<path d="M${points.map(place).join('L')}" stroke="${colour}" stroke-width="${size}" fill="none" stroke-linecap="${cap}"/>`;

	const isPale = wall => style.look === 'faint' && wall.cells.length === 2;
	const paleFirst = [...maze.walls.filter(isPale), ...maze.walls.filter(wall => !isPale(wall))];
	const strokes = paleFirst.map(wall => path(wall.ends, isPale(wall) ? pale : ink, thickness));
	const extra = drawExtra(style.extra, {...maze, ...page, ...dice, paper, ink, path, isCut: style.isCut});
	return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${paper}"/>${strokes.join('')}${extra}</svg>`;
}

async function damaged(svg, {layout, damage}, {width, height, pitch, thickness}, {random, between, pick}) {
	const isGrid = layout === 'grid';
	const leastShrink = Math.min(0.9, (isGrid ? 5 : 10) / (pitch - thickness));
	const shrink = damage === 'shrunk' ? Math.max(between(0.4, 0.9), leastShrink) : 1;
	const mostStretch = isGrid ? 2.2 : 1.4;
	const stretch = damage === 'stretched' ? between(1.15, mostStretch) : 1;
	const size = [Math.round(width * shrink * stretch), Math.round(height * shrink)];

	const drawn = await sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer();
	const kernel = pick(['linear', 'cubic', 'lanczos3']);
	const image = sharp(drawn, {raw: {width, height, channels: 3}}).resize(size[0], size[1], {fit: 'fill', kernel});
	if (damage === 'blurred') image.blur(between(0.5, 1.1));
	if (damage === 'jpeg' || damage === 'webp') image.toFormat(damage, {quality: 60 + random.below(35)});
	else image.png({compressionLevel: 1});
	return {bytes: await image.toBuffer(), size};
}

/** What a right answer is held to. `size` is that of the picture once it is damaged. */
function truthOf(style, {walls, doors, way}, {width, height, place}, size) {
	const inPixels = ({ends}) =>
		ends.map(end => place(end).map((value, axis) => (value * size[axis]) / [width, height][axis] - 0.5));
	const hasMarks = ['marks', 'cut out on a table'].includes(style.extra);
	const isPlainGrid = style.layout === 'grid' && !['narrow door', 'flag and robot'].includes(style.extra);
	const stepsInGaps = hasMarks ? 0 : 2;
	return {
		// A thin bar is a wall like any other.
		style: style.extra === 'thin bar' ? {...style, isCut: true} : style,
		walls: walls.map(inPixels),
		/** The doors of the one way. Where a gap is at a corner, its first cell is as much outside as in. */
		doors: doors.slice(2, -2).map(inPixels),
		/** The gaps that the way must end in. Only on a grid is it plain where in the outline they are. */
		gaps: isPlainGrid && !hasMarks ? [doors[0], doors.at(-1)].map(inPixels) : [],
		/** From mark to mark, or from gap to gap. */
		steps: isPlainGrid ? 2 * (way.length - 1) + stepsInGaps : undefined,
	};
}

const sideOf = ([ax, ay], [bx, by], [x, y]) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));

export const crosses = (line, [from, to]) =>
	line.slice(1).some(({x, y}, index) => {
		const [a, b] = [
			[line[index].x, line[index].y],
			[x, y],
		];
		return sideOf(a, b, from) !== sideOf(a, b, to) && sideOf(from, to, a) !== sideOf(from, to, b);
	});
