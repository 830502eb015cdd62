import {BLACK, contrast, DEFAULT, luminance, mix, nearestOf256, WHITE, type Colour} from './colour.js';
import {choicesOf256, palettes, type Palette, type ThemeName} from './palettes.js';

/** The least contrast ratio at which text is easy to read. */
const LEGIBLE = 4.5;
const STANDS_OUT = 3.2;
const heatStops = [0xffc25c, 0xff8f7e, 0xdd8ae0, 0xa49bf7, 0x6f9fec];
const HEAT_SHADES = 64;

/** Contrast is slow to work out, and each frame asks about the same few pairs of colours again and again. */
function cached(workOut: (first: Colour, second: Colour) => number): (first: Colour, second: Colour) => number {
	const known = new Map<number, number>();
	return (first, second) => {
		// Every colour is less than DEFAULT, so each pair has a key of its own.
		const key = first * DEFAULT + second;
		let result = known.get(key);
		if (result === undefined) {
			result = workOut(first, second);
			known.set(key, result);
		}
		return result;
	};
}

/** A palette as one terminal can show it. */
export class Theme {
	readonly colours: Palette;
	/** With few colours or none there are no backgrounds, and things find other ways to stand out. */
	readonly isFlat: boolean;
	readonly contrast = cached(contrast);
	private readonly legibles = cached((colour, background) => this.withContrast(colour, background, LEGIBLE));
	private readonly standOuts = cached((colour, background) => this.withContrast(colour, background, STANDS_OUT));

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
			chequer: DEFAULT,
			text: DEFAULT,
			wall: DEFAULT,
			current: DEFAULT,
		};
		if (this.isFlat) this.colours = {...palettes.dark, ...terminalColours};
		else this.colours = depth === 8 ? {...palettes[name], ...choicesOf256[name]} : palettes[name];
	}

	/** The colour, taken towards black or white until text in it can be read on that background. */
	legible(colour: Colour, background: Colour): Colour {
		return this.isFlat ? colour : this.legibles(colour, background);
	}

	/** The same for a shape, which needs less contrast than text. */
	standingOut(colour: Colour, background: Colour): Colour {
		return this.standOuts(colour, background);
	}

	private withContrast(colour: Colour, background: Colour, ratio: number): Colour {
		const canBeRead = (each: Colour): boolean => contrast(this.asShown(each), this.asShown(background)) >= ratio;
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
