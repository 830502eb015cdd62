// Decides how large the rooms are drawn, which of them are in view, and where on the screen they go.
import {placeOf, roomAt, type Maze, type Size} from '../maze/maze.js';
import {clamp} from '../support/numbers.js';
import type {Extent, Point, Rect} from './paint/surface.js';
import type {Scene} from './scene.js';
import {linesOf, middleOf} from './tiles/draw-rooms.js';

/**
 * The sizes of a room, in columns and lines. A character is twice as high as it is wide, so 2x1 is square.
 * Half a line is drawn with a half block, `▄`.
 */
const allSizes: readonly Extent[] = [
	{width: 2, height: 1},
	{width: 3, height: 1},
	{width: 3, height: 2},
	{width: 5, height: 1.5},
	{width: 5, height: 2},
	{width: 5, height: 3},
	{width: 7, height: 3},
	{width: 9, height: 4},
	{width: 11, height: 5},
];

/** ASCII has no half blocks, and only a room of odd height has a middle line for its letter without them. */
export function roomSizes(ascii: boolean): readonly Extent[] {
	return allSizes.filter(({height}) => !ascii || height % 2 === 1);
}

/** Columns between two floors. The wider gap keeps the wrap marks of two floors from seeming to join them. */
const FLOOR_GAP = 2;
const WIDE_FLOOR_GAP = 4;
/** With fewer lines than this left for the board, there are no rulers. */
const LEAST_LINES_UNDER_RULERS = 5;

/** The first room in view. */
export type Corner = {readonly row: number; readonly col: number};

/** The part of one floor that is shown, and where its first room is drawn. */
export type Pane = Point & Corner & {readonly floor: number; readonly rows: number; readonly cols: number};

export type Layout = {
	/** Of one room. */
	readonly size: Extent;
	readonly panes: readonly Pane[];
	readonly hasRulers: boolean;
	/** The size's index in `roomSizes`. */
	readonly zoom: number;
	/** The zoom that would be chosen if the user had not chosen one. */
	readonly fittedZoom: number;
	/** The smallest zoom that the scene allows. */
	readonly leastZoom: number;
	readonly isScrolled: boolean;
};

/** Gives the first room in view along one axis. `inView` is how many fit, and `before` is what it gave last. */
export type Camera = (focus: number, inView: number, before: number | undefined) => number;

const half = (count: number): number => Math.floor(count / 2);

export const cameras: Record<'following' | 'paging' | 'still', Camera> = {
	/** Moves only when the focus nears an edge of the view, and centres it after a jump. */
	following(focus, inView, before) {
		const wasInView = before !== undefined && focus >= before && focus < before + inView;
		if (!wasInView) return focus - half(inView);
		const margin = Math.floor(inView / 4);
		return clamp(before, focus + margin + 1 - inView, focus - margin);
	},
	/** Moves by half a view and remembers nothing, so that a step looks the same however it was come to. */
	paging(focus, inView) {
		const page = Math.max(1, half(inView));
		return Math.round((focus - half(inView)) / page) * page;
	},
	still: (_focus, _inView, before = 0) => before,
};

export type Framing = {
	readonly ascii: boolean;
	readonly zoom?: number;
	readonly camera?: Camera;
	readonly before?: Corner;
};

/** Whether some floors fit side by side. Larger rooms keep a margin, for the marks that show where edges wrap. */
function fits({rows, cols}: Size, floors: number, size: Extent, area: Extent): boolean {
	const marginColumns = size.width > 2 ? 2 : 0;
	const marginLines = size.height >= 2 ? 1 : 0;
	const labelLines = floors > 1 ? 1 : 0;
	const width = floors * cols * size.width + (floors - 1) * FLOOR_GAP + marginColumns;
	const height = linesOf(rows, size) + labelLines + marginLines;
	return width <= area.width && height <= area.height;
}

/** Whether a whole floor can be shown without scrolling. */
export function fitsIn(maze: Size, area: Extent): boolean {
	return fits(maze, 1, allSizes[0]!, area);
}

/** How many lines above the board its ruler stands. The line between is for floor labels and wrap marks. */
export function rulerLift({wrap, floors}: Maze): number {
	return wrap || floors > 1 ? 2 : 1;
}

/** The zoom that is a step in (1) or out (-1). A step out from the smallest size gives -1, which stands for the overview. */
export function nextZoom({zoom, fittedZoom}: Layout, steps: number, ascii: boolean): number {
	const sizes = roomSizes(ascii);
	let next = zoom + steps;
	// Rooms a line and a half high are only for a maze that they fit best.
	if (sizes[next]?.height === 1.5 && next !== fittedZoom) next += steps;
	return next < sizes.length ? next : zoom;
}

/** Floors side by side if they fit; else the focused floor alone, scrolled if need be. Always centred. */
export function layOut(scene: Scene, extent: Extent, framing: Framing): Layout {
	const plain = arrange(scene, {...extent, x: 0, y: 0}, framing);
	const rulerWidth = `${scene.maze.rows - 1} `.length;
	const rulerHeight = rulerLift(scene.maze);
	if (!scene.hasRulers || extent.height - rulerHeight < LEAST_LINES_UNDER_RULERS) return plain;

	const ruled = arrange(
		scene,
		{x: rulerWidth, y: rulerHeight, width: extent.width - rulerWidth, height: extent.height - rulerHeight},
		framing,
	);
	const showsAsMuch = ruled.isScrolled === plain.isScrolled && ruled.panes.length === plain.panes.length;
	return showsAsMuch ? {...ruled, hasRulers: true} : plain;
}

function arrange(scene: Scene, area: Rect, framing: Framing): Layout {
	const {maze} = scene;
	const sizes = roomSizes(framing.ascii);
	const leastZoom = sizes.findIndex(({width}) => width >= (scene.leastWidth ?? 0));
	const floorsToFit = fits(maze, maze.floors, sizes[0]!, area) ? maze.floors : 1;
	const largestThatFits = sizes.findLastIndex(size => fits(maze, floorsToFit, size, area));
	const fittedZoom = Math.max(leastZoom, largestThatFits);
	const zoom = Math.max(leastZoom, framing.zoom ?? fittedZoom);

	const size = sizes[zoom]!;
	const isScrolled = maze.cols * size.width > area.width || linesOf(maze.rows, size) > area.height;
	const panes = isScrolled ? [scrolledPane(scene, area, size, framing)] : wholePanes(scene, area, size);
	return {size, zoom, fittedZoom, leastZoom, hasRulers: false, panes, isScrolled};
}

/** Every floor side by side, or just the focused one. */
function wholePanes({maze, focus}: Scene, area: Rect, size: Extent): Pane[] {
	const {rows, cols} = maze;
	const count = fits(maze, maze.floors, size, area) ? maze.floors : 1;
	const width = cols * size.width;
	const hasSpaceForWideGaps = count * (width + WIDE_FLOOR_GAP) - FLOOR_GAP <= area.width;
	const gap = hasSpaceForWideGaps ? WIDE_FLOOR_GAP : FLOOR_GAP;

	const spareColumns = area.width - count * width - (count - 1) * gap;
	const spareLines = area.height - linesOf(rows, size);
	const labelLines = count > 1 ? 1 : 0;
	const left = area.x + half(spareColumns);
	const top = area.y + Math.min(spareLines, half(spareLines + 1 + labelLines));

	return Array.from({length: count}, (_, index) => {
		const floor = count > 1 ? index : placeOf(maze, focus).floor;
		return {x: left + index * (width + gap), y: top, floor, row: 0, col: 0, rows, cols};
	});
}

/** The part of the focused floor that fits, less a column and a line for the scroll bars that are needed. */
function scrolledPane({maze, focus}: Scene, area: Rect, size: Extent, framing: Framing): Pane {
	const {camera = cameras.paging, before} = framing;
	const {row, col, floor} = placeOf(maze, focus);
	const hasSideBar = linesOf(maze.rows, size) >= area.height;
	const width = hasSideBar ? area.width - 1 : area.width;
	const cols = clamp(Math.floor(width / size.width), 1, maze.cols);
	const hasBottomBar = cols < maze.cols;
	const height = hasBottomBar ? area.height - 1 : area.height;
	const rows = clamp(Math.floor((height - linesOf(0, size)) / size.height), 1, maze.rows);
	return {
		x: area.x + Math.max(0, half(width - cols * size.width)),
		y: area.y + Math.max(0, half(height - linesOf(rows, size))),
		floor,
		row: clamp(camera(row, rows, before?.row), 0, maze.rows - rows),
		col: clamp(camera(col, cols, before?.col), 0, maze.cols - cols),
		rows,
		cols,
	};
}

function holds(pane: Pane, row: number, col: number): boolean {
	return row >= pane.row && row < pane.row + pane.rows && col >= pane.col && col < pane.col + pane.cols;
}

/** The cell in the middle of a room, if the room is in view. */
export function pointOf(maze: Size, {size, panes}: Layout, room: number): Point | undefined {
	const {row, col, floor} = placeOf(maze, room);
	const pane = panes.find(each => each.floor === floor);
	if (pane === undefined || !holds(pane, row, col)) return undefined;
	return middleOf(pane, size, row - pane.row, col - pane.col);
}

/** The room drawn at a cell, if any is. */
export function roomUnder(maze: Size, {size, panes}: Layout, {x, y}: Point): number | undefined {
	for (const pane of panes) {
		const row = pane.row + Math.floor((y - pane.y) / size.height);
		const col = pane.col + Math.floor((x - pane.x) / size.width);
		if (holds(pane, row, col)) return roomAt(maze, {row, col, floor: pane.floor});
	}
	return undefined;
}
