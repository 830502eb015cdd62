import {roomAt} from '../maze/maze.js';
import {modulo} from '../support/numbers.js';
import {drawArcs, type Arc} from './arcs.js';
import {drawCornerMap} from './corner-map.js';
import {drawGoalPointer} from './goal-pointer.js';
import {drawMargins, drawRulers} from './margins.js';
import {drawOverview} from './overview.js';
import {Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import {linesOf} from './room-size.js';
import type {Scene} from './scene.js';
import {styleFor} from './styles/choose.js';
import {RoomCanvas} from './styles/room-canvas.js';
import {floorTile, marked, wallTile} from './tile.js';
import {fitsIn, layOut, type Layout, type Pane} from './viewport.js';

/** More arcs than this would hide the board. */
const MOST_ARCS = 40;

/** A way's jumps are lettered in order. */
const LETTERS = 'abcdefghij';

const footprintTile = marked(floorTile, 'footprint');

/** Draws the rooms that are in view, and all that stands round and over them. */
export function drawBoard(surface: Surface, scene: Scene, layout: Layout, theme: Theme): void {
	const arcs = arcsOfWay(scene);
	for (const pane of layout.panes) arcs.push(...drawPane(surface, scene, layout, pane, theme));
	for (const pane of layout.panes) drawMargins(surface, scene, layout, pane, theme);
	if (layout.hasRulers) drawRulers(surface, scene.maze, layout, theme);
	drawArcs(surface, scene, arcs.slice(0, MOST_ARCS), layout, theme);
	if (layout.isScrolled && scene.footprints) drawCornerMap(surface, scene, layout, theme);
	drawGoalPointer(surface, scene, layout, theme);
}

function arcsOfWay({walked}: Scene): Arc[] {
	if (walked === undefined) return [];
	const leaps = walked.way.leapsBetween(walked.since ?? 0, walked.step, MOST_ARCS);
	return leaps.map(({from, to, earlier}) => ({from, to, letter: LETTERS[earlier % LETTERS.length]}));
}

/** Draws one floor's rooms, with a faded copy of the far side beyond each edge that wraps. Gives the arcs that they ask for. */
function drawPane(surface: Surface, scene: Scene, layout: Layout, pane: Pane, theme: Theme): Arc[] {
	const {size, farSide} = layout;
	const width = pane.cols * size.width + 2 * farSide.x;
	const height = linesOf(pane.rows, size) + 2 * farSide.y;
	const picture = new Surface(width, height, theme.colours.paper);
	const canvas = new RoomCanvas(picture, farSide, size, theme);
	const drawTile = styleFor(size, theme);
	const footprints = layout.isScrolled ? scene.footprints : undefined;
	const arcs: Arc[] = [];

	function drawRoom(row: number, col: number, isFaded: boolean): void {
		const place = {row: pane.row + modulo(row, pane.rows), col: pane.col + modulo(col, pane.cols), floor: pane.floor};
		const room = roomAt(scene.maze, place);
		const tile = scene.tileAt(room);
		canvas.moveTo(row, col, isFaded);
		if (tile === wallTile) canvas.fill(theme.colours.wall);
		else drawTile(canvas, tile === floorTile && footprints?.has(room) ? footprintTile : tile);
		if (tile.arcs && !isFaded) arcs.push(...tile.arcs.map(to => ({from: room, to})));
	}

	for (let row = 0; row < pane.rows; row++) {
		for (let col = 0; col < pane.cols; col++) drawRoom(row, col, false);
	}
	for (let row = 0; row < pane.rows && farSide.x > 0; row++) {
		drawRoom(row, -1, true);
		drawRoom(row, pane.cols, true);
	}
	for (let col = 0; col < pane.cols && farSide.y > 0; col++) {
		drawRoom(-1, col, true);
		drawRoom(pane.rows, col, true);
	}

	canvas.finish();
	surface.place(picture, {x: pane.x - farSide.x, y: pane.y - farSide.y});
	return arcs;
}

/** Draws a whole floor: room by room if it fits, and else as an overview. Gives the line of its top edge. */
export function drawWhole(surface: Surface, scene: Scene, theme: Theme): number {
	if (!fitsIn(scene.maze, surface)) return drawOverview(surface, scene, theme);
	const layout = layOut(scene, surface, {theme});
	drawBoard(surface, scene, layout, theme);
	return layout.panes[0]!.y - layout.farSide.y;
}
