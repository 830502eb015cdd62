import type {Tape} from '../../generate/labyrinth/carving-tape.js';
import type {Generated} from '../../generate/labyrinth/labyrinth.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {isShut} from '../../maze/rooms.js';
import type {Playback} from '../../support/playback.js';
import type {Scene} from '../scene.js';
import {floorTile, marked, roomTile, tilesOf, type Tile} from '../tiles/tiles.js';

export function carvingScene({maze, carving}: Generated, tape: Tape, {step, isAtEnd}: Playback): Scene {
	if (isAtEnd) return {maze, tileAt: tilesOf(rulesOf(maze), rulesOf(maze).origin), focus: maze.start};
	const cells = tape.at(step);
	const head = carving!.rooms[step - 1];
	const tileAt = (room: number): Tile =>
		room === head ? marked(floorTile, 'current') : roomTile(cells[room]!, isShut(cells[room]!, 0, 0));
	return {maze, tileAt, focus: head ?? maze.start};
}
