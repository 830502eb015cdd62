// Sorts a picture's pixels into paper, ink and paint.
import {blankPlane, type Picture, type Plane} from '../raster.js';
import {noiseIn} from './noise.js';
import {hueOf, separatePaint} from './paint.js';
import {Paper} from './paper.js';

export type Inking = {
	readonly width: number;
	readonly height: number;
	/** How far each pixel is from the paper, from 0 to 255. It is 0 under paint. */
	readonly ink: Uint8Array;
	/** The hue of each pixel whose colour is not the walls', as in a mark or a drawn way; otherwise 0. */
	readonly paint: Uint8Array;
	/** Ink above this is clearly not paper. */
	readonly faint: number;
	/** Ink above this may be something, if a whole line has it. */
	readonly trace: number;
	/** How dark a pixel is, painted or not. */
	readonly darknessAt: (pixel: number) => number;
};

const LEAST_CHROMA = 24;
/** Of a pixel's darkest channel, the share that its lightest must lack for it to be coloured. */
const LEAST_COLOUR = 0.28;
const FAINT = 14;
const DARK_GREY = 80;
/** Over many pixels the stray colours of compression cancel out, so far less chroma will do. */
const LEAST_TINT = 18;

export function inkingOf(picture: Picture, isLightOnDark: boolean): Inking {
	const {width, height, data} = picture;
	const flip = isLightOnDark ? 255 : 0;
	const [ink, paint, tint] = againstPaper(picture, flip);
	separatePaint(picture, ink, paint.values, tint);
	const noise = noiseIn(ink);
	return {
		width,
		height,
		ink: ink.values,
		paint: paint.values,
		faint: FAINT + 1.2 * noise,
		trace: (FAINT + noise) / 2,
		darknessAt: pixel =>
			255 - ((data[3 * pixel]! ^ flip) + (data[3 * pixel + 1]! ^ flip) + (data[3 * pixel + 2]! ^ flip)) / 3,
	};
}

/** The tint is the hue that the dark greys have on the whole, or 0 if they have none. */
function againstPaper(picture: Picture, flip: number): [darkness: Plane, hues: Plane, tint: number] {
	const {width, height, data} = picture;
	const paper = new Paper(picture, flip);
	const [darkness, hues] = [blankPlane(width, height), blankPlane(width, height)];
	const gains = new Float32Array(3 * width);
	let [reds, greens, blues, greys] = [0, 0, 0, 0];
	for (let y = 0, pixel = 0; y < height; y++) {
		paper.gainsOfRow(y, gains);
		for (let at = 0; at < gains.length; at += 3, pixel++) {
			const red = Math.min(255, ((data[3 * pixel]! ^ flip) * gains[at]! + 0.5) | 0);
			const green = Math.min(255, ((data[3 * pixel + 1]! ^ flip) * gains[at + 1]! + 0.5) | 0);
			const blue = Math.min(255, ((data[3 * pixel + 2]! ^ flip) * gains[at + 2]! + 0.5) | 0);
			darkness.values[pixel] = (765 - red - green - blue) / 3;
			const least = Math.min(red, green, blue);
			const chroma = Math.max(red, green, blue) - least;
			if (chroma >= LEAST_CHROMA && chroma > LEAST_COLOUR * (255 - least))
				hues.values[pixel] = hueOf(red ^ flip, green ^ flip, blue ^ flip);
			else if (darkness.values[pixel]! > DARK_GREY) {
				reds += red ^ flip;
				greens += green ^ flip;
				blues += blue ^ flip;
				greys++;
			}
		}
	}
	const isTinted = Math.max(reds, greens, blues) - Math.min(reds, greens, blues) > LEAST_TINT * greys;
	return [darkness, hues, isTinted ? hueOf(reds, greens, blues) : 0];
}
