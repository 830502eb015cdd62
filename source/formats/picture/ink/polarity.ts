import {quantile, scattered, wholeOf, type Picture} from '../raster.js';
import {widthsIn} from './widths.js';

const RIM_SAMPLES = 200;

/** Whether the walls are likelier to be the light part: they lie in a dark margin, and are no wider than the dark. */
export function seemsLightOnDark(picture: Picture): boolean {
	const {width, height, data} = picture;
	const shadeAt = (x: number, y: number): number => {
		const at = 3 * (y * width + x);
		return data[at]! + data[at + 1]! + data[at + 2]!;
	};
	const shades = scattered(wholeOf(picture), 4000).map(({x, y}) => shadeAt(x, y));
	const middle = (quantile(shades, 0.002) + quantile(shades, 0.998)) / 2;
	const isDark = (x: number, y: number): boolean => shadeAt(x, y) < middle;

	const darkDepth = (x: number, y: number, across: number, down: number): number => {
		let depth = 0;
		while (depth < Math.min(width, height) && isDark(x + depth * across, y + depth * down)) depth++;
		return depth;
	};
	const depths = Array.from({length: RIM_SAMPLES}, (_, index) => {
		const [x, y] = [Math.floor((index * width) / RIM_SAMPLES), Math.floor((index * height) / RIM_SAMPLES)];
		return [
			darkDepth(x, 0, 0, 1),
			darkDepth(x, height - 1, 0, -1),
			darkDepth(0, y, 1, 0),
			darkDepth(width - 1, y, -1, 0),
		];
	}).flat();
	if (quantile(depths, 0.4) === 0) return false;

	const {wall: dark, corridor: light} = widthsIn(wholeOf(picture), isDark);
	if (light < 0.4 * dark) return true;
	// A dark rim is the maze's own border if it has a gap, is as thick as the dark inside it, or is a mere line.
	const rim = quantile(depths, 0.15) / dark;
	const isMargin = !depths.includes(0) && (rim > 1.3 || (rim > 0.3 && rim < 0.8));
	return isMargin && light < 1.3 * dark;
}
