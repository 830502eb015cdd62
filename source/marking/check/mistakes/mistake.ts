import type {Rules} from '../../../maze/maze-rules.js';
import type {Maze} from '../../../maze/maze.js';
import type {Action} from '../../../maze/moves.js';
import type {RoomType} from '../../../maze/rules/rule.js';

/** A move that a program might try. It stands in `room` and steps off `steppedOff`, which differ after a jump between pads. */
export type Step = {readonly room: number; readonly steppedOff: number; readonly action: Action; readonly to: number};

/** True allows a move and false forbids it, whatever the rules say. Undefined leaves it to the rules. */
type Ruling = boolean | undefined;

/**
 * A mistake that programs are known to make, described by how such a program differs from a right one. From that,
 * `mistaken-output.ts` works out what the program would print for any maze.
 */
export type Mistake = {
	readonly name: string;
	/** What a student is told once all of the program's answers bear the mistake out. */
	readonly statement: string;
	/** What is said of a single answer. It completes "Your answer would be right if…". */
	readonly condition: string;
	/** A maze without such a room cannot show the mistake. */
	readonly needs?: RoomType;
	/** The simpler mistakes that this one is made of, if any. */
	readonly parts?: readonly Mistake[];

	/** The maze as the program understands it. */
	readonly maze?: (maze: Maze) => Maze;
	/** The moves that it tries from a room, given the true ones. */
	readonly steps?: (steps: Step[], rules: Rules) => Step[];
	/** Whether it makes a move. `refusal` names the rules' reason against the move, if they have one. */
	readonly allows?: (step: Step, refusal: string | undefined, maze: Maze) => Ruling;
	/** What it counts for a move, if not 1. */
	readonly counts?: (step: Step, roomsSlidOver: number) => number;
	/** How it searches. 'by rooms' never enters a room twice, and 'by steps' takes no notice of costs. */
	readonly search?: 'dfs' | 'stack' | 'by rooms' | 'by steps';

	/** Added to the steps that it reports. */
	readonly miscount?: number;
	/** Whether it marks a room, given whether it should. */
	readonly marks?: (cell: number, should: boolean, isSolved: boolean) => boolean;
	/** Whether it marks every room that its search saw, and not only the way. */
	readonly marksAllSeen?: boolean;
	/** The character code that it marks a room with, if not X. */
	readonly markSymbol?: number;
};

/** False for a mistake that lies only in what is printed. */
export function changesSearch({maze, steps, allows, counts, search}: Mistake): boolean {
	return [maze, steps, allows, counts, search].some(change => change !== undefined);
}

// Where the condition is false, these two leave the move to the rules.
export const allowIf = (condition: boolean): Ruling => (condition ? true : undefined);
export const forbidIf = (condition: boolean): Ruling => (condition ? false : undefined);

export function withCellsChanged(maze: Maze, change: (cell: number) => number): Maze {
	return {...maze, cells: maze.cells.map(change)};
}
