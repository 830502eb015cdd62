import {Pixels} from '../paint/pixels.js';
import type {Extent, Point, Surface} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import {paintRoom, type Aspect} from './room-pixels.js';
import {RoomText} from './room-text.js';
import {floorTile, shadedTile, wallTile, type Tile} from './tiles.js';

/** A room of even height has no middle line for its glyph, so such rooms are drawn half a line down. */
const shiftOf = ({height}: Extent): number => 1 - (height % 2);

export const linesOf = (rows: number, size: Extent): number => rows * size.height + shiftOf(size);

/** The middle cell of a room in a grid whose corner is at `x`, `y`. */
export const middleOf = ({x, y}: Point, {width, height}: Extent, row: number, col: number): Point => ({
	x: x + col * width + ((width - 1) >> 1),
	y: y + row * height + (height >> 1),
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
		paintRoom(pixels, place, size, tile, size.height > 1 ? aspectOf(tiles, cols, index) : undefined, theme);
	}
	pixels.drawOn(surface, corner, theme);
	const text = new RoomText(surface, size, theme);
	for (const [index, tile] of tiles.entries()) {
		if (tile !== wallTile && tile !== floorTile && tile !== shadedTile)
			text.write(middleOf(corner, size, Math.floor(index / cols), index % cols), tile);
	}
}

function aspectOf(tiles: readonly Tile[], cols: number, index: number): Aspect {
	if (tiles[index] !== wallTile) return undefined;
	if (tiles[index + cols]?.ground === 'floor') return 'fronting';
	const sideways = [-1, 0, 1].filter(by => Math.floor((index + by) / cols) === Math.floor(index / cols));
	const around = [-cols, 0, cols].flatMap(down => sideways.map(by => tiles[index + down + by]?.ground ?? 'wall'));
	return around.every(ground => ground === 'wall') ? 'buried' : undefined;
}
