import {roomAt} from '../maze/maze.js';
import {drawArcs, type Arc} from './arcs.js';
import {drawCornerMap} from './corner-map.js';
import {drawGoalPointer} from './goal-pointer.js';
import {drawMargins, drawRulers} from './margins.js';
import {drawOverview} from './overview.js';
import type {Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';
import {drawRooms} from './tiles/draw-rooms.js';
import {floorTile, marked, type Tile} from './tiles/tiles.js';
import {fitsIn, layOut, type Layout} from './viewport.js';

/** More arcs than this would hide the board. */
const MOST_ARCS = 40;

const footprintTile = marked(floorTile, 'footprint');

/** Draws the rooms that are in view, and all that stands round and over them. */
export function drawBoard(surface: Surface, scene: Scene, layout: Layout, theme: Theme): void {
	if (layout.hasRulers) drawRulers(surface, scene.maze, layout, theme);
	const arcs: Arc[] = [];
	const footprints = layout.isScrolled ? scene.footprints : undefined;
	for (const pane of layout.panes) {
		const tiles: Tile[] = [];
		for (let row = 0; row < pane.rows; row++) {
			const first = roomAt(scene.maze, {...pane, row: pane.row + row});
			for (let room = first; room < first + pane.cols; room++) {
				const tile = scene.tileAt(room);
				tiles.push(tile === floorTile && footprints?.has(room) ? footprintTile : tile);
				if (tile.arcs) arcs.push(...tile.arcs.map(to => ({from: room, to})));
			}
		}
		drawRooms(surface, pane, tiles, pane.cols, layout.size, theme);
		drawMargins(surface, scene, layout, pane, theme);
	}
	drawArcs(surface, scene, arcs.slice(0, MOST_ARCS), layout, theme);
	if (footprints) drawCornerMap(surface, scene, layout, theme);
	drawGoalPointer(surface, scene, layout, theme);
}

/** Draws a whole floor: room by room if it fits, and else as an overview. Gives the line of its top edge. */
export function drawWhole(surface: Surface, scene: Scene, theme: Theme): number {
	if (!fitsIn(scene.maze, surface)) return drawOverview(surface, scene, theme);
	const layout = layOut(scene, surface, theme);
	drawBoard(surface, scene, layout, theme);
	return layout.panes[0]!.y;
}
