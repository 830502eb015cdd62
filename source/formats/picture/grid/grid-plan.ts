// Makes a floor plan of a grid that fits.
import {Cell} from '../../../maze/cells.js';
import {distancesTo, findChamber} from '../distances.js';
import {wayBetween} from '../flood-fill.js';
import {pixelOfRoom, roomOfPixel, type Doubt, type FloorPlan, type Overlay} from '../floor-plan.js';
import {maskOf, type Plane} from '../raster.js';
import {colsOf, corridorAlong, Found, hasBorder, planeOf, rowsOf, sidesOf, type GridFit} from './grid-fit.js';

/** In by one gap, across two cells and out by the next is this many rooms. */
const SHORTEST_U_TURN = 5;

export function planOfGrid(fit: GridFit): FloorPlan {
	const {xs, ys, found, kind} = fit;
	const overlay: Overlay = {xs, ys, corridor: Math.min(corridorAlong(xs), corridorAlong(ys))};
	const isBordered = hasBorder(fit);
	return {
		rows: rowsOf(fit),
		cols: colsOf(fit),
		cells: found.map(value => (value === Found.floor ? Cell.empty : Cell.wall)),
		overlay,
		kind,
		hasBorder: isBordered,
		note: sizeInWords(fit),
		gaps: isBordered ? gapsOf(fit) : [],
		roomAt(pixel) {
			const room = roomOfPixel(overlay, pixel);
			return found[room] === Found.floor ? room : -1;
		},
		isOutside: pixel => roomOfPixel(overlay, pixel) < 0,
		chamber: () => findChamber(distancesTo(maskOf(planeOf(fit), value => value !== Found.floor))),
		doubtBetween: (start, goal) => doubtBetween(fit, start, goal),
	};
}

function sizeInWords(fit: GridFit): string {
	if (fit.kind === 'cells') return `${Math.floor(rowsOf(fit) / 2)}x${Math.floor(colsOf(fit) / 2)} cells`;
	return `${rowsOf(fit)}x${colsOf(fit)} ${fit.kind}`;
}

function floorOf(fit: GridFit): Plane {
	return maskOf(planeOf(fit), value => value === Found.floor);
}

/** The middle of each run of open rooms in the border. A wide gap is one gap. */
function gapsOf(fit: GridFit): number[] {
	const gaps = new Set<number>();
	for (const side of sidesOf(fit)) {
		const isOpen = (index: number): boolean => index < side.length && fit.found[side[index]!] === Found.floor;
		for (let index = 0; index < side.length; index++) {
			if (!isOpen(index)) continue;
			const first = index;
			while (isOpen(index + 1)) index += 1;
			gaps.add(side[Math.floor((first + index) / 2)]!);
		}
	}
	const inOrder = [...gaps].toSorted((a, b) => a - b);
	return inOrder.length === 2 && areOneGap(fit, inOrder[0]!, inOrder[1]!) ? inOrder.slice(1) : inOrder;
}

/** Whether only a corner with no wall at it parts two gaps, which are then one that is two cells wide. */
function areOneGap(fit: GridFit, first: number, second: number): boolean {
	const areBeside = second - first === 2 || second - first === 2 * colsOf(fit);
	return fit.kind === 'cells' && areBeside && wayBetween(floorOf(fit), first, second).length === SHORTEST_U_TURN;
}

/** Solves the maze with the unclear rooms as walls, and again with them as floor. The two must agree. */
function doubtBetween(fit: GridFit, start: number, goal: number): Doubt | undefined {
	const {found} = fit;
	if (!found.includes(Found.unclear)) return undefined;
	const cautious = wayBetween(floorOf(fit), start, goal);
	const maybeFloor = maskOf(planeOf(fit), value => value !== Found.wall);
	const hopeful = wayBetween(maybeFloor, start, goal);
	// What has stained one place may have barred another, so only a clean picture is said to have no way.
	if (hopeful.length === 0) return {cause: 'unclear wall', near: pixelOfRoom(fit, found.indexOf(Found.unclear))};
	if (cautious.length === hopeful.length) return undefined;
	const unclear = hopeful.find(room => found[room] === Found.unclear)!;
	return {cause: 'unclear wall', near: pixelOfRoom(fit, unclear)};
}
