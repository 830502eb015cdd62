import {rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import type {Hue} from './paint/palettes.js';
import type {Point, Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import {fixtureOf} from './pieces.js';
import {isLarge, type RoomSize} from './room-size.js';
import type {Scene} from './scene.js';
import {writeGlyph} from './styles/room-canvas.js';
import {pointOf, roomUnder, type Layout} from './viewport.js';

/** A dotted arrow between two rooms that are far apart. One of the way's has a letter in the room at each end. */
export type Arc = {readonly from: number; readonly to: number; readonly letter?: string};

/** How far an arc bends to its left, as a share of its length, so that a jump there and a jump back can be told apart. */
const BULGE = 0.15;
const MOST_BULGE_LINES = 2;
/** In lines, each of which is two columns long. */
const DOT_SPACING = 1.2;
/** An arc with no letters at its ends must be followed by eye, so its dots are closer. */
const CLOSE_DOT_SPACING = 0.6;
/** A dot may cover these. Without backgrounds, one on a wall would be a hole in it, so it is left out or drawn inverted. */
const COVERED = /[ ─│┼·▄█]/;
const COVERED_WHEN_FLAT = /[ ─│┼]/;

/** Points along a curve. */
function dotsBetween(from: Point, to: Point, spacing: number): Point[] {
	const across = to.x - from.x;
	const down = to.y - from.y;
	const length = Math.hypot(across / 2, down);
	const count = Math.floor(length / spacing);
	const height = Math.min(BULGE, MOST_BULGE_LINES / length);
	const dots: Point[] = [];
	for (let dot = 1; dot < count; dot++) {
		const share = dot / count;
		const bulge = 4 * height * share * (1 - share);
		// A cell is twice as high as it is wide.
		const x = from.x + across * share + 2 * down * bulge;
		const y = from.y + down * share - (across / 2) * bulge;
		dots.push({x: Math.round(x), y: Math.round(y)});
	}
	return dots;
}

/** In rooms two lines high every other line is shared, and a dot on it would take a bite out of a wall. */
function onMiddleLine({x, y}: Point, from: Point, size: RoomSize): Point {
	return size.height === 2 ? {x, y: from.y + 2 * Math.round((y - from.y) / 2)} : {x, y};
}

function arrowBetween(from: Point, to: Point): string {
	const across = to.x - from.x;
	const down = to.y - from.y;
	if (Math.abs(across) >= 2 * Math.abs(down)) return across < 0 ? '◄' : '►';
	return down < 0 ? '▲' : '▼';
}

/** A letter on a cell of the way's colour. */
function writeTag(surface: Surface, at: Point, letter: string, theme: Theme): void {
	if (!theme.isFlat) surface.backgrounds[surface.indexOf(at.x, at.y)] = theme.colours.way;
	writeGlyph(surface, at, letter, 'way', theme, theme.isFlat);
}

/** Draws jumps between pads and rides between floors. An arc passes behind the way, and behind whatever is in a room. */
export function drawArcs(surface: Surface, scene: Scene, arcs: readonly Arc[], layout: Layout, theme: Theme): void {
	const {maze, tileAt} = scene;

	function isFree(dot: Point): boolean {
		const glyph = surface.glyphs[surface.indexOf(dot.x, dot.y)];
		if (glyph === undefined || !(theme.isFlat ? COVERED_WHEN_FLAT : COVERED).test(glyph)) return false;
		const room = roomUnder(maze, layout, dot);
		if (room === undefined) return true;
		const {fixture, figure, way} = tileAt(room);
		const isOnWay = way !== undefined && (!isLarge(layout.size) || glyph !== ' ' || isBehind(dot, 'way'));
		return !figure && !isOnWay && (fixture === undefined || fixture.isGround === true);
	}

	function isFlatWall(dot: Point): boolean {
		const room = theme.isFlat ? roomUnder(maze, layout, dot) : undefined;
		return room !== undefined && tileAt(room).ground === 'wall';
	}

	function isBehind({x, y}: Point, hue: Hue): boolean {
		return !theme.isFlat && surface.backgrounds[surface.indexOf(x, y)] === theme.colours[hue];
	}

	for (const arc of arcs) {
		const from = pointOf(maze, layout, arc.from);
		const to = pointOf(maze, layout, arc.to);
		if (from === undefined || to === undefined) continue;
		const hue = hueOf(maze, arc);
		const curve = dotsBetween(from, to, arc.letter ? DOT_SPACING : CLOSE_DOT_SPACING);
		const dots = curve
			.map(dot => onMiddleLine(dot, from, layout.size))
			.filter(dot => isFree(dot) || (!arc.letter && isFlatWall(dot)));
		const glyph = arc.letter && isLarge(layout.size) ? '●' : '•';
		for (const dot of dots) writeGlyph(surface, dot, glyph, hue, theme, isFlatWall(dot));
		// Where no letters mark the ends, the arrowhead shows which room is meant.
		const arrowAt = arc.letter ? dots[Math.floor(dots.length / 2)] : dots.at(-1);
		if (arrowAt) writeGlyph(surface, arrowAt, arrowBetween(from, to), hue, theme, isFlatWall(arrowAt));
		if (arc.letter === undefined) continue;
		for (const {x, y} of [from, to]) writeTag(surface, {x: x + 1, y}, arc.letter, theme);
	}
}

/** The way's colour, or else that of the pad or elevator at one of its ends. */
function hueOf(maze: Maze, {from, to, letter}: Arc): Hue {
	if (letter) return 'way';
	const end = rulesOf(maze).linkedPads(from) ? from : to;
	return fixtureOf(maze.cells[end]!)!.hue;
}
