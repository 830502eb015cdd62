import {Action, type Position} from '../maze/moves.js';
import {arrowCells, Cell, cellsOf, isShut, type RoomKind} from '../maze/rooms.js';
import type {Rules} from '../maze/rules.js';
import type {Span} from './surface.js';
import {tones, type Theme} from './theme.js';
import {critterTile, roomTile, styleOf, type Tile} from './tiles.js';

/** Some tiles and what they mean. */
export type LegendItem = {readonly tiles: readonly Tile[]; readonly text: string};

/** What each kind of room looks like, for the help. */
export function samplesOf(kind: RoomKind): Tile[] {
	const cells = cellsOf(kind);
	if (kind === 'critter') return [critterTile([Action.right])];
	if (kind === 'timed' || kind === 'gate') return [roomTile(cells[0]!, true), roomTile(cells[0]!, false)];
	return cells.slice(0, 2).map(cell => roomTile(cell));
}

/** The special rooms that this maze has, as they stand for the next move. */
export function roomLegend({census}: Rules, {turn, flipped}: Omit<Position, 'room'>): LegendItem[] {
	const present = (cells: readonly number[]): Tile[] =>
		cells.filter(cell => census.count(cell) > 0).map(cell => roomTile(cell));
	const state = (cell: number, name: string): LegendItem => {
		const shut = isShut(cell, turn, flipped);
		return {tiles: census.count(cell) > 0 ? [roomTile(cell, shut)] : [], text: `${name} ${shut ? 'shut' : 'open'}`};
	};
	const items = [
		{tiles: present([Cell.goal]), text: 'goal'},
		{tiles: present(cellsOf('pad')), text: 'pad'},
		{tiles: present(arrowCells).slice(-1), text: 'one-way'},
		{tiles: present([Cell.elevator]), text: 'elevator'},
		state(Cell.timed, 'timed wall'),
		{tiles: present([Cell.switch]), text: 'switch'},
		...(flipped ? [Cell.shutGate, Cell.openGate] : [Cell.openGate, Cell.shutGate]).map(cell => state(cell, 'gate')),
		{tiles: census.has('critter') ? samplesOf('critter') : [], text: 'critter'},
	];
	return items.filter(({tiles}) => tiles.length > 0);
}

export function swatches(tiles: readonly Tile[], theme: Theme): Span[] {
	return tiles.map(tile => ({text: tile.glyph.padEnd(2), ...styleOf(tile, theme)}));
}

/** The items in lines of at most `width`, none of them split. */
export function legendLines(items: readonly LegendItem[], theme: Theme, width: number): Span[][] {
	const lines: Span[][] = [];
	let used = Infinity;
	for (const {tiles, text} of items) {
		const length = 2 * tiles.length + 1 + text.length;
		if (used + length > width) {
			lines.push([]);
			used = 0;
		}
		lines
			.at(-1)!
			.push(...swatches(tiles, theme), {text: ` ${text}${used + length + 2 > width ? '' : '  '}`, colour: tones.muted});
		used += length + 2;
	}
	return lines;
}
