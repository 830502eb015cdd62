import {lengthOf, say, starPhrases, writeLine, type Phrase} from '../paint/phrase.js';
import {Pixels} from '../paint/pixels.js';
import {Surface, type Extent, type Point} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import type {Occupancy} from '../placement.js';

type Lines = ReadonlyArray<readonly Phrase[]>;

export type WinCard = {
	/** Undefined where there are none to win. */
	readonly stars: number | undefined;
	readonly lines: Lines;
};

const star = ['    #    ', '   ###   ', '#########', ' ####### ', '  #####  ', ' ### ### '];
const STAR_PITCH = star[0]!.length + 2;
const STARS_WIDTH = 3 * STAR_PITCH - 2;
const STAR_LINES = star.length / 2;
/** The columns of a card's frame and padding. */
const CARD_EDGES = 6;

/** Lays the largest card that can go somewhere without hiding the route, as near to the middle as it can. */
export function drawWinCard(surface: Surface, card: WinCard, route: Occupancy, theme: Theme): void {
	for (const picture of picturesOf(card, theme)) {
		const place = clearPlace(picture, surface, route);
		if (place === undefined) continue;
		surface.place(picture, place);
		return;
	}
}

/** From the largest: with stars drawn, with stars as text, without its frame, and on one line. */
function picturesOf({stars, lines}: WinCard, theme: Theme): Surface[] {
	const [verdict = [], ...rest] = lines.filter(line => line.length > 0);
	const heading = stars === undefined ? verdict : [...starPhrases(stars), say('  '), ...verdict];
	const pictures = [
		framed(stars === undefined ? lines : [starPhrases(stars), ...lines], 0, theme),
		banner([heading, ...rest], theme),
		banner([heading], theme),
	];
	if (stars === undefined || theme.isFlat || theme.ascii) return pictures;
	return [withDrawnStars(stars, lines, theme), ...pictures];
}

function writeCentred(card: Surface, top: number, lines: Lines, theme: Theme): void {
	for (const [index, line] of lines.entries()) {
		writeLine(card, Math.floor((card.width - lengthOf(line)) / 2), top + index, line, theme);
	}
}

function banner(lines: Lines, theme: Theme): Surface {
	const card = new Surface(Math.max(...lines.map(lengthOf)) + 4, lines.length, theme.colours.panel);
	writeCentred(card, 0, lines, theme);
	return card;
}

/** `blankLines` are left above the text. */
function framed(lines: Lines, blankLines: number, theme: Theme): Surface {
	const width = Math.max(STARS_WIDTH, ...lines.map(lengthOf)) + CARD_EDGES;
	const card = new Surface(width, blankLines + lines.length + 2, theme.colours.panel);
	card.frame({x: 0, y: 0, width, height: card.height}, theme.colours.good);
	writeCentred(card, 1 + blankLines, lines, theme);
	return card;
}

function withDrawnStars(stars: number, lines: Lines, theme: Theme): Surface {
	const {panel, player, fog} = theme.colours;
	const card = framed(lines, STAR_LINES + 2, theme);
	const pixels = new Pixels(STARS_WIDTH, STAR_LINES);
	pixels.fill(0, 0, STARS_WIDTH, star.length, panel);
	for (let index = 0; index < 3; index++)
		pixels.stamp(star, {x: index * STAR_PITCH, y: 0}, index < stars ? player : fog);
	pixels.drawOn(card, {x: Math.floor((card.width - STARS_WIDTH) / 2), y: 2}, theme);
	return card;
}

function clearPlace(card: Extent, space: Extent, route: Occupancy): Point | undefined {
	const spareColumns = space.width - card.width;
	const spareLines = space.height - card.height;
	let best: Point | undefined;
	let leastDistance = Infinity;
	for (let y = 0; y <= spareLines; y++) {
		for (let x = 0; x <= spareColumns; x++) {
			const distance = Math.hypot(x - spareColumns / 2, y - spareLines / 2);
			if (distance >= leastDistance || route.weightIn({x, y}, card) > 0) continue;
			best = {x, y};
			leastDistance = distance;
		}
	}
	return best;
}
