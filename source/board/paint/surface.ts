import {DEFAULT, type Colour} from './colour.js';

export type Style = {
	readonly colour?: Colour;
	readonly background?: Colour;
	readonly bold?: boolean;
	readonly inverse?: boolean;
};

export type Extent = {readonly width: number; readonly height: number};
export type Point = {readonly x: number; readonly y: number};
export type Rect = Point & Extent;

// A pen is a colour with a bit each for bold and inverse, packed into one integer so that cells compare quickly.
export const COLOUR_BITS = 0x1ff_ffff;
export const BOLD = 1 << 25;
export const INVERSE = 1 << 26;

export function penOf({colour = DEFAULT, bold, inverse}: Style): number {
	return colour | (bold ? BOLD : 0) | (inverse ? INVERSE : 0);
}

export function isWithin({x, y}: Point, area: Rect): boolean {
	return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** A rectangle of cells. The cell after a double-width glyph holds the empty string. */
export class Surface {
	readonly glyphs: string[];
	readonly pens: Int32Array;
	readonly backgrounds: Int32Array;

	constructor(
		readonly width: number,
		readonly height: number,
		background: Colour = DEFAULT,
	) {
		// oxlint-disable-next-line unicorn/no-new-array -- Array.from is ten times slower, and this runs every frame.
		this.glyphs = new Array<string>(width * height).fill(' ');
		this.pens = new Int32Array(width * height).fill(DEFAULT);
		this.backgrounds = new Int32Array(width * height).fill(background);
	}

	/** -1 outside the surface. */
	indexOf(x: number, y: number): number {
		const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
		return isInside ? y * this.width + x : -1;
	}

	/** Without a background, the cell keeps the one that it has. */
	put(x: number, y: number, glyph: string, pen: number, background?: Colour): void {
		const index = this.indexOf(x, y);
		if (index < 0) return;
		this.glyphs[index] = glyph;
		this.pens[index] = pen;
		if (background !== undefined) this.backgrounds[index] = background;
	}

	/** For text whose glyphs are all one cell wide. Gives the column after it. */
	write(x: number, y: number, text: string, style: Style = {}): number {
		const pen = penOf(style);
		for (let index = 0; index < text.length; index++) this.put(x + index, y, text[index]!, pen, style.background);
		return x + text.length;
	}

	/** A rounded line round the edge of an area. */
	frame({x, y, width, height}: Rect, colour: Colour): void {
		const rule = '─'.repeat(width - 2);
		this.write(x, y, `╭${rule}╮`, {colour});
		this.write(x, y + height - 1, `╰${rule}╯`, {colour});
		for (let line = y + 1; line < y + height - 1; line++) {
			this.put(x, line, '│', colour);
			this.put(x + width - 1, line, '│', colour);
		}
	}

	/** Copies another surface on to this one. */
	place(source: Surface, {x, y}: Point): void {
		for (let row = 0; row < source.height; row++) {
			for (let col = 0; col < source.width; col++) {
				const index = row * source.width + col;
				this.put(x + col, y + row, source.glyphs[index]!, source.pens[index]!, source.backgrounds[index]);
			}
		}
	}

	/** As plain text. */
	lines(): string[] {
		const lines: string[] = [];
		for (let row = 0; row < this.height; row++) {
			const glyphs = this.glyphs.slice(row * this.width, (row + 1) * this.width);
			lines.push(glyphs.join('').trimEnd());
		}
		return lines;
	}
}
