// Tells paint, as of a mark or a drawn way, from the ink of the walls, which may be coloured too.
import type {Picture, Plane} from '../raster.js';
import {dotHues} from './dots.js';

/** Hues count from 1, round the colour wheel from red. */
export const HUES = 24;
/** Ink that counts when the walls' colour is sought. */
const OUTLINED = 28;
/** The soft edge of paint is grey, but no darker than this. */
const FRINGE = 70;
/** Compression can tint grey by nearly this much. */
const LEAST_PAINT = 40;
/** How many pixels compression smears a colour. */
const SMEAR = 4;

export const huesApart = (a: number, b: number): number => Math.min(Math.abs(a - b), HUES - Math.abs(a - b));

export function hueOf(red: number, green: number, blue: number): number {
	const turns = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * Math.PI);
	return 1 + (Math.round((turns + 1) * HUES) % HUES);
}

/** Takes the hue from pixels of the walls' colour, and the ink from all other coloured ones. */
export function separatePaint(picture: Picture, darkness: Plane, hues: Uint8Array, tint: number): void {
	const {width, values} = darkness;
	const {isWallHue, commonest} = wallHues(darkness, hues, tint);
	const dots = isWallHue.includes(true) ? dotHues(darkness, hues, hue => huesApart(hue, commonest) > 1) : [];
	for (let pixel = 0; pixel < hues.length; pixel++) {
		if (hues[pixel] === 0) continue;
		if (isWallHue[hues[pixel]!] || chromaAt(picture, pixel) < LEAST_PAINT) hues[pixel] = 0;
		else if (isSmear(picture, pixel)) {
			hues[pixel] = 0;
			values[pixel] = Math.max(0, values[pixel]! - chromaAt(picture, pixel) / 2);
		}
	}
	for (const [pixel, hue] of dots) hues[pixel] = hue;
	const besides = [-1, 1, -width, width];
	for (let pixel = 0; pixel < hues.length; pixel++) {
		if (hues[pixel] === 0) continue;
		const fringe = Math.min(FRINGE, values[pixel]!);
		for (const step of besides)
			if (hues[pixel + step] === 0 && values[pixel + step]! < fringe) values[pixel + step] = 0;
		values[pixel] = 0;
	}
}

function chromaAt({data}: Picture, pixel: number): number {
	const [red = 0, green = 0, blue = 0] = [data[3 * pixel], data[3 * pixel + 1], data[3 * pixel + 2]];
	return Math.max(red, green, blue) - Math.min(red, green, blue);
}

/** Whether a pixel has only caught some of a much stronger colour nearby. It may be part of a wall. */
function isSmear(picture: Picture, pixel: number): boolean {
	const strong = 3 * chromaAt(picture, pixel);
	for (let far = 2; far <= SMEAR && strong < 255; far += 2) {
		const down = far * picture.width;
		if ([-far, far, -down, down].some(step => chromaAt(picture, pixel + step) > strong)) return true;
	}
	return false;
}

/** The walls' colour has the longest outline, since a maze's walls are longer than any way through it. */
function wallHues({width, values}: Plane, hues: Uint8Array, tint: number): {isWallHue: boolean[]; commonest: number} {
	const outlines = new Float64Array(HUES + 1);
	const washed = new Float64Array(HUES + 1);
	const countEdge = (pixel: number, step: number): void => {
		// The pixel after the first is less mixed with the paper.
		const inner = values[pixel + step]! > values[pixel]! ? pixel + step : pixel;
		outlines[hues[inner]!]!++;
	};
	const isGreyTwin = (pixel: number, other: number): boolean =>
		hues[other] === 0 && Math.abs(values[other]! - values[pixel]!) < 0.15 * values[pixel]!;
	for (let pixel = width; pixel < values.length - width; pixel++) {
		if (values[pixel]! <= OUTLINED) continue;
		if (hues[pixel] !== 0 && (isGreyTwin(pixel, pixel - 1) || isGreyTwin(pixel, pixel - width)))
			washed[hues[pixel]!]!++;
		if (values[pixel - 1]! <= OUTLINED) countEdge(pixel, 1);
		if (values[pixel - width]! <= OUTLINED) countEdge(pixel, width);
	}
	const sumNear = (counts: Float64Array, hue: number): number =>
		counts.reduce((sum, count, other) => (other > 0 && huesApart(hue, other) <= 2 ? sum + count : sum), 0);
	const commonest = outlines.indexOf(Math.max(...outlines.subarray(1)), 1);
	const [grey, coloured] = [outlines[0]!, sumNear(outlines, commonest)];
	// Compression washes the colour out of stretches of a thin wall, which then go on in a grey just as dark.
	const isWashedOut = (hue: number): boolean => {
		const length = sumNear(outlines, hue);
		const share = sumNear(washed, hue) / length;
		const isPeak = outlines.every((other, near) => near === 0 || huesApart(hue, near) > 2 || other <= outlines[hue]!);
		const isOfTint = tint > 0 && huesApart(hue, tint) <= 1;
		return isPeak && ((share > 0.06 && (isOfTint || length > 0.2 * grey)) || (share > 0.1 && length > 60));
	};
	const isManyColoured = Math.max(grey, coloured) < 0.48 * outlines.reduce((sum, length) => sum + length);
	// Grey walls are far commoner, and lose some outline where a way is drawn close beside them.
	const isColoured = coloured > 1.2 * grey;
	const ofWalls = [...outlines.keys()].filter(hue => hue > 0 && (isColoured ? hue === commonest : isWashedOut(hue)));
	const isWallHue = Array.from(
		outlines,
		(_, hue) => isManyColoured || ofWalls.some(other => huesApart(hue, other) <= 2),
	);
	return {isWallHue, commonest};
}
