import type {Size} from '../maze/maze.js';
import type {FilePlace} from '../support/errors.js';
import type {IntList} from '../support/int-list.js';
import type {FormatName} from './format-names.js';
import type {Line, Source, Span} from './text/source.js';

/** The part of a file that is left once a fence and the words above the maze are set aside. */
export type Content = Span & {
	readonly source: Source;
	/** Whether the user named the format, which settles what could be read two ways. */
	readonly isNamed: boolean;
	/** Whether every space is known to be a room. */
	readonly hasExactSpaces?: boolean;
};

/** A grid as a format reads it, before settings and flags are applied and its ends are insisted on. */
export type Draft = Size & {
	readonly format: FormatName;
	readonly cells: Uint8Array;
	/** The room of the first start, or -1. */
	readonly start: number;
	readonly hasGoal: boolean;
	readonly secondStart?: FilePlace;
	/** Where a fault of the whole grid is pointed at. */
	readonly top: FilePlace;
	/** The offset at which the grid ends. Settings and comments may follow. */
	readonly end: number;
	readonly notes: readonly string[];
	/** What was assumed about an end, which is worth saying only if no flag replaces it. */
	readonly startNote?: string;
	readonly goalNote?: string;
	/** The walls that a status grid gave as its perimeter. */
	readonly perimeter?: IntList;
	/** Whether it had text that a written file would not. */
	readonly hasExtraText?: boolean;
};

export type Format = {
	/** As in "read as a status grid". */
	readonly title: string;
	/** How the format writes its ends, where it has a way to. */
	readonly ends: {readonly start?: string; readonly goal?: string};
	/** Said when a flag puts an end on a wall, where the user may take the wall's symbol for something else. */
	readonly wallHint?: string;
	readonly stepsPerCell?: number;
	/** Whether a maze in this format begins on this line. `end` bounds any look further on. */
	beginsAt?(line: Line, source: Source, end: number): boolean;
	read(content: Content): Draft;
};
