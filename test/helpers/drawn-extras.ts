// What can be drawn on or round a maze besides its walls. Each extra is given the scene, and gives SVG.
import {middleOf, range} from './maze-geometry.js';

function dot({place, pitch, thickness}, point, colour) {
	return `<circle cx="${place(point)[0]}" cy="${place(point)[1]}" r="${0.28 * (pitch - thickness)}" fill="${colour}"/>`;
}

function arrow({place, thickness, ink}, door, cell) {
	const [gap, inner] = [place(middleOf(door.ends)), place(cell)];
	const angle = (Math.atan2(gap[1] - inner[1], gap[0] - inner[0]) * 180) / Math.PI;
	return `<path transform="translate(${gap.join()}) rotate(${angle}) translate(${thickness / 2 + 4})" d="M0 0l9-5v4h14v2h-14v4z" fill="${ink}"/>`;
}

// Strokes stand in for letters, since fonts differ from machine to machine.
function words({width, pick}, y, colour) {
	return `<path d="${range(Math.floor(width / 22))
		.map(at => `M${width / 4 + 11 * at} ${y}${pick(['v12h7', 'h7l-7 12h7', 'v12m0-6h7m0-6v12', 'h7v12h-7z'])}`)
		.join('')}" stroke="${colour}" stroke-width="1.6" fill="none"/>`;
}

function drawnWay({isCut, path, way, doors, pitch, thickness}, colour) {
	return isCut
		? ''
		: path(
				way.flatMap((cell, step) => [middleOf(doors[step].ends), cell]),
				colour,
				0.2 * (pitch - thickness),
			);
}

/** A table of one colour or with a grain, but for a hole where the sheet lies. The light on both is uneven. */
function tableRound({width, height, pick, between}, sheet) {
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
}

/** The corners of a sheet whose margins are in cells. One with a very wide margin runs out of the picture. */
function sheetWith({cells, place}, margins) {
	const [xs, ys] = [0, 1].map(axis => cells.flat().map(corner => corner[axis]));
	const [left, right] = [Math.min(...xs) - margins(), Math.max(...xs) + margins()];
	const [top, bottom] = [Math.min(...ys) - margins(), Math.max(...ys) + margins()];
	return [
		[left, top],
		[right, top],
		[right, bottom],
		[left, bottom],
	].map(place);
}

function flagIn({place, pick, pitch, thickness, paper, ink}, door) {
	const [x, y] = place(middleOf(door.ends));
	const count = pick([4, 5, 6]);
	const size = (pitch - thickness) / count;
	const squares = range(count ** 2).map(index => {
		const [row, col] = [Math.floor(index / count), index % count];
		const corner = `x="${x + size * (col - count / 2)}" y="${y + size * (row - count / 2)}"`;
		return `<rect ${corner} width="${size}" height="${size}" fill="${(row + col) % 2 ? paper : ink}"/>`;
	});
	return squares.join('');
}

export function drawExtra(extra, scene) {
	const {width, height, pitch, thickness, paper, ink, walls, doors, way, path, pick, between} = scene;
	const extras = {
		none: () => '',
		// This one is part of the walls.
		'narrow door': () => '',
		'dark table': () =>
			tableRound(
				scene,
				sheetWith(scene, () => pick([between(0.5, 1.5), between(1, 4), between(1, 4), 12])),
			),
		// The sheet nearly fills the picture, a little askew.
		'sliver of table': () => {
			const inset = () => between(-15, 35);
			return tableRound(scene, [
				[inset(), inset()],
				[width - inset(), inset()],
				[width - inset(), height - inset()],
				[inset(), height - inset()],
			]);
		},
		'cut out on a table': () =>
			dot(scene, way[0], '#2a4') +
			dot(scene, way.at(-1), '#d22') +
			tableRound(
				scene,
				sheetWith(scene, () => thickness / pitch / 2),
			),
		'flag and robot': () =>
			dot(scene, way[0], '#2a4') + dot(scene, way[way.length >> 1], '#d22') + flagIn(scene, doors.at(-1)),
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
		'thin bar': () => path(doors[doors.length >> 1].ends, pick(['#666', '#999', '#c22', '#22c']), 2),
		caption: () => words(scene, 20, ink) + words(scene, height - 34, ink),
		arrows: () => arrow(scene, doors[0], way[0]) + arrow(scene, doors.at(-1), way.at(-1)),
		'clip art': () =>
			`<circle cx="26" cy="26" r="20" fill="#fc2" stroke="${ink}" stroke-width="2"/><path d="M17 30q9 10 18 0M20 18v5M32 18v5" stroke="#000" fill="none"/><path d="M${width - 46} ${height - 8}l18-36 18 36z" fill="#2a4"/>`,
		window: () =>
			`<rect width="${width}" height="24" fill="#445"/>${words(scene, 6, '#fff')}<rect x=".5" y=".5" width="${width - 1}" height="${height - 1}" fill="none" stroke="#445"/>`,
		'way drawn': () => drawnWay(scene, '#e0208a'),
		'way in grey': () => drawnWay(scene, '#777'),
		'way in dashes': () => `<g stroke-dasharray="3 7">${drawnWay(scene, '#d22')}</g>`,
		'walls of three colours': () =>
			walls.map(wall => path(wall.ends, pick(['#c00', '#00c', '#080']), thickness + 2)).join(''),
		shadow: () =>
			`<filter id="soft"><feGaussianBlur stdDeviation="${between(1, 12)}"/></filter><ellipse cx="${width}" cy="${height}" rx="${0.6 * width}" ry="${0.6 * height}" opacity="${between(0.15, 0.6)}" filter="url(#soft)"/>`,
		'dark patch': () =>
			`<filter id="soft"><feGaussianBlur stdDeviation="${between(0, 8)}"/></filter><ellipse cx="${width}" cy="${height}" rx="${between(0.4, 0.6) * width}" ry="${between(0.4, 0.6) * height}" opacity="${between(0.5, 1)}" filter="url(#soft)"/>`,
		watermark: () =>
			`<g opacity="${between(0.1, 0.3)}" transform="translate(0 ${height / 2}) scale(1 3)">${words(scene, -6, ink)}</g>`,
		'hollow walls': () => {
			const hollow = Math.round(between(0.15, 0.5) * pitch);
			const pass = (colour, size) => walls.map(wall => path(wall.ends, colour, size)).join('');
			return pass(ink, hollow + thickness) + pass(paper, Math.max(1, hollow - thickness));
		},
		marks: () => dot(scene, way[0], pick(['#0cc', '#066'])) + dot(scene, way.at(-1), pick(['#f0c', '#806'])),
		'uneven light': () =>
			`<linearGradient id="light" gradientTransform="rotate(${between(0, 60)})"><stop stop-color="#321" stop-opacity="0"/><stop offset="1" stop-color="#321" stop-opacity=".45"/></linearGradient><rect width="${width}" height="${height}" fill="url(#light)"/>`,
	};
	return extras[extra]();
}
