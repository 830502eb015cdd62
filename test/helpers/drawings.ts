// One maze, written in each of the ways that people write them.
import fc from 'fast-check';
import sharp from 'sharp';
import {generate} from '../../source/generate/labyrinth/labyrinth.js';
import {finish} from '../../source/support/task.js';
import {drawingOf} from './formats.js';

/** The rows of a carved maze of `#` and `.`, with a gap at its top left and another at its bottom right. */
export function carvedRows(down, across, seed) {
	const {maze} = finish(generate({rows: 2 * down + 1, cols: 2 * across + 1, seed, braid: 20}));
	const rows = drawingOf(maze).replaceAll(/[SG]/g, '.').split(' ');
	return rows.with(0, `#.${rows[0]!.slice(2)}`).with(-1, `${rows.at(-1)!.slice(0, -2)}.#`);
}

export const anyCarved = fc
	.tuple(fc.integer({min: 3, max: 8}), fc.integer({min: 3, max: 10}), fc.nat(9999))
	.map(each => carvedRows(...each));

/** With S and G in the gaps, as `drawingOf` gives a maze. */
export const ended = rows => rows.join(' ').replace('.', 'S').replace(/\.#$/, 'G#');

const isWall = (rows, row, col) => rows[row]?.[col] === '#';
const evens = list => [...list.keys()].filter(index => index % 2 === 0);

export function boxDrawing(rows, width, isCompact) {
	const glyphAt = (row, col) => {
		if (row % 2 === 1) return col % 2 === 1 ? ' '.repeat(width) : isWall(rows, row, col) ? '│' : ' ';
		if (col % 2 === 1) return (isWall(rows, row, col) ? '─' : ' ').repeat(width);
		const arms = [
			[row - 1, col],
			[row + 1, col],
			[row, col - 1],
			[row, col + 1],
		];
		return ' ╵╷│╴┘┐┤╶└┌├─┴┬┼'[arms.reduce((bits, [y, x], bit) => bits + (Number(isWall(rows, y, x)) << bit), 0)];
	};
	return (isCompact ? evens(rows) : [...rows.keys()])
		.map(row => rows[row].replaceAll(/./g, (_, col) => glyphAt(row, col)).trimEnd())
		.join('\n');
}

export const underscores = (rows, width) =>
	evens(rows)
		.map(row =>
			rows[row]
				.replaceAll(/./g, (_, col) =>
					col % 2 === 1 ? (isWall(rows, row, col) ? '_' : ' ').repeat(width) : isWall(rows, row - 1, col) ? '|' : ' ',
				)
				.trimEnd(),
		)
		.join('\n');

export function hexWalls(rows) {
	const digitAt = (row, col) =>
		[
			[row - 1, col],
			[row, col + 1],
			[row + 1, col],
			[row, col - 1],
		]
			.reduce((bits, [y, x], bit) => bits + (Number(isWall(rows, y, x)) << bit), 0)
			.toString(16)
			.toUpperCase();
	return evens(rows)
		.slice(1)
		.map(row =>
			evens(rows[0].split(''))
				.slice(1)
				.map(col => digitAt(row - 1, col - 1))
				.join(''),
		)
		.join('\n');
}

/** Sizes are in pixels and need not be whole: an edge within a pixel is soft. */
export function pictureOf(
	rows,
	{wall = 1, corridor = wall, margin = 0, ink = [0, 0, 0], paper = [255, 255, 255], isClear = false},
) {
	const lengthOf = blocks => 2 * margin + Math.ceil(blocks / 2) * wall + Math.floor(blocks / 2) * corridor;
	const [width, height] = [rows[0].length, rows.length].map(blocks => Math.ceil(lengthOf(blocks))) as [number, number];
	const blockAt = at =>
		2 * Math.floor((at - margin) / (wall + corridor)) +
		Number((at - margin + 99 * (wall + corridor)) % (wall + corridor) >= wall);
	const picture = {width, height, data: new Uint8Array(4 * width * height)};
	const samples = [0.125, 0.375, 0.625, 0.875];
	for (let pixel = 0; pixel < width * height; pixel++) {
		const [x, y] = [pixel % width, Math.floor(pixel / width)];
		const cover =
			samples.flatMap(down => samples.filter(across => isWall(rows, blockAt(y + down), blockAt(x + across)))).length /
			16;
		picture.data.set(
			isClear
				? [...ink, 255 * cover]
				: [...ink.map((part, channel) => paper[channel]! + (part - paper[channel]!) * cover), 255],
			4 * pixel,
		);
	}
	return sharp(picture.data, {raw: {width, height, channels: 4}});
}
