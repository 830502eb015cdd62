// Ink far broader than the lines of a maze: a shadow, a blot or a solid figure.
import {clearanceFrom, THIRDS} from '../distances.js';
import {quantile, type Plane} from '../raster.js';
import type {WallMap} from './wall-map.js';

export type Patches = {
	/** How thick the lines are, in places. It is measured along them, so a patch counts for little. */
	readonly line: number;
	/** Whether a patch is within about a corridor of a place. */
	readonly isBeside: (place: number) => boolean;
};

export function patchesIn({possible, corridor}: WallMap): Patches {
	const depth = clearanceFrom({...possible, values: possible.values.map(value => Number(value === 0))});
	const half = quantile(ridgesOf(depth), 0.5);
	const radius = Math.max(THIRDS * 0.4 * corridor, 2.5 * half);
	const cores = depth.values.map(value => Number(value > radius));
	const away = cores.includes(1) ? clearanceFrom({...depth, values: cores}).values : undefined;
	return {
		line: (2 * half) / THIRDS,
		isBeside: place => away !== undefined && away[place]! < Math.min(255, radius + THIRDS * corridor),
	};
}

/** The depth at each place that is in the middle of its stroke. */
function ridgesOf({width, values}: Plane): number[] {
	const ridges: number[] = [];
	for (let at = width; at < values.length - width; at++) {
		const value = values[at]!;
		if (value > 0 && value >= Math.max(values[at - 1]!, values[at + 1]!, values[at - width]!, values[at + width]!))
			ridges.push(value);
	}
	return ridges;
}
