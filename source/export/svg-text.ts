import {printable} from '../support/text.js';

const FONT_SIZE = 18;
const MOST_LINES = 4;
const LONGEST_LINE = 60;

/** Text broken at its spaces into a few lines, with an ellipsis if there is more. */
export function brokenLines(text: string, longest = LONGEST_LINE, most = MOST_LINES): string[] {
	const line = new RegExp(`\\S.{0,${longest - 1}}(?= |$)|\\S{${longest}}`, 'gu');
	const lines = printable(text.slice(0, 4 * most * longest)).match(line) ?? [''];
	return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines;
}

export const SLIDE_CHARACTERS = 84;

/** In exactly so many lines, so that every step of a search makes a page of one size. */
export function slideLines(text: string, rows: number): string[] {
	const lines = brokenLines(text, SLIDE_CHARACTERS - 1, rows);
	return Array.from({length: rows}, (_, row) => lines[row] ?? '');
}

/** Errs on the wide side, since the font is the viewer's choice. */
export function headingWidth(text: string): number {
	const ems = (character: string): number => (/[ -?a-ln-vx-z]/.test(character) ? 0.72 : 1.15);
	return FONT_SIZE * Array.from(text, ems).reduce((sum, each) => sum + each, 0);
}

export const escaped = (text: string): string =>
	printable(text)
		.toWellFormed()
		.replaceAll(/[&<>"']/g, character => `&#${character.codePointAt(0)};`);
