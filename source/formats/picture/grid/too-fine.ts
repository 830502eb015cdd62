// A grid can redraw a picture and still not be the maze's own. Its count of steps would then be too high.
import {Flood} from '../distances.js';
import {pixelOfRoom, roomOfPixel} from '../floor-plan.js';
import {Found, type Tracing} from './tracing.js';

/** A few walls that all part two floors may only be what cuts a small maze in two. */
const FEWEST_OUTLINES = 8;
const NEARLY_ALL = 0.85;

/** The rooms of wall that are not in the border. */
function innerWalls({xs, ys, found}: Tracing): number[] {
	const [rows, cols] = [ys.length - 1, xs.length - 1];
	const walls: number[] = [];
	for (let row = 1; row < rows - 1; row++)
		for (let room = row * cols + 1; room < (row + 1) * cols - 1; room++)
			if (found[room] === Found.wall) walls.push(room);
	return walls;
}

/** Whether the lines are the outlines of hollow walls. A true wall has the same floor on both sides, and they do not. */
export function isOfOutlines(tracing: Tracing): boolean {
	const [width, height] = [tracing.xs.length - 1, tracing.ys.length - 1];
	const values = tracing.found.map(value => Number(value === Found.floor));
	const flood = new Flood({width, height, values});
	const floors = new Int32Array(values.length);
	for (let first = 0; first < values.length; first++)
		if (values[first] === 1 && floors[first] === 0) for (const room of flood.from([first])) floors[room] = first + 1;
	let [parting, all] = [0, 0];
	for (const room of innerWalls(tracing)) {
		for (const step of [1, width]) {
			if (floors[room - step] === 0 || floors[room + step] === 0) continue;
			all++;
			if (floors[room - step] !== floors[room + step]) parting++;
		}
	}
	return parting >= FEWEST_OUTLINES && parting > NEARLY_ALL * all;
}

/** Whether a grid only spells out the lines between larger cells, with a dot or a letter in a few of those. */
export function spellsCells(fine: Tracing, xs: readonly number[], ys: readonly number[]): boolean {
	const cols = xs.length - 1;
	if (xs.length > 0.7 * fine.xs.length || ys.length > 0.7 * fine.ys.length) return false;
	const walls = innerWalls(fine);
	const onLines = walls.filter(wall => {
		const room = roomOfPixel({xs, ys}, pixelOfRoom(fine, wall));
		return (room % cols) % 2 === 0 || Math.floor(room / cols) % 2 === 0;
	});
	return onLines.length > NEARLY_ALL * walls.length;
}
