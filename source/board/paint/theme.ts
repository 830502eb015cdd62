import {BLACK, contrast, DEFAULT, luminance, mix, nearestOf256, WHITE, type Colour} from './colour.js';
import {palettes, type Palette, type ThemeName} from './palettes.js';

/** The least contrast ratio at which text is easy to read. */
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
		const terminalColours = {
			paper: DEFAULT,
			panel: DEFAULT,
			floor: DEFAULT,
			text: DEFAULT,
			wall: DEFAULT,
			current: DEFAULT,
		};
		this.colours = this.isFlat ? {...palettes.dark, ...terminalColours} : palettes[name];
	}

	/** The colour, taken towards black or white until it can be read on that background. */
	legible(colour: Colour, background: Colour): Colour {
		if (this.isFlat) return colour;
		// Every colour is less than DEFAULT, so each pair has its own key.
		const key = colour * DEFAULT + background;
		let legible = this.legibles.get(key);
		if (legible === undefined) {
			legible = this.findLegible(colour, background);
			this.legibles.set(key, legible);
		}
		return legible;
	}

	private findLegible(colour: Colour, background: Colour): Colour {
		const canBeRead = (each: Colour): boolean => contrast(this.asShown(each), this.asShown(background)) >= LEGIBLE;
		const isLighter = luminance(colour) > luminance(background);
		const nearer = isLighter ? WHITE : BLACK;
		const farther = isLighter ? BLACK : WHITE;
		const extreme = canBeRead(nearer) ? nearer : farther;
		const candidates = [0, 0.25, 0.5, 0.75].map(share => mix(colour, extreme, share));
		return candidates.find(canBeRead) ?? extreme;
	}

	private asShown(colour: Colour): Colour {
		return this.depth === 8 ? nearestOf256(colour).colour : colour;
	}
}

/** The colour of a distance in a heat map: from warm at 0, which is near, to cool at 1. */
export function heat(share: number): Colour {
	const rounded = Math.round(Math.min(1, share) * HEAT_SHADES) / HEAT_SHADES;
	const along = rounded * (heatStops.length - 1);
	const stop = Math.min(heatStops.length - 2, Math.floor(along));
	return mix(heatStops[stop]!, heatStops[stop + 1]!, along - stop);
}
