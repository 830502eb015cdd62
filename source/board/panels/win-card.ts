import {lengthOf, starPhrases, writeLine, type Phrase} from '../paint/phrase.js';
import {Pixels} from '../paint/pixels.js';
import {Surface} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';

export type WinCard = {
	/** Undefined where there are none to win. */
	readonly stars: number | undefined;
	readonly lines: ReadonlyArray<readonly Phrase[]>;
};

const star = ['    #    ', '   ###   ', '#########', ' ####### ', '  #####  ', ' ### ### '];
const STAR_GAP = 2;

/** A card over the board, clear of the line `avoided` if it can be. A board too small for it gets none. */
export function drawWinCard(surface: Surface, {stars, lines}: WinCard, avoided: number, theme: Theme): void {
	const {colours} = theme;
	const isLarge = stars !== undefined && surface.height >= lines.length + 12 && !theme.isFlat && !theme.ascii;
	const starsWidth = 3 * star[0]!.length + 2 * STAR_GAP;
	const text = stars === undefined || isLarge ? lines : [starPhrases(stars), ...lines];
	const top = isLarge ? 6 : 1;
	const card = new Surface(Math.max(starsWidth, ...text.map(lengthOf)) + 6, top + text.length + 1, colours.panel);
	if (card.width > surface.width || card.height + 2 > surface.height) return;

	card.frame({x: 0, y: 0, width: card.width, height: card.height}, colours.good);
	for (const [index, line] of text.entries())
		writeLine(card, (card.width - lengthOf(line)) >> 1, top + index, line, theme);
	if (isLarge) {
		const pixels = new Pixels(starsWidth, star.length / 2);
		pixels.fill(0, 0, starsWidth, star.length, colours.panel);
		for (const [y, row] of star.entries()) {
			for (const {index: x} of row.matchAll(/#/g))
				for (const each of [0, 1, 2])
					pixels.fill(x + each * (row.length + STAR_GAP), y, 1, 1, each < stars ? colours.player : colours.fog);
		}

		pixels.drawOn(card, {x: (card.width - starsWidth) >> 1, y: 2}, theme);
	}

	const middle = (surface.height - card.height) >> 1;
	const isClear = avoided < middle - 1 || avoided > middle + card.height;
	surface.place(card, {
		x: (surface.width - card.width) >> 1,
		y: isClear ? middle : 2 * avoided < surface.height ? surface.height - card.height : 0,
	});
}
