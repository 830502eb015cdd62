// The state of the screen where a person points at a picture's ends: a cursor, a zoom, and the ends chosen so far.
// A terminal cell shows two square dots, one above the other.
import {boundsOfGrid, pixelOfRoom, roomOfPixel} from '../formats/picture/floor-plan.js';
import type {UnendedPicture} from '../formats/picture/pointing-error.js';
import {distanceBetween, centreOf, heightOf, widthOf, type Bounds, type Pixel} from '../formats/picture/raster.js';
import {minBy} from '../formats/picture/statistics.js';
import {Cell} from '../maze/cells.js';
import {clamp} from '../support/numbers.js';
import type {Extent, Point} from './paint/surface.js';

export type PictureView = {
	readonly unended: UnendedPicture;
	/** The part of the picture that has the maze. */
	readonly bounds: Bounds;
	readonly cursor: Pixel;
	/** 1 shows the whole maze. */
	readonly zoom: number;
	/** The pixel that was at the top left when the view last changed. It scrolls from there only if it must. */
	readonly corner: Pixel;
	readonly start?: Pixel;
	readonly goal?: Pixel;
};

/** `size` is that of the box on the screen, in cells. */
export type PictureViewAction =
	| {readonly type: 'move'; readonly by: Point; readonly size: Extent}
	| {readonly type: 'pointAt'; readonly cell: Point; readonly size: Extent}
	| {readonly type: 'zoomIn' | 'zoomOut'; readonly size: Extent}
	| {readonly type: 'choose' | 'forgetStart'};

/** What a box shows: the pixel at its top left, and how many of the picture's pixels go to a dot. */
export type Viewport = {readonly corner: Pixel; readonly scale: number};

export const DOTS_IN_A_CELL = 2;
/** So many dots to a corridor show all that there is. */
const FINEST_DOTS = 8;
/** The view scrolls to keep the cursor this share of its size from each edge. */
const SCROLL_MARGIN = 0.2;

/** The whole maze, with the cursor in its middle. */
export function openPictureView(unended: UnendedPicture): PictureView {
	const {picture, overlay} = unended;
	const rooms = boundsOfGrid(overlay);
	const bounds = {
		left: Math.max(0, rooms.left),
		top: Math.max(0, rooms.top),
		right: Math.min(picture.width, rooms.right),
		bottom: Math.min(picture.height, rooms.bottom),
	};
	const start = unended.start === undefined ? undefined : pixelOfRoom(overlay, unended.start);
	const goal = unended.goal === undefined ? undefined : pixelOfRoom(overlay, unended.goal);
	return {unended, bounds, cursor: centreOf(bounds), zoom: 1, corner: {x: 0, y: 0}, start, goal};
}

export function pictureViewReducer(view: PictureView, action: PictureViewAction): PictureView {
	switch (action.type) {
		case 'move': {
			const {corner, scale} = viewportOf(view, action.size);
			const x = view.cursor.x + action.by.x * scale;
			const y = view.cursor.y + action.by.y * DOTS_IN_A_CELL * scale;
			return {...view, corner, cursor: keptWithin(view.bounds, x, y)};
		}
		case 'pointAt': {
			const {corner, scale} = viewportOf(view, action.size);
			const x = corner.x + (action.cell.x + 0.5) * scale;
			const y = corner.y + (action.cell.y + 0.5) * DOTS_IN_A_CELL * scale;
			return {...view, corner, cursor: keptWithin(view.bounds, x, y)};
		}
		case 'zoomIn': {
			const {corner, scale} = viewportOf(view, action.size);
			const showsAll = scale <= view.unended.overlay.corridor / FINEST_DOTS;
			return showsAll ? view : {...view, corner, zoom: view.zoom * 2};
		}
		case 'zoomOut':
			return {...view, corner: viewportOf(view, action.size).corner, zoom: Math.max(1, view.zoom / 2)};
		case 'choose':
			return withEndChosen(view);
		case 'forgetStart':
			return {...view, start: undefined};
	}
}

function keptWithin({left, top, right, bottom}: Bounds, x: number, y: number): Pixel {
	return {x: clamp(x, left, right - 1), y: clamp(y, top, bottom - 1)};
}

/** The start is chosen first. The two ends cannot be in one room. */
function withEndChosen(view: PictureView): PictureView {
	const target = targetOf(view);
	const otherEnd = view.start ?? view.goal;
	if (otherEnd && distanceBetween(otherEnd, target) === 0) return view;
	return view.start ? {...view, goal: target} : {...view, start: target};
}

/** The middle of the open room nearest to the cursor, so that a coarse view need not be pointed at exactly. */
export function targetOf({unended, cursor}: PictureView): Pixel {
	const here = Math.max(0, roomOfPixel(unended.overlay, cursor));
	const mostRooms = Math.max(unended.overlay.xs.length, unended.overlay.ys.length);
	for (let reach = 1; reach < 2 * mostRooms; reach *= 2) {
		const nearest = minBy(floorAround(unended, here, reach), pixel => distanceBetween(pixel, cursor));
		if (nearest) return nearest;
	}
	return cursor;
}

/** The middles of the open rooms that are within some rows and columns of a room. */
function floorAround({overlay, cells}: UnendedPicture, centre: number, reach: number): Pixel[] {
	const cols = overlay.xs.length - 1;
	const pixels: Pixel[] = [];
	for (let down = -reach; down <= reach; down++) {
		for (let across = -reach; across <= reach; across++) {
			const room = centre + down * cols + across;
			if (cells[room] === Cell.empty) pixels.push(pixelOfRoom(overlay, room));
		}
	}
	return pixels;
}

/** Fits the maze in, or where it is too large, scrolls no more than keeps the cursor well in sight. */
export function viewportOf({bounds, cursor, zoom, corner}: PictureView, size: Extent): Viewport {
	const dotsAcross = size.width;
	const dotsDown = DOTS_IN_A_CELL * size.height;
	const scale = Math.max(widthOf(bounds) / dotsAcross, heightOf(bounds) / dotsDown) / zoom;
	const x = firstShown(bounds.left, bounds.right, dotsAcross * scale, cursor.x, corner.x);
	const y = firstShown(bounds.top, bounds.bottom, dotsDown * scale, cursor.y, corner.y);
	return {corner: {x, y}, scale};
}

/** Along one axis, where the maze runs `from` one pixel `to` another and `shown` pixels fit in the box. */
function firstShown(from: number, to: number, shown: number, cursor: number, firstBefore: number): number {
	if (shown >= to - from) return (from + to - shown) / 2;
	const keepingCursor = clamp(firstBefore, cursor - (1 - SCROLL_MARGIN) * shown, cursor - SCROLL_MARGIN * shown);
	return clamp(keepingCursor, from, to - shown);
}
