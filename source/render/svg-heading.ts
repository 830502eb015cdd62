import {printable} from '../support/text.js';

const FONT_SIZE = 18;
const MOST_LINES = 4;
const LONGEST_LINE = 60;
const line = new RegExp(`\\S.{0,${LONGEST_LINE - 1}}(?= |$)|\\S{${LONGEST_LINE}}`, 'gu');

/** A title broken at its spaces into a few lines, with an ellipsis if there is more. */
export function headingLines(title: string): string[] {
	const lines = printable(title.slice(0, 4 * MOST_LINES * LONGEST_LINE)).match(line) ?? [''];
	return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`] : lines;
}

/** Errs on the wide side, since the font is the viewer's choice. */
export function headingWidth(text: string): number {
	const ems = (character: string): number => (/[ -?a-ln-vx-z]/.test(character) ? 0.72 : 1.15);
	return FONT_SIZE * Array.from(text, ems).reduce((sum, each) => sum + each, 0);
}
