// The rooms that were read from a picture, and how they lie on it.
import {Cell} from '../../maze/cells.js';
import {maskOf, type Bounds, type Pixel, type Plane} from './raster.js';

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

/** Something that could be read two ways, each with its own answer. */
export type Doubt = {
	readonly cause: 'unclear wall' | 'narrow opening' | 'line across' | 'no clear barrier';
	readonly near: Pixel;
};

/** The rooms of a picture, before it has ends. */
export type FloorPlan = {
	readonly rows: number;
	readonly cols: number;
	/** Whatever may be a wall is a wall here. */
	readonly cells: Uint8Array;
	readonly overlay: Overlay;
	readonly kind: 'cells' | 'rooms' | 'tiles' | 'no grid';
	readonly hasBorder: boolean;
	/** What its rooms are, in words. */
	readonly note: string;
	/** A room for each gap in the border. */
	readonly gaps: readonly number[];
	/** The open room that a pixel of floor belongs to, or -1. */
	roomAt(pixel: Pixel): number;
	isOutside(pixel: Pixel): boolean;
	/** The room in the middle of a chamber at the centre, if there is one. */
	chamber(): number | undefined;
	/** What is unclear, if the answer between two open rooms depends on it. */
	doubtBetween(start: number, goal: number): Doubt | undefined;
};

type Edges = Pick<Overlay, 'xs' | 'ys'>;

/** A mask with a place for each room, and 1 for those that are open. */
export function openRoomsOf({rows, cols, cells}: FloorPlan): Plane {
	return maskOf({width: cols, height: rows, values: cells}, cell => cell === Cell.empty);
}

export function boundsOfGrid({xs, ys}: Edges): Bounds {
	return {left: xs[0]!, top: ys[0]!, right: xs.at(-1)!, bottom: ys.at(-1)!};
}

/** The pixel in the middle of a room. */
export function pixelOfRoom({xs, ys}: Edges, room: number): Pixel {
	const cols = xs.length - 1;
	const row = Math.floor(room / cols);
	const col = room % cols;
	return {x: Math.floor((xs[col]! + xs[col + 1]!) / 2), y: Math.floor((ys[row]! + ys[row + 1]!) / 2)};
}

/** The room that covers a pixel, or -1. */
export function roomOfPixel({xs, ys}: Edges, {x, y}: Pixel): number {
	const col = xs.findIndex(edge => edge > x + 0.5) - 1;
	const row = ys.findIndex(edge => edge > y + 0.5) - 1;
	if (col < 0 || row < 0) return -1;
	return row * (xs.length - 1) + col;
}

/** A pixel as users count them, to two decimal places. That differs only for an SVG that was drawn enlarged. */
export function ownPixel({zoom = 1}: Overlay, {x, y}: Pixel): Pixel {
	return {x: Math.round((100 * x) / zoom) / 100, y: Math.round((100 * y) / zoom) / 100};
}

/** A pixel as it is written after `--start-pixel`. */
export function pixelInWords(overlay: Overlay, pixel: Pixel): string {
	const {x, y} = ownPixel(overlay, pixel);
	return `${x},${y}`;
}
