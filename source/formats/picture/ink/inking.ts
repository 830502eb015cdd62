// Sorts a picture's pixels into paper, ink and paint.
import {blankPlane, type Picture, type Plane} from '../raster.js';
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
	darknessAt(pixel: number): number;
};

/** Hues count from 1, round the colour wheel from red. */
export const HUES = 24;
const LEAST_CHROMA = 24;
/** Of a pixel's darkest channel, the share that its lightest must lack for it to be coloured. */
const LEAST_COLOUR = 0.28;
const FAINT = 14;
/** Ink that counts when the walls' colour is sought. */
const OUTLINED = 28;
const LOUDEST_NOISE = 40;
/** The soft edge of paint is grey, but no darker than this. */
const FRINGE = 70;

export const huesApart = (a: number, b: number): number => Math.min(Math.abs(a - b), HUES - Math.abs(a - b));

export function inkingOf(picture: Picture, isLightOnDark: boolean): Inking {
	const {width, height, data} = picture;
	const flip = isLightOnDark ? 255 : 0;
	const [ink, paint] = againstPaper(picture, flip);
	separatePaint(ink, paint.values);
	const noise = noiseIn(ink);
	return {
		width,
		height,
		ink: ink.values,
		paint: paint.values,
		faint: FAINT + 1.2 * noise,
		trace: (FAINT + noise) / 2,
		darknessAt: pixel => 255 - ((data[3 * pixel]! ^ flip) + (data[3 * pixel + 1]! ^ flip) + (data[3 * pixel + 2]! ^ flip)) / 3,
	};
}

function againstPaper(picture: Picture, flip: number): [darkness: Plane, hues: Plane] {
	const {width, height, data} = picture;
	const paper = new Paper(picture, flip);
	const [darkness, hues] = [blankPlane(width, height), blankPlane(width, height)];
	const gains = new Float32Array(3 * width);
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
		}
	}
	return [darkness, hues];
}

function hueOf(red: number, green: number, blue: number): number {
	const turns = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * Math.PI);
	return 1 + (Math.round((turns + 1) * HUES) % HUES);
}

/** Takes the hue from pixels of the walls' colour, and the ink from all other coloured ones. */
function separatePaint(darkness: Plane, hues: Uint8Array): void {
	const {width, values} = darkness;
	const isWallHue = wallHues(darkness, hues);
	for (let pixel = 0; pixel < hues.length; pixel++) if (hues[pixel] !== 0 && isWallHue[hues[pixel]!]) hues[pixel] = 0;
	const wipeFringe = (pixel: number): void => {
		if (values[pixel]! < FRINGE) values[pixel] = 0;
	};
	for (let pixel = 0; pixel < hues.length; pixel++) {
		if (hues[pixel] === 0) continue;
		values[pixel] = 0;
		wipeFringe(pixel - 1);
		wipeFringe(pixel + 1);
		wipeFringe(pixel - width);
		wipeFringe(pixel + width);
	}
}

/** The walls' colour has the longest outline, since a maze's walls are longer than any way through it. */
function wallHues({width, values}: Plane, hues: Uint8Array): boolean[] {
	const outlines = new Float64Array(HUES + 1);
	const washed = new Float64Array(HUES + 1);
	const countEdge = (pixel: number, step: number): void => {
		// The pixel after the first is less mixed with the paper.
		const inner = values[pixel + step]! > values[pixel]! ? pixel + step : pixel;
		outlines[hues[inner]!]!++;
	};
	const isGreyTwin = (pixel: number, other: number): boolean => hues[other] === 0 && Math.abs(values[other]! - values[pixel]!) < 0.15 * values[pixel]!;
	for (let pixel = width; pixel < values.length - width; pixel++) {
		if (values[pixel]! <= OUTLINED) continue;
		if (hues[pixel] !== 0 && (isGreyTwin(pixel, pixel - 1) || isGreyTwin(pixel, pixel - width))) washed[hues[pixel]!]!++;
		if (values[pixel - 1]! <= OUTLINED) countEdge(pixel, 1);
		if (values[pixel - width]! <= OUTLINED) countEdge(pixel, width);
	}
	const sumNear = (counts: Float64Array, hue: number): number =>
		counts.reduce((sum, count, other) => (other > 0 && huesApart(hue, other) <= 2 ? sum + count : sum), 0);
	const commonest = outlines.indexOf(Math.max(...outlines.subarray(1)), 1);
	const [grey, coloured] = [outlines[0]!, sumNear(outlines, commonest)];
	// Compression washes the colour out of stretches of a thin wall, which then go on in a grey just as dark.
	const isWashedOut = coloured > 0.2 * grey && sumNear(washed, commonest) > 0.06 * coloured;
	const isManyColoured = Math.max(grey, coloured) < 0.35 * outlines.reduce((sum, length) => sum + length);
	// Grey walls are far commoner, and lose some outline where a way is drawn close beside them.
	const isColoured = coloured > 1.2 * grey || isWashedOut;
	return Array.from(outlines, (_, hue) => isManyColoured || (isColoured && huesApart(hue, commonest) <= 2));
}

/** How dark the specks of grain and compression get. A speck, unlike a faint wall, goes on in no direction. */
function noiseIn({width, height, values}: Plane): number {
	const specks = new Int32Array(LOUDEST_NOISE + 1);
	const ring = [2, 2 + width, 2 + 2 * width, 1 + 2 * width, 2 * width, 2 * width - 1, 2 * width - 2, width - 2];
	ring.push(...ring.map(step => -step));
	const goesOn = (pixel: number): boolean => {
		const isInked = (index: number): boolean => 2 * values[pixel + ring[index % ring.length]!]! >= values[pixel]!;
		return ring.some((_, index) => isInked(index) && (isInked(index + 7) || isInked(index + 8)));
	};
	let edges = 0;
	for (let y = 2; y < height - 2; y += Math.ceil(height / 500)) {
		for (let pixel = y * width + 2; pixel < (y + 1) * width - 2; pixel++) {
			const value = values[pixel]!;
			if (value > 2 * LOUDEST_NOISE) edges += Number(values[pixel - 1]! <= 2 * LOUDEST_NOISE);
			else if (value > 4 && value > Math.max(values[pixel - 1]!, values[pixel + 1]!, values[pixel - width]!, values[pixel + width]!) && !goesOn(pixel))
				specks[Math.min(value, LOUDEST_NOISE)]!++;
		}
	}
	for (let noise = LOUDEST_NOISE, louder = 0; noise > 0; noise--) {
		louder += specks[noise]!;
		if (louder > 10 + edges / 20) return noise;
	}
	return 0;
}
