import type {Rules} from '../maze/maze-rules.js';
import {Action} from '../maze/moves.js';
import {arrowCells, Cell, cellsOf, entryCosts, type RoomKind} from '../maze/rooms.js';
import type {Mark} from '../solve/marks.js';
import {lengthOf, say, type Phrase} from './paint/phrase.js';
import {COLOUR_BITS, INVERSE, Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import {drawRooms} from './tiles/draw-rooms.js';
import {critterOf, elevatorOf, type Piece} from './tiles/pieces.js';
import {floorTile, marked, roomTile, stains, type Tile} from './tiles/tiles.js';

/** Some tiles and what they mean. `more` is said too if there is space. */
export type LegendItem = {readonly tiles: readonly Tile[]; readonly text: string; readonly more?: string};

export const figureItem = (figure: Piece, text: string): LegendItem => ({tiles: [{...floorTile, figure}], text});
export const markItem = (mark: Mark, text: string = mark): LegendItem => ({tiles: [marked(floorTile, mark)], text});

/** What each kind of room looks like. */
export function samplesOf(kind: RoomKind): Tile[] {
	const cells = cellsOf(kind);
	if (kind === 'critter')
		return [
			{...floorTile, figure: critterOf([Action.right])},
			{...floorTile, stain: stains.next},
		];
	if (kind === 'elevator') return [{...floorTile, fixture: elevatorOf([Action.ascend, Action.descend])}];
	if (kind === 'timed' || kind === 'gate' || kind === 'door')
		return [roomTile(cells[0]!, true), roomTile(cells[0]!, false)];
	return [roomTile(cells.at(kind === 'one-way' ? -1 : 0)!)];
}

/** The special rooms that this maze has. The goal is last, as the first to do without. */
export function roomLegend({census, slides}: Rules): LegendItem[] {
	const first = (cells: readonly number[]): Tile[] => [
		roomTile(cells.find(cell => census.count(cell) > 0) ?? Cell.empty, true),
	];
	const items: Partial<Record<RoomKind, LegendItem>> = {
		pad: {tiles: first(cellsOf('pad')), text: 'pad'},
		'one-way': {tiles: first(arrowCells), text: 'one-way'},
		elevator: {tiles: samplesOf('elevator'), text: 'elevator', more: ' up, down'},
		timed: {
			tiles: samplesOf('timed'),
			text: 'timed wall',
			more: slides ? ' shut, open for this move' : ' shut, open on arrival',
		},
		switch: {tiles: samplesOf('switch'), text: 'switch'},
		gate: {tiles: samplesOf('gate'), text: 'gate', more: ' shut, open'},
		critter: {tiles: samplesOf('critter'), text: 'critter', more: ', next room'},
		mud: {tiles: samplesOf('mud'), text: 'mud', more: `, costs ${entryCosts[Cell.mud]}`},
		ice: {tiles: samplesOf('ice'), text: 'ice'},
		key: {tiles: first(cellsOf('key')), text: 'key'},
		door: {tiles: first(cellsOf('door')), text: 'door'},
		goal: {tiles: samplesOf('goal'), text: 'goal'},
	};
	return Object.entries(items).flatMap(([kind, item]) => (census.has(kind as RoomKind) ? [item] : []));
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

/** One line: as full as fits, or else in brief, without the last items if need be. */
export function legendLine(items: readonly LegendItem[], theme: Theme, width: number): Phrase[] {
	const full = items.flatMap(item => itemPhrases({...item, text: item.text + (item.more ?? '')}, theme));
	const plain = items.flatMap(item => itemPhrases(item, theme));
	const fitting = [full, plain].find(line => lengthOf(line) <= width + 2);
	if (fitting) return fitting.slice(0, -1);
	const brief = items.map(item => itemPhrases(item, theme, 2));
	while (lengthOf(brief.flat()) > width + 2) brief.pop();
	return brief.flat().slice(0, -1);
}
