// Ink far broader than the lines of a maze: a shadow, a blot or a solid figure.
import {depthsIn, distancesTo, FARTHEST, THIRDS} from '../distances.js';
import {maskOf, type Plane} from '../raster.js';
import {median} from '../statistics.js';
import type {WallMap} from './wall-map.js';

export type Patches = {
	/** How thick the lines are, in places. It is measured along them, so a patch counts for little. */
	readonly lineWidth: number;
	/** Whether a patch is within about a corridor of a place. */
	readonly isBeside: (place: number) => boolean;
};

/** A patch is wider than both of these. */
const NARROWEST_PATCH = {corridors: 0.8, lines: 2.5};

export function findPatches({walls, corridor}: WallMap): Patches {
	const depths = depthsIn(walls);
	const halfLine = median(depthsAlongMiddles(depths));
	const radius = Math.max((THIRDS * NARROWEST_PATCH.corridors * corridor) / 2, NARROWEST_PATCH.lines * halfLine);
	const cores = maskOf(depths, depth => depth > radius);
	const fromCores = cores.values.includes(1) ? distancesTo(cores) : undefined;
	const reach = Math.min(FARTHEST, radius + THIRDS * corridor);
	return {
		lineWidth: (2 * halfLine) / THIRDS,
		isBeside: place => fromCores !== undefined && fromCores.values[place]! < reach,
	};
}

/** The depth at each place that is in the middle of its stroke. */
function depthsAlongMiddles({width, values}: Plane): number[] {
	const depths: number[] = [];
	for (let place = width; place < values.length - width; place++) {
		const depth = values[place]!;
		if (depth === 0) continue;
		const deepestBeside = Math.max(
			values[place - 1]!,
			values[place + 1]!,
			values[place - width]!,
			values[place + width]!,
		);
		if (depth >= deepestBeside) depths.push(depth);
	}
	return depths;
}
