import {dotsOfWay, drawDots} from './map-way.js';
import {Miniature, spanFor} from './overview.js';
import {Surface, type Extent, type Point} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import {Occupancy} from './placement.js';
import {linesOf} from './room-size.js';
import type {Scene} from './scene.js';
import type {Tile} from './tile.js';
import {pointOf, type Layout, type Pane} from './viewport.js';

/** The most that the map takes: in cells, and as a share of the board's width and height. */
const LARGEST: Extent = {width: 30, height: 8};
const LARGEST_SHARE = 1 / 4;
const FEWEST_LINES = 3;
/** The map moves off when the player comes this near to it. */
const CLEARANCE: Extent = {width: 8, height: 3};
const INSIDE_FRAME: Point = {x: 1, y: 1};

/** A small map of the whole floor, with its walls, the way and where the player has walked. Its frame marks the part in view. */
export function drawCornerMap(surface: Surface, scene: Scene, layout: Layout, theme: Theme): void {
	const pane = layout.panes[0]!;
	const board = {width: pane.cols * layout.size.width, height: linesOf(pane.rows, layout.size)};
	const width = Math.min(LARGEST.width, Math.floor(surface.width * LARGEST_SHARE));
	const height = Math.min(LARGEST.height, Math.floor(surface.height * LARGEST_SHARE));
	const hasCornerToSpare = height >= FEWEST_LINES && board.width >= 2 * width && board.height >= 2 * height;
	if (!hasCornerToSpare) return;

	const map = mapOf(scene, pane, {width, height}, theme);
	const right = pane.x + board.width - map.width;
	const bottom = pane.y + board.height - map.height;
	const corners = [
		{x: right, y: pane.y},
		{x: pane.x, y: pane.y},
		{x: right, y: bottom},
		{x: pane.x, y: bottom},
	];
	const corner = clearCorner(corners, map, scene, layout, surface);
	if (corner) surface.place(map, corner);
}

function mapOf(scene: Scene, pane: Pane, space: Extent, theme: Theme): Surface {
	const dotted = theme.ascii || spanFor(scene.maze, space) === 1 ? undefined : scene.walked;
	const miniature = new Miniature(dotted ? withoutWay(scene) : scene, space);
	const map = new Surface(miniature.width + 2, miniature.lines + 2, theme.colours.paper);
	miniature.drawOn(map, INSIDE_FRAME, theme);
	if (dotted) drawDots(map, INSIDE_FRAME, dotsOfWay(scene, dotted, miniature.span / 2), theme);
	map.frame({x: 0, y: 0, width: map.width, height: map.height}, theme.colours.muted);
	markView(map, pane, miniature.span, theme);
	return map;
}

function withoutWay(scene: Scene): Scene {
	function tileAt(room: number): Tile {
		const tile = scene.tileAt(room);
		return tile.way ? {...tile, way: undefined} : tile;
	}
	return {...scene, walked: undefined, tileAt};
}

/** Thickens the frame above and beside the part that is in view. */
function markView(map: Surface, pane: Pane, span: number, {colours}: Theme): void {
	const lastColumn = Math.floor((pane.col + pane.cols - 1) / span);
	for (let x = Math.floor(pane.col / span); x <= lastColumn; x++) map.put(1 + x, 0, '━', colours.accent);
	const lastLine = Math.floor((pane.row + pane.rows - 1) / span / 2);
	for (let y = Math.floor(pane.row / span / 2); y <= lastLine; y++) map.put(0, 1 + y, '┃', colours.accent);
}

/** The first corner that is away from the player and hides none of the way. If there is none, the map is left out. */
function clearCorner(corners: Point[], map: Extent, scene: Scene, layout: Layout, space: Extent): Point | undefined {
	const player = pointOf(scene.maze, layout, scene.focus);
	const occupancy = scene.walked && new Occupancy(scene, layout, space);

	function isNearPlayer({x, y}: Point): boolean {
		if (player === undefined) return false;
		const isNearAcross = player.x >= x - CLEARANCE.width && player.x < x + map.width + CLEARANCE.width;
		return isNearAcross && player.y >= y - CLEARANCE.height && player.y < y + map.height + CLEARANCE.height;
	}

	return corners.find(corner => !isNearPlayer(corner) && (occupancy?.weightIn(corner, map) ?? 0) === 0);
}
