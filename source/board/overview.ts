// A whole floor in miniature. Each pixel is half a cell, and stands for a square of rooms.
import {placeOf, type Size} from '../maze/maze.js';
import {mix, type Colour} from './paint/colour.js';
import {halfBlock, Pixels} from './paint/pixels.js';
import {penOf, type Extent, type Point, type Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';
import {groundOf} from './styles/room-canvas.js';
import {floorTile, marked, showsX, wallTile, type Tile} from './tile.js';

/** Rooms looked at along each side of a pixel, so that a frame costs the same for a maze of any size. */
const SAMPLES = 3;
/** A pixel that is partly wall is drawn this much fainter than its share, so that solid walls stand out. */
const MIXED_WALL = 0.85;
/** From no wall to all wall. */
const WALL_SHADES = ' ░░▒█';
/** In a maze of fewer rows than this, the player and the goals are easy to find without their letters. */
const SMALL_MAZE = 30;

const wayTile = marked(floorTile, 'path');
const footprintTile = marked(floorTile, 'footprint');

/** One pixel's square of rooms: the tile that matters most, and the share of them that is wall. */
type Sample = {tile: Tile; walls: number};

/** The focused floor of a scene, sampled. `span` is how many rooms a pixel is across. */
export class Miniature {
	readonly span: number;
	readonly width: number;
	readonly lines: number;
	private readonly height: number;
	private readonly floor: number;
	private readonly samples: Sample[] = [];

	constructor(
		private readonly scene: Scene,
		space: Extent,
	) {
		const {maze, focus} = scene;
		this.floor = placeOf(maze, focus).floor;
		this.span = spanFor(maze, space);
		this.width = Math.ceil(maze.cols / this.span);
		this.height = Math.ceil(maze.rows / this.span);
		this.lines = Math.ceil(this.height / 2);
		for (let y = 0; y < this.height; y++) {
			for (let x = 0; x < this.width; x++) this.samples.push(this.sample(y * this.span, x * this.span));
		}
		this.addThinLines();
	}

	drawOn(surface: Surface, corner: Point, theme: Theme): void {
		const hasPixels = !theme.isFlat && !theme.ascii;
		if (hasPixels) this.drawPixels(surface, corner, theme);
		else this.drawGlyphs(surface, corner, theme);

		// A letter covers two pixels, so it is left out where each room can be seen anyway.
		const {maze, goals = [], beacons = []} = this.scene;
		if (hasPixels && this.span === 1 && maze.rows < SMALL_MAZE) return;
		for (const room of [...goals, ...beacons]) this.drawLetter(surface, corner, room, theme);
	}

	private sample(top: number, left: number): Sample {
		const {maze, tileAt} = this.scene;
		const rows = Math.min(this.span, maze.rows - top);
		const cols = Math.min(this.span, maze.cols - left);
		const side = Math.min(this.span, SAMPLES);
		const count = side * side;
		let tile = floorTile;
		let walls = 0;
		for (let i = 0; i < side; i++) {
			for (let j = 0; j < side; j++) {
				// Each sample has its own row and column, or a regular maze would show only its walls or only its rooms.
				const row = top + Math.floor(((i * side + j) * rows) / count);
				const col = left + Math.floor(((j * side + i) * cols) / count);
				const seen = tileAt((this.floor * maze.rows + row) * maze.cols + col);
				if (seen === wallTile) walls += 1;
				else if (tile === floorTile || importanceOf(seen) > importanceOf(tile)) tile = seen;
			}
		}
		return {tile, walls: walls / count};
	}

	/** The samples would miss most of a line that is one room wide. */
	private addThinLines(): void {
		const {footprints = [], walked} = this.scene;
		for (const room of footprints) {
			const sample = this.sampleOf(room);
			if (sample?.tile === floorTile) sample.tile = footprintTile;
		}
		if (walked === undefined || this.span === 1) return;
		for (let step = walked.since ?? 0; step <= walked.step; step += Math.ceil(this.span / 2)) {
			const sample = this.sampleOf(walked.way.route.rooms[step]!);
			if (sample) sample.tile = wayTile;
		}
	}

	/** Undefined for a room on another floor. */
	private pixelOf(room: number): Point | undefined {
		const {row, col, floor} = placeOf(this.scene.maze, room);
		return floor === this.floor ? {x: Math.floor(col / this.span), y: Math.floor(row / this.span)} : undefined;
	}

	private sampleOf(room: number): Sample | undefined {
		const pixel = this.pixelOf(room);
		return pixel && this.samples[pixel.y * this.width + pixel.x];
	}

	private drawPixels(surface: Surface, corner: Point, theme: Theme): void {
		const pixels = new Pixels(this.width, this.lines);
		for (const [index, sample] of this.samples.entries()) {
			pixels.fill(index % this.width, Math.floor(index / this.width), 1, 1, colourOf(sample, theme));
		}
		pixels.drawOn(surface, corner, theme);
	}

	/** A cell has two pixels and one glyph, which goes to the more important. */
	private drawGlyphs(surface: Surface, corner: Point, theme: Theme): void {
		const {wall, paper} = theme.colours;
		for (let line = 0; line < this.lines; line++) {
			for (let x = 0; x < this.width; x++) {
				const upper = this.samples[2 * line * this.width + x]!;
				const lower = this.samples[(2 * line + 1) * this.width + x] ?? {tile: floorTile, walls: 0};
				const {tile} = importanceOf(lower.tile) > importanceOf(upper.tile) ? lower : upper;
				const isPlain = importanceOf(tile) === 0 && tile.ground !== 'fog';
				const colour = isPlain ? wall : theme.legible(colourOf({tile, walls: 0}, theme), paper);
				surface.put(corner.x + x, corner.y + line, isPlain ? wallGlyph(upper, lower) : glyphOf(tile), colour);
			}
		}
	}

	private drawLetter(surface: Surface, corner: Point, room: number, theme: Theme): void {
		const pixel = this.pixelOf(room);
		if (pixel === undefined) return;
		const tile = this.scene.tileAt(room);
		const colour = colourOf({tile, walls: 0}, theme);
		const x = corner.x + pixel.x;
		const y = corner.y + Math.floor(pixel.y / 2);
		if (theme.isFlat) surface.put(x, y, glyphOf(tile), penOf({colour, bold: true}));
		else
			surface.put(x, y, glyphOf(tile), penOf({colour: theme.legible(theme.colours.floor, colour), bold: true}), colour);
	}
}

/** How many rooms a pixel must be across for a floor to fit. */
export function spanFor({rows, cols}: Size, {width, height}: Extent): number {
	return Math.max(1, Math.ceil(cols / width), Math.ceil(rows / (2 * height)));
}

/** Draws the focused floor whole, in the middle of the surface. Gives the line of its top edge. */
export function drawOverview(surface: Surface, scene: Scene, theme: Theme): number {
	const miniature = new Miniature(scene, surface);
	const x = Math.floor((surface.width - miniature.width) / 2);
	const y = Math.floor((surface.height - miniature.lines) / 2);
	miniature.drawOn(surface, {x, y}, theme);
	return y;
}

/** Of the rooms that share a pixel, the most important is shown. Plain floor is 0. */
function importanceOf({figure, way, highlight, fixture}: Tile): number {
	if (figure || way) return 4;
	if (highlight && !highlight.isQuiet) return 3;
	if (fixture) return 2;
	return highlight ? 1 : 0;
}

/** The piece that shows on top of a room, if the way does not. */
function topPieceOf(tile: Tile): Tile['figure'] {
	if (tile.figure) return tile.figure;
	return showsX(tile) || tile.way?.isSlidOver ? undefined : tile.fixture;
}

function glyphOf(tile: Tile): string {
	if (tile.hasCursor) return '+';
	const piece = topPieceOf(tile);
	if (piece) return piece.glyph[0]!;
	if (tile.way) return 'X';
	return tile.highlight?.glyph[0] ?? (tile.ground === 'fog' ? '░' : '·');
}

function colourOf({tile, walls}: Sample, theme: Theme): Colour {
	const {colours} = theme;
	if (tile.hasCursor) return colours.cursor;
	const piece = topPieceOf(tile);
	if (piece) return colours[piece.hue];
	if (tile.way) return colours.way;
	if (tile.highlight) return groundOf(tile, theme);
	if (theme.isFlat) return colours.text;
	return walls === 1 ? colours.wall : mix(colours[tile.ground], colours.wall, walls * MIXED_WALL);
}

function wallGlyph(upper: Sample, lower: Sample): string {
	const isCrisp = Number.isInteger(upper.walls) && Number.isInteger(lower.walls);
	if (isCrisp) return halfBlock(upper.walls === 1, lower.walls === 1);
	return WALL_SHADES[Math.round(2 * (upper.walls + lower.walls))]!;
}
