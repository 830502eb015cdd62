// Pixels, and places among them.

/** Three bytes a pixel: red, green and blue. */
export type Picture = {
	readonly width: number;
	readonly height: number;
	readonly data: Uint8Array;
	/** How many times its own size it was drawn, as a small SVG is. Users count in its own pixels. */
	readonly zoom?: number;
};

/** One byte a pixel. */
export type Plane = {readonly width: number; readonly height: number; readonly values: Uint8Array};

export type Pixel = {readonly x: number; readonly y: number};

/** `right` and `bottom` are just outside it. */
export type Bounds = {readonly left: number; readonly top: number; readonly right: number; readonly bottom: number};

export const blankPlane = (width: number, height: number): Plane => ({
	width,
	height,
	values: new Uint8Array(width * height),
});

export const wholeOf = ({width, height}: Pick<Plane, 'width' | 'height'>): Bounds => ({
	left: 0,
	top: 0,
	right: width,
	bottom: height,
});

export const widthOf = ({left, right}: Bounds): number => right - left;
export const heightOf = ({top, bottom}: Bounds): number => bottom - top;
export const extentOf = (bounds: Bounds): number => Math.max(widthOf(bounds), heightOf(bounds));
export const centreOf = ({left, top, right, bottom}: Bounds): Pixel => ({x: (left + right) / 2, y: (top + bottom) / 2});
export const apart = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);

export const holds = (outer: Bounds, inner: Bounds): boolean =>
	outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

export const boundsRound = (a: Bounds, b: Bounds): Bounds => ({
	left: Math.min(a.left, b.left),
	top: Math.min(a.top, b.top),
	right: Math.max(a.right, b.right),
	bottom: Math.max(a.bottom, b.bottom),
});

/** The value that a share of the values are below, or 0 if there are none. */
export const quantile = (values: readonly number[], share: number): number =>
	values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? 0;

/** Pixels spread evenly over an area. The steps are irrational, so that they keep time with no pattern in it. */
export function scattered(bounds: Bounds, count: number): Pixel[] {
	return Array.from({length: count}, (_, index) => ({
		x: bounds.left + Math.floor(((index * 0.754_877_666) % 1) * widthOf(bounds)),
		y: bounds.top + Math.floor(((index * 0.569_840_291) % 1) * heightOf(bounds)),
	}));
}
