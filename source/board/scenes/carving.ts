import type {Tape} from '../../generate/labyrinth/carving-tape.js';
import type {Generated} from '../../generate/labyrinth/labyrinth.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {hooks} from '../../maze/rooms.js';
import type {Playback} from '../../support/playback.js';
import type {Scene} from '../scene.js';
import {tilesOf} from '../maze-tiles.js';
import {floorTile, marked, roomTile, type Tile} from '../tile.js';

/** A generated maze at one step of its carving, with the room that was carved last marked. */
export function carvingScene({maze, carving}: Generated, tape: Tape, {step, isAtEnd}: Playback): Scene {
	const rules = rulesOf(maze);
	if (isAtEnd) return {maze, tileAt: tilesOf(rules, rules.origin), focus: maze.start};
	const cells = tape.at(step);
	const atStart = rules.now(0, 0);
	const lastCarved = carving!.rooms[step - 1];

	function tileAt(room: number): Tile {
		if (room === lastCarved) return marked(floorTile, 'current');
		const cell = cells[room]!;
		const isShut = hooks.shuts[cell]?.(cell, atStart) !== undefined;
		return roomTile(cell, isShut);
	}

	return {maze, tileAt, focus: lastCarved ?? maze.start};
}
