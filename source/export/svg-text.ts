// Text for an SVG drawing, which neither wraps lines nor measures them by itself.

import {printable} from '../support/text.js';

export const HEADING_SIZE = 18;
/** The width of a slide's captions, which is the same for every step of a search. */
export const SLIDE_CHARACTERS = 84;

const MOST_LINES = 4;
const LONGEST_LINE = 60;
/** Only the start of a huge text is looked at: this many times what could be shown, which allows for runs of spaces. */
const READ_AHEAD = 4;

// The widths of characters, as parts of the font's size.
const NARROW = 0.72;
const WIDE = 1.15;
/** Spaces, digits, most punctuation, and the small letters but m and w. */
const narrowCharacter = /[ -?a-ln-vx-z]/;

/** Text broken at its spaces into a few lines, with an ellipsis if there is more. */
export function brokenLines(text: string, longest = LONGEST_LINE, most = MOST_LINES): string[] {
	const wholeWords = `\\S.{0,${longest - 1}}(?= |$)`;
	const partOfLongWord = `\\S{${longest}}`;
	const line = new RegExp(`${wholeWords}|${partOfLongWord}`, 'gu');
	const lines = printable(text.slice(0, READ_AHEAD * most * longest)).match(line) ?? [''];
	if (lines.length <= most) return lines;
	return [...lines.slice(0, most - 1), `${lines[most - 1]}…`];
}

/** In exactly so many lines, so that every step of a search makes a page of one size. */
export function slideLines(text: string, rows: number): string[] {
	const lines = brokenLines(text, SLIDE_CHARACTERS - 1, rows);
	return Array.from({length: rows}, (_, row) => lines[row] ?? '');
}

/** Errs on the wide side, since the font is the viewer's choice. */
export function headingWidth(text: string): number {
	let width = 0;
	for (const character of text) width += narrowCharacter.test(character) ? NARROW : WIDE;
	return HEADING_SIZE * width;
}

/** Any text, made safe to stand in an element or an attribute. */
export function escaped(text: string): string {
	const wellFormed = printable(text).toWellFormed();
	return wellFormed.replaceAll(/[&<>"']/g, character => `&#${character.codePointAt(0)};`);
}
