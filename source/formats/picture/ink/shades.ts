// Evens out the light in a picture, and splits each pixel into a darkness and a hue.
import {blankPlane, type Picture, type Plane} from '../raster.js';
import {hueOf} from './hues.js';
import {Paper} from './paper.js';

/** A picture as it would look on white paper in even light. */
export type Shades = {
	readonly darkness: Plane;
	readonly hues: Uint8Array;
	/** The hue that the dark greys have on the whole, or 0 if they have none. */
	readonly tint: number;
};

/** Chroma is the difference between a pixel's lightest channel and its darkest. With less than this, it is grey. */
const LEAST_CHROMA = 24;
/** It is also grey if its chroma is less than this share of how dark its darkest channel is. */
const LEAST_SATURATION = 0.28;
const DARK_GREY = 80;
/** Over many pixels the stray colours of compression cancel out, so far less chroma will do. */
const LEAST_TINT = 18;

/** `byte ^ 255` is `255 - byte`, so each byte is combined with this to make the walls dark. */
export function flipFor(isLightOnDark: boolean): number {
	return isLightOnDark ? 255 : 0;
}

export function shadesOf(picture: Picture, isLightOnDark: boolean): Shades {
	const flip = flipFor(isLightOnDark);
	const {width, height, data} = picture;
	const paper = new Paper(picture, flip);
	const darkness = blankPlane(width, height);
	const hues = new Uint8Array(width * height);
	const gains = new Float32Array(3 * width);
	const greys = {red: 0, green: 0, blue: 0, count: 0};
	for (let y = 0; y < height; y++) {
		paper.fillGainsOfRow(y, gains);
		for (let x = 0; x < width; x++) {
			const place = y * width + x;
			const red = brightened(data[3 * place]! ^ flip, gains[3 * x]!);
			const green = brightened(data[3 * place + 1]! ^ flip, gains[3 * x + 1]!);
			const blue = brightened(data[3 * place + 2]! ^ flip, gains[3 * x + 2]!);
			darkness.values[place] = (3 * 255 - red - green - blue) / 3;
			if (isColoured(red, green, blue)) {
				hues[place] = hueOf(red ^ flip, green ^ flip, blue ^ flip);
			} else if (darkness.values[place]! > DARK_GREY) {
				greys.red += red ^ flip;
				greys.green += green ^ flip;
				greys.blue += blue ^ flip;
				greys.count += 1;
			}
		}
	}

	const {red, green, blue, count} = greys;
	const isTinted = Math.max(red, green, blue) - Math.min(red, green, blue) > LEAST_TINT * count;
	return {darkness, hues, tint: isTinted ? hueOf(red, green, blue) : 0};
}

function brightened(channel: number, gain: number): number {
	return Math.min(255, (channel * gain + 0.5) | 0);
}

function isColoured(red: number, green: number, blue: number): boolean {
	const darkest = Math.min(red, green, blue);
	const chroma = Math.max(red, green, blue) - darkest;
	return chroma >= LEAST_CHROMA && chroma > LEAST_SATURATION * (255 - darkest);
}
