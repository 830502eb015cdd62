import type {Maze} from '../maze/maze.js';
import type {Tile} from './tiles.js';

/** A maze as a screen wants it shown. */
export type Scene = {
	readonly maze: Maze;
	readonly tileAt: (room: number) => Tile;
	/** The room to keep in view. */
	readonly focus: number;
	/** For the overview, where single rooms are lost: a way to draw, and rooms that must still be seen. */
	readonly way?: Int32Array;
	readonly beacons?: readonly number[];
};
