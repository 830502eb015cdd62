// A grid can redraw a picture and still be finer than the maze's own. Its count of steps would then be too high.
import {greatestCommonDivisor} from '../../../support/numbers.js';
import {FloodFill} from '../flood-fill.js';
import {pixelOfRoom, roomOfPixel} from '../floor-plan.js';
import {maskOf} from '../raster.js';
import {colsOf, Found, planeOf, rowsOf, type GridFit, type GridLines} from './grid-fit.js';

/** A few walls that all part two floors may only be what cuts a small maze in two. */
const FEWEST_OUTLINES = 8;
const NEARLY_ALL = 0.85;
/** A grid with fewer than this share of another's lines is clearly coarser. */
const COARSER = 0.7;
/** A maze has walls on, or ending at, at least this share of its grid's lines. */
const FEWEST_USED = 0.4;

/** The rooms of wall that are not in the border. */
function innerWalls(fit: GridFit): number[] {
	const cols = colsOf(fit);
	const walls: number[] = [];
	for (let row = 1; row < rowsOf(fit) - 1; row++) {
		for (let col = 1; col < cols - 1; col++) {
			if (fit.found[row * cols + col] === Found.wall) walls.push(row * cols + col);
		}
	}
	return walls;
}

/** Whether the lines are the outlines of hollow walls. A true wall has the same floor on both sides, and they do not. */
export function isOfOutlines(fit: GridFit): boolean {
	const floor = maskOf(planeOf(fit), value => value === Found.floor);
	// The parts count from 1, so a wall has 0.
	const partOfRoom = new Int32Array(fit.found.length);
	for (const [index, part] of new FloodFill(floor).parts().entries()) {
		for (const room of part) partOfRoom[room] = index + 1;
	}

	const steps = [1, floor.width];
	let betweenFloors = 0;
	let betweenParts = 0;
	for (const room of innerWalls(fit)) {
		for (const step of steps) {
			if (partOfRoom[room - step] === 0 || partOfRoom[room + step] === 0) continue;
			betweenFloors += 1;
			if (partOfRoom[room - step] !== partOfRoom[room + step]) betweenParts += 1;
		}
	}
	return betweenParts >= FEWEST_OUTLINES && betweenParts > NEARLY_ALL * betweenFloors;
}

/** Whether nearly all of a grid's walls lie on the lines of a coarser grid of cells. The rest are dots or letters. */
export function keepsToLinesOf(fine: GridFit, coarse: GridLines): boolean {
	if (coarse.xs.length > COARSER * fine.xs.length || coarse.ys.length > COARSER * fine.ys.length) return false;
	const walls = innerWalls(fine);
	const onLines = walls.filter(wall => {
		const room = roomOfPixel(coarse, pixelOfRoom(fine, wall));
		const row = Math.floor(room / colsOf(coarse));
		const col = room % colsOf(coarse);
		return row % 2 === 0 || col % 2 === 0;
	});
	return onLines.length > NEARLY_ALL * walls.length;
}

/** Whether the walls of a grid of cells lie on, or end at, only every second line or third. */
export function skipsLines(fit: GridFit): boolean {
	const rows = rowsOf(fit);
	const cols = colsOf(fit);
	const isWall = (row: number, col: number): boolean => fit.found[row * cols + col] === Found.wall;
	return skipsRows(rows, cols, isWall) || skipsRows(cols, rows, (col, row) => isWall(row, col));
}

function skipsRows(rows: number, cols: number, isWall: (row: number, col: number) => boolean): boolean {
	const isUsed = (row: number): boolean => {
		for (let col = 0; col < cols; col++) {
			const isCorner = col % 2 === 0;
			const usesLine = isCorner ? isWall(row - 1, col) !== isWall(row + 1, col) : isWall(row, col);
			if (usesLine) return true;
		}
		return false;
	};
	const cellsDown = Math.floor(rows / 2);
	const innerLines = Array.from({length: cellsDown - 1}, (_, index) => index + 1);
	const used = innerLines.filter(line => isUsed(2 * line));
	if (used.reduce(greatestCommonDivisor, cellsDown) > 1) return true;
	const cellsAcross = Math.floor(cols / 2);
	return cellsAcross > 2 && used.length < FEWEST_USED * innerLines.length;
}

/** Whether passages one block wide run both ways, or a block stands alone. Blocks that are too fine show neither. */
export function hasNarrows(fit: GridFit): boolean {
	const {found} = fit;
	const cols = colsOf(fit);
	const isBetween = (room: number, step: number, others: Found): boolean =>
		found[room - step] === others && found[room + step] === others;
	const hasPassage = (step: number): boolean =>
		found.some((value, room) => value === Found.floor && isBetween(room, step, Found.wall));
	if (hasPassage(1) && hasPassage(cols)) return true;

	return found.some((value, room) => {
		const opposite = value === Found.floor ? Found.wall : Found.floor;
		return value !== Found.unclear && isBetween(room, 1, opposite) && isBetween(room, cols, opposite);
	});
}
