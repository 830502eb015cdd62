// Sorts a picture's pixels into paper, ink and paint. Ink is whatever has the colour of the walls, or is grey.
// Paint is any other colour, as of a mark or a way that someone has drawn.
import type {Bounds, Picture} from '../raster.js';
import {eraseBackdrop, findBackdrop, restoreInk} from './backdrop.js';
import {measureNoise} from './noise.js';
import {separatePaint} from './paint.js';
import {flipFor, shadesOf, type Shades} from './shades.js';

export type InkMap = {
	readonly width: number;
	readonly height: number;
	readonly isLightOnDark: boolean;
	/** Whether it is of a sheet on a table, or some other dark backdrop. */
	readonly hasBackdrop: boolean;
	/** How far each pixel is from the paper, from 0 to 255. It is 0 under paint. */
	readonly ink: Uint8Array;
	/** The hue of each pixel of paint, and 0 for the rest. */
	readonly paint: Uint8Array;
	/** Ink above this is clearly not paper. */
	readonly threshold: number;
	/** Ink above this lower threshold may be something, if a whole line has it. */
	readonly lineThreshold: number;
	/** How dark a pixel is in the picture itself, from 0 to 255. With light walls on dark, how light it is. */
	readonly darknessAt: (place: number) => number;
};

/** The threshold for ink in a picture with no noise. */
const CLEAN_THRESHOLD = 14;

export type InkMaps = {
	/** The picture without the table that it lies on, if there is one. */
	readonly inkMap: InkMap;
	/** The whole picture too, if what was taken for a table may have been drawn as part of the maze. */
	readonly withBackdrop?: InkMap;
};

export function inkMapsOf(picture: Picture, isLightOnDark: boolean): InkMaps {
	const shades = shadesOf(picture, isLightOnDark);
	const backdrop = isLightOnDark ? undefined : findBackdrop(shades.darkness);
	if (backdrop === undefined) return {inkMap: inkMapOf(picture, shades, isLightOnDark)};

	const withBackdrop = backdrop.isFlat ? inkMapOf(picture, structuredClone(shades), isLightOnDark) : undefined;
	const border = eraseBackdrop(backdrop, shades);
	const inkMap = inkMapOf(picture, shades, isLightOnDark);
	// It goes back only now, so that the table's colour is taken neither for the walls' nor for paint.
	if (border) restoreInk(inkMap.ink, border);
	return {inkMap: {...inkMap, hasBackdrop: true}, withBackdrop};
}

/** The planes of `shades` are changed, and become those of the map. */
function inkMapOf(picture: Picture, shades: Shades, isLightOnDark: boolean): InkMap {
	const {width, height, data} = picture;
	const flip = flipFor(isLightOnDark);
	separatePaint(picture, shades);
	const noise = measureNoise(shades.darkness);
	return {
		width,
		height,
		isLightOnDark,
		hasBackdrop: false,
		ink: shades.darkness.values,
		paint: shades.hues,
		threshold: CLEAN_THRESHOLD + 1.2 * noise,
		lineThreshold: (CLEAN_THRESHOLD + noise) / 2,
		darknessAt(place) {
			const red = 3 * place;
			return 255 - ((data[red]! ^ flip) + (data[red + 1]! ^ flip) + (data[red + 2]! ^ flip)) / 3;
		},
	};
}

/** Whether a pixel is ink or paint, and so not paper. */
export function isDrawn({ink, paint, threshold}: InkMap, place: number): boolean {
	return ink[place]! > threshold || paint[place]! > 0;
}

/** The smallest rectangle round all the ink and paint. If there is none, its sides are negative. */
export function drawnBounds(inkMap: InkMap): Bounds {
	const {width, height} = inkMap;
	const bounds = {left: width, top: height, right: 0, bottom: 0};
	for (let y = 0; y < height; y++) {
		let left = 0;
		while (left < width && !isDrawn(inkMap, y * width + left)) left += 1;
		if (left === width) continue;
		let right = width;
		while (!isDrawn(inkMap, y * width + right - 1)) right -= 1;
		bounds.left = Math.min(bounds.left, left);
		bounds.right = Math.max(bounds.right, right);
		bounds.top = Math.min(bounds.top, y);
		bounds.bottom = y + 1;
	}
	return bounds;
}
