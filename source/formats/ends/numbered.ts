// Checks the numbers round a grid against it: its size, and the places of its ends. Files give them in either order.
import {Cell} from '../../maze/cells.js';
import {contains, roomAt, type Place} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import {listed} from '../../support/text.js';
import type {End, EndLine, Grid, Pair} from '../stages.js';

export type SizeOrder = 'height first' | 'width first';
type PlaceOrder = 'row col' | 'x y';

export type PlacedEnds = {readonly places: ReadonlyMap<End, Place>; readonly note: string};

/** The order in which a size fits a grid. Undefined if it fits in neither, and need not. */
export function sizeOrderOf(grid: Grid, size: Pair, {mustFit}: {mustFit: boolean}): SizeOrder | undefined {
	const {first, second, line} = size;
	const sizes = [{height: grid.rows, width: grid.cols}];
	// A drawing's size may count its cells.
	if (grid.hasCells) sizes.push({height: Math.floor(grid.rows / 2), width: Math.floor(grid.cols / 2)});
	if (sizes.some(({height, width}) => height === first && width === second)) return 'height first';
	if (sizes.some(({height, width}) => width === first && height === second)) return 'width first';
	if (!mustFit) return undefined;
	const {height, width} = sizes.at(-1)!;
	throw line.error(`the size is ${first} by ${second}, but the grid is ${height} by ${width}; expected them to agree`);
}

/** Reads places as `row col` or as `x y`, whichever lands them all on floor; if both do, as the size is ordered. */
export function placeEnds(grid: Grid, lines: readonly EndLine[], isWidthFirst: boolean): PlacedEnds | undefined {
	if (lines.length === 0) return undefined;
	checkOnePlaceEach(lines);
	const orders: PlaceOrder[] = isWidthFirst ? ['x y', 'row col'] : ['row col', 'x y'];
	const fitting = orders.filter(order => lines.every(line => landsWell(grid, line, order)));
	const [order, otherOrder] = fitting;
	if (order === undefined) throw misplacedError(grid, lines, orders);

	const ends = listed(lines.map(({end}) => end));
	const numbers = [...new Set(lines.map(({line}) => String(line.number)))];
	const source = `${numbers.length > 1 ? 'lines' : 'line'} ${listed(numbers)}`;
	const isInDoubt = otherOrder !== undefined && lines.some(({first, second}) => first !== second);
	const doubt = isInDoubt ? `, though ${otherOrder} would fit too (--start, --goal)` : '';
	return {
		places: new Map(lines.map(line => [line.end, placeIn(grid, line, order)])),
		note: `${ends} from ${source}, as ${order} from 0${doubt}`,
	};
}

function checkOnePlaceEach(lines: readonly EndLine[]): void {
	const placed = new Set<End>();
	for (const {end, line, surplus} of lines) {
		if (placed.has(end)) throw line.error(`this line places the ${end} again; expected it once, or --${end} ROW,COL`);
		if (surplus) {
			const expected = `expected two on a line of their own, or --${end} ROW,COL[,FLOOR]`;
			throw new MazeError(`more numbers follow the ${end}; ${expected}`, surplus);
		}
		placed.add(end);
	}
}

function placeIn(grid: Grid, {first, second}: Pair, order: PlaceOrder, countedFrom = 0): Place {
	const row = (order === 'row col' ? first : second) - countedFrom;
	const col = (order === 'row col' ? second : first) - countedFrom;
	// A drawing's numbers count its cells.
	return grid.hasCells ? {row: 2 * row + 1, col: 2 * col + 1, floor: 0} : {row, col, floor: 0};
}

/** A place must be on floor or, where the grid has a letter for that end, on the letter. */
function landsWell(grid: Grid, line: EndLine, order: PlaceOrder, countedFrom = 0): boolean {
	const place = placeIn(grid, line, order, countedFrom);
	if (grid.floors > 1 || !contains(grid, place)) return false;
	const cell = grid.cells[roomAt(grid, place)];
	return hasLetterFor(grid, line.end) ? cell === Cell[line.end] : cell !== Cell.wall;
}

const hasLetterFor = (grid: Grid, end: End): boolean => (end === 'start' ? grid.start >= 0 : grid.hasGoal);

function misplacedError(grid: Grid, lines: readonly EndLine[], orders: readonly PlaceOrder[]): MazeError {
	const {end, line} = lines.find(each => !landsWell(grid, each, orders[0]!))!;
	const fault = hasLetterFor(grid, end)
		? `this is not where the grid has its ${end}`
		: `the ${end} is not on floor, as row and column or as x and y, counted from 0`;
	const orderFromOne = orders.find(order => lines.every(each => landsWell(grid, each, order, 1)));
	if (orderFromOne === undefined) {
		return line.error(`${fault}; expected letters in the grid, or --start ROW,COL and --goal ROW,COL`);
	}
	const flags = lines.map(each => {
		const {row, col} = placeIn(grid, each, orderFromOne, 1);
		return `--${each.end} ${row},${col}`;
	});
	return line.error(`${fault}; if the file counts from 1, add ${flags.join(' ')}`);
}
