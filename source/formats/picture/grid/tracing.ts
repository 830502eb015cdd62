import {Cell} from '../../../maze/cells.js';
import {chamberIn, clearanceFrom, wayBetween} from '../distances.js';
import {pixelOfRoom, roomOfPixel, type FloorPlan, type Overlay} from '../floor-plan.js';
import type {Plane} from '../raster.js';

/** What a grid laid on a picture finds in each room. */
export const Found = {floor: 0, wall: 1, unclear: 2} as const;

/** A grid that redraws the picture. */
export type Tracing = {
	readonly xs: readonly number[];
	readonly ys: readonly number[];
	readonly found: Uint8Array;
	/** How many rooms have ink that the grid does not explain. */
	readonly blemishes: number;
	readonly kind: 'cells' | 'rooms' | 'tiles';
};

/** The pixels that lie between two edges and clear of both: the first, and the one after the last. */
export type Stretch = readonly [first: number, end: number];

function stretchBetween(from: number, to: number): Stretch {
	const inset = Math.max(0.6, 0.15 * (to - from));
	const [first, end] = [Math.round(from + inset), Math.round(to - inset)];
	const middle = Math.floor((from + to) / 2);
	return first < end ? [first, end] : [middle, middle + 1];
}

export const stretchesOf = (edges: readonly number[]): Stretch[] =>
	edges.slice(1).map((to, index) => stretchBetween(edges[index]!, to));

/** The rooms of each side, in order along it. */
function sidesOf({xs, ys}: Tracing): number[][] {
	const [rows, cols] = [ys.length - 1, xs.length - 1];
	const line = (first: number, step: number, length: number): number[] =>
		Array.from({length}, (_, index) => first + index * step);
	return [line(0, 1, cols), line(0, cols, rows), line(cols - 1, cols, rows), line((rows - 1) * cols, 1, cols)];
}

export function hasBorder(tracing: Tracing): boolean {
	const shares = sidesOf(tracing).map(
		side => side.filter(room => tracing.found[room] !== Found.floor).length / side.length,
	);
	return Math.min(...shares) > 0.55 && shares.reduce((sum, share) => sum + share) > 3;
}

/** The middle of each run of open rooms in the border. A wide gap is one gap. */
function gapsOf(tracing: Tracing): number[] {
	const gaps = new Set<number>();
	for (const side of sidesOf(tracing)) {
		let run: number[] = [];
		for (const room of [...side, -1]) {
			if (tracing.found[room] === Found.floor) run.push(room);
			else if (run.length > 0) {
				gaps.add(run[(run.length - 1) >> 1]!);
				run = [];
			}
		}
	}
	const inOrder = [...gaps].toSorted((a, b) => a - b);
	return inOrder.length === 2 && areHalves(tracing, inOrder[0]!, inOrder[1]!) ? inOrder.slice(1) : inOrder;
}

/** Whether only a corner with no wall at it parts two gaps, which are then one that is two cells wide. */
function areHalves({xs, ys, found, kind}: Tracing, first: number, second: number): boolean {
	const floor = {
		width: xs.length - 1,
		height: ys.length - 1,
		values: found.map(value => Number(value === Found.floor)),
	};
	const isBeside = [2, 2 * floor.width].includes(second - first);
	// In, across the two cells and out again is five rooms.
	return kind === 'cells' && isBeside && wayBetween(floor, first, second).length === 5;
}

export function planOfTracing(tracing: Tracing): FloorPlan {
	const {xs, ys, found, kind} = tracing;
	const [rows, cols, hasCells] = [ys.length - 1, xs.length - 1, kind === 'cells'];
	const overlay: Overlay = {xs, ys, corridor: Math.min(xs[2]! - xs[1]!, ys[2]! - ys[1]!)};
	const where = (test: (value: number) => boolean): Plane => ({
		width: cols,
		height: rows,
		values: found.map(value => Number(test(value))),
	});
	return {
		rows,
		cols,
		cells: found.map(value => (value === Found.floor ? Cell.empty : Cell.wall)),
		overlay,
		hasCells,
		hasBorder: hasBorder(tracing),
		note: `${rows >> Number(hasCells)}x${cols >> Number(hasCells)} ${kind}`,
		gaps: hasBorder(tracing) ? gapsOf(tracing) : [],
		roomAt(pixel) {
			const room = roomOfPixel(overlay, pixel);
			return found[room] === Found.floor ? room : -1;
		},
		isOutside: pixel => roomOfPixel(overlay, pixel) < 0,
		chamber: () => chamberIn(clearanceFrom(where(value => value !== Found.floor))),
		doubtBetween(start, goal) {
			if (!found.includes(Found.unclear)) return undefined;
			const sure = wayBetween(
				where(value => value === Found.floor),
				start,
				goal,
			);
			const bold = wayBetween(
				where(value => value !== Found.wall),
				start,
				goal,
			);
			// What has stained one place may have barred another, so only a clean picture is said to have no way.
			if (bold.length === 0) return pixelOfRoom(overlay, found.indexOf(Found.unclear));
			if (sure.length === bold.length) return undefined;
			return pixelOfRoom(
				overlay,
				bold.find(room => found[room] === Found.unclear)!,
			);
		},
	};
}
