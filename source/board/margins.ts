import {isOpenBeside, neighbourWithin, placeOf, roomAt, type Maze} from '../maze/maze.js';
import {Action, arrows, opposite} from '../maze/moves.js';
import {crosses, enters, leaves} from '../solve/route-index.js';
import type {Point, Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';
import {isLarge, linesOf, middleOf, type RoomSize} from './room-size.js';
import {writeGlyph} from './styles/room-canvas.js';
import {isVertical} from './styles/way-signs.js';
import type {Tile} from './tile.js';
import {rulerLift, type Layout, type Pane} from './viewport.js';

type LineGlyphs = {readonly level: string; readonly upright: string};
const SOLID: LineGlyphs = {level: '─', upright: '│'};
const DASHED: LineGlyphs = {level: '╌', upright: '╎'};

/** A floor's label is just its number on a board no wider than this. */
const NARROW_BOARD = 8;

/** What stands round a pane: marks on its edges, its floor's name and its scroll bars. */
export function drawMargins(surface: Surface, scene: Scene, layout: Layout, pane: Pane, theme: Theme): void {
	const {maze} = scene;
	const {colours} = theme;
	const width = pane.cols * layout.size.width;
	const height = linesOf(pane.rows, layout.size);
	drawEdges(surface, scene, layout, pane, theme);

	if (layout.panes.length > 1) {
		const isFocused = placeOf(maze, scene.focus).floor === pane.floor;
		const label = width > NARROW_BOARD ? `Floor ${pane.floor} ` : String(pane.floor);
		surface.write(pane.x, pane.y - layout.farSide.y - 1, label, {
			colour: isFocused ? colours.text : colours.muted,
			bold: isFocused,
		});
	}

	for (const [line, isThumb] of scrollBar(height, pane.row, pane.rows, maze.rows).entries()) {
		surface.put(pane.x + width, pane.y + line, isThumb ? '┃' : '│', isThumb ? colours.accent : colours.muted);
	}
	for (const [cell, isThumb] of scrollBar(width, pane.col, pane.cols, maze.cols).entries()) {
		surface.put(pane.x + cell, pane.y + height, isThumb ? '━' : '─', isThumb ? colours.accent : colours.muted);
	}
}

/** For each cell of a scroll bar, whether it is part of the thumb. With every room in view there is no bar. */
function scrollBar(cells: number, firstInView: number, inView: number, rooms: number): boolean[] {
	if (inView >= rooms) return [];
	const size = Math.max(1, Math.round((cells * inView) / rooms));
	const start = Math.round(((cells - size) * firstInView) / (rooms - inView));
	return Array.from({length: cells}, (_, cell) => cell >= start && cell < start + size);
}

/** Marks the open rooms on the edges of the maze. */
function drawEdges(surface: Surface, scene: Scene, {size}: Layout, pane: Pane, theme: Theme): void {
	const {maze, tileAt} = scene;

	/** A dashed line with an arrow where the maze wraps. Without backgrounds, floor and paper look alike, so any other edge gets a line. */
	function markEdge(row: number, col: number, side: Action): void {
		const room = roomAt(maze, {row: pane.row + row, col: pane.col + col, floor: pane.floor});
		const tile = tileAt(room);
		if (neighbourWithin(maze, room, side) >= 0 || tile.ground !== 'floor') return;
		const wraps = isOpenBeside(maze, room, side);
		const outside = cellOutside(pane, size, middleOf(pane, size, row, col), side);
		const isCrossed = tile.way !== undefined && crosses(tile.way.links, side);
		if (wraps ? isLarge(size) && !isCrossed : theme.isFlat) drawLine(outside, row, col, side, wraps ? DASHED : SOLID);
		if (wraps) writeGlyph(surface, outside, arrowAt(tile, side), isCrossed ? 'way' : 'accent', theme);
	}

	function drawLine({x, y}: Point, row: number, col: number, side: Action, glyphs: LineGlyphs): void {
		const left = pane.x + col * size.width;
		const top = pane.y + Math.floor(row * size.height);
		const length = isVertical(side) ? size.width : size.height;
		for (let along = 0; along < length; along++) {
			if (isVertical(side)) writeGlyph(surface, {x: left + along, y}, glyphs.level, 'muted', theme);
			else writeGlyph(surface, {x, y: top + along}, glyphs.upright, 'muted', theme);
		}
	}

	for (let col = 0; col < pane.cols; col++) {
		markEdge(0, col, Action.up);
		markEdge(pane.rows - 1, col, Action.down);
	}
	for (let row = 0; row < pane.rows; row++) {
		markEdge(row, 0, Action.left);
		markEdge(row, pane.cols - 1, Action.right);
	}
}

/** Which way the way goes over a room's side, or else that either can be gone. */
function arrowAt({way}: Tile, side: Action): string {
	const goesOut = way !== undefined && leaves(way.links, side);
	const comesIn = way !== undefined && enters(way.links, side);
	if (goesOut !== comesIn) return arrows[goesOut ? side : opposite(side)]!;
	return isVertical(side) ? '↕' : '↔';
}

/** The cell just beyond one side of a pane, in line with the middle of a room. */
function cellOutside(pane: Pane, size: RoomSize, {x, y}: Point, side: Action): Point {
	if (side === Action.up) return {x, y: pane.y - 1};
	if (side === Action.down) return {x, y: pane.y + linesOf(pane.rows, size)};
	return {x: side === Action.left ? pane.x - 1 : pane.x + pane.cols * size.width, y};
}

/** Numbers the columns above each pane, and the rows to the left of the first. */
export function drawRulers(surface: Surface, maze: Maze, {size, panes, farSide}: Layout, {colours}: Theme): void {
	const style = {colour: colours.muted};
	const lift = Math.max(rulerLift(maze), farSide.y + (panes.length > 1 ? 2 : 1));
	for (const pane of panes) {
		const longest = String(pane.col + pane.cols - 1).length;
		const every = [1, 2, 5, 10].find(count => size.width * count > longest)!;
		const right = pane.x + size.width * pane.cols;
		for (let col = 0; col < pane.cols; col++) {
			const label = String(pane.col + col);
			const centred = middleOf(pane, size, 0, col).x - Math.floor((label.length - 1) / 2);
			const x = Math.max(pane.x + col * size.width, centred);
			const isWanted = (pane.col + col) % every === 0;
			if (isWanted && x + label.length <= right) surface.write(x, pane.y - lift, label, style);
		}
	}

	const first = panes[0]!;
	for (let row = 0; row < first.rows; row++) {
		const label = String(first.row + row);
		surface.write(first.x - farSide.x - 1 - label.length, middleOf(first, size, row, 0).y, label, style);
	}
}
