// The style for large rooms in colour: each thing is drawn as its shapes.
import {Action, directions} from '../../maze/moves.js';
import {crosses, type WayMark} from '../../solve/route-index.js';
import {mix, type Colour} from '../paint/colour.js';
import type {Rect} from '../paint/surface.js';
import {figures, type Piece} from '../pieces.js';
import {floorTile, showsX, type Tile} from '../tile.js';
import {glyphOf} from './faces.js';
import {groundOf, inkStrengths, type RoomCanvas} from './room-canvas.js';
import {courseSign, doublesBack, exitSign, writeArrowsIn, writeWaits} from './way-signs.js';
import {nodeOf, writeWires} from './wires.js';

/** What is built into a room is this dim while a figure stands there. */
const UNDERFOOT = 0.4;
/** Lines are counted from the room's middle one. */
const LINE_ABOVE = -1;

/** Whether anything stands up in a room, as opposed to lying on its floor. */
function holdsShape({figure, fixture}: Tile): boolean {
	return figure !== undefined || (fixture !== undefined && !fixture.isGround);
}

/**
 * In a room two lines high an arrow, a gate or an hourglass would be a blob, with no letter to tell it by. It is
 * written as its glyphs, as in the legend.
 */
function isWritten(room: RoomCanvas, {label, textStyle, isGround}: Piece): boolean {
	return room.linesAround === 0 && label === undefined && textStyle !== 'badge' && !isGround;
}

export function drawInShapes(room: RoomCanvas, tile: Tile): void {
	const {fixture, figure, way} = tile;
	// The player always stands on bare floor, and so keeps one colour.
	const ground = groundOf(figure === figures.player ? floorTile : tile, room.theme, room.isOdd);
	room.fill(ground);
	if (fixture) paintUnderWay(room, tile, fixture, ground);
	// The band goes under what takes an X. It stops short of anything else, whose outline it would spoil.
	if (way && !figure && (showsX(tile) || !holdsShape(tile))) paintWay(room, way, ground);
	if (fixture) paintOverWay(room, tile, fixture, ground);
	if (figure) room.stamp(figure, ground);
	if (tile.hasCursor) room.stamp(figures.cursor, ground);
	writeText(room, tile);
}

/** Mud or ice, or the tint behind a written fixture. */
function paintUnderWay(room: RoomCanvas, {figure, highlight, way}: Tile, fixture: Piece, ground: Colour): void {
	if (fixture.isGround) room.stampBuiltIn(fixture, ground, figure ? UNDERFOOT : 1);
	if (!isWritten(room, fixture) || highlight) return;
	// A pattern that points nowhere is something shut, which should look solid.
	const isSolid = fixture.textStyle === 'pattern' && fixture.heading === undefined && !way && !figure;
	room.fill(mix(ground, room.theme.colours[fixture.hue], isSolid ? inkStrengths.half : inkStrengths.faint));
}

/** What stands up in a room. A written fixture on the way gives its colour to the middle of the band. */
function paintOverWay(room: RoomCanvas, {figure, way}: Tile, fixture: Piece, ground: Colour): void {
	if (fixture.isGround) return;
	if (!isWritten(room, fixture)) {
		room.stampBuiltIn(fixture, ground, figure ? UNDERFOOT : 1);
	} else if (way && !figure) {
		const {x, y, width, height} = middleOfBand(room);
		room.paint(x, y, width, height, room.theme.colours[fixture.hue]);
	}
}

/** In dots. The way's band is whole cells round the room's letter, so that its X's stand on it. */
function middleOfBand({size, across}: RoomCanvas): Rect {
	const width = size.width % 2 === 0 ? 4 : 6;
	return {x: (across - width) / 2, y: size.height - 1, width, height: 2};
}

function widened({x, y, width, height}: Rect): Rect {
	return {x: x - 2, y: y - 1, width: width + 4, height: height + 2};
}

/** Paints a middle, stretched out to each of some sides of the room. */
function paintBand(room: RoomCanvas, {x, y, width, height}: Rect, sides: readonly Action[], colour: Colour): void {
	if (sides.includes(Action.up)) room.paint(x, 0, width, y + height, colour);
	if (sides.includes(Action.down)) room.paint(x, y, width, room.down - y, colour);
	if (sides.includes(Action.left)) room.paint(0, y, x + width, height, colour);
	if (sides.includes(Action.right)) room.paint(x, y, room.across - x, height, colour);
}

/** Where the way doubles back it has two lanes, if the room is high enough to keep them apart. */
function paintWay(room: RoomCanvas, way: WayMark, ground: Colour): void {
	const colour = room.theme.colours.way;
	const middle = middleOfBand(room);
	const sides = directions.filter(side => crosses(way.links, side));
	const doubled = sides.filter(side => room.linesAround > 0 && doublesBack(way, side));
	const single = sides.filter(side => !doubled.includes(side));

	paintBand(room, widened(middle), doubled, colour);
	paintBand(room, middle, single, colour);
	paintBand(room, middle, doubled, ground);
	// A lone X, and a place where the way waits, is a block.
	if (sides.length === 0 || way.waits > 0) room.paint(0, 0, room.across, room.down, colour);
}

function writeText(room: RoomCanvas, tile: Tile): void {
	const {fixture, figure, way, label, wires = []} = tile;
	const isClear = !holdsShape(tile);
	const isHigh = room.linesAround > 0;
	if (way && isClear) writeSideSigns(room, way);
	if (figure === undefined || !wires[0]?.isJoined) writeWires(room, wires);

	if (isHigh || !label) writeMiddle(room, tile);
	else if (!isClear) writeLabel(room, figure ?? fixture!, LINE_ABOVE);
	// A number goes under the middle, or in its place in a room two lines high.
	if (label) room.writeCentred(isHigh ? 1 : 0, label, 'text');
	if (way && !figure) writeWaits(room, way);
}

/** A room that is slid over has its arrow in the middle, in place of an X. */
function writeSideSigns(room: RoomCanvas, way: WayMark): void {
	if (room.linesAround > 0 && !way.isSlidOver) writeArrowsIn(room, way);
}

/** The one thing that the middle of the room says. */
function writeMiddle(room: RoomCanvas, tile: Tile): void {
	const {fixture, figure, way, highlight, wires = []} = tile;
	if (figure) writeLabel(room, figure);
	else if (way && (showsX(tile) || way.isSlidOver)) room.write(0, 0, wayText(room, tile, way), 'way');
	else if (fixture) writeLabel(room, fixture);
	else if (wires.length > 0) room.write(0, 0, nodeOf(wires), wires[0]!.hue);
	else if (highlight && !highlight.isQuiet) room.writeCentred(0, highlight.glyph, highlight.hue);
	else if (tile.ground === 'fog') room.write(0, 0, '░', 'muted');
}

/** An X where the way stops, with a door's letter or an arrow's glyph. A low room has no space for arrows at its sides, and so has one beside the X. */
function wayText(room: RoomCanvas, {fixture}: Tile, way: WayMark): string {
	if (way.isSlidOver) return exitSign(way);
	if (fixture && (fixture.heading !== undefined || isWritten(room, fixture))) return `X${fixture.glyph[0]}`;
	if (fixture && !fixture.isGround) return `X${fixture.label ?? ''}`;
	return room.linesAround > 0 ? 'X' : `X${courseSign(way)}`;
}

function writeLabel(room: RoomCanvas, piece: Piece, line = 0): void {
	const {labelX, hue} = piece;
	const label = isWritten(room, piece) ? glyphOf(piece, room.size.width - 2) : piece.label;
	if (label === undefined) return;
	const {width} = room.size;
	const column = labelX === undefined ? Math.floor((width - label.length) / 2) : Math.floor(labelX * width);
	room.write(room.firstColumn + column, line, label, hue);
}
