import {Action, directions} from '../../maze/moves.js';
import {crosses} from '../../solve/route-index.js';
import {mix, type Colour} from '../paint/colour.js';
import type {Pixels} from '../paint/pixels.js';
import type {Extent, Point} from '../paint/surface.js';
import {heat, type Theme} from '../paint/theme.js';
import type {Piece} from './pieces.js';
import {isRoomy, Shade, spriteOf} from './sprites.js';
import {isUnderWay, type Tile} from './tiles.js';

/** The way changes colour in this many stages, from its start to its goal. */
const WAY_SHADES = 12;
const cursorPiece: Piece = {glyph: '', hue: 'cursor', shape: 'ring'};

export function groundOf(tile: Tile, {colours, name}: Theme): Colour {
	if (tile.heat !== undefined) return mix(heat(tile.heat), colours.floor, name === 'dark' ? 0.15 : 0.45);
	if (tile.way && tile.stain?.ground === 'ribbon')
		return mix(colours.ribbon, colours.ribbonEnd, Math.round(tile.way.share * WAY_SHADES) / WAY_SHADES);
	return colours[tile.stain?.ground ?? tile.ground];
}

/** Paints the part of a room that is not text. */
export function paintRoom(pixels: Pixels, {x, y}: Point, size: Extent, tile: Tile, theme: Theme): void {
	const {width, height} = size;
	const {colours} = theme;
	const {fixture, figure, way} = tile;
	const links = way?.links ?? 0;
	if (theme.isFlat) {
		if (tile.ground === 'wall' && !tile.stain) pixels.fill(x, y, width, 2 * height, colours.wall);
		return;
	}
	// ASCII has no half blocks, so there a room is one colour.
	const spriteSize = theme.ascii ? {width: 1, height: 1} : size;
	const hasRibbon = links > 0 && isRoomy(spriteSize);
	const ground = groundOf(hasRibbon ? {ground: 'floor'} : tile, theme);
	pixels.fill(x, y, width, 2 * height, ground);
	if (!fixture && !figure && !hasRibbon && !tile.hasCursor) return;

	const stamp = (piece: Piece): void => {
		const sprite = spriteOf(piece.shape, spriteSize);
		for (let index = 0; index < 2 * width * height; index++) {
			const shade = sprite[index % sprite.length]!;
			// A stained floor is the news, so it shows through a piece's pale parts.
			if (shade === Shade.none || (shade < Shade.edge && tile.stain && !hasRibbon)) continue;
			const colour = mix(colours.floor, colours[piece.hue], shade);
			pixels.fill(x + (index % width), y + Math.floor(index / width), 1, 1, colour);
		}
	};
	if (fixture && isUnderWay(tile)) stamp(fixture);
	if (hasRibbon) paintRibbon(pixels, {x, y}, size, links, groundOf(tile, theme));
	if (fixture && !isUnderWay(tile) && !(figure && (fixture.shape === 'plate' || fixture.shape === 'gem')))
		stamp(way?.jump ? {...fixture, shape: 'flag'} : fixture);
	if (figure) stamp(figure);
	if (tile.hasCursor) stamp(cursorPiece);
}

function paintRibbon(pixels: Pixels, {x, y}: Point, {width, height}: Extent, links: number, colour: Colour): void {
	const [left, top] = [(width - 3) / 2, height - 1];
	pixels.fill(x + left, y + top, 3, 2, colour);
	for (const side of directions) {
		if (!crosses(links, side)) continue;
		if (side === Action.up || side === Action.down)
			pixels.fill(x + left, y + (side === Action.up ? 0 : top + 2), 3, top, colour);
		else pixels.fill(x + (side === Action.left ? 0 : left + 3), y + top, left, 2, colour);
	}
}
