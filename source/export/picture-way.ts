import type {Overlay} from '../formats/picture/floor-plan.js';
import {apart, type Pixel} from '../formats/picture/raster.js';

const RED = '#e51c3c';
/** Of the width of a corridor. */
const THICKNESS = 0.35;
const BEND = 0.4;
/** In a narrower corridor, a soft edge would smear the walls. */
const SOFT_FROM = 6;
/** An SVG reader limits the length of one path. */
const PATH_POINTS = 10_000;

/** A way as SVG, to be laid over its picture. */
export function wayShapes(lines: ReadonlyArray<readonly Pixel[]>, {corridor}: Overlay): string {
	const isSoft = corridor >= SOFT_FROM;
	const style = isSoft
		? 'stroke-linecap="round" stroke-linejoin="round"'
		: 'stroke-linecap="square" shape-rendering="crispEdges"';
	const paths = lines.flatMap(line =>
		Array.from({length: Math.ceil(line.length / PATH_POINTS)}, (_, part) => {
			const points = line.slice(part * PATH_POINTS, (part + 1) * PATH_POINTS + 1);
			return `<path d="${pathThrough(points, isSoft ? BEND * corridor : 0)}"/>`;
		}),
	);
	const width = Math.max(1, Math.round(THICKNESS * corridor));
	return `<g transform="translate(.5 .5)" fill="none" stroke="${RED}" stroke-width="${width}" ${style}>${paths.join('')}</g>`;
}

/** Each corner is rounded from up to `bend` pixels before it to as far after. */
function pathThrough(points: readonly Pixel[], bend: number): string {
	const toward = (from: Pixel, to: Pixel): string => {
		const share = Math.min(0.5, bend / apart(from, to));
		return `${(from.x + share * (to.x - from.x)).toFixed(1)} ${(from.y + share * (to.y - from.y)).toFixed(1)}`;
	};
	const steps = points.map((point, index) => {
		const [before, after] = [points[index - 1], points[index + 1]];
		if (!before || !after || bend === 0) return `${before ? 'L' : 'M'}${point.x} ${point.y}`;
		return `L${toward(point, before)}Q${point.x} ${point.y} ${toward(point, after)}`;
	});
	return steps.join('');
}
