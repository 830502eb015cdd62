import {cellOf, cellsOf} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {ruleOf, specialRoomTypes} from '../maze/rooms.js';
import type {AnyRoomType} from '../maze/rules/basics.js';
import type {Mark} from '../solve/marks.js';
import {lengthOf, say, type Phrase} from './paint/phrase.js';
import {COLOUR_BITS, INVERSE, Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import {drawRooms} from './tiles/draw-rooms.js';
import type {Piece} from './tiles/pieces.js';
import {floorTile, marked, roomTile, sampleTile, stains, type Tile} from './tiles/tiles.js';

/** Some tiles and what they mean. `more` is said too if there is space. */
export type LegendItem = {readonly tiles: readonly Tile[]; readonly text: string; readonly more?: string};

export const figureItem = (figure: Piece, text: string): LegendItem => ({tiles: [{...floorTile, figure}], text});
export const markItem = (mark: Mark, text: string = mark): LegendItem => ({tiles: [marked(floorTile, mark)], text});

/** What a kind of room can look like: shut and then open, or an actor and the mark of its next room. */
export function samplesOf(type: AnyRoomType, cell = cellOf(type.symbols)): Tile[] {
	const other = type.does?.shuts
		? [roomTile(cell, false)]
		: type.detail && ruleOf(cell)?.actors
			? [{...floorTile, stain: stains.next}]
			: [];
	return [sampleTile(cell), ...other];
}

/** The special rooms that this maze has. */
export function roomLegend({census}: Rules): LegendItem[] {
	return specialRoomTypes
		.filter(type => census.has(type))
		.map(type => {
			const tiles = samplesOf(
				type,
				cellsOf(type).find(cell => census.count(cell) > 0),
			);
			return {tiles: type.detail ? tiles : tiles.slice(0, 1), text: type.name, more: type.detail};
		});
}

/** Tiles as they are drawn one line high, to stand among words. */
export function swatches(tiles: readonly Tile[], theme: Theme, width = 3): Phrase[] {
	const surface = new Surface(width * tiles.length, 1, theme.colours.paper);
	drawRooms(surface, {x: 0, y: 0}, tiles, tiles.length, {width, height: 1}, theme);
	return surface.glyphs.map((text, index) => {
		const pen = surface.pens[index]!;
		return {
			text,
			colour: pen & COLOUR_BITS,
			background: surface.backgrounds[index],
			bold: true,
			inverse: (pen & INVERSE) > 0,
		};
	});
}

export function itemPhrases({tiles, text}: LegendItem, theme: Theme, width?: number): Phrase[] {
	return [...swatches(tiles, theme, width), say(` ${text}`, 'muted'), say('  ')];
}

/** As full as fits on one line; or else in brief, on up to `most` lines. It says so if any are left out. */
export function legendLines(items: readonly LegendItem[], theme: Theme, width: number, most = 1): Phrase[][] {
	const full = items.flatMap(item => itemPhrases({...item, text: item.text + (item.more ?? '')}, theme));
	const plain = items.flatMap(item => itemPhrases(item, theme));
	const fitting = [full, plain].find(line => lengthOf(line) <= width + 2);
	if (fitting) return items.length > 0 ? [fitting.slice(0, -1)] : [];

	const lines: Phrase[][][] = [[]];
	const hasSpace = (phrases: readonly Phrase[]): boolean =>
		lengthOf([...lines.at(-1)!.flat(), ...phrases]) <= width + 2;
	for (const item of items) {
		const brief = itemPhrases({...item, tiles: item.tiles.slice(0, most > 1 ? 2 : 1)}, theme, 2);
		if (!hasSpace(brief) && lines.length === most) {
			const rest = (): Phrase[] => [say(`+${items.length - lines.flat().length} more in ?`, 'muted'), say('  ')];
			while (!hasSpace(rest()) && lines.at(-1)!.length > 0) lines.at(-1)!.pop();
			lines.at(-1)!.push(rest());
			break;
		}

		if (!hasSpace(brief)) lines.push([]);
		lines.at(-1)!.push(brief);
	}

	return lines.map(line => line.flat().slice(0, -1));
}
