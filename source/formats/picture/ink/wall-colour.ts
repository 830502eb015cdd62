// Finds the colour of the walls. It has the longest outline, since a maze's walls are longer than any way through it.
import {sumOf} from '../statistics.js';
import {ALL_HUES, HUE_COUNT, huesApart, huesLike} from './hues.js';
import type {Shades} from './shades.js';

export type WallColour = {
	/** The hues that are ink and not paint. There are none if the walls are grey or black. */
	readonly hues: readonly number[];
	readonly commonestHue: number;
};

/** Counts of pixels by hue, with grey at 0. */
type HueCounts = {
	/** Those at the edge of something drawn. */
	readonly outlines: Float64Array;
	/** Those beside a grey pixel that is just as dark. */
	readonly besideGrey: Float64Array;
};

/** Paler pixels than this count as paper here. */
const DRAWN = 28;
/** If neither grey nor any one colour has this share of all the outline, the walls are of many colours. */
const MOST_OF_THE_OUTLINE = 0.48;
/** Grey walls are far commoner, and lose some outline where a way is drawn close beside them. So a colour must lead by this. */
const CLEAR_LEAD = 1.2;
/** The share of a colour's outline that goes on in grey: enough to suspect that it is washed out, and to be sure. */
const GREYED = {suspect: 0.06, sure: 0.1};
/** In pixels. A shorter outline is too little to judge by. */
const SHORTEST_OUTLINE = 60;

export function findWallColour(shades: Shades): WallColour {
	const counts = countHues(shades);
	const {outlines} = counts;
	const commonestHue = outlines.indexOf(Math.max(...outlines.subarray(1)), 1);
	const grey = outlines[0]!;
	const coloured = totalLike(outlines, commonestHue);

	if (Math.max(grey, coloured) < MOST_OF_THE_OUTLINE * sumOf(outlines)) return {hues: ALL_HUES, commonestHue};
	if (coloured > CLEAR_LEAD * grey) return {hues: huesLike(commonestHue), commonestHue};
	const washedOut = ALL_HUES.filter(hue => isWashedOut(hue, counts, shades.tint));
	return {hues: washedOut.flatMap(huesLike), commonestHue};
}

function totalLike(counts: Float64Array, hue: number): number {
	return sumOf(huesLike(hue).map(other => counts[other]!));
}

function countHues({darkness, hues}: Shades): HueCounts {
	const {width, values} = darkness;
	const outlines = new Float64Array(HUE_COUNT + 1);
	const besideGrey = new Float64Array(HUE_COUNT + 1);
	const countEdge = (place: number, inward: number): void => {
		// The pixel after the first is less mixed with the paper.
		const inner = values[place + inward]! > values[place]! ? place + inward : place;
		outlines[hues[inner]!]! += 1;
	};
	const isGreyAndAsDark = (other: number, value: number): boolean =>
		hues[other] === 0 && Math.abs(values[other]! - value) < 0.15 * value;

	for (let place = width; place < values.length - width; place++) {
		const value = values[place]!;
		if (value <= DRAWN) continue;
		const hue = hues[place]!;
		if (hue !== 0 && (isGreyAndAsDark(place - 1, value) || isGreyAndAsDark(place - width, value)))
			besideGrey[hue]! += 1;
		if (values[place - 1]! <= DRAWN) countEdge(place, 1);
		if (values[place - width]! <= DRAWN) countEdge(place, width);
	}
	return {outlines, besideGrey};
}

/** Compression washes the colour out of stretches of a thin wall, which then go on in a grey just as dark. */
function isWashedOut(hue: number, {outlines, besideGrey}: HueCounts, tint: number): boolean {
	const isCommonestShade = huesLike(hue).every(other => outlines[other]! <= outlines[hue]!);
	if (!isCommonestShade) return false;

	const outline = totalLike(outlines, hue);
	const greyedShare = totalLike(besideGrey, hue) / outline;
	if (greyedShare > GREYED.sure && outline > SHORTEST_OUTLINE) return true;
	const tintsTheGreys = tint > 0 && huesApart(hue, tint) <= 1;
	const isCommon = outline > outlines[0]! / 5;
	return greyedShare > GREYED.suspect && (tintsTheGreys || isCommon);
}
