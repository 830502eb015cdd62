import type {Tape} from '../../generate/labyrinth/carving-tape.js';
import type {Generated} from '../../generate/labyrinth/labyrinth.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {hooks} from '../../maze/rooms.js';
import type {Playback} from '../../support/playback-state.js';
import type {Scene} from '../scene.js';
import {tilesOf} from '../tiles/maze-tiles.js';
import {floorTile, marked, roomTile, type Tile} from '../tiles/tiles.js';

export function carvingScene({maze, carving}: Generated, tape: Tape, {step, isAtEnd}: Playback): Scene {
	if (isAtEnd) return {maze, tileAt: tilesOf(rulesOf(maze), rulesOf(maze).origin), focus: maze.start};
	const cells = tape.at(step);
	const atFirst = rulesOf(maze).now(0, 0);
	const head = carving!.rooms[step - 1];
	const tileAt = (room: number): Tile =>
		room === head
			? marked(floorTile, 'current')
			: roomTile(cells[room]!, hooks.shuts[cells[room]!]?.(cells[room]!, atFirst) !== undefined);
	return {maze, tileAt, focus: head ?? maze.start};
}
