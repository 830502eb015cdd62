import {cellOf, cellsOf} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {ruleOf, specialRoomTypes} from '../maze/rooms.js';
import type {AnyRoomType} from '../maze/rules/basics.js';
import type {Mark} from '../solve/marks.js';
import type {Hue} from './paint/palettes.js';
import {lengthOf, say, type Phrase} from './paint/phrase.js';
import {COLOUR_BITS, INVERSE, Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import {styleFor} from './styles/choose.js';
import {RoomCanvas} from './styles/room-canvas.js';
import type {Piece} from './pieces.js';
import {floorTile, marked, roomTile, sampleTile, highlights, type Tile} from './tile.js';

/** Some tiles and what they mean. `more` is said too if there is space. */
export type LegendItem = {readonly tiles: readonly Tile[]; readonly text: string; readonly more?: string};

const GAP = say('  ');

export const figureItem = (figure: Piece, text: string): LegendItem => ({tiles: [{...floorTile, figure}], text});
export const markItem = (mark: Mark, text: string = mark): LegendItem => ({tiles: [marked(floorTile, mark)], text});

/** A sign that is written on bare floor. */
export function signItem(glyph: string, hue: Hue, text: string): LegendItem {
	return {tiles: [{...floorTile, highlight: {glyph, hue, ground: 'floor'}}], text};
}

/** What a kind of room can look like: shut and then open, or an actor and the mark of its next room. */
export function samplesOf(type: AnyRoomType, cell = cellOf(type.symbols)): Tile[] {
	const sample = sampleTile(cell);
	if (type.does?.shuts) return [sample, roomTile(cell, false)];
	if (type.detail && ruleOf(cell)?.actors) return [sample, {...floorTile, highlight: highlights.next}];
	return [sample];
}

/** The special rooms that this maze has. */
export function roomLegend({census}: Rules): LegendItem[] {
	const types = specialRoomTypes.filter(type => census.has(type));
	return types.map(type => {
		const cellInUse = cellsOf(type).find(cell => census.count(cell) > 0);
		const tiles = samplesOf(type, cellInUse);
		return {tiles: type.detail ? tiles : tiles.slice(0, 1), text: type.name, more: type.detail};
	});
}

/** Tiles as they are drawn one line high, to stand among words. */
export function swatches(tiles: readonly Tile[], theme: Theme, width = 3): Phrase[] {
	const surface = new Surface(width * tiles.length, 1, theme.colours.paper);
	const size = {width, height: 1};
	const canvas = new RoomCanvas(surface, {x: 0, y: 0}, size, theme);
	for (const [col, tile] of tiles.entries()) {
		canvas.moveTo(0, col, false);
		styleFor(size, theme)(canvas, tile);
	}
	canvas.finish();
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

/** An item's tiles, its words, and a gap after them. */
export function itemPhrases({tiles, text}: LegendItem, theme: Theme, width?: number): Phrase[] {
	return [...swatches(tiles, theme, width), say(` ${text}`, 'muted'), GAP];
}

function fitsOnLine(items: ReadonlyArray<readonly Phrase[]>, width: number): boolean {
	return lengthOf(items.flat()) - GAP.text.length <= width;
}

/** As full as fits on one line; or else in brief, on up to `mostLines`. It says so if any are left out. */
export function legendLines(items: readonly LegendItem[], theme: Theme, width: number, mostLines = 1): Phrase[][] {
	if (items.length === 0) return [];
	const full = items.map(item => itemPhrases({...item, text: item.text + (item.more ?? '')}, theme));
	const plain = items.map(item => itemPhrases(item, theme));
	const oneLine = [full, plain].find(line => fitsOnLine(line, width));

	const tileCount = mostLines > 1 ? 2 : 1;
	const inBrief = (item: LegendItem): Phrase[] =>
		itemPhrases({...item, tiles: item.tiles.slice(0, tileCount)}, theme, 2);
	const lines = oneLine ? [oneLine] : wrapItems(items.map(inBrief), width, mostLines);
	return lines.map(line => line.flat().slice(0, -1));
}

/** Fills lines with items. If there are too many, the last line ends in a count of the rest. */
function wrapItems(items: readonly Phrase[][], width: number, mostLines: number): Phrase[][][] {
	let line: Phrase[][] = [];
	const lines = [line];
	for (const item of items) {
		if (!fitsOnLine([...line, item], width)) {
			if (lines.length === mostLines) break;
			line = [];
			lines.push(line);
		}
		line.push(item);
	}
	if (lines.flat().length === items.length) return lines;

	const countOfRest = (): Phrase[] => [say(`+${items.length - lines.flat().length} more in ?`, 'muted'), GAP];
	while (line.length > 0 && !fitsOnLine([...line, countOfRest()], width)) line.pop();
	line.push(countOfRest());
	return lines;
}
