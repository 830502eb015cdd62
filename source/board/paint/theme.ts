import {BLACK, contrast, DEFAULT, mix, nearestOf256, WHITE, type Colour} from './colour.js';
import {palettes, type Palette, type ThemeName} from './palettes.js';

/** WCAG's least ratio for text. */
const LEGIBLE = 4.5;
const heatStops = [0xe0901f, 0xd0505c, 0x9a3596, 0x4f3aa8, 0x1c3f86];
const HEAT_SHADES = 64;

/** A palette as one terminal can show it. */
export class Theme {
	readonly colours: Palette;
	/** With few colours or none there are no backgrounds, and things find other ways to stand out. */
	readonly isFlat: boolean;
	private readonly legibles = new Map<number, Colour>();

	/** `depth` is in bits of colour: 1 for none, 4, 8 or 24. */
	constructor(
		readonly name: ThemeName,
		readonly depth: number,
		readonly ascii: boolean,
	) {
		this.isFlat = depth < 8;
		const own = {paper: DEFAULT, panel: DEFAULT, floor: DEFAULT, text: DEFAULT, wall: DEFAULT, current: DEFAULT};
		this.colours = this.isFlat ? {...palettes.dark, ...own} : palettes[name];
	}

	/** The colour, taken towards black or white until it can be read on that background. */
	legible(colour: Colour, background: Colour): Colour {
		if (this.isFlat) return colour;
		const key = colour * DEFAULT + background;
		let legible = this.legibles.get(key);
		if (legible === undefined) {
			const shown = (each: Colour): Colour => (this.depth === 8 ? nearestOf256(each).colour : each);
			const ratioOf = (each: Colour): number => contrast(shown(each), shown(background));
			const [near, far] = contrast(colour, BLACK) > contrast(background, BLACK) ? [WHITE, BLACK] : [BLACK, WHITE];
			const extreme = ratioOf(near) >= LEGIBLE ? near : far;
			const candidates = [0, 0.25, 0.5, 0.75].map(share => mix(colour, extreme, share));
			this.legibles.set(key, (legible = candidates.find(each => ratioOf(each) >= LEGIBLE) ?? extreme));
		}
		return legible;
	}
}

/** From warm at 0, which is near, to cool at 1. */
export function heat(share: number): Colour {
	const scaled = (Math.round(Math.min(1, share) * HEAT_SHADES) / HEAT_SHADES) * (heatStops.length - 1);
	const stop = Math.min(heatStops.length - 2, Math.floor(scaled));
	return mix(heatStops[stop]!, heatStops[stop + 1]!, scaled - stop);
}
