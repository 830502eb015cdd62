// The style for small rooms in colour: a block of one colour, with a face on it.
import {mix, type Colour} from '../paint/colour.js';
import type {Tile} from '../tile.js';
import {faceOf} from './faces.js';
import {groundOf, inkStrengths, type RoomCanvas} from './room-canvas.js';
import {writeWires} from './wires.js';

export function drawCompact(room: RoomCanvas, tile: Tile): void {
	room.fill(blockColourOf(room, tile));
	const hasSpaceForWires = !tile.label && !tile.figure;
	if (tile.wires && hasSpaceForWires) writeWires(room, tile.wires);
	const {text, hue} = faceOf(tile, room.size.width, true);
	room.writeCentred(0, text, hue);
}

/** The colour of the topmost thing in a room. A highlight shows through anything built in that is not a badge. */
export function blockColourOf({theme, isOdd}: RoomCanvas, tile: Tile): Colour {
	const {colours} = theme;
	const {fixture, figure, way, highlight} = tile;
	if (tile.hasCursor) return colours.cursor;
	if (figure) return colours[figure.hue];
	const isBadge = fixture?.textStyle === 'badge';
	if (way && !(isBadge && !fixture.takesMark)) return colours.way;
	const ground = groundOf(tile, theme, isOdd);
	if (fixture === undefined || (highlight && !way)) return ground;
	return isBadge ? colours[fixture.hue] : mix(colours.floor, colours[fixture.hue], inkStrengths.faint);
}
