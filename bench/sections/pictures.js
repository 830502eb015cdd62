import {mkdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import sharp from 'sharp';
import {cache, carved} from '../inputs.js';
import {cli, inRounds, median, megabytes, ms, program, table, timed, times} from '../measure.js';

/** A carved maze as lines ten pixels apart, with a gap at its top left and another at its bottom right. */
function drawn(down, across) {
	const text = readFileSync(carved(2 * down + 1, 0, 2 * across + 1), 'utf8');
	const rows = text.split('\n').filter(line => line.startsWith('#') && line.length === 2 * across + 1);
	const [width, height] = [10 * across + 2, 10 * down + 2];
	const blockAt = pixel => 2 * Math.floor(pixel / 10) + Number(pixel % 10 >= 2);
	const shades = new Uint8Array(width * height).map((_, pixel) => {
		const [row, col] = [blockAt(Math.floor(pixel / width)), blockAt(pixel % width)];
		const isGap = (row === 0 && col === 1) || (row === 2 * down && col === 2 * across - 1);
		return rows[row][col] === '#' && !isGap ? 0 : 255;
	});
	return sharp(shades, {raw: {width, height, channels: 1}}).png();
}

/** The maze tilted on a page in poor light, with grain. */
async function photo(width, height) {
	const size = Math.round(0.8 * height);
	const maze = await drawn(25, 25).resize(size, size, {kernel: 'nearest'}).toBuffer();
	const tilted = await sharp(maze).rotate(7, {background: '#fff'}).toBuffer();
	const light = await sharp(Uint8Array.of(250, 240, 220, 210, 200, 185, 200, 190, 175, 150, 140, 125), {
		raw: {width: 2, height: 2, channels: 3},
	})
		.resize(width, height, {fit: 'fill'})
		.png({compressionLevel: 1})
		.toBuffer();
	return sharp({
		create: {width, height, channels: 3, background: '#fff', noise: {type: 'gaussian', mean: 240, sigma: 5}},
	})
		.composite([tilted, light].map(input => ({input, blend: 'multiply'})))
		.jpeg({quality: 88});
}

export async function pictures() {
	const pairs = {
		'a tilted photo, 1.2 to 12 megapixels': [() => photo(1265, 949), () => photo(4000, 3000)],
		'a grid, 1.2 to 12 megapixels': [() => drawn(95, 126), () => drawn(300, 400)],
		'a strip, 20,000 to 200,000 pixels wide': [() => drawn(6, 2000), () => drawn(6, 20_000)],
	};
	const peak = join(cache, 'picture.peak');
	const solve = file => () => {
		const words = ['--require', program('probe.cjs'), cli, 'solve', '--json', file];
		const {milliseconds, status} = timed(process.execPath, words, {env: {...process.env, PROBE: peak}});
		if (status !== 0) throw new Error(`no way was found in ${file}`);
		return {milliseconds, bytes: Number(readFileSync(peak, 'utf8'))};
	};
	mkdirSync(cache, {recursive: true});
	const files = ['smaller', 'larger'].map(name => join(cache, `${name}.picture`));
	const rows = [];
	for (const [name, makers] of Object.entries(pairs)) {
		for (const [index, make] of makers.entries()) await (await make()).toFile(files[index]);
		const results = await inRounds(5, files.map(solve));
		const [small, large] = results.map(runs => median(runs.map(run => run.milliseconds)));
		rows.push([name, ms(small), ms(large), times(large / small), megabytes(median(results[1].map(run => run.bytes)))]);
	}
	table('Pictures', ['picture', 'smaller', 'larger', 'ratio', 'peak memory of the larger'], rows);
}
