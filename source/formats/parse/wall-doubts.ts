import {skipPlain} from '../../maze/plain-rooms.js';
import {Cell, symbolOf, typeOf} from '../../maze/rooms.js';
import type {Grid} from '../stages.js';

/** Native rooms that other people's grids have for walls. */
const oftenWalls = /[1*=k-nK-N]/;

/** The one special room that a grid has, if it has just one kind. */
function onlySpecial(cells: Uint8Array): number | undefined {
	const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
	let only: number | undefined;
	for (
		let room = skipPlain(view, 0, cells.length);
		room < cells.length;
		room = skipPlain(view, room + 1, cells.length)
	) {
		const cell = cells[room]!;
		if (cell !== Cell.start && cell !== Cell.goal && cell !== (only ??= cell)) return undefined;
	}
	return only;
}

/** A grid with no # may have meant its one special symbol for walls, or the one along its top. */
export function wallDoubts({cells, cols}: Pick<Grid, 'cells' | 'cols'>): string[] {
	if (cells.includes(Cell.wall)) return [];
	const isAlongTop = cols > 2 && cells.subarray(0, cols).filter(cell => cell !== cells[0]).length < 3;
	const cell = [onlySpecial(cells), isAlongTop ? cells[0] : undefined].find(
		each => each && oftenWalls.test(symbolOf(each)),
	);
	if (cell === undefined) return [];
	const [symbol, {name}] = [symbolOf(cell), typeOf(cell)!];
	const meaning = cell === Cell.openGate ? 'an open gate' : name === 'ice' ? name : `a ${name}`;
	return [`${symbol} is ${meaning} (--wall ${symbol.replace(/\W/, "'$&'")}: a wall)`];
}
