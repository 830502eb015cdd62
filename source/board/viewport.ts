import {placeOf, roomAt, type Maze, type Size} from '../maze/maze.js';
import {clamp} from '../support/numbers.js';
import type {Extent, Point, Rect} from './paint/surface.js';
import type {Scene} from './scene.js';
import {linesOf, middleOf} from './tiles/draw-rooms.js';

/** Nearly square, and but for the smallest of odd width, so that a glyph stands in the middle. */
// prettier-ignore
const allSizes: readonly Extent[] = [[2, 1], [3, 1], [3, 2], [5, 1.5], [5, 2], [5, 3], [7, 3], [9, 4], [11, 5]].map(([width, height]) => ({width: width!, height: height!}));

/** Other heights than odd ones need half blocks. */
export const roomSizes = (ascii: boolean): readonly Extent[] =>
	allSizes.filter(({height}) => !ascii || height % 2 === 1);

const FLOOR_GAP = 2;

/** The first room in view. */
export type Corner = {readonly row: number; readonly col: number};

/** The part of one floor that is shown, and where its first room is drawn. */
export type Pane = Point & Corner & {readonly floor: number; readonly rows: number; readonly cols: number};

export type Layout = {
	readonly size: Extent;
	readonly panes: readonly Pane[];
	readonly hasRulers: boolean;
	/** The index of the size, of the one that would be chosen without zooming, and of the smallest that will do. */
	readonly zoom: number;
	readonly fittedZoom: number;
	readonly leastZoom: number;
	readonly isScrolled: boolean;
};

/** Gives the first room in view along one axis. `before` is what it gave last. */
export type Camera = (focus: number, inView: number, before: number | undefined) => number;

export const cameras: Record<'following' | 'paging' | 'still', Camera> = {
	/** Moves only when the focus nears an edge of the view, and centres it after a jump. */
	following(focus, inView, before) {
		const margin = Math.floor(inView / 4);
		const isNear = before !== undefined && focus >= before && focus < before + inView;
		return isNear ? clamp(before, focus + margin + 1 - inView, focus - margin) : focus - (inView >> 1);
	},
	/** Moves by half a view and remembers nothing, so that a step looks the same however it was come to. */
	paging(focus, inView) {
		const page = Math.max(1, inView >> 1);
		return Math.round((focus - (inView >> 1)) / page) * page;
	},
	still: (_focus, _inView, before = 0) => before,
};

export type Framing = {
	readonly ascii: boolean;
	readonly zoom?: number;
	readonly camera?: Camera;
	readonly before?: Corner;
};

/** Above the smallest size a margin is kept, for the marks that show where edges wrap. */
function fits({rows, cols}: Size, floors: number, size: Extent, area: Extent): boolean {
	const margin = Number(size.height >= 2);
	const width = floors * (cols * size.width + FLOOR_GAP) - FLOOR_GAP + 2 * Number(size.width > 2);
	return width <= area.width && linesOf(rows, size) + Number(floors > 1) + margin <= area.height;
}

/** Whether a whole floor can be shown without scrolling. */
export const fitsIn = (maze: Size, area: Extent): boolean => fits(maze, 1, allSizes[0]!, area);

/** The line just above a board is kept for floor labels and wrap marks, where there may be any. */
export const rulerLift = ({wrap, floors}: Maze): number => (wrap || floors > 1 ? 2 : 1);

/** Floors side by side if they fit; else the focused floor alone, scrolled if need be. Always centred. */
export function layOut(scene: Scene, extent: Extent, framing: Framing): Layout {
	const whole = arrange(scene, {...extent, x: 0, y: 0}, framing);
	const [x, y] = [String(scene.maze.rows - 1).length + 1, rulerLift(scene.maze)];
	if (!scene.hasRulers || extent.height - y <= 4) return whole;
	const ruled = arrange(scene, {x, y, width: extent.width - x, height: extent.height - y}, framing);
	// Rulers may not cost a part of the maze.
	const isFree = ruled.isScrolled === whole.isScrolled && ruled.panes.length === whole.panes.length;
	return isFree ? {...ruled, hasRulers: true} : whole;
}

function arrange(scene: Scene, area: Rect, framing: Framing): Layout {
	const {maze} = scene;
	const {rows, cols} = maze;
	const sizes = roomSizes(framing.ascii);
	const fittedFloors = fits(maze, maze.floors, sizes[0]!, area) ? maze.floors : 1;
	const leastZoom = sizes.findIndex(({width}) => width >= (scene.leastWidth ?? 0));
	const fittedZoom = Math.max(
		leastZoom,
		sizes.findLastIndex(size => fits(maze, fittedFloors, size, area)),
	);
	const zoom = Math.max(leastZoom, framing.zoom ?? fittedZoom);
	const size = sizes[zoom]!;
	const floors = fits(maze, maze.floors, size, area) ? maze.floors : 1;
	const common = {size, zoom, fittedZoom, leastZoom, hasRulers: false};
	const [width, height] = [cols * size.width, linesOf(rows, size)];
	if (width > area.width || height > area.height)
		return {...common, panes: [scrolled(scene, area, size, framing)], isScrolled: true};
	// Wider gaps where they fit, so that the wrap marks of two floors do not seem to join them.
	const gap = floors * (width + FLOOR_GAP + 2) - FLOOR_GAP <= area.width ? FLOOR_GAP + 2 : FLOOR_GAP;
	const x = area.x + ((area.width - floors * (width + gap) + gap) >> 1);
	const y = area.y + Math.min(area.height - height, (area.height - height + 1 + Number(floors > 1)) >> 1);
	const panes = Array.from({length: floors}, (_, index) => {
		const floor = floors > 1 ? index : placeOf(maze, scene.focus).floor;
		return {x: x + index * (width + gap), y, floor, row: 0, col: 0, rows, cols};
	});
	return {...common, panes, isScrolled: false};
}

/** Leaves a column and a line for the scroll bars that are needed. */
function scrolled({maze, focus}: Scene, area: Rect, size: Extent, {camera = cameras.paging, before}: Framing): Pane {
	const {row, col, floor} = placeOf(maze, focus);
	const width = area.width - Number(linesOf(maze.rows, size) >= area.height);
	const cols = clamp(Math.floor(width / size.width), 1, maze.cols);
	const height = area.height - Number(cols < maze.cols);
	const rows = clamp(Math.floor((height - linesOf(0, size)) / size.height), 1, maze.rows);
	return {
		x: area.x + Math.max(0, (width - cols * size.width) >> 1),
		y: area.y + Math.max(0, (height - linesOf(rows, size)) >> 1),
		floor,
		row: clamp(camera(row, rows, before?.row), 0, maze.rows - rows),
		col: clamp(camera(col, cols, before?.col), 0, maze.cols - cols),
		rows,
		cols,
	};
}

/** The middle of a room, if it is in view. */
export function pointOf(maze: Size, {size, panes}: Layout, room: number): Point | undefined {
	const {row, col, floor} = placeOf(maze, room);
	const pane = panes.find(each => each.floor === floor);
	const isInView =
		pane && row >= pane.row && row < pane.row + pane.rows && col >= pane.col && col < pane.col + pane.cols;
	return isInView ? middleOf(pane, size, row - pane.row, col - pane.col) : undefined;
}

/** The room drawn at a cell, if any is. */
export function roomUnder(maze: Size, {size, panes}: Layout, {x, y}: Point): number | undefined {
	for (const pane of panes) {
		const col = Math.floor((x - pane.x) / size.width);
		const row = Math.floor((y - pane.y) / size.height);
		if (row >= 0 && row < pane.rows && col >= 0 && col < pane.cols)
			return roomAt(maze, {row: pane.row + row, col: pane.col + col, floor: pane.floor});
	}
	return undefined;
}
