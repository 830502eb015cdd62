import type {Point} from './paint/surface.js';

/**
 * A room's size in columns and lines. A character is twice as high as it is wide, so 2x1 is square.
 * Half a line is drawn with a half block, `▄`.
 */
export type RoomSize = {
	readonly width: number;
	readonly height: number;
	/** The board is drawn half a line down, which gives a room of even height a middle line for its letter and the way. */
	readonly isShifted?: boolean;
};

const blockSizes: readonly RoomSize[] = [
	{width: 2, height: 1},
	{width: 3, height: 1.5},
	{width: 4, height: 2, isShifted: true},
	{width: 5, height: 2, isShifted: true},
	{width: 7, height: 3},
	{width: 9, height: 4, isShifted: true},
	{width: 11, height: 5},
];

/** ASCII has no half blocks. */
const asciiSizes: readonly RoomSize[] = [
	{width: 2, height: 1},
	{width: 4, height: 2},
	{width: 7, height: 3},
	{width: 11, height: 5},
];

/** From the smallest. All are nearly square. */
export function roomSizes(ascii: boolean): readonly RoomSize[] {
	return ascii ? asciiSizes : blockSizes;
}

/** Whether a room has space for shapes, and not just for a glyph. */
export function isLarge({height}: RoomSize): boolean {
	return height >= 2;
}

/** How many lines some rows of rooms take. */
export function linesOf(rows: number, size: RoomSize): number {
	return Math.ceil(rows * size.height) + (size.isShifted ? 1 : 0);
}

/** How many rows of rooms fit in some lines. */
export function rowsIn(lines: number, size: RoomSize): number {
	return Math.floor((size.isShifted ? lines - 1 : lines) / size.height);
}

/** The cell for the letter of a room, in a grid whose corner is at `x`, `y`. It is on a line that the room has to itself. */
export function middleOf({x, y}: Point, {width, height}: RoomSize, row: number, col: number): Point {
	return {x: x + col * width + Math.floor((width - 1) / 2), y: y + Math.ceil(row * height) + Math.floor(height / 2)};
}
