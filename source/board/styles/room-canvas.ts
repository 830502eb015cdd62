import type {Ink} from '../../maze/rules/shapes.js';
import {mix, type Colour} from '../paint/colour.js';
import type {Hue} from '../paint/palettes.js';
import {Pixels} from '../paint/pixels.js';
import {penOf, type Point, type Surface} from '../paint/surface.js';
import {heat, type Theme} from '../paint/theme.js';
import type {Piece} from '../pieces.js';
import {middleOf, type RoomSize} from '../room-size.js';
import type {Tile} from '../tile.js';
import {inksOf, type Inks} from './sampling.js';

/** A way of drawing a tile. */
export type TileStyle = (room: RoomCanvas, tile: Tile) => void;

type Text = Point & {readonly text: string; readonly hue: Hue; readonly inverse: boolean};

/** How much of a piece's colour each ink takes. The rest is the ground's. */
export const inkStrengths: Readonly<Record<Ink, number>> = {full: 1, half: 0.7, faint: 0.24, hole: 0};
/** How far a copy of the far side fades into the paper. Any more, and its walls would look like floor. */
const FADE = 0.5;
/** Below this contrast with what is behind it, a letter is written in the floor's colour and not in its own. */
const SAME_SHADE = 2;
/** How much lighter every other highlighted room is, so that those too can be counted. */
const HIGHLIGHT_CHEQUER = 0.08;

/** The colour of a room's floor. `isOdd` is for every other room, as on a chessboard. */
export function groundOf(tile: Tile, {colours}: Theme, isOdd = false): Colour {
	if (tile.highlight === undefined) return colours[tile.ground === 'floor' && isOdd ? 'chequer' : tile.ground];
	if (tile.heat !== undefined) return heat(tile.heat);
	const colour = colours[tile.highlight.ground];
	return isOdd && tile.highlight.isQuiet ? mix(colour, 0xffffff, HIGHLIGHT_CHEQUER) : colour;
}

/**
 * What a style draws on: one room at a time of a grid of rooms. Colour goes on in dots, which count from the room's corner.
 * Text goes on in cells, which count from its middle, and is laid over the colour at the end.
 */
export class RoomCanvas {
	/** The room's size in dots. */
	readonly across: number;
	readonly down: number;
	isOdd = false;
	/** Whether it is a room a line and a half high, whose half line is below its whole one. */
	hasHalfLineBelow = false;
	private isFaded = false;
	private left = 0;
	private top = 0;
	private middle: Point = {x: 0, y: 0};
	private readonly pixels: Pixels;
	private readonly texts: Text[] = [];

	/** `corner` is where the room in row 0 and column 0 goes on the surface. */
	constructor(
		private readonly surface: Surface,
		private readonly corner: Point,
		readonly size: RoomSize,
		readonly theme: Theme,
	) {
		this.across = 2 * size.width;
		this.down = 2 * size.height;
		this.pixels = new Pixels(surface.width, surface.height);
		if (!theme.isFlat) this.pixels.fill(0, 0, surface.width, 2 * surface.height, theme.colours.paper);
	}

	/** A faded room is a dim copy of the far side of a board that wraps. */
	moveTo(row: number, col: number, isFaded: boolean): void {
		const {corner, size} = this;
		this.left = 2 * corner.x + col * this.across;
		this.top = 2 * corner.y + row * this.down + (size.isShifted ? 1 : 0);
		this.middle = middleOf(corner, size, row, col);
		// The chequer is fixed to the screen and not to the maze, so scrolling does not repaint it.
		this.isOdd = (row + col) % 2 !== 0;
		this.hasHalfLineBelow = size.height === 1.5 && row % 2 === 0;
		this.isFaded = isFaded;
	}

	fill(colour: Colour): void {
		this.paint(0, 0, this.across, this.down, colour);
	}

	paint(x: number, y: number, width: number, height: number, colour: Colour): void {
		this.pixels.fillDots(this.left + x, this.top + y, width, height, this.shown(colour));
	}

	/** Draws a piece's shapes on a floor of some colour. */
	stamp(piece: Piece, ground: Colour): void {
		this.paintInks(inksOf(piece.shapes, this.across, this.down), piece.hue, ground, 1);
	}

	/**
	 * The top and bottom dots of a room two lines high share their cells with the next room, and a cell has only two
	 * colours. So there what is built in is drawn a whole cell at a time, or it would fray the walls.
	 */
	stampBuiltIn({shapes, hue}: Piece, ground: Colour, strength: number): void {
		const {across, down, size} = this;
		let inks = inksOf(shapes, across, down);
		if (size.height === 2) {
			const coarse = inksOf(shapes, size.width, down);
			const isShared = (index: number): boolean => index < across || index >= across * (down - 1);
			inks = inks.map((ink, index) => (isShared(index) ? coarse[Math.floor(index / 2)] : ink));
		}
		this.paintInks(inks, hue, ground, strength);
	}

	private paintInks(inks: Inks, hue: Hue, ground: Colour, strength: number): void {
		const {across, theme} = this;
		const colour = theme.standingOut(theme.colours[hue], ground);
		const shade = (ink: Ink): Colour => this.shown(mix(ground, colour, strength * inkStrengths[ink]));
		const shades = {full: shade('full'), half: shade('half'), faint: shade('faint'), hole: shade('hole')};
		for (let index = 0; index < inks.length; index++) {
			const ink = inks[index];
			if (ink) this.pixels.setDot(this.left + (index % across), this.top + Math.floor(index / across), shades[ink]);
		}
	}

	/** Writes from a cell that is `x` to the right of the room's middle and `y` below it. */
	write(x: number, y: number, text: string, hue: Hue, inverse = false): void {
		if (text === '' || this.isFaded) return;
		this.texts.push({x: this.middle.x + x, y: this.middle.y + y, text, hue, inverse});
	}

	writeCentred(y: number, text: string, hue: Hue, inverse = false): void {
		const spareColumns = this.size.width - text.length;
		this.write(this.firstColumn + Math.floor(spareColumns / 2), y, text, hue, inverse);
	}

	/** The room's left column, counted from its middle. */
	get firstColumn(): number {
		return -Math.floor((this.size.width - 1) / 2);
	}

	/** How many whole lines the room has above its middle one, and as many below. */
	get linesAround(): number {
		return Math.floor((this.size.height - 1) / 2);
	}

	finish(): void {
		this.pixels.drawOn(this.surface, {x: 0, y: 0}, this.theme);
		for (const {x, y, text, hue, inverse} of this.texts) {
			for (let index = 0; index < text.length; index++) {
				const glyph = text[index]!;
				if (glyph !== ' ' || inverse) this.writeOver({x: x + index, y}, glyph, hue, inverse);
			}
		}
	}

	/** A glyph takes the place of a cell's dots, and keeps the colour that most of them had. */
	private writeOver(cell: Point, glyph: string, hue: Hue, inverse: boolean): void {
		const {surface, theme} = this;
		const index = surface.indexOf(cell.x, cell.y);
		if (index < 0) return;
		if (!theme.isFlat) surface.backgrounds[index] = this.pixels.mainColourOf(cell, theme.colours.floor);
		writeGlyph(surface, cell, glyph, hue, theme, inverse);
	}

	private shown(colour: Colour): Colour {
		return this.isFaded ? mix(colour, this.theme.colours.paper, FADE) : colour;
	}
}

/** Writes over a cell's background, in a colour that can be read on it. */
export function writeGlyph(surface: Surface, at: Point, glyph: string, hue: Hue, theme: Theme, inverse = false): void {
	const index = surface.indexOf(at.x, at.y);
	if (index < 0) return;
	const own = theme.colours[hue];
	const background = surface.backgrounds[index]!;
	const isSameShade = !theme.isFlat && theme.contrast(own, background) < SAME_SHADE;
	const colour = theme.legible(isSameShade ? theme.colours.floor : own, background);
	// Only ASCII is bold, since other glyphs then spill out of their cells.
	surface.put(at.x, at.y, glyph, penOf({colour, bold: glyph <= '~', inverse}));
}
