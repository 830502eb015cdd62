import {placeOf} from '../maze/maze.js';
import type {Hue} from './paint/palettes.js';
import {Pixels} from './paint/pixels.js';
import {Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';
import {pointOf, type Layout} from './viewport.js';

/** The most of the view's width and height that the map takes. */
const SHARE = 4;

/** A small map of the whole floor: the part in view, where the player has walked, the goals and the player. */
export function drawCornerMap(surface: Surface, scene: Scene, layout: Layout, theme: Theme): void {
	const {maze, focus, footprints = [], goals = []} = scene;
	const {colours} = theme;
	const pane = layout.panes[0]!;
	const [mostWidth, mostLines] = [Math.min(30, surface.width / SHARE), Math.min(8, surface.height / SHARE)];
	const span = Math.max(maze.cols / mostWidth, maze.rows / (2 * mostLines));
	// A view this small has no corner to spare.
	if (mostLines < 3 || pane.cols * layout.size.width < 2 * mostWidth || pane.rows < 2 * mostLines) return;
	const [width, lines] = [Math.ceil(maze.cols / span), Math.ceil(maze.rows / span / 2)];
	const map = new Surface(width + 2, lines + 2, colours.paper);
	const pixels = new Pixels(width, lines);
	const hasPixels = !theme.isFlat && !theme.ascii;
	const plot = (room: number, hue: Hue, glyph: string): void => {
		const {row, col, floor} = placeOf(maze, room);
		const [x, y] = [Math.floor(col / span), Math.floor(row / span)];
		if (floor !== pane.floor) return;
		if (hasPixels) pixels.fill(x, y, 1, 1, colours[hue]);
		else map.put(1 + x, 1 + (y >> 1), glyph, colours[hue]);
	};

	const [left, top] = [Math.floor(pane.col / span), Math.floor(pane.row / span)];
	pixels.fill(
		left,
		top,
		Math.ceil((pane.col + pane.cols) / span) - left,
		Math.ceil((pane.row + pane.rows) / span) - top,
		colours.fog,
	);
	for (const room of footprints) plot(room, 'visited', '·');
	for (const room of goals) plot(room, 'green', 'G');
	plot(focus, 'player', '+');
	if (hasPixels) pixels.drawOn(map, {x: 1, y: 1}, theme);
	map.frame({x: 0, y: 0, width: map.width, height: map.height}, colours.muted);

	// At the top right, unless the player is near there.
	const here = pointOf(maze, layout, focus);
	const right = pane.x + pane.cols * layout.size.width - map.width;
	const isInTheWay = here !== undefined && here.x >= right - 8 && here.y < pane.y + map.height + 3;
	surface.place(map, {x: isInTheWay ? pane.x : right, y: pane.y});
}
