import {DEFAULT, type Colour} from '../../render/surface.js';

const channels = (colour: Colour): [number, number, number] => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
const cubeLevels = [0, 95, 135, 175, 215, 255];

/** The nearest of the 256 colours. The usual rounding turns every dark colour black. */
function nearestOf256(colour: Colour): number {
	const rgb = channels(colour);
	const [red, green, blue] = rgb.map(value =>
		value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)),
	) as typeof rgb;
	const grey = Math.max(0, Math.min(23, Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10)));
	const error = (target: (channel: number) => number): number =>
		rgb.reduce((sum, value, channel) => sum + (value - target(channel)) ** 2, 0);
	const isGreyNearer = error(() => 8 + 10 * grey) < error(channel => cubeLevels[[red, green, blue][channel]!]!);
	return isGreyNearer ? 232 + grey : 16 + 36 * red + 6 * green + blue;
}

/** One of the six basic hues, or the terminal's own colour for a grey. */
function basicCode(colour: Colour): number {
	const rgb = channels(colour);
	const [low, high] = [Math.min(...rgb), Math.max(...rgb)];
	if (high - low < 48) return 39;
	return 30 + rgb.reduce((code, value, channel) => code + (value > (low + high) / 2 ? 1 << channel : 0), 0);
}

/** The parameters that set a foreground (38) or background (48) colour. Empty if the terminal has no such thing. */
export function colourCode(colour: Colour, layer: 38 | 48, depth: number): string {
	if (depth === 1 || (depth < 8 && layer === 48)) return '';
	if (colour === DEFAULT) return `;${layer + 1}`;
	if (depth < 8) return `;${basicCode(colour)}`;
	return depth === 8 ? `;${layer};5;${nearestOf256(colour)}` : `;${layer};2;${channels(colour).join(';')}`;
}
