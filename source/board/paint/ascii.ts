/** For each ASCII character, the glyphs that it stands in for. */
const standIns: Readonly<Record<string, string>> = {
	'#': '█▓┃',
	'%': '▒',
	',': '░',
	H: '╬',
	'@': '☻',
	O: '●◉◎',
	o: '○☺',
	'.': '·…╌',
	'*': '•★',
	'^': '▲↑',
	v: '▼↓',
	'<': '◄←',
	'>': '►→',
	'-': '↔─☆∞',
	'|': '↕│║',
	':': '╎',
	'=': '━═',
	'\\': '↖↘',
	'/': '↗↙',
	'+': '╭╮╰╯├┤┬┴┼┏┓┗┛┣┫┳┻╋◊╖',
	x: '×',
	'"': '▀',
	_: '▄',
};

const asciiOfGlyph = new Map<string, string>();
for (const [ascii, glyphs] of Object.entries(standIns)) {
	for (const glyph of glyphs) asciiOfGlyph.set(glyph, ascii);
}

function isAscii(glyph: string): boolean {
	return glyph.length === 1 && glyph <= '~';
}

/** The ASCII character that stands in for a cell's glyph. */
export function toAscii(glyph: string): string {
	if (isAscii(glyph)) return glyph;
	const standIn = asciiOfGlyph.get(glyph);
	if (standIn !== undefined) return standIn;
	const withoutAccent = glyph.normalize('NFD')[0] ?? ' ';
	return isAscii(withoutAccent) ? withoutAccent : '?';
}
