// The style for small rooms in colour: a block of one colour, with a face on it.
import {Action} from '../../maze/moves.js';
import {crosses, type WayMark} from '../../solve/route-index.js';
import {mix, type Colour} from '../paint/colour.js';
import {showsX, type Tile} from '../tile.js';
import {faceOf} from './faces.js';
import {groundOf, inkStrengths, type RoomCanvas} from './room-canvas.js';
import {writeWires} from './wires.js';

export function drawCompact(room: RoomCanvas, tile: Tile): void {
	const {text, hue} = faceOf(tile, room.size.width, true);
	if (tile.way && hasThinWay(tile)) {
		room.fill(groundOf(tile, room.theme, room.isOdd));
		paintThinWay(room, tile.way);
		room.write(0, 0, text, hue);
		return;
	}

	room.fill(blockColourOf(room, tile));
	const hasSpaceForWires = !tile.label && !tile.figure;
	if (tile.wires && hasSpaceForWires) writeWires(room, tile.wires);
	room.writeCentred(0, text, hue);
}

/** Over an examined room the way is thin, so that the room still looks examined. A number needs the room's whole width. */
function hasThinWay(tile: Tile): boolean {
	const {highlight, figure, label, hasCursor, wires} = tile;
	if (highlight?.ground !== 'examined' || figure || label || hasCursor || wires) return false;
	return showsX(tile) || tile.way?.isSlidOver === true;
}

/** The cell of the X, joined to each side that the way crosses. */
function paintThinWay(room: RoomCanvas, {links}: WayMark): void {
	const {across, down, theme} = room;
	const x = -2 * room.firstColumn;
	const y = room.hasHalfLineBelow ? 0 : down - 2;
	// In a room one line high, a level band of a whole line would hide all of the floor.
	const thickness = down - 1;
	room.paint(x, y, 2, 2, theme.colours.way);
	if (crosses(links, Action.up)) room.paint(x, 0, 2, y, theme.colours.way);
	if (crosses(links, Action.down)) room.paint(x, y, 2, down - y, theme.colours.way);
	if (crosses(links, Action.left)) room.paint(0, y + 2 - thickness, x, thickness, theme.colours.way);
	if (crosses(links, Action.right)) room.paint(x, y + 2 - thickness, across - x, thickness, theme.colours.way);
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
