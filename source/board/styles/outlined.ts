// The style for plain terminals, which lack backgrounds or block characters: lines and letters stand in for shapes.
import {directions} from '../../maze/moves.js';
import {crosses, type WayMark} from '../../solve/route-index.js';
import type {Piece} from '../pieces.js';
import {isLarge} from '../room-size.js';
import {showsX, type Tile} from '../tile.js';
import {blockColourOf} from './compact.js';
import {faceOf, type Face} from './faces.js';
import type {RoomCanvas} from './room-canvas.js';
import {inksOf} from './sampling.js';
import {cellsToward, doublesBack, isVertical, writeArrowsIn, writeWaits} from './way-signs.js';
import {nodeOf, writeWires} from './wires.js';

const WIDEST_FACE = 3;

export function drawOutlined(room: RoomCanvas, tile: Tile): void {
	const {theme, size} = room;
	const {fixture, figure, way, wires = []} = tile;
	const piece = figure ?? fixture;
	if (!theme.isFlat) room.fill(blockColourOf(room, tile));
	else if (tile.ground === 'wall') room.fill(theme.colours.wall);

	if (room.linesAround > 0) writeSurround(room, tile, piece);
	const showsCourse = way && !figure && isLarge(size);
	if (showsCourse) writeWay(room, way);
	const hasSpaceForWires = isLarge(size) || !(tile.label || figure);
	if (hasSpaceForWires) writeWires(room, wires);
	writeFace(room, tile, piece);
	if (showsCourse) writeWaits(room, way);
}

function writeFace(room: RoomCanvas, tile: Tile, piece: Piece | undefined): void {
	const {text, hue} = faceIn(room, tile);
	// With 16 colours there are no backgrounds, but a badge can be inverse.
	const isInverse = room.theme.depth === 4 && (tile.hasCursor === true || piece?.textStyle === 'badge');
	room.writeCentred(0, text, hue, isInverse);
}

/** A large room shows the way's course and its wires round the face, and a high one its number under it. */
function faceIn(room: RoomCanvas, tile: Tile): Face {
	const {size, theme} = room;
	const width = Math.min(size.width, WIDEST_FACE);
	if (!isLarge(size) || tile.hasCursor) return faceOf(tile, width, !theme.isFlat);

	const {fixture, figure, wires = []} = tile;
	const label = room.linesAround > 0 ? undefined : tile.label;
	const isEmpty = !fixture && !figure && !label;
	if (isEmpty && showsX(tile)) return {text: 'X', hue: 'way'};
	if (isEmpty && wires.length > 0) return {text: nodeOf(wires), hue: wires[0]!.hue};
	return faceOf({...tile, label}, width, !theme.isFlat);
}

/** What fills a room that has lines above and below its middle one. */
function writeSurround(room: RoomCanvas, tile: Tile, piece: Piece | undefined): void {
	if (piece?.textStyle === 'badge') writeBox(room, piece);
	if (piece?.textStyle === 'pattern') writePattern(room, piece);
	if (tile.figure && tile.fixture && !tile.fixture.isGround)
		room.writeCentred(room.linesAround, tile.fixture.glyph[0]!, tile.fixture.hue);
	if (tile.label) room.writeCentred(1, tile.label, 'text');
	if (tile.ground !== 'fog') return;
	for (let line = -room.linesAround; line <= room.linesAround; line++) {
		room.writeCentred(line, '░'.repeat(room.size.width), 'muted');
	}
}

function writeBox(room: RoomCanvas, {hue}: Piece): void {
	const inner = room.size.width - 2;
	room.writeCentred(-room.linesAround, `╭${'─'.repeat(inner)}╮`, hue);
	room.writeCentred(room.linesAround, `╰${'─'.repeat(inner)}╯`, hue);
	for (let line = 1 - room.linesAround; line < room.linesAround; line++) {
		room.writeCentred(line, `│${' '.repeat(inner)}│`, hue);
	}
}

/** The piece's shapes, with its glyph for ink: a one-way room is a large arrow made of small ones. */
function writePattern(room: RoomCanvas, {shapes, glyph, hue}: Piece): void {
	const {width} = room.size;
	const lines = 2 * room.linesAround + 1;
	const inks = inksOf(shapes, width, lines);
	for (let line = 0; line < lines; line++) {
		const row = inks.slice(line * width, (line + 1) * width);
		room.writeCentred(line - room.linesAround, row.map(ink => (ink === undefined ? ' ' : glyph)).join(''), hue);
	}
}

/** A line out to each side that the way crosses, which is double where it goes both ways. */
function writeWay(room: RoomCanvas, way: WayMark): void {
	for (const side of directions) {
		if (!crosses(way.links, side)) continue;
		const single = isVertical(side) ? '│' : '─';
		const double = isVertical(side) ? '║' : '═';
		// A line that two rooms share is left to the arrow of the one that is entered.
		const cells = cellsToward(room, side).filter(({y}) => Math.abs(y) <= room.linesAround);
		for (const {x, y} of cells) room.write(x, y, doublesBack(way, side) ? double : single, 'way');
	}
	writeArrowsIn(room, way);
}
