import type {Plane} from '../raster.js';

const LOUDEST_NOISE = 40;

/** How dark the specks of grain and compression get. A speck, unlike a faint wall, goes on in no direction. */
export function noiseIn({width, height, values}: Plane): number {
	const specks = new Int32Array(LOUDEST_NOISE + 1);
	const ring = [2, 2 + width, 2 + 2 * width, 1 + 2 * width, 2 * width, 2 * width - 1, 2 * width - 2, width - 2];
	ring.push(...ring.map(step => -step));
	const goesOn = (pixel: number): boolean => {
		const isInked = (index: number): boolean => 2 * values[pixel + ring[index % ring.length]!]! >= values[pixel]!;
		const isArm = (step: number): boolean =>
			[step, 2 * step, 3 * step].every(
				far => Math.abs(values[pixel + far]! - 0.8 * values[pixel]!) < 0.4 * values[pixel]!,
			);
		return ring.some((step, index) => isArm(step) || (isInked(index) && (isInked(index + 7) || isInked(index + 8))));
	};
	let edges = 0;
	for (let y = 2; y < height - 2; y += Math.ceil(height / 500)) {
		for (let pixel = y * width + 2; pixel < (y + 1) * width - 2; pixel++) {
			const value = values[pixel]!;
			if (value > 2 * LOUDEST_NOISE) edges += Number(values[pixel - 1]! <= 2 * LOUDEST_NOISE);
			else if (
				value > 4 &&
				value > Math.max(values[pixel - 1]!, values[pixel + 1]!, values[pixel - width]!, values[pixel + width]!) &&
				!goesOn(pixel)
			)
				specks[Math.min(value, LOUDEST_NOISE)]!++;
		}
	}
	const all = specks.reduce((sum, count) => sum + count);
	for (let noise = LOUDEST_NOISE, louder = 0; noise > 0; noise--) {
		louder += specks[noise]!;
		// Grain has more pale specks than dark ones. Dark ones alone are the joints of faint walls.
		if (louder > 10 + edges / 20 && 3 * louder < all) return noise;
	}
	return 0;
}
