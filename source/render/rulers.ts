import type {Maze} from '../maze/maze.js';
import type {Rect, Surface} from './surface.js';
import {tones} from './theme.js';
import {fitsIn, fitsWhole, type Layout} from './viewport.js';

/** The line just above a board is kept for floor labels and wrap marks, where there may be any. */
const liftOf = ({wrap, floors}: Maze): number => (wrap || floors > 1 ? 2 : 1);

/** What is left for the board beside its rulers. Undefined if they would cost it a part of the maze. */
export function withinRulers(maze: Maze, area: Rect): Rect | undefined {
	const [left, top] = [String(maze.rows - 1).length + 1, liftOf(maze)];
	const inner = {x: area.x + left, y: area.y + top, width: area.width - left, height: area.height - top};
	const isFree = inner.height > 4 && [fitsIn, fitsWhole].every(fits => fits(maze, inner) === fits(maze, area));
	return isFree ? inner : undefined;
}

export function drawRulers(surface: Surface, maze: Maze, {scale, panes}: Layout): void {
	const style = {colour: tones.muted};
	for (const [index, {x, y, row, col, rows, cols}] of panes.entries()) {
		const longest = String(col + cols - 1).length;
		const every = [1, 2, 5, 10].find(count => 2 * scale * count > longest)!;
		for (let along = 0; along < cols; along++) {
			const label = String(col + along);
			const left = 2 * scale * along + Math.max(0, scale - label.length);
			if ((col + along) % every === 0 && left + label.length <= 2 * scale * cols)
				surface.write(x + left, y - liftOf(maze), label, style);
		}
		for (let down = 0; index === 0 && down < rows; down++) {
			const label = String(row + down);
			surface.write(x - 1 - label.length, y + scale * down + (scale >> 1), label, style);
		}
	}
}
