import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import fc from 'fast-check';
import {readMaze} from '../../source/formats/read.js';
import {findShortest} from '../../source/solve/run.js';
import {finish} from '../../source/support/task.js';

export const projectPath = name => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const casePath = name => projectPath(`test/fixtures/cases/${name}.txt`);
export const caseMaze = name => readMaze(readFileSync(casePath(name))).maze;

/** A native file from rows parted by spaces and floors by ` / `. */
export function mazeText(drawing, ...settings) {
	const grid = drawing.split(' / ').map(floor => floor.split(' '));
	const header = `${grid[0].length} ${grid[0][0].length} ${grid.length}`;
	return `${header}\n${grid.map(floor => floor.join('\n')).join('\n\n')}\n\n${settings.join('\n')}\n`;
}

export const mazeOf = (drawing, ...settings) => readMaze(mazeText(drawing, ...settings)).maze;

export const shortestRoute = (rules, from?) => finish(findShortest(rules, from));

const palettes = [
	'....#',
	'...##112',
	'....#<>^v',
	'..#EE',
	'....#D',
	'...#ZZ*@',
	'.......#C',
	'..#=====',
	'...#kKKlL',
	'........###12<>^vEEEDZ*@CG===mMnN',
];
const loops = ['.', 'RL', 'DU', 'R.L', 'RDLU', '.UD', 'LLRR', 'R', 'DDD'];

/** Small mazes under every rule: `text` is the native file, and the rest is what the naive solver takes. */
const mazesWith = more =>
	fc
		.record({
			rows: fc.integer({min: 1, max: 5}),
			cols: fc.integer({min: 2, max: 6}),
			floors: fc.constantFrom(1, 1, 1, 2, 3),
			palette: fc.subarray(palettes, {minLength: 1, maxLength: 3}).map(chosen => chosen.join('') + more),
			picks: fc.array(fc.noBias(fc.nat(9999)), {minLength: 96, maxLength: 96}),
			wrap: fc.boolean(),
			wait: fc.boolean(),
		})
		.map(({rows, cols, floors, palette, picks, wrap, wait}) => {
			const count = rows * cols * floors;
			const cells = picks.slice(0, count).map(pick => palette[pick % palette.length]);
			const start = picks[94] % count;
			if (picks[93] % 3 === 0) cells[picks[92] % count] = '&';
			cells[start] = 'S';
			cells[(start + 1 + (picks[95] % (count - 1))) % count] = 'G';
			const line = index => cells.slice(index * cols, (index + 1) * cols).join('');
			const grid = Array.from({length: floors}, (_, floor) =>
				Array.from({length: rows}, (_, row) => line(floor * rows + row)),
			);

			const routes = {};
			for (const [room, cell] of cells.entries()) {
				const [row, col, floor] = [Math.floor(room / cols) % rows, room % cols, Math.floor(room / cols / rows)];
				const route = loops[(picks[room] >> 4) % (2 * loops.length)];
				if (cell === 'C' && route && fits(grid[floor], row, col, route, wrap)) routes[`${row},${col},${floor}`] = route;
			}
			const text = mazeText(
				grid.map(floor => floor.join(' ')).join(' / '),
				`wrap: ${wrap ? 'yes' : 'no'}`,
				`wait: ${wait ? 'yes' : 'no'}`,
				...Object.entries(routes).map(([place, route]) => `critter: ${place} ${String(route)}`),
			);
			return {text, grid, wrap, wait, routes};
		});

export const anyMaze = mazesWith('');
export const muddyMaze = mazesWith('~~~').filter(({text}) => text.includes('~'));

function fits(lines, startRow, startCol, route, wrap) {
	let [row, col] = [startRow, startCol];
	for (const letter of route) {
		row += {U: -1, D: 1}[letter] ?? 0;
		col += {L: -1, R: 1}[letter] ?? 0;
		if (wrap) [row, col] = [(row + lines.length) % lines.length, (col + lines[0].length) % lines[0].length];
		if ((lines[row]?.[col] ?? '#') === '#') return false;
	}
	return row === startRow && col === startCol;
}

/** Options for `fc.assert`: the same cases on every run. */
export const seeded = numRuns => ({seed: 2026, numRuns});
