import {Pixels} from '../paint/pixels.js';
import type {Extent, Point, Surface} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import {paintRoom} from './room-pixels.js';
import {RoomText} from './room-text.js';
import {floorTile, wallTile, type Tile} from './tiles.js';

/** A room of even height has no middle line for its glyph, so such rooms are drawn half a line down. */
const shiftOf = ({height}: Extent): number => Number(height % 2 === 0);

export const linesOf = (rows: number, size: Extent): number => Math.ceil(rows * size.height) + shiftOf(size);

/** The middle cell of a room in a grid whose corner is at `x`, `y`. A room a line and a half high has one whole line. */
export const middleOf = ({x, y}: Point, {width, height}: Extent, row: number, col: number): Point => ({
	x: x + col * width + ((width - 1) >> 1),
	y: y + Math.ceil(row * height) + (height >> 1),
});

/** Draws a grid of rooms, given in reading order: first their pixels, and then their glyphs. */
export function drawRooms(
	surface: Surface,
	corner: Point,
	tiles: readonly Tile[],
	cols: number,
	size: Extent,
	theme: Theme,
): void {
	const pixels = new Pixels(cols * size.width, linesOf(tiles.length / cols, size));
	for (const [index, tile] of tiles.entries()) {
		const place = {x: (index % cols) * size.width, y: 2 * Math.floor(index / cols) * size.height + shiftOf(size)};
		paintRoom(pixels, place, size, tile, theme);
	}
	pixels.drawOn(surface, corner, theme);
	const text = new RoomText(surface, size, theme);
	for (const [index, tile] of tiles.entries()) {
		if (tile !== wallTile && tile !== floorTile)
			text.write(
				middleOf(corner, size, Math.floor(index / cols), index % cols),
				tile,
				size.height === 1.5 && Math.floor(index / cols) % 2 === 0,
			);
	}
}
