import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {MARK} from '../../solve/marking.js';
import type {Mark} from '../../solve/marks.js';
import {markItem, type LegendItem} from '../legend.js';
import type {Scene} from '../scene.js';
import {tilesOf} from '../maze-tiles.js';
import {floorTile, marked, wallTile, type Tile} from '../tile.js';

export const answerLegend: readonly LegendItem[] = [
	markItem('path', 'marked'),
	markItem('detour', 'the first bad room'),
];

/** The marked grid of a report. The view is kept on the bad room, which is marked in the grid that `isAtFault`. */
export function answerScene(maze: Maze, grid: Uint8Array, bad: number | undefined, isAtFault: boolean): Scene {
	const rules = rulesOf(maze);
	const markAt = (room: number): Mark | undefined => (grid[room] === MARK ? 'path' : undefined);
	const tileBelow = tilesOf(rules, rules.origin, {markAt});
	const tileAt = (room: number): Tile => {
		const tile = tileBelow(room);
		if (!isAtFault || room !== bad) return tile;
		return marked(tile === wallTile ? floorTile : tile, 'detour');
	};
	return {maze, tileAt, focus: bad ?? maze.start, hasRulers: true, beacons: [bad ?? maze.start]};
}
