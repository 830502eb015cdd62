// Pictures of mazes whose answers are known from their geometry. Nothing here is shared with the reader.
import sharp from 'sharp';
import {Random} from '../../source/support/random.js';

const range = length => Array.from({length}, (_, index) => index);
const middleOf = points => [0, 1].map(axis => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
const polar = (radius, turns) => [radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns)];

/** Each shape is a list of cells, and a cell is its corners. Corridors are about 1 wide. */
const shapes = {
	square: (rows, cols) =>
		range(rows).flatMap(y =>
			range(cols).map(x => [
				[x, y],
				[x + 1, y],
				[x + 1, y + 1],
				[x, y + 1],
			]),
		),
	hexagonal: (rows, cols) =>
		range(rows).flatMap(row =>
			range(cols).map(col =>
				range(6).map(corner => {
					const [x, y] = polar(0.8, (corner + 0.5) / 6);
					return [x + 0.8 * Math.sqrt(3) * (col + (row % 2) / 2), y + 1.2 * row];
				}),
			),
		),
	triangular: rows =>
		range(rows).flatMap(row =>
			range(2 * row + 1).map(col => {
				const [x, tip, base] = [0.7 * (col - row), 1.21 * (row + (col % 2)), 1.21 * (row + 1 - (col % 2))];
				return [
					[x, tip],
					[x + 0.7, base],
					[x - 0.7, base],
				];
			}),
		),
	round: rings =>
		range(rings).flatMap(ring =>
			range(16).map(part => [
				polar(ring + 2.6, part / 16),
				polar(ring + 3.6, part / 16),
				polar(ring + 3.6, (part + 1) / 16),
				polar(ring + 2.6, (part + 1) / 16),
			]),
		),
};

/** A maze with one way between two gaps, or none if it is cut. */
function carve(cells, random, isCut) {
	const sides = new Map();
	for (const [cell, corners] of cells.entries()) {
		for (const [index, from] of corners.entries()) {
			const ends = [from, corners[(index + 1) % corners.length]];
			const key = middleOf(ends)
				.map(value => Math.round(value * 997 + 0.123))
				.join();
			sides.set(key, {ends, cells: [...(sides.get(key)?.cells ?? []), cell]});
		}
	}
	const all = [...sides.values()];
	const ofCell = cells.map(() => []);
	for (const side of all) for (const cell of side.cells) ofCell[cell].push(side);
	const centre = middleOf(cells.flat());
	const isHub = ({ends}) =>
		cells.isRound && Math.hypot(...middleOf(ends).map((value, axis) => value - centre[axis])) < 3;
	const rim = all.filter(side => side.cells.length === 1 && !isHub(side));
	const entrance = rim[random.below(rim.length)];
	const awayOf = ({ends}) => Math.hypot(...middleOf(ends).map((value, axis) => value - middleOf(entrance.ends)[axis]));
	const far = rim.toSorted((a, b) => awayOf(b) - awayOf(a));
	const exit = far[random.below(Math.ceil(rim.length / 3))];

	const doorInto = new Map([[entrance.cells[0], entrance]]);
	for (const stack = [entrance.cells[0]]; stack.length > 0;) {
		const doors = ofCell[stack.at(-1)].filter(side => side.cells.some(cell => !doorInto.has(cell)));
		if (doors.length === 0) stack.pop();
		else {
			const door = doors[random.below(doors.length)];
			stack.push(door.cells.find(cell => !doorInto.has(cell)));
			doorInto.set(stack.at(-1), door);
		}
	}
	const [doors, way] = [[exit], []];
	for (let cell = exit.cells[0]; cell !== undefined; cell = doors[0].cells.find(other => other !== cell)) {
		way.unshift(cell);
		doors.unshift(doorInto.get(cell));
	}
	const open = new Set([...doorInto.values(), exit]);
	if (isCut) open.delete(doors[doors.length >> 1]);
	const walls = all.filter(side => !open.has(side));
	return {walls, doors, way: way.map(cell => middleOf(cells[cell])), wayCells: way};
}

/**
 * Opens a narrow door in the wall that cuts most off the way, so that the shortest way goes through it.
 * A maze with no such wall is left as it is.
 */
function withNarrowDoor(maze, share) {
	const stepsOf = wall => wall.cells.map(cell => maze.wayCells.indexOf(cell));
	const savingOf = wall => Math.abs(stepsOf(wall)[0] - stepsOf(wall)[1]);
	const besideWay = maze.walls.filter(wall => wall.cells.length === 2 && !stepsOf(wall).includes(-1));
	const [wall] = besideWay.toSorted((a, b) => savingOf(b) - savingOf(a));
	if (wall === undefined || savingOf(wall) < 7) return maze;

	const [from, to] = wall.ends;
	const along = part => from.map((value, axis) => value + part * (to[axis] - value));
	const door = {...wall, ends: [along(0.5 - share / 2), along(0.5 + share / 2)]};
	const posts = [
		{...wall, ends: [from, door.ends[0]]},
		{...wall, ends: [door.ends[1], to]},
	];
	const [before, after] = stepsOf(wall).toSorted((a, b) => a - b);
	return {
		walls: [...maze.walls.filter(other => other !== wall), ...posts],
		doors: [...maze.doors.slice(0, before + 1), door, ...maze.doors.slice(after + 1)],
		way: [...maze.way.slice(0, before + 1), ...maze.way.slice(after)],
	};
}

export const looks = ['thin', 'thick', 'blocks', 'faint', 'coloured', 'light on dark'];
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

/** Everything about one picture follows from its seed. */
export async function drawnMaze(seed, choices = {}) {
	const random = new Random(seed);
	const between = (low, high) => low + ((high - low) * random.below(1000)) / 1000;
	const pick = list => list[random.below(list.length)];
	const style = {
		layout: pick(layouts),
		look: pick(looks),
		extra: pick(extras),
		damage: pick(damages),
		isCut: random.below(8) === 0,
		...choices,
	};
	const {layout, look, extra, damage, isCut} = style;
	const isGrid = layout === 'grid';
	const least = isGrid ? (isCut ? 3 : 2) : layout === 'triangular' ? 6 : 4;
	const [rows, cols] = [least + random.below(layout === 'round' ? 2 : 9), least + random.below(11)];
	const cells = Object.assign((shapes[layout] ?? shapes.square)(rows, cols), {isRound: layout === 'round'});
	const carved = carve(cells, random, isCut);
	const hasNarrowDoor = extra === 'narrow door' && !isCut;
	const {walls, doors, way} = hasNarrowDoor ? withNarrowDoor(carved, between(0.2, 0.55)) : carved;

	// A camera gives a corridor more pixels than a drawing program does.
	const isLarge = hasNarrowDoor || ['flag and robot', 'pencil', 'thin bar'].includes(extra);
	const pitch = between(isGrid ? 10 : 18, 30) * (isLarge ? 2.5 : 1);
	const thickShare = look === 'blocks' && isGrid ? 0.5 : between(0.2, isGrid ? 0.4 : 0.28);
	const thickness = ['thick', 'blocks'].includes(look) ? pitch * thickShare : between(1, 2.5);
	const turn = ['tilted', 'photographed'].includes(layout) ? between(0.02, 0.7) * pick([1, -1]) : 0;
	const [lean, wobble] = [layout === 'photographed' ? between(0.005, 0.02) : 0, layout === 'hand-drawn' ? 0.11 : 0];
	const bend = ([x, y]) => {
		const [across, down] = [x + wobble * Math.sin(2.3 * y + 1.1 * x), y + wobble * Math.sin(1.9 * x - 0.7 * y)];
		const size = pitch / (1 + lean * y);
		return [
			size * (across * Math.cos(turn) - down * Math.sin(turn)),
			size * (across * Math.sin(turn) + down * Math.cos(turn)),
		];
	};
	const corners = cells.flat().map(bend);
	const isOnTable = extra.includes('table') && extra !== 'sliver of table';
	const margin = ['none', 'way drawn', 'marks', 'uneven light'].includes(extra)
		? between(thickness / 2, 30)
		: between(62, 80) * (isOnTable ? between(1, 3) : 1);
	const [low, high] = [Math.min, Math.max].map(most => [0, 1].map(axis => most(...corners.map(point => point[axis]))));
	const [width, height] = [0, 1].map(axis => Math.ceil(high[axis] - low[axis] + 2 * margin));
	const place = point => bend(point).map((value, axis) => value - low[axis] + margin);

	const [paper, ink] =
		look === 'light on dark'
			? ['#14141c', '#eee']
			: ['#fff', look === 'coloured' ? pick(['#1030c0', '#803010', '#087020']) : '#000'];
	const pale = pick(['#777', '#999', '#bbb']);
	const path = (points, colour, size) =>
		`<path d="M${points.map(place).join('L')}" stroke="${colour}" stroke-width="${size}" fill="none" stroke-linecap="${layout in shapes ? 'round' : 'square'}"/>`;
	const dot = (point, colour) =>
		`<circle cx="${place(point)[0]}" cy="${place(point)[1]}" r="${0.28 * (pitch - thickness)}" fill="${colour}"/>`;
	const arrow = (door, cell) => {
		const [gap, inner] = [place(middleOf(door.ends)), place(cell)];
		const angle = (Math.atan2(gap[1] - inner[1], gap[0] - inner[0]) * 180) / Math.PI;
		return `<path transform="translate(${gap.join()}) rotate(${angle}) translate(${thickness / 2 + 4})" d="M0 0l9-5v4h14v2h-14v4z" fill="${ink}"/>`;
	};
	// Strokes stand in for letters, since fonts differ from machine to machine.
	const words = (y, colour) =>
		`<path d="${range(Math.floor(width / 22))
			.map(at => `M${width / 4 + 11 * at} ${y}${pick(['v12h7', 'h7l-7 12h7', 'v12m0-6h7m0-6v12', 'h7v12h-7z'])}`)
			.join('')}" stroke="${colour}" stroke-width="1.6" fill="none"/>`;
	const drawnWay = colour =>
		isCut
			? ''
			: path(
					way.flatMap((cell, step) => [middleOf(doors[step].ends), cell]),
					colour,
					0.2 * (pitch - thickness),
				);
	const marks = () => dot(way[0], '#2a4') + dot(way.at(-1), '#d22');
	/** A table of one colour or with a grain, but for a hole where the sheet lies. The light on both is uneven. */
	const tableRound = sheet => {
		const colour = pick(['#111', '#2a2a2e', '#555', '#4a2c14', '#8a5a30', '#1c3a5e']);
		const grain = range(pick([0, 60])).map(() => {
			const line = `M0 ${between(0, height)}l${width} ${between(-20, 20)}`;
			return `<path d="${line}" stroke="${pick(['#000', '#c96'])}" stroke-width="${between(1, 6)}" opacity=".25"/>`;
		});
		const outline = `M0 0H${width}V${height}H0zM${sheet.join('L')}z`;
		// A glint, or something white on the table, is brighter than the paper.
		const glint = `<circle cx="${between(0, width)}" cy="12" r="${pick([0, 0, 10])}" fill="#fff" clip-path="url(#table)"/>`;
		return `<clipPath id="table"><path d="${outline}" clip-rule="evenodd"/></clipPath>
			<g clip-path="url(#table)"><rect width="100%" height="100%" fill="${colour}"/>${grain.join('')}</g>
			<linearGradient id="dim"><stop stop-color="#321" stop-opacity="${between(0.05, 0.3)}"/><stop offset="1" stop-color="#321" stop-opacity="${between(0.05, 0.35)}"/></linearGradient>
			<rect width="100%" height="100%" fill="url(#dim)"/>${glint}`;
	};
	/** The corners of a sheet whose margins are in cells. One with a very wide margin runs out of the picture. */
	const sheetWith = margins => {
		const [xs, ys] = [0, 1].map(axis => cells.flat().map(corner => corner[axis]));
		const [left, right] = [Math.min(...xs) - margins(), Math.max(...xs) + margins()];
		const [top, bottom] = [Math.min(...ys) - margins(), Math.max(...ys) + margins()];
		return [
			[left, top],
			[right, top],
			[right, bottom],
			[left, bottom],
		].map(place);
	};
	const flagIn = door => {
		const [x, y] = place(middleOf(door.ends));
		const count = pick([4, 5, 6]);
		const size = (pitch - thickness) / count;
		const squares = range(count ** 2).map(index => {
			const [row, col] = [Math.floor(index / count), index % count];
			const corner = `x="${x + size * (col - count / 2)}" y="${y + size * (row - count / 2)}"`;
			return `<rect ${corner} width="${size}" height="${size}" fill="${(row + col) % 2 ? paper : ink}"/>`;
		});
		return squares.join('');
	};
	const barredDoor = doors[doors.length >> 1];
	const added = {
		'dark table': () => tableRound(sheetWith(() => pick([between(0.5, 1.5), between(1, 4), between(1, 4), 12]))),
		// The sheet nearly fills the picture, a little askew.
		'sliver of table': () => {
			const inset = () => between(-15, 35);
			return tableRound([
				[inset(), inset()],
				[width - inset(), inset()],
				[width - inset(), height - inset()],
				[inset(), height - inset()],
			]);
		},
		'cut out on a table': () => marks() + tableRound(sheetWith(() => thickness / pitch / 2)),
		'flag and robot': () => dot(way[0], '#2a4') + dot(way[way.length >> 1], '#d22') + flagIn(doors.at(-1)),
		'black edge': () => `<path d="M0 0H${width}V${height}" fill="none" stroke="#000" stroke-width="${between(2, 8)}"/>`,
		pencil: () =>
			range(6)
				.map(() => pick(way))
				.map(([x, y]) => [
					[x - 0.1, y + 0.15],
					[x, y - 0.15],
					[x + 0.1, y + 0.15],
				])
				.map(letter => path(letter, '#777', 1.5))
				.join(''),
		// It is a wall that the other walls dwarf, so the maze is as good as cut.
		'thin bar': () => path(barredDoor.ends, pick(['#666', '#999', '#c22', '#22c']), 2),
		caption: () => words(20, ink) + words(height - 34, ink),
		arrows: () => arrow(doors[0], way[0]) + arrow(doors.at(-1), way.at(-1)),
		'clip art': () =>
			`<circle cx="26" cy="26" r="20" fill="#fc2" stroke="${ink}" stroke-width="2"/><path d="M17 30q9 10 18 0M20 18v5M32 18v5" stroke="#000" fill="none"/><path d="M${width - 46} ${height - 8}l18-36 18 36z" fill="#2a4"/>`,
		window: () =>
			`<rect width="${width}" height="24" fill="#445"/>${words(6, '#fff')}<rect x=".5" y=".5" width="${width - 1}" height="${height - 1}" fill="none" stroke="#445"/>`,
		'way drawn': () => drawnWay('#e0208a'),
		// These are drawn only when they are asked for.
		'way in grey': () => drawnWay('#777'),
		'way in dashes': () => `<g stroke-dasharray="3 7">${drawnWay('#d22')}</g>`,
		'walls of three colours': () =>
			walls.map(wall => path(wall.ends, pick(['#c00', '#00c', '#080']), thickness + 2)).join(''),
		shadow: () =>
			`<filter id="soft"><feGaussianBlur stdDeviation="${between(1, 12)}"/></filter><ellipse cx="${width}" cy="${height}" rx="${0.6 * width}" ry="${0.6 * height}" opacity="${between(0.15, 0.6)}" filter="url(#soft)"/>`,
		'dark patch': () =>
			`<filter id="soft"><feGaussianBlur stdDeviation="${between(0, 8)}"/></filter><ellipse cx="${width}" cy="${height}" rx="${between(0.4, 0.6) * width}" ry="${between(0.4, 0.6) * height}" opacity="${between(0.5, 1)}" filter="url(#soft)"/>`,
		watermark: () =>
			`<g opacity="${between(0.1, 0.3)}" transform="translate(0 ${height / 2}) scale(1 3)">${words(-6, ink)}</g>`,
		'hollow walls': () => {
			const hollow = Math.round(between(0.15, 0.5) * pitch);
			const pass = (colour, size) => walls.map(wall => path(wall.ends, colour, size)).join('');
			return pass(ink, hollow + thickness) + pass(paper, Math.max(1, hollow - thickness));
		},
		marks: () => dot(way[0], pick(['#0cc', '#066'])) + dot(way.at(-1), pick(['#f0c', '#806'])),
		'uneven light': () =>
			`<linearGradient id="light" gradientTransform="rotate(${between(0, 60)})"><stop stop-color="#321" stop-opacity="0"/><stop offset="1" stop-color="#321" stop-opacity=".45"/></linearGradient><rect width="${width}" height="${height}" fill="url(#light)"/>`,
	}[extra];
	const isPale = wall => look === 'faint' && wall.cells.length === 2;
	const strokes = walls
		.toSorted((a, b) => Number(isPale(b)) - Number(isPale(a)))
		.map(wall => path(wall.ends, isPale(wall) ? pale : ink, thickness));
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${paper}"/>${strokes.join('')}${added?.() ?? ''}</svg>`;

	const shrink =
		damage === 'shrunk' ? Math.max(between(0.4, 0.9), Math.min(0.9, (isGrid ? 5 : 10) / (pitch - thickness))) : 1;
	const size = [
		Math.round(width * shrink * (damage === 'stretched' ? between(1.15, isGrid ? 2.2 : 1.4) : 1)),
		Math.round(height * shrink),
	];
	const drawn = await sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer();
	const image = sharp(drawn, {raw: {width, height, channels: 3}}).resize(size[0], size[1], {
		fit: 'fill',
		kernel: pick(['linear', 'cubic', 'lanczos3']),
	});
	if (damage === 'blurred') image.blur(between(0.5, 1.1));
	if (damage === 'jpeg' || damage === 'webp') image.toFormat(damage, {quality: 60 + random.below(35)});
	else if (damage === 'jpeg 60') image.jpeg({quality: 60});
	else image.png({compressionLevel: 1});
	const bytes = await image.toBuffer();

	const inPixels = ({ends}) =>
		ends.map(end => place(end).map((value, axis) => (value * size[axis]) / [width, height][axis] - 0.5));
	const hasMarks = extra === 'marks' || extra === 'cut out on a table';
	return {
		style: extra === 'thin bar' ? {...style, isCut: true} : style,
		bytes,
		walls: walls.map(inPixels),
		/** The doors of the one way. Where a gap is at a corner, its first cell is as much outside as in. */
		doors: doors.slice(2, -2).map(inPixels),
		/** The gaps that the way must end in. Only on a grid is it plain where in the outline they are. */
		gaps: isGrid && !hasMarks && extra !== 'flag and robot' ? [doors[0], doors.at(-1)].map(inPixels) : [],
		/** From mark to mark, or from gap to gap. */
		steps: isGrid && !hasNarrowDoor && extra !== 'flag and robot' ? 2 * way.length - (hasMarks ? 2 : 0) : undefined,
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
