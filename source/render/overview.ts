import {placeOf} from '../maze/maze.js';
import type {Scene} from './scene.js';
import {DEFAULT, halves, inkOf, type Colour, type Rect, type Surface} from './surface.js';
import {isFlat, mix, palette, type Theme} from './theme.js';
import {floorTile, markTiles, Rank, styleOf, wallTile, type Tile} from './tiles.js';

/** Rooms looked at along each side of a pixel, so that a frame costs the same for a maze of any size. */
const SAMPLES = 3;

/** Bluer than a wall, which the close view's quiet tint would not be. */
const SEARCHED = 0x2456c4;

/** A square of rooms: the one that matters most, and the share that is wall. */
type Pixel = {tile: Tile; walls: number};

/** Draws the focused floor whole, two pixels to a cell. Gives the line of its top edge. */
export function drawOverview(surface: Surface, area: Rect, scene: Scene, theme: Theme): number {
	const {maze} = scene;
	const {floor} = placeOf(maze, scene.focus);
	const span = Math.max(1, Math.ceil(maze.cols / area.width), Math.ceil(maze.rows / (2 * area.height)));
	const [width, height] = [Math.ceil(maze.cols / span), Math.ceil(maze.rows / span)];
	const pixels = Array.from({length: width * height}, (_, index) =>
		sample(scene, floor, span * Math.floor(index / width), span * (index % width), span),
	);
	const pixelOf = (room: number): {x: number; y: number} | undefined => {
		const place = placeOf(maze, room);
		return place.floor === floor ? {x: Math.floor(place.col / span), y: Math.floor(place.row / span)} : undefined;
	};
	const way = span > 1 ? (scene.way ?? []) : [];
	for (let step = 0; step < way.length; step += Math.ceil(span / 2)) {
		const pixel = pixelOf(way[step]!);
		if (pixel) pixels[pixel.y * width + pixel.x]!.tile = markTiles.path;
	}

	const left = area.x + ((area.width - width) >> 1);
	const top = area.y + ((area.height - Math.ceil(height / 2)) >> 1);
	const draw = isFlat(theme) || theme.ascii ? drawGlyph : drawHalves;
	for (let y = 0; y < height; y += 2) {
		for (let x = 0; x < width; x++) {
			draw(surface, left + x, top + y / 2, pixels[y * width + x]!, pixels[(y + 1) * width + x], theme);
		}
	}
	// At full size and in colour every room has its own pixel, and a glyph would cover two.
	if (span === 1 && draw === drawHalves && maze.rows < 30) return top;
	for (const room of scene.beacons ?? []) {
		const pixel = pixelOf(room);
		const tile = scene.tileAt(room);
		const style = styleOf(tile, theme);
		if (pixel) surface.put(left + pixel.x, top + (pixel.y >> 1), tile.glyph[0] ?? '·', inkOf(style), style.background);
	}
	return top;
}

function sample({maze, tileAt}: Scene, floor: number, top: number, left: number, span: number): Pixel {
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
			else if (seen.rank > tile.rank || tile === floorTile) tile = seen;
		}
	}
	return {tile, walls: walls / across ** 2};
}

function colourOf({tile, walls}: Pixel): Colour {
	if (tile.rank === Rank.plain) return mix(tile.background, palette.wall, walls === 1 ? 1 : walls * 0.6);
	if (tile.isBright || tile.isHeated) return tile.background;
	if (tile.rank === Rank.searched) return SEARCHED;
	return tile.rank === Rank.path && tile.glyph[0] === 'X' ? palette.path : tile.colour;
}

function drawHalves(surface: Surface, x: number, y: number, upper: Pixel, lower: Pixel | undefined): void {
	const {glyph, ink, background} = halves(colourOf(upper), lower ? colourOf(lower) : DEFAULT);
	surface.put(x, y, glyph, ink, background);
}

function drawGlyph(surface: Surface, x: number, y: number, upper: Pixel, lower: Pixel | undefined, theme: Theme): void {
	const {tile} = lower && lower.tile.rank > upper.tile.rank ? lower : upper;
	const [top, bottom] = [upper.walls, lower?.walls ?? 0];
	const isExact = top % 1 === 0 && bottom % 1 === 0;
	const shade = isExact ? ' ▀▄█'[top + 2 * bottom]! : ' ░░▒█'[Math.round(2 * (top + bottom))]!;
	const style = styleOf(tile === floorTile ? wallTile : tile, {...theme, depth: Math.min(theme.depth, 4)});
	surface.put(x, y, tile === floorTile ? shade : (tile.glyph[0] ?? '·'), inkOf(style));
}
