/** 0xRRGGBB, or DEFAULT for the terminal's own colour. */
export type Colour = number;
export const DEFAULT: Colour = 0x100_0000;

export type Style = {
	readonly colour?: Colour;
	readonly background?: Colour;
	readonly bold?: boolean;
	readonly inverse?: boolean;
};

export type Span = Style & {readonly text: string};
export type Rect = {readonly x: number; readonly y: number; readonly width: number; readonly height: number};

export const COLOUR_BITS = 0x1ff_ffff;
export const BOLD = 1 << 25;
export const INVERSE = 1 << 26;

/** A style's colour and attributes as one integer. */
export function inkOf({colour = DEFAULT, bold, inverse}: Style): number {
	return colour | (bold ? BOLD : 0) | (inverse ? INVERSE : 0);
}

export type Glyph = {readonly glyph: string; readonly ink: number; readonly background: Colour};

/** A cell of two colours. Only the lower half block is used: in many fonts the upper one leaves a hairline above it. */
export function halves(upper: Colour, lower: Colour): Glyph {
	if (upper === lower) return {glyph: ' ', ink: DEFAULT, background: upper};
	return lower === DEFAULT
		? {glyph: '▄', ink: upper | INVERSE, background: DEFAULT}
		: {glyph: '▄', ink: lower, background: upper};
}

/** A screenful of cells. The cell after a double-width glyph holds the empty string. */
export class Surface {
	readonly glyphs: string[];
	readonly inks: Int32Array;
	readonly backgrounds: Int32Array;

	constructor(
		readonly width: number,
		readonly height: number,
	) {
		// oxlint-disable-next-line unicorn/no-new-array -- Array.from is ten times slower, and this runs every frame.
		this.glyphs = new Array<string>(width * height).fill(' ');
		this.inks = new Int32Array(width * height).fill(DEFAULT);
		this.backgrounds = new Int32Array(width * height).fill(DEFAULT);
	}

	put(x: number, y: number, glyph: string, ink: number, background: Colour = DEFAULT): void {
		if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
		const index = y * this.width + x;
		this.glyphs[index] = glyph;
		this.inks[index] = ink;
		this.backgrounds[index] = background;
	}

	/** For text whose glyphs are all one cell wide. Gives the column after it. */
	write(x: number, y: number, text: string, style: Style = {}): number {
		const ink = inkOf(style);
		for (let index = 0; index < text.length; index++) this.put(x + index, y, text[index]!, ink, style.background);
		return x + text.length;
	}

	/** Copies another surface on to this one. */
	place(source: Surface, x: number, y: number, mostRows = source.height): void {
		for (let row = 0; row < Math.min(mostRows, source.height); row++) {
			for (let col = 0, index = row * source.width; col < source.width; col++, index++) {
				this.put(x + col, y + row, source.glyphs[index]!, source.inks[index]!, source.backgrounds[index]);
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
