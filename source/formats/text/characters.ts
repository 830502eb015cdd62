export const TAB = 0x09;
export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;

export const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;
export const isBreak = (byte: number): boolean => byte === LF || byte === CR;
export const isAsciiSpace = (byte: number): boolean => byte === SPACE || (byte >= TAB && byte <= CR);
export const isContinuation = (byte: number): boolean => (byte & 0xc0) === 0x80;

/** Bytes in the character at `offset`. A byte that is not sound UTF-8 counts as a Latin-1 character. */
export function widthAt(bytes: Uint8Array, offset: number): number {
	const first = bytes[offset]!;
	const width = first < 0xc2 || first > 0xf4 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
	for (let index = 1; index < width; index++) if (!isContinuation(bytes[offset + index] ?? 0)) return 1;
	return width;
}

export function codeAt(bytes: Uint8Array, offset: number): number {
	const width = widthAt(bytes, offset);
	if (width === 1) return bytes[offset]!;
	let code = bytes[offset]! & (0x7f >> width);
	for (let index = 1; index < width; index++) code = (code << 6) | (bytes[offset + index]! & 0x3f);
	return Math.min(code, 0x10ffff);
}

export const isInvisible = (code: number): boolean => code === 0x200b || code === 0x2060 || code === 0xfeff;

/** The spaces that word processors and web pages put in place of the plain one. */
export function isWideSpace(code: number): boolean {
	return code === 0xa0 || (code >= 0x2000 && code <= 0x200a) || code === 0x202f || code === 0x3000;
}

/** Bytes in the white space character at `offset`, or 0 if it is something else. */
export function spaceAt(bytes: Uint8Array, offset: number): number {
	const byte = bytes[offset] ?? 0;
	if (byte < 0x80) return isAsciiSpace(byte) ? 1 : 0;
	const code = codeAt(bytes, offset);
	return isWideSpace(code) || isInvisible(code) ? widthAt(bytes, offset) : 0;
}

/** The character at `offset` as a message names it. */
export function quotedAt(bytes: Uint8Array, offset: number): string {
	const code = codeAt(bytes, offset);
	if (code === TAB) return 'a tab';
	const quoted = `"${String.fromCodePoint(code)}"`;
	return code < 0x80 ? quoted : `${quoted} (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}
