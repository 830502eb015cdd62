import {isWithin, wholeOf, type Picture, type Pixel} from '../formats/picture/raster.js';
import {clamp} from '../support/numbers.js';
import {WHITE, type Colour} from './paint/colour.js';
import {Pixels} from './paint/pixels.js';
import type {Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import {DOTS_IN_A_CELL, viewportOf, type PictureView, type Viewport} from './picture-view.js';

const GREEN = 0x00_87_00;
const RED = 0xd7_00_00;
const BLUE = 0x00_5f_ff;
/** The most pixels that are looked at across one dot. */
const MOST_SAMPLES = 6;
/** Without colours, a dot is drawn if its green channel is below this. */
const DARK = 200;

/** Draws a picture in terminal cells, with the cursor and the chosen ends over it. */
export function drawPictureView(surface: Surface, view: PictureView, theme: Theme): void {
	const viewport = viewportOf(view, surface);
	drawPicture(surface, view.unended.picture, viewport, theme);

	const drawMark = (pixel: Pixel, glyph: string, background: Colour): void => {
		const x = Math.floor((pixel.x - viewport.corner.x) / viewport.scale);
		const y = Math.floor((pixel.y - viewport.corner.y) / (DOTS_IN_A_CELL * viewport.scale));
		surface.write(x, y, glyph, theme.isFlat ? {inverse: true} : {colour: WHITE, background, bold: true});
	};
	if (view.start) drawMark(view.start, 'S', GREEN);
	if (view.goal) drawMark(view.goal, 'G', RED);
	drawMark(view.cursor, '+', BLUE);
}

function drawPicture(surface: Surface, picture: Picture, viewport: Viewport, theme: Theme): void {
	const dots = new Pixels(surface.width, surface.height);
	const showsOnlyDark = theme.ascii || theme.isFlat;
	for (let y = 0; y < DOTS_IN_A_CELL * surface.height; y++) {
		for (let x = 0; x < surface.width; x++) {
			const colour = colourOfDot(picture, viewport, x, y);
			if (colour === undefined || (showsOnlyDark && !isDark(colour))) continue;
			if (theme.ascii) surface.write(x, Math.floor(y / DOTS_IN_A_CELL), '#');
			else dots.fill(x, y, 1, 1, colour);
		}
	}
	if (!theme.ascii) dots.drawOn(surface, {x: 0, y: 0}, theme);
}

function isDark(colour: Colour): boolean {
	const green = (colour >> 8) & 0xff;
	return green < DARK;
}

/** The mean colour of the pixels under a dot, or undefined if it is off the picture. */
function colourOfDot(picture: Picture, {corner, scale}: Viewport, col: number, row: number): Colour | undefined {
	const whole = wholeOf(picture);
	const samples = clamp(Math.ceil(scale), 1, MOST_SAMPLES);
	const sum = {red: 0, green: 0, blue: 0, count: 0};
	for (let down = 0; down < samples; down++) {
		for (let across = 0; across < samples; across++) {
			const x = Math.floor(corner.x + (col + (across + 0.5) / samples) * scale);
			const y = Math.floor(corner.y + (row + (down + 0.5) / samples) * scale);
			if (!isWithin(whole, x, y)) continue;
			const first = 3 * (y * picture.width + x);
			sum.red += picture.data[first]!;
			sum.green += picture.data[first + 1]!;
			sum.blue += picture.data[first + 2]!;
			sum.count += 1;
		}
	}
	if (sum.count === 0) return undefined;
	const mean = (total: number): number => Math.round(total / sum.count);
	return (mean(sum.red) << 16) | (mean(sum.green) << 8) | mean(sum.blue);
}
