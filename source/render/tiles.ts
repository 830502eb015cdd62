import {Action, type Position} from '../maze/moves.js';
import {arrowCells, Cell, isShut, padDigit, symbolOf, typeOf} from '../maze/rooms.js';
import type {Rules} from '../maze/rules.js';
import type {Mark} from '../play/marks.js';
import {DEFAULT, type Colour, type Style} from './surface.js';
import {isFlat, mix, palette, type Theme} from './theme.js';

/** How one room looks. Every meaning has its own glyph, so nothing is told by colour alone. */
export type Tile = {
	/** One or two characters. */
	readonly glyph: string;
	readonly colour: Colour;
	readonly background: Colour;
	/** The glyph is a texture that covers a room of any size. */
	readonly fills?: boolean;
	/** Up to three characters, for a room that is drawn large. */
	readonly largeGlyph?: string;
	/** Dark on bright: inverse video where there are no backgrounds. */
	readonly isBright?: boolean;
	/** The background itself is the news, so the overview shows it as it is. */
	readonly isHeated?: boolean;
	/** A number to show with the glyph, or in its place where there is no room for both. */
	readonly label?: string;
	/** In the overview, the highest rank among many rooms is the one shown. */
	readonly rank: number;
};

export const Rank = {plain: 0, searched: 1, special: 2, frontier: 3, path: 4} as const;

const {floor, dark} = palette;

function tinted(glyph: string, colour: Colour, share: number, rank: number = Rank.special): Tile {
	return {glyph, colour, background: mix(floor, colour, share), rank};
}

export function bright(glyph: string, background: Colour, rank: number = Rank.special): Tile {
	return {glyph, colour: dark, background, isBright: true, rank};
}

export const arrows = ['↑', '↓', '←', '→'];
export const wallTile: Tile = {
	glyph: '██',
	colour: palette.wall,
	background: palette.wall,
	fills: true,
	rank: Rank.plain,
};
export const floorTile: Tile = {glyph: ' ', colour: floor, background: floor, rank: Rank.plain};
export const fogTile: Tile = {glyph: '░░', colour: 0x4b4e57, background: palette.fog, fills: true, rank: Rank.plain};

export const markTiles: Readonly<Record<Mark, Tile>> = {
	path: {...tinted('X', palette.path, 0.36, Rank.path), colour: 0xb8fff6},
	reachable: tinted('•', palette.examined, 0.25, Rank.searched),
	visited: tinted('○', palette.frontier, 0.28, Rank.frontier),
	revisited: tinted('·', palette.examined, 0.2, Rank.searched),
	frontier: tinted('○', palette.frontier, 0.28, Rank.frontier),
	examined: tinted('·', palette.examined, 0.2, Rank.searched),
	current: bright('◉', palette.white, Rank.path),
	trail: tinted('•', palette.player, 0.26, Rank.frontier),
	detour: bright('!', palette.critter, Rank.path),
	hint: bright('?', palette.path, Rank.path),
};

function makeRoomTile(cell: number, shut: boolean): Tile {
	switch (typeOf(cell)?.kind) {
		case 'wall':
			return wallTile;
		case 'start':
			return tinted('S', palette.start, 0.16);
		case 'goal':
			return bright('G', palette.goal);
		case 'pad':
			return tinted(symbolOf(cell), palette.pads[padDigit(cell) - 1]!, 0.3);
		case 'one-way': {
			const arrow = '▲▼◄►'[arrowCells.indexOf(cell)]!;
			return {...tinted(arrow, palette.arrow, 0.07), largeGlyph: arrow + arrow};
		}
		case 'elevator':
			return tinted('E', palette.elevator, 0.3);
		case 'timed':
			return shut ? {...tinted('▒▒', palette.timed, 0.35), fills: true} : tinted('::', palette.timed, 0.1);
		case 'switch':
			return tinted('Z', palette.gate, 0.3);
		case 'gate':
			return shut ? {...tinted('╬╬', palette.gate, 0.35), fills: true} : tinted('[]', palette.gate, 0.1);
		default:
			return floorTile;
	}
}

const roomTiles = [false, true].map(shut => Array.from({length: 128}, (_, cell) => makeRoomTile(cell, shut)));

export const roomTile = (cell: number, shut = false): Tile => roomTiles[Number(shut)]![cell]!;

export function critterTile(headings: readonly Action[], under = floorTile): Tile {
	const [first] = headings;
	const heading = headings.some(each => each !== first) ? '+' : first === Action.wait ? '·' : arrows[first!];
	return {...bright(`C${heading}`, palette.critter), largeGlyph: `C${heading}${under.glyph[0]}`.trim()};
}

/** A figure standing on a room, with that room's own glyph beside it. */
function standingOn(glyph: string, background: Colour, under: Tile): Tile {
	return bright(glyph + (under.rank === Rank.special ? under.glyph[0] : ''), background, Rank.path);
}

export const playerOn = (under: Tile): Tile => standingOn('●', palette.player, under);
export const chosenPadOn = (under: Tile): Tile => standingOn('◎', palette.white, under);

/** The cursor of the lab and the editor. A wall under it is still told apart. */
export function cursorOn(under: Tile): Tile {
	return bright(`+${under === wallTile ? '#' : (under.glyph.trim()[0] ?? '')}`, palette.cursor, Rank.path);
}

/** As in the report, an X takes the place of some rooms and leaves others. */
function marked(cell: number, under: Tile, mark: Mark): Tile {
	const tile = markTiles[mark];
	if (under === floorTile) return tile;
	const own = under.glyph[0]!;
	if (typeOf(cell)!.takesMark) return {...tile, glyph: mark === 'path' ? `X${own}` : own + tile.glyph};
	if (tile.isBright) return {...tile, glyph: own + tile.glyph};
	return {...under, glyph: mark === 'path' ? own : own + tile.glyph, rank: Math.max(under.rank, tile.rank)};
}

/** The maze as it stands after `turn` moves, with marks on it. */
export function tilesOf(
	{maze: {cells}, critters}: Rules,
	{turn, flipped}: Omit<Position, 'room'>,
	markAt?: (room: number) => Mark | undefined,
	showsCritters = true,
): (room: number) => Tile {
	return room => {
		const cell = cells[room]!;
		if (cell === Cell.wall) return wallTile;
		const tile = roomTile(cell, isShut(cell, turn, flipped));
		if (showsCritters && critters.visits(room) && critters.isAt(room, turn))
			return critterTile(critters.headings(room, turn), tile);
		const mark = markAt?.(room);
		return mark ? marked(cell, tile, mark) : tile;
	};
}

export function styleOf(tile: Tile, theme: Theme): Style {
	const bold = !tile.fills && tile.rank > Rank.searched;
	if (!isFlat(theme)) return {colour: tile.colour, background: tile.background, bold};
	const colour = tile.isBright ? tile.background : tile === floorTile || tile === wallTile ? DEFAULT : tile.colour;
	// Inverse video with no hue would look just like a wall.
	return {colour, bold, inverse: tile.isBright && theme.depth > 1 && colour !== palette.white};
}
