import {placeOf} from '../maze/maze.js';
import {mix, type Colour} from './paint/colour.js';
import {Pixels} from './paint/pixels.js';
import {penOf, type Point, type Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';
import {groundOf} from './tiles/room-pixels.js';
import {floorTile, marked, Prominence, prominenceOf, stains, wallTile, type Tile} from './tiles/tiles.js';

/** Rooms looked at along each side of a pixel, so that a frame costs the same for a maze of any size. */
const SAMPLES = 3;

/** A square of rooms: the one that matters most, and the share that is wall. */
type Sample = {tile: Tile; walls: number};

/** Draws the focused floor whole, two pixels to a cell. Gives the line of its top edge. */
export function drawOverview(surface: Surface, scene: Scene, theme: Theme): number {
	const {maze, walked} = scene;
	const {floor} = placeOf(maze, scene.focus);
	const span = Math.max(1, Math.ceil(maze.cols / surface.width), Math.ceil(maze.rows / (2 * surface.height)));
	const [width, height] = [Math.ceil(maze.cols / span), Math.ceil(maze.rows / span)];
	const samples = Array.from({length: width * height}, (_, index) =>
		sample(scene, floor, span * Math.floor(index / width), span * (index % width), span),
	);
	const pixelOf = (room: number): Point | undefined => {
		const place = placeOf(maze, room);
		return place.floor === floor ? {x: Math.floor(place.col / span), y: Math.floor(place.row / span)} : undefined;
	};
	const [way, trail] = [marked(floorTile, 'path'), marked(floorTile, 'footprint')];
	for (const room of scene.footprints ?? []) {
		const pixel = pixelOf(room);
		if (pixel && samples[pixel.y * width + pixel.x]!.tile === floorTile)
			samples[pixel.y * width + pixel.x]!.tile = trail;
	}

	for (let step = 0; span > 1 && walked && step <= walked.step; step += Math.ceil(span / 2)) {
		const pixel = pixelOf(walked.way.route.rooms[step]!);
		if (pixel) samples[pixel.y * width + pixel.x]!.tile = way;
	}

	const lines = Math.ceil(height / 2);
	const corner = {x: (surface.width - width) >> 1, y: (surface.height - lines) >> 1};
	const hasPixels = !theme.isFlat && !theme.ascii;
	if (hasPixels) {
		const pixels = new Pixels(width, lines);
		for (const [index, each] of samples.entries())
			pixels.fill(index % width, Math.floor(index / width), 1, 1, colourOf(each, theme));
		pixels.drawOn(surface, corner, theme);
	} else {
		for (let y = 0; y < height; y += 2) {
			for (let x = 0; x < width; x++)
				drawGlyph(
					surface,
					{x: corner.x + x, y: corner.y + y / 2},
					samples[y * width + x]!,
					samples[(y + 1) * width + x],
					theme,
				);
		}
	}
	// At full size and in colour every room has its own pixel, and a glyph would cover two.
	if (span === 1 && hasPixels && maze.rows < 30) return corner.y;
	for (const room of [...(scene.goals ?? []), ...(scene.beacons ?? [])]) {
		const pixel = pixelOf(room);
		const tile = scene.tileAt(room);
		const colour = colourOf({tile, walls: 0}, theme);
		const pen = penOf({colour: theme.isFlat ? colour : theme.legible(theme.colours.floor, colour), bold: true});
		if (pixel)
			surface.put(corner.x + pixel.x, corner.y + (pixel.y >> 1), glyphOf(tile), pen, theme.isFlat ? undefined : colour);
	}
	return corner.y;
}

function sample({maze, tileAt}: Scene, floor: number, top: number, left: number, span: number): Sample {
	const [rows, cols] = [Math.min(span, maze.rows - top), Math.min(span, maze.cols - left)];
	const across = Math.min(span, SAMPLES);
	let tile = floorTile;
	let walls = 0;
	for (let down = 0; down < across; down++) {
		for (let along = 0; along < across; along++) {
			// Each sample has its own row and column, or a regular maze would show only its walls or only its rooms.
			const row = top + Math.floor(((down * across + along) * rows) / across ** 2);
			const col = left + Math.floor(((along * across + down) * cols) / across ** 2);
			const seen = tileAt((floor * maze.rows + row) * maze.cols + col);
			if (seen === wallTile) walls++;
			else if (tile === floorTile || prominenceOf(seen) > prominenceOf(tile)) tile = seen;
		}
	}
	return {tile, walls: walls / across ** 2};
}

function glyphOf({hasCursor, figure, fixture, stain, ground}: Tile): string {
	return hasCursor ? '+' : ((figure ?? fixture ?? stain)?.glyph[0] ?? (ground === 'fog' ? '░' : '·'));
}

function colourOf({tile, walls}: Sample, theme: Theme): Colour {
	const {colours} = theme;
	const hue = tile.hasCursor
		? 'cursor'
		: (tile.figure ?? (tile.stain === stains.path && !tile.fixture ? tile.stain : tile.fixture))?.hue;
	if (hue) return colours[hue];
	if (tile.stain) return groundOf(tile, theme);
	return theme.isFlat ? colours.text : mix(colours[tile.ground], colours.wall, walls === 1 ? 1 : walls * 0.6);
}

function drawGlyph(surface: Surface, {x, y}: Point, upper: Sample, lower: Sample | undefined, theme: Theme): void {
	const {tile} = lower && prominenceOf(lower.tile) > prominenceOf(upper.tile) ? lower : upper;
	const [top, bottom] = [upper.walls, lower?.walls ?? 0];
	const shade =
		top % 1 === 0 && bottom % 1 === 0 ? ' ▀▄█'[top + 2 * bottom]! : ' ░░▒█'[Math.round(2 * (top + bottom))]!;
	const isPlain = prominenceOf(tile) === Prominence.plain && tile.ground !== 'fog';
	const colour = isPlain ? theme.colours.wall : theme.legible(colourOf({tile, walls: 0}, theme), theme.colours.paper);
	surface.put(x, y, isPlain ? shade : glyphOf(tile), colour);
}
