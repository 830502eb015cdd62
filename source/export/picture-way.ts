import type {Overlay} from '../formats/picture/floor-plan.js';
import {distanceBetween, type Pixel} from '../formats/picture/raster.js';

const RED = '#e51c3c';
/** In corridors: how thick the line is, and how far before a corner it starts to bend. */
const THICKNESS = 0.35;
const BEND = 0.4;
/** In pixels. In a narrower corridor, a soft edge would smear the walls. */
const NARROWEST_SOFT = 6;
/** An SVG reader limits the length of one path. */
const MOST_POINTS = 10_000;
const SOFT_STYLE = 'stroke-linecap="round" stroke-linejoin="round"';
const CRISP_STYLE = 'stroke-linecap="square" shape-rendering="crispEdges"';

/** A way as SVG, to be laid over its picture. */
export function wayShapes(lines: ReadonlyArray<readonly Pixel[]>, {corridor}: Overlay): string {
	const isSoft = corridor >= NARROWEST_SOFT;
	const bend = isSoft ? BEND * corridor : 0;
	const paths: string[] = [];
	for (const line of lines) {
		for (let first = 0; first < line.length; first += MOST_POINTS) {
			// Each piece ends at the point where the next begins.
			const points = line.slice(first, first + MOST_POINTS + 1);
			paths.push(`<path d="${pathThrough(points, bend)}"/>`);
		}
	}
	const width = Math.max(1, Math.round(THICKNESS * corridor));
	const style = isSoft ? SOFT_STYLE : CRISP_STYLE;
	// The middle of a pixel is half a pixel from its corner.
	return `<g transform="translate(.5 .5)" fill="none" stroke="${RED}" stroke-width="${width}" ${style}>${paths.join('')}</g>`;
}

/** Each corner is rounded from up to `bend` pixels before it to as far after. */
function pathThrough(points: readonly Pixel[], bend: number): string {
	const steps = points.map((point, index) => {
		const before = points[index - 1];
		const after = points[index + 1];
		if (!before) return `M${point.x} ${point.y}`;
		if (!after || bend === 0) return `L${point.x} ${point.y}`;
		return `L${toward(point, before, bend)}Q${point.x} ${point.y} ${toward(point, after, bend)}`;
	});
	return steps.join('');
}

/** The point at a distance from one point toward another, but no more than halfway. */
function toward(from: Pixel, to: Pixel, distance: number): string {
	const share = Math.min(0.5, distance / distanceBetween(from, to));
	const x = from.x + share * (to.x - from.x);
	const y = from.y + share * (to.y - from.y);
	return `${x.toFixed(1)} ${y.toFixed(1)}`;
}
