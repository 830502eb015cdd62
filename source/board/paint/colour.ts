import {clamp} from '../../support/numbers.js';

/** 0xRRGGBB, or DEFAULT for the terminal's own colour. */
export type Colour = number;
export const DEFAULT: Colour = 0x100_0000;
export const BLACK: Colour = 0x000000;
export const WHITE: Colour = 0xffffff;

/** One of a terminal's 256 colours. */
type IndexedColour = {readonly index: number; readonly colour: Colour};

// Among the 256 are a cube of six levels of red, green and blue, and a ramp of 24 greys.
const FIRST_OF_CUBE = 16;
const cubeLevels = [0, 95, 135, 175, 215, 255];
const FIRST_OF_GREYS = 232;
const GREYS = 24;
const DARKEST_GREY = 8;
const GREY_STEP = 10;

export function channels(colour: Colour): [red: number, green: number, blue: number] {
	return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

export function rgb(red: number, green: number, blue: number): Colour {
	return (red << 16) | (green << 8) | blue;
}

export function hex(colour: Colour): string {
	return `#${colour.toString(16).padStart(6, '0')}`;
}

/** The colour that is a share, from 0 to 1, of the way from one to another. */
export function mix(from: Colour, to: Colour, share: number): Colour {
	function channel(shift: number): number {
		const start = (from >> shift) & 0xff;
		const end = (to >> shift) & 0xff;
		return Math.round(start * (1 - share) + end * share);
	}
	return rgb(channel(16), channel(8), channel(0));
}

/** How much light a channel's value stands for, by the sRGB standard. */
function lightOf(value: number): number {
	const share = value / 255;
	return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

/** How bright a colour looks, from 0 to 1. */
export function luminance(colour: Colour): number {
	const [red, green, blue] = channels(colour);
	return 0.2126 * lightOf(red) + 0.7152 * lightOf(green) + 0.0722 * lightOf(blue);
}

/** The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21. */
export function contrast(a: Colour, b: Colour): number {
	const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
	return Math.max(ratio, 1 / ratio);
}

function nearestLevel(value: number): number {
	// From the second on, the levels are 40 apart.
	return value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40));
}

function nearestInCube(colour: Colour): IndexedColour {
	const [red, green, blue] = channels(colour).map(nearestLevel) as [number, number, number];
	return {
		index: FIRST_OF_CUBE + 36 * red + 6 * green + blue,
		colour: rgb(cubeLevels[red]!, cubeLevels[green]!, cubeLevels[blue]!),
	};
}

function nearestGrey(colour: Colour): IndexedColour {
	const [red, green, blue] = channels(colour);
	const mean = (red + green + blue) / 3;
	const step = clamp(Math.round((mean - DARKEST_GREY) / GREY_STEP), 0, GREYS - 1);
	const value = DARKEST_GREY + GREY_STEP * step;
	return {index: FIRST_OF_GREYS + step, colour: rgb(value, value, value)};
}

export function squaredDistance(a: Colour, b: Colour): number {
	const red = (a >> 16) - (b >> 16);
	const green = ((a >> 8) & 0xff) - ((b >> 8) & 0xff);
	const blue = (a & 0xff) - (b & 0xff);
	return red ** 2 + green ** 2 + blue ** 2;
}

/** The nearest of a terminal's 256 colours. The usual rounding turns every dark colour black. */
export function nearestOf256(colour: Colour): IndexedColour {
	const grey = nearestGrey(colour);
	const inCube = nearestInCube(colour);
	return squaredDistance(grey.colour, colour) < squaredDistance(inCube.colour, colour) ? grey : inCube;
}
