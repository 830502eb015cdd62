/** 0xRRGGBB, or DEFAULT for the terminal's own colour. */
export type Colour = number;
export const DEFAULT: Colour = 0x100_0000;
export const [BLACK, WHITE] = [0x000000, 0xffffff];

export const channels = (colour: Colour): [number, number, number] => [
	colour >> 16,
	(colour >> 8) & 0xff,
	colour & 0xff,
];
export const hex = (colour: Colour): string => `#${colour.toString(16).padStart(6, '0')}`;

export function mix(from: Colour, to: Colour, share: number): Colour {
	const channel = (shift: number): number =>
		Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
	return channel(16) | channel(8) | channel(0);
}

function luminance(colour: Colour): number {
	const [red, green, blue] = channels(colour).map(value =>
		value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
	);
	return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(a: Colour, b: Colour): number {
	const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
	return Math.max(ratio, 1 / ratio);
}

const cubeLevels = [0, 95, 135, 175, 215, 255];

/** The nearest of a terminal's 256 colours. The usual rounding turns every dark colour black. */
export function nearestOf256(colour: Colour): {index: number; colour: Colour} {
	const rgb = channels(colour);
	const [red, green, blue] = rgb.map(value =>
		value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)),
	) as typeof rgb;
	const grey = Math.max(0, Math.min(23, Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10)));
	const inGreys = {index: 232 + grey, colour: 0x010101 * (8 + 10 * grey)};
	const inCube = {
		index: 16 + 36 * red + 6 * green + blue,
		colour: (cubeLevels[red]! << 16) | (cubeLevels[green]! << 8) | cubeLevels[blue]!,
	};
	const error = (other: Colour): number =>
		channels(other).reduce((sum, value, channel) => sum + (value - rgb[channel]!) ** 2, 0);
	return error(inGreys.colour) < error(inCube.colour) ? inGreys : inCube;
}
