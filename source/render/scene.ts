import type {Maze} from '../maze/maze.js';
import type {Rules} from '../maze/rules.js';
import type {Tile} from './tiles.js';

/** A maze as a screen wants it shown. */
export type Scene = {
	readonly maze: Maze;
	readonly tileAt: (room: number) => Tile;
	/** The room to keep in view. */
	readonly focus: number;
	/** Number the rows and columns, if there is space, for a screen that names rooms. */
	readonly hasRulers?: boolean;
	/** For the overview, where single rooms are lost: a way to draw, and rooms that must still be seen. */
	readonly way?: Int32Array;
	readonly beacons?: readonly number[];
};

/** The goals to pick out in an overview: more than these would only hide the maze. */
export const goalBeacons = (rules: Rules): number[] => [...rules.goals.subarray(0, 50)];
