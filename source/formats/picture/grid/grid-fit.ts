// A grid laid over a picture, with what was found in each of its rooms.
import type {Plane} from '../raster.js';

/** What a room of a grid can be found to be. */
export const Found = {floor: 0, wall: 1, unclear: 2} as const;
export type Found = (typeof Found)[keyof typeof Found];

/** Where each column and row of rooms begins, in pixels, and then where the last one ends. */
export type GridLines = {readonly xs: readonly number[]; readonly ys: readonly number[]};

/**
 * A grid that redraws the picture. In a grid of `cells`, lines and corridors take turns, so it has a room for each
 * cell (odd row, odd column), each side of one, and each corner (even row, even column). In a grid of `rooms` each is
 * a plain block, and `tiles` are blocks with lines ruled between them.
 */
export type GridFit = GridLines & {
	readonly kind: 'cells' | 'rooms' | 'tiles';
	/** A `Found` for each room. */
	readonly found: Uint8Array;
	/** The rooms with ink that the grid does not explain. */
	readonly misfits: readonly number[];
};

/** The pixels from `first` up to but not including `end`, along one axis. */
export type Span = {readonly first: number; readonly end: number};

/** A room's edges are soft, so this share of it is left out at each end, and at least these pixels. */
const INSET = {share: 0.15, pixels: 0.6};
/** The share of each side that a border must cover, and of the four sides together. */
const BORDER = {eachSide: 0.55, allSides: 0.75};

export const rowsOf = ({ys}: GridLines): number => ys.length - 1;
export const colsOf = ({xs}: GridLines): number => xs.length - 1;

/** In a grid of cells: the thickness of a wall along one axis. The border may be thicker. */
export const wallAlong = (edges: readonly number[]): number => edges[3]! - edges[2]!;
/** In a grid of cells: the width of a corridor along one axis. */
export const corridorAlong = (edges: readonly number[]): number => edges[2]! - edges[1]!;

/** The rooms as a plane of `Found` values. */
export function planeOf(fit: GridFit): Plane {
	return {width: colsOf(fit), height: rowsOf(fit), values: fit.found};
}

/** For each room along an axis, the pixels that are well clear of both its edges. */
export function innerSpans(edges: readonly number[]): Span[] {
	return edges.slice(1).map((to, index) => {
		const from = edges[index]!;
		const inset = Math.max(INSET.pixels, INSET.share * (to - from));
		const first = Math.round(from + inset);
		const end = Math.round(to - inset);
		if (first < end) return {first, end};
		const middle = Math.floor((from + to) / 2);
		return {first: middle, end: middle + 1};
	});
}

/** The rooms of the top, left, right and bottom sides, each in order along it. */
export function sidesOf(grid: GridLines): number[][] {
	const rows = rowsOf(grid);
	const cols = colsOf(grid);
	const line = (first: number, step: number, length: number): number[] =>
		Array.from({length}, (_, index) => first + index * step);
	return [line(0, 1, cols), line(0, cols, rows), line(cols - 1, cols, rows), line((rows - 1) * cols, 1, cols)];
}

export function hasBorder(fit: GridFit): boolean {
	const shares = sidesOf(fit).map(side => side.filter(room => fit.found[room] !== Found.floor).length / side.length);
	const meanShare = shares.reduce((sum, share) => sum + share) / shares.length;
	return Math.min(...shares) > BORDER.eachSide && meanShare > BORDER.allSides;
}
