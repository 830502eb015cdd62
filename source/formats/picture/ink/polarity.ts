// A first guess at whether a picture has dark walls on a light floor, or light walls on a dark one.
import {scattered, wholeOf, type Picture} from '../raster.js';
import {quantile} from '../statistics.js';
import {measureWidths} from './widths.js';

type DarkTest = (x: number, y: number) => boolean;

const SHADE_SAMPLES = 4000;
const SAMPLES_OF_A_SIDE = 200;
/** This share of the pixels at each end of the range of shades may be mere specks. */
const OUTLIERS = 0.002;
/** Light parts that are narrower than this share of the dark ones are surely walls. */
const FAR_NARROWER = 0.4;
/** Widths that are within these ratios of one another are about the same. */
const ALIKE = {least: 0.8, most: 1.3};
/** A rim that is thinner than this share of the dark parts inside it is a mere line. */
const MERE_LINE = 0.3;

/** Whether the walls are likelier to be the light part: they lie in a dark margin, and are no wider than the dark. */
export function seemsLightOnDark(picture: Picture): boolean {
	const isDark = darkTestFor(picture);
	const depths = darkRimDepths(picture, isDark);
	const hasDarkRim = quantile(depths, 0.4) > 0;
	if (!hasDarkRim) return false;

	const {wall: darkWidth, corridor: lightWidth} = measureWidths(wholeOf(picture), isDark);
	if (lightWidth < FAR_NARROWER * darkWidth) return true;

	// A dark rim is the maze's own border if it has a gap, is as thick as the dark inside it, or is a mere line.
	const rim = quantile(depths, 0.15) / darkWidth;
	const hasGap = depths.includes(0);
	const isMargin = !hasGap && (rim > ALIKE.most || (rim > MERE_LINE && rim < ALIKE.least));
	return isMargin && lightWidth < ALIKE.most * darkWidth;
}

/** A pixel is dark if it is nearer to the picture's darkest shade than to its lightest. */
function darkTestFor(picture: Picture): DarkTest {
	const {width, data} = picture;
	const shadeAt = (x: number, y: number): number => {
		const red = 3 * (y * width + x);
		return data[red]! + data[red + 1]! + data[red + 2]!;
	};
	const shades = scattered(wholeOf(picture), SHADE_SAMPLES).map(({x, y}) => shadeAt(x, y));
	const middle = (quantile(shades, OUTLIERS) + quantile(shades, 1 - OUTLIERS)) / 2;
	return (x, y) => shadeAt(x, y) < middle;
}

/** How far the dark goes in from points along all four edges. */
function darkRimDepths({width, height}: Picture, isDark: DarkTest): number[] {
	const depthFrom = (x: number, y: number, across: number, down: number): number => {
		let depth = 0;
		while (depth < Math.min(width, height) && isDark(x + depth * across, y + depth * down)) depth += 1;
		return depth;
	};

	const depths: number[] = [];
	for (let sample = 0; sample < SAMPLES_OF_A_SIDE; sample++) {
		const x = Math.floor((sample * width) / SAMPLES_OF_A_SIDE);
		const y = Math.floor((sample * height) / SAMPLES_OF_A_SIDE);
		depths.push(depthFrom(x, 0, 0, 1), depthFrom(x, height - 1, 0, -1));
		depths.push(depthFrom(0, y, 1, 0), depthFrom(width - 1, y, -1, 0));
	}
	return depths;
}
