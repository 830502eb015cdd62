import {placeOf, type Place, type Size} from '../maze/maze.js';
import {clamp} from '../support/numbers.js';
import type {Rect} from './surface.js';

const LARGEST_SCALE = 4;
const FLOOR_GAP = 2;

/** The part of one floor that is shown, and where on the screen its first room is. */
export type Pane = {x: number; y: number; floor: number; row: number; col: number; rows: number; cols: number};

/** A room is `2 * scale` cells wide and `scale` high, which makes it square. */
export type Layout = {readonly scale: number; readonly panes: readonly Pane[]};

/** An even scale has no middle line for a glyph, so its rooms are drawn half a line down, which takes one more. */
export const heightOf = (rows: number, scale: number): number => rows * scale + (scale % 2 === 0 ? 1 : 0);

/** Decides which rooms are in view along one axis. */
export type Camera = {
	firstInView(axis: 'row' | 'col', focus: number, inView: number, length: number): number;
};

/** Moves only when the focus nears an edge of the view, and centres it after a jump. */
export class FollowingCamera implements Camera {
	private readonly first: {row?: number; col?: number} = {};

	firstInView(axis: 'row' | 'col', focus: number, inView: number, length: number): number {
		const margin = Math.floor(inView / 4);
		const before = this.first[axis];
		const isNear = before !== undefined && focus >= before && focus < before + inView;
		const first = isNear ? clamp(before, focus + margin + 1 - inView, focus - margin) : focus - (inView >> 1);
		return (this.first[axis] = clamp(first, 0, length - inView));
	}
}

/** Moves by half a view and remembers nothing, so that a step looks the same however it was come to. */
export const pagingCamera: Camera = {
	firstInView(_axis, focus, inView, length) {
		const page = Math.max(1, inView >> 1);
		return clamp(Math.round((focus - (inView >> 1)) / page) * page, 0, length - inView);
	},
};

function widthOf(cols: number, floors: number, scale: number): number {
	return floors * (2 * scale * cols + FLOOR_GAP) - FLOOR_GAP;
}

function scaleToFit({rows, cols}: Size, floors: number, {width, height}: Rect): number {
	const labelRows = floors > 1 ? 1 : 0;
	let scale = LARGEST_SCALE;
	// Drawn larger only with a margin to spare, for the marks that show where edges wrap.
	while (scale > 1 && (widthOf(cols, floors, scale) + 2 > width || heightOf(rows, scale) + labelRows + 1 > height))
		scale--;
	return scale > 1 || (widthOf(cols, floors, 1) <= width && rows + labelRows <= height) ? scale : 0;
}

/** Whether a whole floor can be shown without scrolling. */
export const fitsIn = (size: Size, area: Rect): boolean => scaleToFit(size, 1, area) > 0;

/** Whether every floor can be shown at once. */
export const fitsWhole = (size: Size, area: Rect): boolean => scaleToFit(size, size.floors, area) > 0;

/** Floors side by side if they fit; else the focused floor alone, scrolled if need be. Always centred. */
export function layOut(size: Size, area: Rect, focusRoom: number, camera: Camera): Layout {
	const focus = placeOf(size, focusRoom);
	const floors = fitsWhole(size, area) ? size.floors : 1;
	const scale = scaleToFit(size, floors, area);
	if (scale === 0) return {scale: 1, panes: [scrolled(size, area, focus, camera)]};
	const {rows, cols} = size;
	const labelRows = floors > 1 ? 1 : 0;
	// Wider gaps where they fit, so that the wrap marks of two floors do not seem to join them.
	const gap = widthOf(cols, floors, scale) + 2 * floors <= area.width ? FLOOR_GAP + 2 : FLOOR_GAP;
	const x = area.x + ((area.width - floors * (2 * scale * cols + gap) + gap) >> 1);
	const y = area.y + Math.max(labelRows, (area.height - heightOf(rows, scale) + 1 + labelRows) >> 1);
	const panes = Array.from({length: floors}, (_, index) => {
		const floor = floors > 1 ? index : focus.floor;
		const top = Math.min(y, area.y + area.height - heightOf(rows, scale));
		return {x: x + index * (2 * scale * cols + gap), y: top, floor, row: 0, col: 0, rows, cols};
	});
	return {scale, panes};
}

/** Leaves a column and a line for the scroll bars that are needed. */
function scrolled(size: Size, area: Rect, focus: Place, camera: Camera): Pane {
	const cols = Math.min(size.cols, Math.max(1, (area.width - (size.rows >= area.height ? 1 : 0)) >> 1));
	const height = Math.max(1, area.height - (cols < size.cols ? 1 : 0));
	const rows = Math.min(size.rows, height);
	return {
		x: area.x + Math.max(0, (area.width - 1 - 2 * cols) >> 1),
		y: area.y + ((height - rows) >> 1),
		floor: focus.floor,
		row: camera.firstInView('row', focus.row, rows, size.rows),
		col: camera.firstInView('col', focus.col, cols, size.cols),
		rows,
		cols,
	};
}
