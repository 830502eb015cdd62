// A room's *face* is the two or three characters that stand for it where it is not drawn in shapes.
import {directions} from '../../maze/moves.js';
import type {WayMark} from '../../solve/route-index.js';
import type {Hue} from '../paint/palettes.js';
import type {Piece} from '../pieces.js';
import {showsX, type Highlight, type Tile} from '../tile.js';
import {courseSign, doublesBack, exitSign} from './way-signs.js';
import {arrowOut, junctionOf} from './wires.js';

export type Face = {readonly text: string; readonly hue: Hue};

/** From near to far. */
const HEAT_SHADES = '▓▒░·';

export function glyphOf({glyph, wide, textStyle}: Piece, width: number): string {
	if (textStyle === 'pattern') return glyph.repeat(width);
	return width >= 3 && wide ? wide : glyph;
}

/** What follows an X on plain floor: that the way waits, that it goes both ways or, now and then, where it goes. */
function signAfterX(way: WayMark): string {
	if (way.waits > 0) return 'w';
	const isDoubled = directions.some(side => doublesBack(way, side));
	return way.hasArrow || isDoubled ? courseSign(way) : '';
}

/** An X keeps the room under it beside it, as in `X►`. */
function wayFace({fixture}: Tile, way: WayMark): Face {
	return {text: `X${fixture ? fixture.glyph[0] : signAfterX(way)}`, hue: 'way'};
}

function highlightFace({heat}: Tile, highlight: Highlight, hasBackgrounds: boolean): Face {
	if (heat === undefined || hasBackgrounds) return {text: highlight.glyph, hue: highlight.hue};
	const shade = Math.min(HEAT_SHADES.length - 1, Math.floor(heat * HEAT_SHADES.length));
	return {text: HEAT_SHADES[shade]!, hue: highlight.hue};
}

/** Without backgrounds, a special room that is highlighted gives up its last character to say so. */
function fixtureFace(
	{highlight, label, wires = []}: Tile,
	fixture: Piece,
	width: number,
	hasBackgrounds: boolean,
): Face {
	const {glyph, hue} = fixture;
	// A pad's digit would read as part of the number, and a ring after it as a nought.
	const isDigit = /\d/.test(glyph);
	if (label && !isDigit && label.length < width) return {text: glyph[0] + label, hue};
	const arrow = label ? arrowOut(wires) : '';
	if (arrow) return {text: glyph[0] + arrow, hue};
	if (highlight === undefined || hasBackgrounds) return {text: glyphOf(fixture, width), hue};
	const sign = isDigit && highlight.glyph === '○' ? '*' : highlight.glyph;
	return {text: glyphOf(fixture, width).slice(0, width - 1) + sign, hue};
}

function emptyRoomFace(tile: Tile, width: number, hasBackgrounds: boolean): Face {
	const {highlight, label, wires = []} = tile;
	if (label) return {text: label + arrowOut(wires), hue: 'text'};
	// The end of one unbroken line leaves the room its own glyph.
	const isEndOfLine = wires.length === 1 && wires[0]!.isJoined;
	if (wires.length > 0 && !(isEndOfLine && highlight)) return {text: junctionOf(wires), hue: wires[0]!.hue};
	if (highlight) return highlightFace(tile, highlight, hasBackgrounds);
	return {text: tile.ground === 'fog' ? '░'.repeat(width) : '', hue: 'muted'};
}

function faceUnderCursor(tile: Tile, width: number, hasBackgrounds: boolean): Face {
	const {figure, fixture, way, label} = tile;
	if (figure) return {text: glyphOf(figure, width), hue: figure.hue};
	if (way?.isSlidOver) return {text: exitSign(way), hue: 'way'};
	// With backgrounds the way shows by its colour, so a number may take the place of its X.
	if (way && showsX(tile) && !(label && hasBackgrounds)) return wayFace(tile, way);
	return fixture ? fixtureFace(tile, fixture, width, hasBackgrounds) : emptyRoomFace(tile, width, hasBackgrounds);
}

/** `width` is 2 or 3. `hasBackgrounds` says whether the room's colour tells anything. */
export function faceOf(tile: Tile, width: number, hasBackgrounds: boolean): Face {
	const face = faceUnderCursor(tile, width, hasBackgrounds);
	if (!tile.hasCursor) return face;
	const piece = tile.figure ?? tile.fixture;
	const under = tile.ground === 'wall' ? '#' : (piece?.glyph[0] ?? face.text[0] ?? ' ');
	return {text: width > 2 ? `{${under}}` : `+${under}`, hue: 'cursor'};
}
