// Turns a way through rooms into a line in the picture.
import {THIRDS} from './distances.js';
import {pixelOfRoom, type Overlay} from './floor-plan.js';
import {distanceBetween, type Pixel} from './raster.js';

const CENTRING_ROUNDS = 24;
/** The last rounds push nothing, and so smooth out what the pushes left. */
const SMOOTHING_ROUNDS = 2;
/** A point moves by this share of the difference between the space on its two sides. */
const PUSH = 0.3;
/** In corridors: more space than this is a chamber, which has no middle to keep to. */
const AMPLE_SPACE = 0.6;
/** In corridors: a point may be moved toward a wall only while it keeps this much space. */
const ENOUGH_SPACE = 0.42;

/** One line for each stretch of the way. There are several only if it wraps round an edge. */
export function wayLines(overlay: Overlay, rooms: Int32Array): Pixel[][] {
	const cols = overlay.xs.length - 1;
	const lines: Pixel[][] = [];
	for (const [step, room] of rooms.entries()) {
		const moved = step === 0 ? Infinity : roomsApart(room, rooms[step - 1]!, cols);
		if (moved > 1) lines.push([]);
		if (moved > 0) lines.at(-1)!.push(pixelOfRoom(overlay, room));
	}
	// On a grid, the middles of the rooms are the middles of the corridors already.
	return lines.map(line => cornersOf(overlay.clearance ? centred(line, overlay) : line));
}

function roomsApart(a: number, b: number, cols: number): number {
	return Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));
}

/** The ends of a line and the points where it turns. */
function cornersOf(line: readonly Pixel[]): Pixel[] {
	const points = line.filter((point, index) => index === 0 || distanceBetween(point, line[index - 1]!) > 0);
	return points.filter((point, index) => {
		const before = points[index - 1];
		const after = points[index + 1];
		return !before || !after || turnsAt(before, point, after);
	});
}

function turnsAt(before: Pixel, point: Pixel, after: Pixel): boolean {
	const coming = {x: point.x - before.x, y: point.y - before.y};
	const going = {x: after.x - point.x, y: after.y - point.y};
	const isParallel = coming.x * going.y === coming.y * going.x;
	const turnsBack = coming.x * going.x + coming.y * going.y < 0;
	return !isParallel || turnsBack;
}

/** A shortest way hugs the walls. Each point is drawn to its neighbours and pushed off the walls, but never past one. */
function centred(line: readonly Pixel[], overlay: Overlay): Pixel[] {
	const points = [...line];
	for (let round = 0; round < CENTRING_ROUNDS; round++) {
		const push = round < CENTRING_ROUNDS - SMOOTHING_ROUNDS ? PUSH : 0;
		for (let index = 1; index < points.length - 1; index++) {
			points[index] = movedPoint(overlay, points[index - 1]!, points[index]!, points[index + 1]!, push);
		}
	}
	return points.map(rounded);
}

function movedPoint(overlay: Overlay, before: Pixel, point: Pixel, after: Pixel, push: number): Pixel {
	const {corridor} = overlay;
	const {x, y} = point;
	const length = distanceBetween(before, after) || 1;
	const sideways = {x: (before.y - after.y) / length, y: (after.x - before.x) / length};
	const reach = Math.max(overlay.clearance!.scale, corridor / 6);
	const spaceAside = (distance: number): number =>
		Math.min(spaceAt(overlay, x + distance * sideways.x, y + distance * sideways.y), AMPLE_SPACE * corridor);

	const shift = push * (spaceAside(reach) - spaceAside(-reach));
	const pushed = {x: x + shift * sideways.x, y: y + shift * sideways.y};
	const smoothed = {x: pushed.x + (before.x + after.x - 2 * x) / 4, y: pushed.y + (before.y + after.y - 2 * y) / 4};

	// Smoothing alone would pull a bend tight round the tip of a wall.
	const leastSpace = Math.min(spaceAt(overlay, x, y), ENOUGH_SPACE * corridor);
	const isAllowed = (moved: Pixel): boolean =>
		spaceAt(overlay, moved.x, moved.y) >= leastSpace &&
		isClearBetween(overlay, before, moved) &&
		isClearBetween(overlay, moved, after);
	return [smoothed, pushed].find(isAllowed) ?? point;
}

/** How many pixels a point is from the nearest wall. */
function spaceAt({xs, ys, clearance}: Overlay, x: number, y: number): number {
	const {width, values, scale} = clearance!;
	const col = Math.floor((x + 0.5 - xs[0]!) / scale);
	const row = Math.floor((y + 0.5 - ys[0]!) / scale);
	return (values[row * width + col] ?? 0) * (scale / THIRDS);
}

/** Whether the straight line between two points, as they will be rounded, meets no wall. */
function isClearBetween(overlay: Overlay, from: Pixel, to: Pixel): boolean {
	const a = rounded(from);
	const b = rounded(to);
	const steps = Math.ceil((2 * distanceBetween(a, b)) / overlay.clearance!.scale) + 1;
	for (let step = 0; step <= steps; step++) {
		const x = a.x + ((b.x - a.x) * step) / steps;
		const y = a.y + ((b.y - a.y) * step) / steps;
		if (spaceAt(overlay, x, y) === 0) return false;
	}
	return true;
}

function rounded({x, y}: Pixel): Pixel {
	return {x: Math.round(x), y: Math.round(y)};
}
