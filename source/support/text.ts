/** "1 step", "2 steps". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
	return `${count} ${count === 1 ? noun : nouns}`;
}

/** 1234567 as "1,234,567", without the start-up cost of Intl. */
export function grouped(count: number): string {
	return String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 step", "2,500 steps". */
export function groupedPlural(count: number, noun: string): string {
	return count === 1 ? `1 ${noun}` : `${grouped(count)} ${noun}s`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
	if (items.length < 2) return items.join('');
	return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Control codes, line separators, codes that change the direction of text, and two that XML forbids. */
// oxlint-disable-next-line no-control-regex
const unprintable = /[\u0000-\u001F\u007F-\u009F\u2028-\u202E\u2066-\u2069\uFFFE\uFFFF]/g;

/** Spells out control and direction codes, so that a title or file name cannot command the terminal. */
export function printable(text: string): string {
	return text.replaceAll(unprintable, character => {
		const code = character.codePointAt(0)!;
		return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16)}`;
	});
}

/** One line of JSON that is also safe to show: JSON.stringify leaves some terminal controls as they are. */
export function jsonLine(value: unknown): string {
	const escape = (character: string): string => `\\u${character.codePointAt(0)!.toString(16).padStart(4, '0')}`;
	return `${JSON.stringify(value).replaceAll(unprintable, escape)}\n`;
}

/** Text as one word of a shell command, for advice that can be typed just as it is shown. */
export function shellWord(text: string): string {
	if (/^[\w.,-]+$/.test(text)) return text;
	// A quote cannot stand within quotes, so they are closed, it is escaped, and they are opened again.
	const inside = text.replaceAll("'", String.raw`'\''`);
	return `'${inside}'`;
}

export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Without the codes that colour a terminal's text. */
export function withoutColours(text: string): string {
	// oxlint-disable-next-line no-control-regex
	return text.replaceAll(/\u001B\[[\d;]*[mK]/g, '');
}
