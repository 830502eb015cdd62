// Tells paint, as of a mark or a drawn way, from the ink of the walls, which may be coloured too.
import type {Picture} from '../raster.js';
import {findDots} from './dots.js';
import {HUE_COUNT} from './hues.js';
import type {Shades} from './shades.js';
import {findWallColour} from './wall-colour.js';

/** The soft edge of paint is grey, but no darker than this. */
const FRINGE = 70;
/** Compression can give grey nearly this much chroma. */
const LEAST_PAINT = 40;
/** How many pixels compression smears a colour. */
const SMEAR = 4;

/** Changes the shades so that no pixel has both: ink keeps only its darkness, and paint only its hue. */
export function separatePaint(picture: Picture, shades: Shades): void {
	const {darkness, hues} = shades;
	const wallColour = findWallColour(shades);
	const dots = wallColour.hues.length > 0 ? findDots(darkness, hues, wallColour.commonestHue) : [];
	clearHuesOfInk(picture, shades, wallColour.hues);
	for (const {hue, places} of dots) {
		for (const place of places) hues[place] = hue;
	}
	clearDarknessOfPaint(shades);
}

function clearHuesOfInk(picture: Picture, {darkness: {values}, hues}: Shades, wallHues: readonly number[]): void {
	const isWallHue = Array.from({length: HUE_COUNT + 1}, (_, hue) => wallHues.includes(hue));
	for (let place = 0; place < hues.length; place++) {
		if (hues[place] === 0) continue;
		if (isWallHue[hues[place]!] || chromaAt(picture, place) < LEAST_PAINT) {
			hues[place] = 0;
		} else if (isSmear(picture, place)) {
			hues[place] = 0;
			values[place] = Math.max(0, values[place]! - chromaAt(picture, place) / 2);
		}
	}
}

/** The grey fringe round the paint is cleared too. */
function clearDarknessOfPaint({darkness: {width, values}, hues}: Shades): void {
	const steps = [-1, 1, -width, width];
	for (let place = 0; place < hues.length; place++) {
		if (hues[place] === 0) continue;
		const fringe = Math.min(FRINGE, values[place]!);
		for (const step of steps) {
			if (hues[place + step] === 0 && values[place + step]! < fringe) values[place + step] = 0;
		}
		values[place] = 0;
	}
}

/** The difference between a pixel's lightest channel and its darkest. Off the picture it is 0. */
function chromaAt({data}: Picture, place: number): number {
	const red = data[3 * place] ?? 0;
	const green = data[3 * place + 1] ?? 0;
	const blue = data[3 * place + 2] ?? 0;
	return Math.max(red, green, blue) - Math.min(red, green, blue);
}

/** Whether a pixel has only caught some of a much stronger colour nearby. It may be part of a wall. */
function isSmear(picture: Picture, place: number): boolean {
	const muchStronger = 3 * chromaAt(picture, place);
	if (muchStronger >= 255) return false;
	for (let across = 2; across <= SMEAR; across += 2) {
		const down = across * picture.width;
		const strongest = Math.max(
			chromaAt(picture, place - across),
			chromaAt(picture, place + across),
			chromaAt(picture, place - down),
			chromaAt(picture, place + down),
		);
		if (strongest > muchStronger) return true;
	}
	return false;
}
