// Pictures, planes of bytes, and the points and rectangles on them.
// Throughout this folder, a "place" is an index into a plane: `y * width + x`.

/** Three bytes a pixel: red, green and blue. */
export type Picture = {
	readonly width: number;
	readonly height: number;
	readonly data: Uint8Array;
	/** How many times its own size it was drawn, as a small SVG is. Users count in its own pixels. */
	readonly zoom?: number;
};

/** One byte a place, row after row. A mask is a plane that holds only 0 and 1. */
export type Plane = {readonly width: number; readonly height: number; readonly values: Uint8Array};

export type Pixel = {readonly x: number; readonly y: number};

/** A rectangle. `right` and `bottom` are just outside it. */
export type Bounds = {readonly left: number; readonly top: number; readonly right: number; readonly bottom: number};

type Size = {readonly width: number; readonly height: number};

export function blankPlane(width: number, height: number): Plane {
	return {width, height, values: new Uint8Array(width * height)};
}

/** A plane of the same size, with 1 at each place that passes the test. */
export function maskOf({width, height, values}: Plane, test: (value: number, place: number) => boolean): Plane {
	const mask = blankPlane(width, height);
	for (let place = 0; place < values.length; place++) {
		if (test(values[place]!, place)) mask.values[place] = 1;
	}
	return mask;
}

/** How many of the bytes pass the test. */
export function countWhere(values: Uint8Array, test: (value: number) => boolean): number {
	let count = 0;
	for (let place = 0; place < values.length; place++) {
		if (test(values[place]!)) count += 1;
	}
	return count;
}

export function pixelAt({width}: Size, place: number): Pixel {
	return {x: place % width, y: Math.floor(place / width)};
}

/** The places above, below, left and right of one, without those that are off the plane. */
export function neighboursOf({width, height}: Size, place: number): number[] {
	const neighbours: number[] = [];
	if (place >= width) neighbours.push(place - width);
	if (place + width < width * height) neighbours.push(place + width);
	if (place % width > 0) neighbours.push(place - 1);
	if (place % width < width - 1) neighbours.push(place + 1);
	return neighbours;
}

export const wholeOf = ({width, height}: Size): Bounds => ({left: 0, top: 0, right: width, bottom: height});
export const widthOf = ({left, right}: Bounds): number => right - left;
export const heightOf = ({top, bottom}: Bounds): number => bottom - top;
export const areaOf = (bounds: Bounds): number => widthOf(bounds) * heightOf(bounds);
export const longSideOf = (bounds: Bounds): number => Math.max(widthOf(bounds), heightOf(bounds));
export const shortSideOf = (bounds: Bounds): number => Math.min(widthOf(bounds), heightOf(bounds));

/** The distance between two pixels. */
export const distanceBetween = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);

export function centreOf({left, top, right, bottom}: Bounds): Pixel {
	return {x: (left + right) / 2, y: (top + bottom) / 2};
}

export function isWithin({left, top, right, bottom}: Bounds, x: number, y: number): boolean {
	return x >= left && x < right && y >= top && y < bottom;
}

export function contains(outer: Bounds, inner: Bounds): boolean {
	return (
		outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
	);
}

export function grownBy(margin: number, {left, top, right, bottom}: Bounds): Bounds {
	return {left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin};
}

/** The smallest rectangle that contains both. */
export function unionOf(a: Bounds, b: Bounds): Bounds {
	return {
		left: Math.min(a.left, b.left),
		top: Math.min(a.top, b.top),
		right: Math.max(a.right, b.right),
		bottom: Math.max(a.bottom, b.bottom),
	};
}

/** Steps across and down, as shares of an area. They are irrational, so they fall in step with no pattern in it. */
const SCATTER_STEP = {x: 0.754_877_666, y: 0.569_840_291};

/** Sample pixels, spread evenly over an area. */
export function scattered(bounds: Bounds, count: number): Pixel[] {
	return Array.from({length: count}, (_, index) => ({
		x: bounds.left + Math.floor(((index * SCATTER_STEP.x) % 1) * widthOf(bounds)),
		y: bounds.top + Math.floor(((index * SCATTER_STEP.y) % 1) * heightOf(bounds)),
	}));
}

export function touchesEdgeOf({width, height}: Size, {left, top, right, bottom}: Bounds): boolean {
	return left === 0 || top === 0 || right === width || bottom === height;
}
