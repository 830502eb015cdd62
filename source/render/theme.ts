import type {Colour} from './surface.js';

export type Theme = {
	/** Bits of colour: 1 for none, 4, 8 or 24. */
	readonly depth: number;
	readonly ascii: boolean;
};

/** With few colours or none, the board has no backgrounds and finds other ways to make a room stand out. */
export const isFlat = ({depth}: Theme): boolean => depth < 8;

/** For words on the terminal's own background. Each is a middle tone that reads on both black and white. */
export const tones = {
	accent: 0x3b82f6,
	good: 0x16a34a,
	warning: 0xc2740a,
	bad: 0xe5484d,
	muted: 0x7b8496,
} as const;

/** The board brings its own background, so it looks the same on any terminal. */
export const palette = {
	floor: 0x1d2333,
	wall: 0x56638c,
	fog: 0x33353c,
	dark: 0x10131c,
	white: 0xf4f6fb,
	player: 0xffd23f,
	cursor: 0xff8fe0,
	start: 0x8fb4ff,
	goal: 0x4ade80,
	arrow: 0xdfe5f5,
	elevator: 0x7dd3fc,
	timed: 0xffa24d,
	gate: 0xd0a2ff,
	critter: 0xff5d6c,
	path: 0x35e0d0,
	frontier: 0xf5c451,
	examined: 0x6f9bff,
	pads: [0xff7ac6, 0x5cc8ff, 0xb5e853, 0xffb067, 0xb79cff, 0x5eead4, 0xff8f80, 0xf2e25c, 0xd6dcea],
} as const;

export function mix(from: Colour, to: Colour, share: number): Colour {
	const channel = (shift: number): number =>
		Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
	return channel(16) | channel(8) | channel(0);
}

export const hex = (colour: Colour): string => `#${colour.toString(16).padStart(6, '0')}`;

const heatStops = [0x1f4fa8, 0x5b3fb0, 0xa3339a, 0xd0405c, 0xd9701f];

/** From cool and dark at 0 to warm and light at 1. */
export function heat(share: number): Colour {
	const scaled = Math.min(1, share) * (heatStops.length - 1);
	const stop = Math.min(heatStops.length - 2, Math.floor(scaled));
	return mix(heatStops[stop]!, heatStops[stop + 1]!, scaled - stop);
}

// prettier-ignore
const standIns: ReadonlyArray<readonly [glyphs: string, ascii: string]> = [
	['█▓', '#'], ['▒', '%'], ['░', '~'], ['╬', 'H'], ['●', '@'], ['◉◎', 'O'], ['○', 'o'], ['·…', '.'], ['•★', '*'],
	['▲↑', '^'], ['▼↓', 'v'], ['◄←', '<'], ['►→', '>'], ['↔─☆', '-'], ['↕│', '|'], ['━', '='], ['┃', '#'],
	['╭╮╰╯├┤', '+'], ['×', 'x'], ['∞', '-'], ['▀', '"'], ['▄', '_'],
];
const asciiOf = new Map(standIns.flatMap(([glyphs, ascii]) => glyphs.split('').map(glyph => [glyph, ascii] as const)));

/** The ASCII character that stands in for a cell's glyph. */
export function toAscii(glyph: string): string {
	if (glyph.length === 1 && glyph <= '~') return glyph;
	const bare = glyph.normalize('NFD')[0] ?? ' ';
	return asciiOf.get(glyph) ?? (bare <= '~' ? bare : '?');
}
