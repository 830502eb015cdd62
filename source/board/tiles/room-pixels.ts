import {Action, directions} from '../../maze/moves.js';
import {crosses} from '../../solve/route-index.js';
import {mix, type Colour} from '../paint/colour.js';
import type {Pixels} from '../paint/pixels.js';
import type {Extent, Point} from '../paint/surface.js';
import {heat, type Theme} from '../paint/theme.js';
import type {Piece} from './pieces.js';
import {isRoomy, Shade, spriteOf} from './sprites.js';
import {isUnderWay, type Tile} from './tiles.js';

const CHEQUER = 0.075;
const cursorPiece: Piece = {glyph: '', hue: 'cursor', shape: 'ring'};

export function groundOf(tile: Tile, {colours}: Theme): Colour {
	const ground = tile.heat === undefined ? colours[tile.stain?.ground ?? tile.ground] : heat(tile.heat);
	return tile.isShaded ? mix(ground, colours.blue, CHEQUER) : ground;
}

/** `fronting` has a floor below it, on which it shows its face; `buried` has only walls round it. */
export type Aspect = 'fronting' | 'buried' | undefined;

/** Paints the part of a room that is not text. */
export function paintRoom(pixels: Pixels, {x, y}: Point, size: Extent, tile: Tile, aspect: Aspect, theme: Theme): void {
	const {width, height} = size;
	const {colours} = theme;
	const {fixture, figure, links = 0} = tile;
	if (theme.isFlat) {
		if (tile.ground === 'wall' && !tile.stain) pixels.fill(x, y, width, 2 * height, colours.wall);
		return;
	}
	// ASCII has no half blocks, so there a room is one colour.
	const spriteSize = theme.ascii ? {width: 1, height: 1} : size;
	const hasRibbon = links > 0 && isRoomy(spriteSize);
	const ground = groundOf(hasRibbon ? {ground: 'floor'} : tile, theme);
	pixels.fill(x, y, width, 2 * height, aspect === 'buried' ? colours.wallFace : ground);
	if (aspect === 'fronting' && isRoomy(spriteSize)) pixels.fill(x, y + 2 * height - 1, width, 1, colours.wallFace);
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
	if (hasRibbon) paintRibbon(pixels, {x, y}, size, links, colours.ribbon);
	if (fixture && !isUnderWay(tile) && !(figure && fixture.shape === 'plate')) stamp(fixture);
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
