// The style for large rooms in colour: each thing is drawn as its shapes.
import {Action, directions} from '../../maze/moves.js';
import {crosses, type WayMark} from '../../solve/route-index.js';
import type {Colour} from '../paint/colour.js';
import type {Rect} from '../paint/surface.js';
import {figures, type Piece} from '../pieces.js';
import {floorTile, showsX, type Tile} from '../tile.js';
import {groundOf, type RoomCanvas} from './room-canvas.js';
import {courseSign, doublesBack, exitSign, writeArrowsIn, writeWaits} from './way-signs.js';
import {nodeOf, writeWires} from './wires.js';

/** What is built into a room is this dim while a figure stands there. */
const UNDERFOOT = 0.4;

/** Whether anything stands up in a room, as opposed to lying on its floor. */
function holdsShape({figure, fixture}: Tile): boolean {
	return figure !== undefined || (fixture !== undefined && !fixture.isGround);
}

export function drawInShapes(room: RoomCanvas, tile: Tile): void {
	const {fixture, figure, way} = tile;
	const hasShape = holdsShape(tile);
	// The band would cut across a shape. So it stops at the room's edge, or, where it has an X to show, fills the floor.
	const fillsFloor = hasShape && figure === undefined && showsX(tile);
	// The player always stands on bare floor, and so keeps one colour.
	const floor = groundOf(figure === figures.player ? floorTile : tile, room.theme, room.isOdd);
	const ground = fillsFloor ? room.theme.colours.way : floor;
	room.fill(ground);
	if (fixture) room.stamp(fixture, ground, figure ? UNDERFOOT : 1);
	if (way && !hasShape) paintWay(room, way, ground);
	if (figure) room.stamp(figure, ground);
	if (tile.hasCursor) room.stamp(figures.cursor, ground);
	writeText(room, tile);
}

/** In dots. The way's band is whole cells round the room's letter, so that its X's stand on it. */
function middleOfBand({size, across}: RoomCanvas): Rect {
	const width = size.width % 2 === 0 ? 4 : 6;
	return {x: (across - width) / 2, y: size.height === 2 ? 2 : size.height - 1, width, height: 2};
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
	else if (!isClear) writeLabel(room, figure ?? fixture!);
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

/** An X where the way stops, with a door's letter. A low room has no space for arrows at its sides, and so has one beside the X. */
function wayText(room: RoomCanvas, {fixture}: Tile, way: WayMark): string {
	if (way.isSlidOver) return exitSign(way);
	if (fixture?.heading !== undefined && room.linesAround === 0) return `X${fixture.glyph[0]}`;
	if (fixture && !fixture.isGround) return `X${fixture.label ?? ''}`;
	return room.linesAround > 0 ? 'X' : `X${courseSign(way)}`;
}

/** In a room two lines high it is on the upper line, clear of the way. */
function writeLabel(room: RoomCanvas, {label, labelX, hue}: Piece): void {
	if (label === undefined) return;
	const {width} = room.size;
	const column = labelX === undefined ? Math.floor((width - label.length) / 2) : Math.floor(labelX * width);
	room.write(room.firstColumn + column, room.linesAround > 0 ? 0 : -1, label, hue);
}
