import {placeOf, type Maze, type Place} from '../maze/maze.js';
import {clamp} from '../support/numbers.js';
import type {Point, Style, Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';
import {linesOf, middleOf} from './room-size.js';
import {pointOf, type Layout} from './viewport.js';

/** By whether the goal is above, level or below, and then whether it is to the left, in line or to the right. */
const compass = ['↖↑↗', '← →', '↙↓↘'];

/** With no goal in view, a tag on the edge of the view points to the nearest. */
export function drawGoalPointer(surface: Surface, scene: Scene, layout: Layout, theme: Theme): void {
	const {maze, goals = [], focus} = scene;
	if (goals.length === 0 || goals.some(goal => pointOf(maze, layout, goal))) return;
	const pane = layout.panes[0]!;
	const goal = nearestTo(maze, focus, goals);
	const right = pane.x + pane.cols * layout.size.width;
	const lineAbove = Math.max(0, pane.y - 1);

	function drawTag(text: string, {x, y}: Point): void {
		const left = clamp(x - Math.floor(text.length / 2), pane.x, right - text.length);
		surface.write(Math.max(0, left), y, text, tagStyle(theme));
	}

	if (goal.floor !== pane.floor) {
		drawTag(` goal: floor ${goal.floor} `, {x: right, y: lineAbove});
		return;
	}

	// The room in view that is nearest to the goal.
	const row = clamp(goal.row, pane.row, pane.row + pane.rows - 1);
	const col = clamp(goal.col, pane.col, pane.col + pane.cols - 1);
	const arrow = compass[Math.sign(goal.row - row) + 1]![Math.sign(goal.col - col) + 1]!;
	const middle = middleOf(pane, layout.size, row - pane.row, col - pane.col);

	// Where there is a margin above or below, the tag goes there and hides no room.
	let y = Math.min(surface.height - 1, pane.y + linesOf(pane.rows, layout.size));
	if (goal.row < row) y = lineAbove;
	else if (goal.row === row && pane.rows < maze.rows) y = middle.y;
	drawTag(` goal ${arrow} `, {x: middle.x, y});
}

/** As the crow flies. A goal on another floor counts as farther than any on this one. */
function nearestTo(maze: Maze, room: number, goals: readonly number[]): Place {
	const here = placeOf(maze, room);
	function distanceTo({row, col, floor}: Place): number {
		return Math.abs(row - here.row) + Math.abs(col - here.col) + Math.abs(floor - here.floor) * (maze.rows + maze.cols);
	}
	const places = goals.map(goal => placeOf(maze, goal));
	return places.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0]!;
}

function tagStyle(theme: Theme): Style {
	const {green, floor} = theme.colours;
	if (theme.isFlat) return {colour: green, inverse: true, bold: true};
	return {colour: theme.legible(floor, green), background: green, bold: true};
}
