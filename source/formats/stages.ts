// What the stages of reading hand to one another.
import type {Maze, Place, Size} from '../maze/maze.js';
import type {FilePlace} from '../support/errors.js';
import type {FormatName} from './format-names.js';
import type {Overlay} from './picture/floor-plan.js';
import type {Pixel} from './picture/raster.js';
import type {Symbols} from './symbols.js';
import type {Line} from './text/lines/line.js';

/** What the user says about a file, by flags or through the library. */
export type ReadOptions = {
	/** Names the format instead of recognising it. */
	readonly format?: string;
	readonly wrap?: boolean;
	readonly wait?: boolean;
	readonly start?: Place;
	readonly goals?: readonly Place[];
	/** The ends of a picture, in its own pixels. */
	readonly startPixel?: Pixel;
	readonly goalPixel?: Pixel;
	readonly symbols?: Symbols;
	/** Fixes a start that is picked at random. */
	readonly seed?: number;
	/** Pick far-apart rooms where a file that is not native has no start or goal, rather than refuse it. */
	readonly pickEnds?: boolean;
	/** Accept a native maze with no start or goal, as the editor must. Its `start` is then -1. */
	readonly unfinished?: boolean;
};

/** The "ends" of a maze are its start and its goals. */
export type End = 'start' | 'goal';

/** Whether the user has said where an end is. */
export function isEndGiven({start, goals = []}: ReadOptions, end: End): boolean {
	return end === 'start' ? start !== undefined : goals.length > 0;
}

/** Two numbers on a line, of which it is not yet known which is the row. */
export type Pair = {
	readonly first: number;
	readonly second: number;
	readonly line: Line;
	/** Where the line goes on to more numbers, which is a fault unless a flag replaces it. */
	readonly surplus?: FilePlace;
};

/** A line of the file that says where an end is. */
export type EndLine = Pair & {readonly end: End};

/** What a format's parser is given. It takes those of the lines that are its grid, and leaves the rest. */
export type Body = {
	readonly lines: readonly Line[];
	readonly options: ReadOptions;
	/** Whether the user named the format, which settles what could be read two ways. */
	readonly isNamed: boolean;
	/** Whether quotes show that every space is a room. */
	readonly hasExactSpaces?: boolean;
	/** The size that stood above a grid that is not native. */
	readonly size?: Pair;
	/** The file's own bytes, if the rooms may be written over them. */
	readonly scratch?: Uint8Array;
};

/** A grid of rooms, before settings and flags are applied and its ends are insisted on. */
export type Grid = Size & {
	readonly format: FormatName;
	readonly cells: Uint8Array;
	/** The room of the first start, or -1. */
	readonly start: number;
	readonly hasGoal: boolean;
	/** Where the file has a second start, which is a fault unless a flag names another. */
	readonly secondStart?: FilePlace;
	/** Where a fault of the whole grid is pointed at. */
	readonly top?: FilePlace;
	/** The lines of the body that come after it. */
	readonly rest: readonly Line[];
	readonly notes: readonly string[];
	/** What was assumed about an end, which is worth saying only if no flag replaces it. */
	readonly startNote?: string;
	readonly goalNote?: string;
	/** Whether its walls were lines between cells, so that a move between cells is two steps. */
	readonly hasCells?: boolean;
	/** The walls that a status grid gave as its perimeter. */
	readonly perimeter?: Int32Array;
	/** Whether its header counts floors, as no other kind of file does. Nothing is then guessed about it. */
	readonly isSurelyNative?: boolean;
	/** Whether two characters were guessed to be one room, so that flags must say which they count. */
	readonly isWidthGuessed?: boolean;
	/** Whether it had text that a written file would not. */
	readonly hasExtraText?: boolean;
};

/** A maze that has been read, with what is known of its file. */
export type Reading = {
	readonly maze: Maze;
	readonly format: FormatName;
	/** What was guessed or assumed, a line each. A clean native file has none. */
	readonly notes: readonly string[];
	/** Whether it wraps only because a native file does unless told otherwise. */
	readonly isWrapAssumed: boolean;
	/** Steps to a move between cells, where the file drew its walls as lines. */
	readonly stepsPerCell?: number;
	/** The walls that a status grid gave as its perimeter. */
	readonly perimeter?: Int32Array;
	/** Where a picture has its rooms. */
	readonly overlay?: Overlay;
	/** Whether the file has text that writing the maze would lose: comments, a heading or a fence. */
	readonly hasExtraText: boolean;
};
