import {channels, DEFAULT, nearestOf256, type Colour} from '../../board/paint/colour.js';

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
	return depth === 8 ? `;${layer};5;${nearestOf256(colour).index}` : `;${layer};2;${channels(colour).join(';')}`;
}
