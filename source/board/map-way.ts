// The way on the corner map. In the map's own pixels it would be a blob, so it is a line of braille dots, which are finer.
import {placeOf} from '../maze/maze.js';
import type {Walked} from '../solve/route-index.js';
import type {Point, Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';

const NO_DOTS = 0x2800;
/** A braille character is `NO_DOTS` and a bit for each of its dots. By row, then column. */
const DOT_BITS = [
	[0x01, 0x08],
	[0x02, 0x10],
	[0x04, 0x20],
	[0x40, 0x80],
];
/** A way that turns back by no more dots than this has only wound about on the spot. A longer trip is kept. */
const SHORT_LOOP = 5;

const touches = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

/** The dots that a way passes through on the focused floor, without the windings that would thicken the line. */
export function dotsOfWay({maze, focus}: Scene, {way, step: last, since = 0}: Walked, roomsToADot: number): Point[] {
	const shownFloor = placeOf(maze, focus).floor;
	const dots: Point[] = [];
	let longest = 0;
	for (let step = since; step <= last; step += Math.floor(roomsToADot)) {
		const {row, col, floor} = placeOf(maze, way.route.rooms[step]!);
		if (floor !== shownFloor) continue;
		const dot = {x: Math.floor(col / roomsToADot), y: Math.floor(row / roomsToADot)};
		dropLoop(dots, dot, Math.max(0, longest - SHORT_LOOP));
		dots.push(dot);
		longest = Math.max(longest, dots.length);
	}
	return dots;
}

/** If the next dot touches one of those from index `first` on, all after that one were a loop, and are taken off. */
function dropLoop(dots: Point[], next: Point, first: number): void {
	for (let index = first; index < dots.length; index++) {
		if (touches(dots[index]!, next)) {
			dots.length = index + 1;
			return;
		}
	}
}

/** Writes dots over a map whose corner is at `corner`. Its letters stay. */
export function drawDots(map: Surface, corner: Point, dots: readonly Point[], theme: Theme): void {
	for (const dot of dots) {
		const x = corner.x + Math.floor(dot.x / 2);
		const y = corner.y + Math.floor(dot.y / 4);
		const index = map.indexOf(x, y);
		const glyph = map.glyphs[index]!;
		const isBraille = glyph >= '⠀' && glyph <= '⣿';
		if (!isBraille && !/[ ▀▄█░▒•]/.test(glyph)) continue;
		const code = (isBraille ? glyph.codePointAt(0)! : NO_DOTS) | DOT_BITS[dot.y % 4]![dot.x % 2]!;
		map.put(x, y, String.fromCodePoint(code), theme.colours.way, theme.colours.floor);
	}
}
