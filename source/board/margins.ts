import {isOpenBeside, neighbourWithin, placeOf, roomAt, type Maze} from '../maze/maze.js';
import {Action} from '../maze/moves.js';
import type {Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';
import {linesOf, middleOf} from './tiles/draw-rooms.js';
import {rulerLift, type Layout, type Pane} from './viewport.js';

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
		surface.write(pane.x, pane.y - 1, label, {colour: isFocused ? colours.text : colours.muted, bold: isFocused});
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

/** Beside each open room on an edge: an arrow where it wraps and, if the floor is like the paper, a line where not. */
function drawEdges(surface: Surface, {maze, tileAt}: Scene, {size}: Layout, pane: Pane, {colours}: Theme): void {
	const edge = (row: number, col: number, side: Action): void => {
		const room = roomAt(maze, {row: pane.row + row, col: pane.col + col, floor: pane.floor});
		if (neighbourWithin(maze, room, side) >= 0 || tileAt(room).ground !== 'floor') return;
		const middle = middleOf(pane, size, row, col);
		const isVertical = side === Action.up || side === Action.down;
		const x = isVertical ? middle.x : pane.x + (side === Action.left ? -1 : pane.cols * size.width);
		const y = isVertical ? pane.y + (side === Action.up ? -1 : linesOf(pane.rows, size)) : middle.y;
		if (isOpenBeside(maze, room, side)) return surface.put(x, y, isVertical ? '↕' : '↔', colours.accent);
		if (colours.floor !== colours.paper) return;
		if (isVertical) surface.write(pane.x + col * size.width, y, '─'.repeat(size.width), {colour: colours.muted});
		else
			for (let line = 0; line < size.height; line++)
				surface.put(x, pane.y + Math.floor(row * size.height) + line, '│', colours.muted);
	};
	for (let col = 0; col < pane.cols; col++) {
		edge(0, col, Action.up);
		edge(pane.rows - 1, col, Action.down);
	}
	for (let row = 0; row < pane.rows; row++) {
		edge(row, 0, Action.left);
		edge(row, pane.cols - 1, Action.right);
	}
}

/** Numbers the columns above each pane, and the rows to the left of the first. */
export function drawRulers(surface: Surface, maze: Maze, {size, panes}: Layout, {colours}: Theme): void {
	const style = {colour: colours.muted};
	for (const pane of panes) {
		const longest = String(pane.col + pane.cols - 1).length;
		const every = [1, 2, 5, 10].find(count => size.width * count > longest)!;
		const right = pane.x + size.width * pane.cols;
		for (let col = 0; col < pane.cols; col++) {
			const label = String(pane.col + col);
			const centred = middleOf(pane, size, 0, col).x - Math.floor((label.length - 1) / 2);
			const x = Math.max(pane.x + col * size.width, centred);
			const isWanted = (pane.col + col) % every === 0;
			if (isWanted && x + label.length <= right) surface.write(x, pane.y - rulerLift(maze), label, style);
		}
	}

	const first = panes[0]!;
	for (let row = 0; row < first.rows; row++) {
		const label = String(first.row + row);
		surface.write(first.x - 1 - label.length, middleOf(first, size, row, 0).y, label, style);
	}
}
