// The last check of a way: it is laid over the picture, and must cross no line, however faint.
import type {Inking} from '../ink/inking.js';
import {apart, type Pixel} from '../raster.js';

const SLANTS = 16;
/** A straight line shows through noise that would hide a speck. */
const FAINTEST = 7;

/** Where a way first crosses a line that was too faint to be taken for a wall. */
export function faintLineAcross(inking: Inking, way: readonly Pixel[], corridor: number): Pixel | undefined {
	for (const [index, to] of way.entries()) {
		const from = way[index - 1] ?? to;
		for (let step = 0, length = apart(from, to); step < length; step++) {
			const pixel = {x: from.x + ((to.x - from.x) * step) / length, y: from.y + ((to.y - from.y) * step) / length};
			if (isOnFaintLine(inking, pixel, corridor)) return pixel;
		}
	}
	return undefined;
}

function isOnFaintLine({width, ink, faint}: Inking, {x, y}: Pixel, corridor: number): boolean {
	const inkAt = (across: number, down: number): number =>
		ink[Math.round(y + down) * width + Math.round(x + across)] ?? 0;
	if (inkAt(0, 0) <= FAINTEST || inkAt(0, 0) > 2 * faint) return false;
	const [reach, aside] = [4 + corridor / 8, 3 + corridor / 24];
	return Array.from({length: SLANTS}, (_, slant) => (Math.PI * slant) / SLANTS).some(angle => {
		const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
		for (let along = -reach; along <= reach; along++) {
			const at = (off: number): number => inkAt(along * cos - off * sin, along * sin + off * cos);
			if (Math.max(at(-0.7), at(0), at(0.7)) - Math.max(at(-aside), at(aside)) <= FAINTEST) return false;
		}
		return true;
	});
}
