import {plural} from '../../../support/text.js';
import type {Body} from '../../stages.js';
import {nonBlank, quotedAt} from '../lines/line.js';
import {isText} from '../lines/prose.js';
import {WalledCells} from './lattice.js';
import type {Sheet} from './sheet.js';

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const place = /^\(?(\d+)\s*,\s*(\d+)\)?$/;

/** A digit of walls for each cell; then the entry and the exit as `x,y`, and perhaps a route. */
export function hexSheet({lines: all}: Body): Sheet {
	const lines = nonBlank(all);
	const count = lines.findIndex(
		({head}, index) => index > 0 && (place.test(head) || (isText(head) && !/^[\da-f]+$/i.test(head))),
	);
	const rows = lines.slice(0, count < 0 ? undefined : count);
	const cols = rows[0]!.text.trim().length;
	for (const line of rows) {
		const stray = line.text.search(/[^\da-f\s]|(?<=\S)\s(?=\s*\S)/i);
		if (stray >= 0)
			throw line.error(`${quotedAt(line, stray)} is not a cell's walls; expected a hex digit, 0 to F`, stray);
		if (line.end - line.indent !== cols)
			throw line.error(
				`this row has ${plural(line.end - line.indent, 'cell')}; expected ${cols}, as in the first row`,
				Math.min(line.end, line.indent + cols),
			);
	}
	const digits = rows.map(({text}) => text.trim());
	const has = (wall: number, y: number, x: number): boolean | undefined =>
		digits[y]?.[x] === undefined ? undefined : (Number.parseInt(digits[y][x], 16) & wall) > 0;
	const lattice = new WalledCells(rows[0]!, rows.length, cols, (row, col) => {
		const [y, x] = [row >> 1, col >> 1];
		const [own, other] =
			row % 2 === 0 ? [has(NORTH, y, x), has(SOUTH, y - 1, x)] : [has(WEST, y, x), has(EAST, y, x - 1)];
		if (own === undefined || other === undefined || own === other) return (own ?? other)!;
		throw rows[y]!.error(
			`this cell and the one ${row % 2 === 0 ? 'above' : 'before'} it differ on the wall between them; expected 1 north, 2 east, 4 south and 8 west`,
			rows[y]!.indent + x,
		);
	});

	let rest = lines.slice(rows.length);
	for (const letter of 'SG') {
		const [, x, y] = place.exec(rest[0]?.head ?? '')?.map(Number) ?? [];
		if (x === undefined || y === undefined) break;
		if (x >= cols || y >= rows.length)
			throw rest[0]!.error(`this place is outside the maze; expected x,y from 0,0 to ${cols - 1},${rows.length - 1}`);
		lattice.mark(
			2 * y + 1,
			2 * x + 1,
			rest[0]!,
			rest[0]!.indent,
			'where the entry is too; expected another cell',
			letter,
		);
		rest = rest.slice(1);
	}
	const hasRoute = /^[NESW]+$/i.test(rest[0]?.head ?? '');
	if (hasRoute) lattice.notes.push('skipped the route');
	return Object.assign(lattice, {rest: rest.slice(Number(hasRoute))});
}
