// Checks the numbers round a grid against it: its size, and the places of its ends.
import {Cell} from '../../maze/cells.js';
import {contains, roomAt, type Place} from '../../maze/maze.js';
import {listed} from '../../support/text.js';
import type {Grid, Pair} from '../stages.js';

export type End = 'start' | 'goal';

/** Whether a size gives the width first. A drawing's size may count its cells. Undefined if it fits neither way. */
export function isWidthFirst(
	{rows, cols, hasCells}: Grid,
	{first, second, line}: Pair,
	mustFit: boolean,
): boolean | undefined {
	const sizes = [[rows, cols], ...(hasCells ? [[rows >> 1, cols >> 1]] : [])];
	if (sizes.some(([down, across]) => down === first && across === second)) return false;
	if (sizes.some(([down, across]) => down === second && across === first)) return true;
	if (!mustFit) return undefined;
	throw line.error(
		`the size is ${first} by ${second}, but the grid is ${sizes.at(-1)!.join(' by ')}; expected them to agree`,
	);
}

/** Reads places as `row col` or as `x y`, whichever lands them all on floor; if both do, as the size is ordered. */
export function endsNumbered(
	grid: Grid,
	pairs: ReadonlyMap<End, Pair>,
	widthFirst: boolean,
): {places: Map<End, Place>; note: string} {
	const roomOf = (index: number): number => (grid.hasCells ? 2 * index + 1 : index);
	const read = (isXFirst: boolean, base = 0): Map<End, Place> =>
		new Map(
			Array.from(pairs, ([end, {first, second}]) => [
				end,
				{row: roomOf((isXFirst ? second : first) - base), col: roomOf((isXFirst ? first : second) - base), floor: 0},
			]),
		);
	const isLettered = (end: End): boolean => (end === 'start' ? grid.start >= 0 : grid.hasGoal);
	const lands = ([end, place]: [End, Place]): boolean => {
		const cell = contains(grid, place) && grid.floors === 1 ? grid.cells[roomAt(grid, place)] : Cell.wall;
		return isLettered(end) ? cell === Cell[end] : cell !== Cell.wall;
	};
	const orders = [widthFirst, !widthFirst].filter(isXFirst => [...read(isXFirst)].every(lands));
	if (orders.length === 0) {
		const [end] = [...read(widthFirst)].find(each => !lands(each))!;
		const fault = isLettered(end)
			? `this is not where the grid has its ${end}`
			: `the ${end} is not on floor, as row and column or as x and y, counted from 0`;
		const fromOne = [widthFirst, !widthFirst].map(isXFirst => [...read(isXFirst, 1)]).find(ends => ends.every(lands));
		const flags = fromOne?.map(([name, {row, col}]) => `--${name} ${row},${col}`).join(' ');
		const remedy = flags
			? `if the file counts from 1, add ${flags}`
			: 'expected letters in the grid, or --start ROW,COL and --goal ROW,COL';
		throw pairs.get(end)!.line.error(`${fault}; ${remedy}`);
	}
	const [order, other] = orders.map(isXFirst => (isXFirst ? 'x y' : 'row col'));
	const isInDoubt = other && [...pairs.values()].some(({first, second}) => first !== second);
	const lines = [...new Set([...pairs.values()].map(({line}) => String(line.number)))];
	const doubt = isInDoubt ? `, though ${other} would fit too (--start, --goal)` : '';
	return {
		places: read(orders[0]!),
		note: `${listed([...pairs.keys()])} from line${lines.length > 1 ? 's' : ''} ${listed(lines)}, as ${order} from 0${doubt}`,
	};
}
