// Hues count from 1 to 24 round the colour wheel, starting at red. Grey has none, which is written 0.

export const HUE_COUNT = 24;
export const ALL_HUES = Array.from({length: HUE_COUNT}, (_, index) => index + 1);
export const RED = 1;
export const GREEN = 1 + HUE_COUNT / 3;

export function hueOf(red: number, green: number, blue: number): number {
	const turns = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * Math.PI);
	return 1 + (Math.round((turns + 1) * HUE_COUNT) % HUE_COUNT);
}

/** The shorter way round the wheel from one hue to another. */
export function huesApart(a: number, b: number): number {
	return Math.min(Math.abs(a - b), HUE_COUNT - Math.abs(a - b));
}

/** A hue and those close enough to be shades of the same colour. */
export function huesLike(hue: number): number[] {
	return ALL_HUES.filter(other => huesApart(hue, other) <= 2);
}
