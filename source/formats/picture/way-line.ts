// A way through rooms, as a line in the picture.
import {THIRDS} from './distances.js';
import {pixelOfRoom, type Overlay} from './floor-plan.js';
import {apart, type Pixel} from './raster.js';

type Clearance = NonNullable<Overlay['clearance']>;

const ROUNDS = 24;

/** One line for each stretch of the way. There are several only if it wraps round an edge. */
export function wayLines(overlay: Overlay, rooms: Int32Array): Pixel[][] {
	const cols = overlay.xs.length - 1;
	const lines: Pixel[][] = [];
	for (const [step, room] of rooms.entries()) {
		const before = rooms[step - 1] ?? -Infinity;
		const moved =
			Math.abs(Math.floor(room / cols) - Math.floor(before / cols)) + Math.abs((room % cols) - (before % cols));
		if (!(moved <= 1)) lines.push([]);
		if (moved !== 0) lines.at(-1)!.push(pixelOfRoom(overlay, room));
	}
	return lines.map(line => withoutStraightRuns(overlay.clearance ? centred(line, overlay, overlay.clearance) : line));
}

const withoutStraightRuns = (line: readonly Pixel[]): Pixel[] =>
	line
		.filter((point, index) => index === 0 || apart(point, line[index - 1]!) > 0)
		.filter(({x, y}, index, points) => {
			const [before, after] = [points[index - 1], points[index + 1]];
			if (!before || !after) return true;
			const [ax, ay, bx, by] = [x - before.x, y - before.y, after.x - x, after.y - y];
			return ax * by !== ay * bx || ax * bx + ay * by < 0;
		});

/** A shortest way hugs the walls. Each point is drawn to its neighbours and pushed off the walls, but never past one. */
function centred(line: readonly Pixel[], {xs, ys, corridor}: Overlay, {width, values, scale}: Clearance): Pixel[] {
	const roomAt = (x: number, y: number): number =>
		(values[Math.floor((y + 0.5 - ys[0]!) / scale) * width + Math.floor((x + 0.5 - xs[0]!) / scale)] ?? 0) *
		(scale / THIRDS);
	const whole = ({x, y}: Pixel): Pixel => ({x: Math.round(x), y: Math.round(y)});
	const isClear = (from: Pixel, to: Pixel): boolean => {
		const [a, b] = [whole(from), whole(to)];
		const steps = Math.ceil((2 * apart(a, b)) / scale) + 1;
		for (let step = 0; step <= steps; step++)
			if (roomAt(a.x + ((b.x - a.x) * step) / steps, a.y + ((b.y - a.y) * step) / steps) === 0) return false;
		return true;
	};
	const reach = Math.max(scale, corridor / 6);
	// In a chamber there is no middle to keep to.
	const roomFor = (x: number, y: number): number => Math.min(roomAt(x, y), 0.6 * corridor);
	const points = [...line];
	for (let round = 0; round < ROUNDS; round++) {
		const push = round < ROUNDS - 2 ? 0.3 : 0;
		for (let index = 1; index < points.length - 1; index++) {
			const [before, {x, y}, after] = [points[index - 1]!, points[index]!, points[index + 1]!];
			const length = apart(before, after) || 1;
			const [sideX, sideY] = [(before.y - after.y) / length, (after.x - before.x) / length];
			const lean = roomFor(x + reach * sideX, y + reach * sideY) - roomFor(x - reach * sideX, y - reach * sideY);
			const pushed = {x: x + push * lean * sideX, y: y + push * lean * sideY};
			const smoothed = {x: pushed.x + (before.x + after.x - 2 * x) / 4, y: pushed.y + (before.y + after.y - 2 * y) / 4};
			// Smoothing alone would pull a bend tight round the tip of a wall.
			const least = Math.min(roomAt(x, y), 0.42 * corridor);
			const moved = [smoothed, pushed].find(
				each => roomAt(each.x, each.y) >= least && isClear(before, each) && isClear(each, after),
			);
			if (moved) points[index] = moved;
		}
	}
	return points.map(whole);
}
