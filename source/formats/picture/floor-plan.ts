import type {Pixel, Plane} from './raster.js';

/** How a maze's rooms lie on its picture. It is plain data, so that it can leave the thread that read it. */
export type Overlay = {
	/** Where each column and row of rooms begins, and then where the last one ends. */
	readonly xs: readonly number[];
	readonly ys: readonly number[];
	/** The width of a corridor, in pixels. */
	readonly corridor: number;
	readonly zoom?: number;
	/** Where no grid fits: how far each place is from a wall, from `xs[0]`, `ys[0]`, at `scale` pixels to a place. */
	readonly clearance?: Plane & {readonly scale: number};
};

/** The rooms of a picture, before it has ends. */
export type FloorPlan = {
	readonly rows: number;
	readonly cols: number;
	/** What may be a wall is one here. */
	readonly cells: Uint8Array;
	readonly overlay: Overlay;
	readonly hasCells: boolean;
	readonly hasBorder: boolean;
	readonly note: string;
	/** A room for each gap in the border. */
	readonly gaps: readonly number[];
	/** The open room that a pixel of floor belongs to, or -1. */
	roomAt(pixel: Pixel): number;
	isOutside(pixel: Pixel): boolean;
	/** The room in the middle of a chamber at the centre, if there is one. */
	chamber(): number | undefined;
	/** A place where it is not clear whether there is a wall, if the answer between two rooms depends on it. */
	doubtBetween(start: number, goal: number): Pixel | undefined;
};

/** The pixel in the middle of a room. */
export function pixelOfRoom({xs, ys}: Pick<Overlay, 'xs' | 'ys'>, room: number): Pixel {
	const [row, col] = [Math.floor(room / (xs.length - 1)), room % (xs.length - 1)];
	return {x: Math.floor((xs[col]! + xs[col + 1]!) / 2), y: Math.floor((ys[row]! + ys[row + 1]!) / 2)};
}

/** The room that covers a pixel, or -1. */
export function roomOfPixel({xs, ys}: Pick<Overlay, 'xs' | 'ys'>, {x, y}: Pixel): number {
	const [col, row] = [xs.findIndex(edge => edge > x + 0.5) - 1, ys.findIndex(edge => edge > y + 0.5) - 1];
	return col < 0 || row < 0 ? -1 : row * (xs.length - 1) + col;
}

/** A pixel as users count them. */
export const ownPixel = ({zoom = 1}: Overlay, {x, y}: Pixel): Pixel => ({
	x: Math.round((100 * x) / zoom) / 100,
	y: Math.round((100 * y) / zoom) / 100,
});
