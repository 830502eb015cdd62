// Seeded mazes, made once and kept in bench/.cache.
import {existsSync, mkdirSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {root} from '../scripts/project.js';
import {cli, timed} from './measure.js';

export const cache = join(root, 'bench', '.cache');
const code = symbol => symbol.codePointAt(0);

function cached(name, write) {
	const path = join(cache, `${name}.txt`);
	if (!existsSync(path)) {
		console.error(`Making ${name}…`);
		mkdirSync(cache, {recursive: true});
		write(`${path}.part`);
		renameSync(`${path}.part`, path);
	}
	return path;
}

function randomBelow(seed) {
	let state = seed;
	return limit => Math.floor(((state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32) * limit);
}

/** From the top left to the bottom right. With a braid of 0 it is a perfect maze. */
export function carved(rows, braid = 0, cols = rows) {
	const flags = ['--size', `${rows}x${cols}`, '--seed', '1', '--braid', String(braid), '--force', '--out'];
	return cached(`carved-${rows}x${cols}-${braid}`, path => timed(process.execPath, [cli, 'generate', ...flags, path]));
}

/** A square carved maze, changed room by room. */
function altered(name, source, size, change, wrap = 'no') {
	return cached(name, path => {
		const bytes = readFileSync(source());
		const first = bytes.indexOf('\n') + 1;
		const at = (row, col) => first + row * (size + 1) + col;
		change({get: (row, col) => bytes[at(row, col)], set: (row, col, symbol) => (bytes[at(row, col)] = code(symbol))});
		writeFileSync(path, Buffer.concat([bytes.subarray(0, at(size, 0)), Buffer.from(`\nwrap: ${wrap}\n`)]));
	});
}

/** A quarter of the rooms are walls, but none near the two ends. */
export function randomWalls(size) {
	return altered(
		`random-${size}`,
		() => carved(size),
		size,
		({set}) => {
			const below = randomBelow(1);
			for (let row = 1; row < size - 1; row++) {
				for (let col = 1; col < size - 1; col++) {
					if (row + col > 2 && row + col < 2 * size - 4)
						set(row, col, below(4) === 0 && row + col > 6 && row + col < 2 * size - 8 ? '#' : '.');
				}
			}
		},
	);
}

/** Of a field's rooms, this many in a hundred are walls. */
const FIELD_WALLS = 22;

/**
 * Open ground with walls scattered over it, from the top left to the bottom right. `perThousand` says how many rooms in a
 * thousand have each other symbol, as in `{'~': 200}`.
 */
export function field(name, {size, seed, perThousand = {}, hasMinotaur = false, isWalledOff = false, wait = false}) {
	return cached(`field-${name}-${size}-${seed}`, path => {
		const below = randomBelow(seed);
		const others = Object.entries(perThousand).map(([symbol, count]) => symbol.repeat(count));
		const palette = ['#'.repeat(10 * FIELD_WALLS), ...others].join('').padEnd(1000, '.');
		const last = size - 1;
		function symbolAt(row, col) {
			const isNearAnEnd = row + col < 5 || row + col > 2 * last - 5;
			return isNearAnEnd ? '.' : palette[below(palette.length)];
		}

		const grid = Array.from({length: size}, (_, row) => Array.from({length: size}, (_, col) => symbolAt(row, col)));
		grid[0][0] = 'S';
		grid[last][last] = 'G';
		if (hasMinotaur) grid[size >> 1][size >> 1] = '&';
		if (isWalledOff) {
			grid[last][last - 1] = '#';
			grid[last - 1][last] = '#';
		}
		const rows = grid.map(symbols => symbols.join('')).join('\n');
		writeFileSync(path, `${size} ${size}\n${rows}\n\nwrap: no\nwait: ${wait ? 'yes' : 'no'}\n`);
	});
}

/** A braided maze with its goal walled in, so that the search goes through every state. */
export function exhaustive(size, {pads = 0, oneWays = 0, wraps = false, digits = 9, others = '', otherCount = 0} = {}) {
	const name = `exhaustive-${size}-${pads}-${digits}-${oneWays}-${wraps}-${others.length}-${otherCount}`;
	const change = ({get, set}) => {
		const below = randomBelow(2);
		const scatter = (count, symbols) => {
			for (let placed = 0; placed < count;) {
				const [row, col] = [3 + below(size - 6), 3 + below(size - 6)];
				if (get(row, col) === code('.')) set(row, col, symbols[placed++ % symbols.length]);
			}
		};
		scatter(pads, '123456789'.slice(0, digits));
		scatter(oneWays, '<>^v');
		scatter(otherCount, others);
		for (let along = 11; wraps && along < size - 3; along += 10) {
			for (const edge of [0, size - 1]) {
				set(edge, along, '.');
				set(along, edge, '.');
			}
		}
		set(size - 2, size - 3, '#');
		set(size - 3, size - 2, '#');
	};
	return altered(name, () => carved(size, 50), size, change, wraps ? 'yes' : 'no');
}
