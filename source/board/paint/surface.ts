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

export const COLOUR_BITS = 0x1ff_ffff;
export const BOLD = 1 << 25;
export const INVERSE = 1 << 26;

/** A style's colour and attributes as one integer. */
export function penOf({colour = DEFAULT, bold, inverse}: Style): number {
	return colour | (bold ? BOLD : 0) | (inverse ? INVERSE : 0);
}

export const isWithin = ({x, y}: Point, area: Rect): boolean =>
	x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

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
		return x < 0 || x >= this.width || y < 0 || y >= this.height ? -1 : y * this.width + x;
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
		for (let line = y + 1; line < y + height - 1; line++)
			for (const side of [x, x + width - 1]) this.put(side, line, '│', colour);
	}

	/** Copies another surface on to this one. */
	place(source: Surface, {x, y}: Point): void {
		for (let row = 0; row < source.height; row++) {
			for (let col = 0, index = row * source.width; col < source.width; col++, index++) {
				this.put(x + col, y + row, source.glyphs[index]!, source.pens[index]!, source.backgrounds[index]);
			}
		}
	}

	lines(): string[] {
		return Array.from({length: this.height}, (_, row) =>
			this.glyphs
				.slice(row * this.width, (row + 1) * this.width)
				.join('')
				.trimEnd(),
		);
	}
}
