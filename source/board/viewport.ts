// Decides how large the rooms are drawn, which of them are in view, and where on the screen they go.
import {placeOf, roomAt, type Maze, type Size} from '../maze/maze.js';
import {clamp} from '../support/numbers.js';
import type {Extent, Point, Rect} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import {isLarge, linesOf, middleOf, roomSizes, rowsIn, type RoomSize} from './room-size.js';
import type {Scene} from './scene.js';
import {noWrapping, wrappingOf, type Wrapping} from './wrapping.js';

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
	readonly size: RoomSize;
	/** How many columns and lines of the far side are shown beyond the edges that wrap. */
	readonly farSide: Point;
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
	readonly theme: Theme;
	readonly zoom?: number;
	readonly camera?: Camera;
	readonly before?: Corner;
};

/** Whether some floors fit side by side. Larger rooms keep a margin, for the marks that show where edges wrap. */
function fits({rows, cols}: Size, floors: number, size: RoomSize, area: Extent): boolean {
	const marginColumns = isLarge(size) ? 2 : 0;
	const labelLines = floors > 1 ? 1 : 0;
	const width = floors * cols * size.width + (floors - 1) * FLOOR_GAP + marginColumns;
	const height = linesOf(rows, size) + labelLines;
	return width <= area.width && height <= area.height;
}

/** Whether a whole floor can be shown without scrolling. */
export function fitsIn(maze: Size, area: Extent): boolean {
	return fits(maze, 1, roomSizes(false)[0]!, area);
}

/** How many lines above the board its ruler stands. The line between is for floor labels and wrap marks. */
export function rulerLift({wrap, floors}: Maze): number {
	return wrap || floors > 1 ? 2 : 1;
}

/** The zoom that is a step in (1) or out (-1). A step out from the smallest size gives -1, which stands for the overview. */
export function nextZoom({zoom}: Layout, steps: number, ascii: boolean): number {
	return Math.min(zoom + steps, roomSizes(ascii).length - 1);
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
	const {theme} = framing;
	const sizes = roomSizes(theme.ascii);
	// A faded copy needs colours, and a maze that does not fit has no space for one.
	const wrapping = !theme.isFlat && fitsIn(maze, area) ? wrappingOf(maze) : noWrapping;
	const leastZoom = sizes.findIndex(({width}) => width >= (scene.leastWidth ?? 0));
	const fittedZoom = Math.max(leastZoom, sizes.indexOf(bestSize(maze, sizes, area, wrapping)));
	const zoom = Math.max(leastZoom, framing.zoom ?? fittedZoom);

	const size = sizes[zoom]!;
	const common = {size, zoom, fittedZoom, leastZoom, hasRulers: false};
	const isScrolled = maze.cols * size.width > area.width || linesOf(maze.rows, size) > area.height;
	if (isScrolled)
		return {...common, isScrolled, panes: [scrolledPane(scene, area, size, framing)], farSide: {x: 0, y: 0}};
	return {...common, isScrolled, ...wholePanes(scene, area, size, wrapping)};
}

/** The largest size that fits. A size smaller is better if it leaves space for the far side, and still has shapes. */
function bestSize(maze: Maze, sizes: readonly RoomSize[], area: Extent, wrapping: Wrapping): RoomSize {
	const floors = fits(maze, maze.floors, sizes[0]!, area) ? maze.floors : 1;
	const fitting = sizes.filter(size => fits(maze, floors, size, area));
	const largest = fitting.at(-1) ?? sizes[0]!;
	const withHalfRooms = {
		...maze,
		cols: maze.cols + (wrapping.across ? 1 : 0),
		rows: maze.rows + (wrapping.down ? 1 : 0),
	};
	const largestWithFarSide = fitting.findLast(size => fits(withHalfRooms, floors, size, area));
	if (largestWithFarSide === undefined) return largest;
	return isLarge(largestWithFarSide) === isLarge(largest) ? largestWithFarSide : largest;
}

/** Every floor side by side, or just the focused one, in the middle of the area. */
function wholePanes(
	{maze, focus}: Scene,
	area: Rect,
	size: RoomSize,
	wrapping: Wrapping,
): {panes: Pane[]; farSide: Point} {
	const {rows, cols} = maze;
	const count = fits(maze, maze.floors, size, area) ? maze.floors : 1;
	const boardWidth = cols * size.width;
	const labelLines = count > 1 ? 1 : 0;
	const spareColumns = area.width - count * boardWidth - (count - 1) * FLOOR_GAP;
	const spareLines = area.height - linesOf(rows, size) - labelLines;
	const farSide = {
		x: wrapping.across ? clamp(half(spareColumns / count), 0, size.width) : 0,
		y: wrapping.down ? clamp(half(spareLines), 0, Math.floor(size.height)) : 0,
	};

	const paneWidth = boardWidth + 2 * farSide.x;
	const widthWith = (gap: number): number => count * paneWidth + (count - 1) * gap;
	const gap = widthWith(WIDE_FLOOR_GAP) + 2 <= area.width ? WIDE_FLOOR_GAP : FLOOR_GAP;
	const left = area.x + half(area.width - widthWith(gap)) + farSide.x;
	const top = area.y + labelLines + Math.ceil(spareLines / 2);

	const panes = Array.from({length: count}, (_, index) => {
		const floor = count > 1 ? index : placeOf(maze, focus).floor;
		return {x: left + index * (paneWidth + gap), y: top, floor, row: 0, col: 0, rows, cols};
	});
	return {panes, farSide};
}

/** The part of the focused floor that fits, less a column and a line for the scroll bars that are needed. */
function scrolledPane({maze, focus}: Scene, area: Rect, size: RoomSize, framing: Framing): Pane {
	const {camera = cameras.paging, before} = framing;
	const {row, col, floor} = placeOf(maze, focus);
	const hasSideBar = linesOf(maze.rows, size) >= area.height;
	const width = hasSideBar ? area.width - 1 : area.width;
	const cols = clamp(Math.floor(width / size.width), 1, maze.cols);
	const hasBottomBar = cols < maze.cols;
	const height = hasBottomBar ? area.height - 1 : area.height;
	const rows = clamp(rowsIn(height, size), 1, maze.rows);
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
