// Walls drawn with `_` and `|`, one line to each row of cells. `_` is the wall under a cell, and `|` the one beside it:
//
//    _____
//   | |_  |
//   |_____|
import type {Body} from '../../stages.js';
import {nonBlank, quotedAt, type Line} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {leftmost, ON_A_WALL, postSpacingOf, roomIndexAt, WalledCells} from './lattice.js';
import type {Sheet} from './sheet.js';

/** With this spacing a cell is one character, which is either its letter or the wall under it. */
const NARROWEST_SPACING = 2;

export function underscoreSheet({lines: all}: Body): Sheet {
	const end = gridEnd(all);
	const lines = nonBlank(all.slice(0, end));
	const top = lines[0] ?? all[0]!;
	if (top.text.includes('|') || !top.text.includes('_')) {
		throw top.error('this is not the top of a maze of _ and |; expected a line of _ above its first row');
	}
	const margin = leftmost(lines, /\|/);
	const rows = lines.map(({text}) => text.slice(margin));
	const spacing = postSpacingOf(rows, {post: /\|/g, wallEnd: /_(?= )| (?=_)/g, least: NARROWEST_SPACING});
	if (spacing === undefined) {
		throw top.error('the walls below are not those of a grid; expected each | an even number of cells from the next');
	}
	const width = rows.reduce((most, row) => Math.max(most, row.lastIndexOf('|'), row.lastIndexOf('_')), 0);

	const lattice = new WalledCells(top, rows.length - 1, Math.ceil(width / spacing), (row, col) =>
		isWall(rows, spacing, row, col),
	);
	markLetters(lattice, lines, margin, spacing);
	return lattice.finish(all.slice(end));
}

function isWall(rows: readonly string[], spacing: number, row: number, col: number): boolean {
	const y = Math.ceil(row / 2);
	const x = Math.floor(col / 2) * spacing;
	const isBesideCell = row % 2 === 1;
	if (isBesideCell) return rows[y]![x] === '|';
	const underCell = rows[y]!.slice(x + 1, x + spacing);
	// A letter hides the wall under its cell, which is taken to be there only on the border.
	return underCell.includes('_') || (y === rows.length - 1 && /[a-z]/i.test(underCell));
}

function markLetters(lattice: WalledCells, lines: readonly Line[], margin: number, spacing: number): void {
	for (const [y, line] of lines.entries()) {
		for (const {index} of line.text.matchAll(/[^_|\s.,]/g)) {
			const symbol = line.text[index]!;
			if (!/[a-z]/i.test(symbol)) {
				const expected = 'expected those, a space, S or G';
				throw line.error(`${quotedAt(line, index)} does not belong in a maze of _ and |; ${expected}`, index);
			}
			// A letter on the top line stands in a gap of the border.
			const row = Math.max(0, 2 * y - 1);
			lattice.mark({row, col: roomIndexAt(index - margin, spacing), line, index}, ON_A_WALL);
			if (spacing === NARROWEST_SPACING && y > 0 && y < lines.length - 1) {
				lattice.notes.push(`${symbol} hides the wall under its cell, which is taken to be open`);
			}
		}
	}
}
