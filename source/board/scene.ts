import type {Rules} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import type {Walked} from '../solve/route-index.js';
import type {Tile} from './tile.js';

/** A maze as a screen wants it shown. */
export type Scene = {
	readonly maze: Maze;
	readonly tileAt: (room: number) => Tile;
	/** The room to keep in view. */
	readonly focus: number;
	/** Number the rows and columns, if there is space, for a screen that names rooms. */
	readonly hasRulers?: boolean;
	/** Of a room, in cells, so that what is written in it stays apart from its neighbours. */
	readonly leastWidth?: number;
	readonly walked?: Walked;
	/** Where the player has been. It is shown, with a map in a corner, when the maze is larger than the screen. */
	readonly footprints?: ReadonlySet<number>;
	/** If none of these is in view, the nearest gets a pointer. */
	readonly goals?: readonly number[];
	/** Other rooms that must still be seen in the overview. */
	readonly beacons?: readonly number[];
};

/** More than these would only hide the maze in an overview. */
export const someGoals = (rules: Rules): number[] => [...rules.goals.subarray(0, 50)];
