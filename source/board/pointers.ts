import {placeOf} from '../maze/maze.js';
import {clamp} from '../support/numbers.js';
import type {Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';
import {linesOf, middleOf} from './tiles/draw-rooms.js';
import {fixtureOf} from './tiles/pieces.js';
import {RoomText} from './tiles/room-text.js';
import {pointOf, roomUnder, type Layout} from './viewport.js';

export type Arc = {readonly from: number; readonly to: number};

const BULGE = 0.5;
const compass = ['↖↑↗', '← →', '↙↓↘'];

/** Dots between two linked pads or elevators. */
export function drawArcs(
	surface: Surface,
	{maze, tileAt}: Scene,
	arcs: readonly Arc[],
	layout: Layout,
	theme: Theme,
): void {
	const text = new RoomText(surface, layout.size, theme);
	for (const arc of arcs) {
		const [from, to] = [arc.from, arc.to].map(room => pointOf(maze, layout, room));
		if (!from || !to) continue;
		const [across, down] = [to.x - from.x, to.y - from.y];
		const dots = Math.max(Math.abs(across) >> 1, Math.abs(down));
		for (let dot = 1; dot < dots; dot++) {
			const share = dot / dots;
			// An arc, so that two jumps along one line can be told apart. A cell is twice as high as it is wide.
			const bulge = BULGE * share * (1 - share);
			const x = Math.round(from.x + across * share + 2 * down * bulge);
			const y = Math.round(from.y + down * share - (across / 2) * bulge);
			const room = roomUnder(maze, layout, {x, y});
			const under = room === undefined ? undefined : tileAt(room);
			// Without backgrounds, a dot would be a hole in a wall.
			const isFree = (theme.isFlat ? ' ─│┼' : ' ─│┼█').includes(surface.glyphs[surface.indexOf(x, y)]!);
			if (isFree && !under?.fixture && !under?.figure && !under?.way)
				text.text(x, y, '•', fixtureOf(maze.cells[arc.from]!)!.hue);
		}
	}
}

/** With no goal in view, a tag on the edge of the view points to the nearest. */
export function drawGoalPointer(
	surface: Surface,
	{maze, goals = [], focus}: Scene,
	layout: Layout,
	theme: Theme,
): void {
	if (goals.length === 0 || goals.some(goal => pointOf(maze, layout, goal))) return;
	const pane = layout.panes[0]!;
	const here = placeOf(maze, focus);
	const distances = goals.map(goal => {
		const {row, col, floor} = placeOf(maze, goal);
		return Math.abs(row - here.row) + Math.abs(col - here.col) + Math.abs(floor - here.floor) * (maze.rows + maze.cols);
	});
	const goal = placeOf(maze, goals[distances.indexOf(Math.min(...distances))]!);
	const [row, col] = [clamp(goal.row - pane.row, 0, pane.rows - 1), clamp(goal.col - pane.col, 0, pane.cols - 1)];
	const arrow = compass[Math.sign(goal.row - pane.row - row) + 1]![Math.sign(goal.col - pane.col - col) + 1]!;
	const isThisFloor = goal.floor === pane.floor;
	const tag = isThisFloor ? ` goal ${arrow} ` : ` goal: floor ${goal.floor} `;
	const right = pane.x + pane.cols * layout.size.width;
	const x = clamp(isThisFloor ? middleOf(pane, layout.size, row, col).x - 4 : right, pane.x, right - tag.length);
	// Where there is a margin above or below, the tag goes there and hides no room.
	const [above, below] = [
		Math.max(0, pane.y - 1),
		Math.min(surface.height - 1, pane.y + linesOf(pane.rows, layout.size)),
	];
	const y =
		!isThisFloor || goal.row < pane.row
			? above
			: pane.rows < maze.rows && goal.row < pane.row + pane.rows
				? middleOf(pane, layout.size, row, col).y
				: below;
	const {green, floor} = theme.colours;
	const style = theme.isFlat
		? {colour: green, inverse: true}
		: {colour: theme.legible(floor, green), background: green};
	surface.write(Math.max(0, x), y, tag, {...style, bold: true});
}
