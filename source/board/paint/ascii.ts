// prettier-ignore
const standIns: ReadonlyArray<readonly [glyphs: string, ascii: string]> = [
	['█▓┃', '#'], ['▒', '%'], ['░', ','], ['╬', 'H'], ['●', '@'], ['☻☺', '&'], ['◉◎', 'O'], ['○', 'o'], ['·…', '.'], ['•★', '*'],
	['▲↑', '^'], ['▼↓', 'v'], ['◄←', '<'], ['►→', '>'], ['↔─☆∞', '-'], ['↕│║', '|'], ['╎', ':'], ['╌', '.'], ['━═', '='], ['↖↘', '\\'], ['↗↙', '/'],
	['╭╮╰╯├┤┬┴┼┏┓┗┛┣┫┳┻╋◊♦', '+'], ['»', '}'], ['×', 'x'], ['▀', '"'], ['▄', '_'],
];
const asciiOf = new Map(standIns.flatMap(([glyphs, ascii]) => glyphs.split('').map(glyph => [glyph, ascii] as const)));

/** The ASCII character that stands in for a cell's glyph. */
export function toAscii(glyph: string): string {
	if (glyph.length === 1 && glyph <= '~') return glyph;
	const bare = glyph.normalize('NFD')[0] ?? ' ';
	return asciiOf.get(glyph) ?? (bare <= '~' ? bare : '?');
}
