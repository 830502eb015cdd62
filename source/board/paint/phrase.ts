import type {Notice, Tone} from '../../support/notice.js';
import type {Style, Surface} from './surface.js';
import type {Theme} from './theme.js';

/** Words in one style. A tone is a colour that each theme chooses. */
export type Phrase = Notice & Style;

/** Plain words. */
export const say = (text: string, tone?: Tone): Phrase => ({text, tone});
/** Bold words. */
export const stress = (text: string, tone?: Tone): Phrase => ({text, tone, bold: true});

export const starPhrases = (stars: number): Phrase[] => [
	say('★'.repeat(stars), 'warning'),
	say('☆'.repeat(3 - stars), 'muted'),
];

export const lengthOf = (phrases: readonly Phrase[]): number => phrases.reduce((sum, {text}) => sum + text.length, 0);

export function styleOf(phrase: Phrase, theme: Theme): Style {
	const {colours} = theme;
	return {
		...phrase,
		colour: phrase.colour ?? theme.legible(colours[phrase.tone ?? 'text'], phrase.background ?? colours.paper),
	};
}

/** For the program's own words, whose glyphs are all one cell wide. A line too long for the surface ends in a mark. */
export function writeLine(surface: Surface, x: number, y: number, phrases: readonly Phrase[], theme: Theme): void {
	let end = x;
	for (const phrase of phrases) end = surface.write(end, y, phrase.text, styleOf(phrase, theme));
	if (end > surface.width) surface.put(surface.width - 1, y, '…', theme.colours.muted);
}

/** A name and its value, as in `Steps 4`. One with no value is left out. */
export type Fact = readonly [name: string, value: string | number | false | undefined];

export const plainText = (phrases: readonly Phrase[]): string => phrases.map(({text}) => text).join('');
