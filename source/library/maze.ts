import type {FormatName} from '../formats/format-names.js';
import {readMaze} from '../formats/read.js';
import {symbolsOf} from '../formats/symbols.js';
import {writeMaze as writeNative} from '../formats/write.js';
import type {Maze as InnerMaze, Place} from '../maze/maze.js';
import {checkOptions} from './options.js';

declare const parsed: unique symbol;

/** A maze from `parseMaze`. It never changes. Only these fields are public. */
export type Maze = {
	readonly rows: number;
	readonly cols: number;
	readonly floors: number;
	readonly title?: string;
	readonly wrap: boolean;
	readonly wait: boolean;
	readonly [parsed]: true;
};

/** A place whose floor may be left out, for floor 0. */
export type PlaceInput = {readonly row: number; readonly col: number; readonly floor?: number};

export type ParseOptions = {
	readonly format?: FormatName;
	readonly wrap?: boolean;
	readonly wait?: boolean;
	/** Each is a place, or the symbol that marks it. */
	readonly start?: PlaceInput | string;
	readonly goals?: ReadonlyArray<PlaceInput | string>;
	/** The symbols that are walls, and floor. */
	readonly wall?: string;
	readonly open?: string;
	/** Fixes a start that is picked at random. */
	readonly seed?: number;
	/** Hears each thing that had to be guessed or assumed. */
	readonly onNote?: (note: string) => void;
};

const optionTypes: Record<keyof ParseOptions, string> = {
	format: 'string',
	wrap: 'boolean',
	wait: 'boolean',
	start: 'object or string',
	wall: 'string',
	open: 'string',
	goals: 'array',
	seed: 'number',
	onNote: 'function',
};

export const fullPlace = ({row, col, floor = 0}: PlaceInput): Place => ({row, col, floor});

export function inner(maze: Maze): InnerMaze {
	const candidate = maze as Partial<InnerMaze> | undefined;
	if (candidate?.cells === undefined) throw new TypeError('expected a maze from parseMaze');
	return candidate as InnerMaze;
}

/** Reads a maze in any of the formats. Throws a MazeError for bad input. */
export function parseMaze(input: string | Uint8Array, options: ParseOptions = {}): Maze {
	if (typeof input !== 'string' && !ArrayBuffer.isView(input))
		throw new TypeError('expected the text or bytes of a maze');
	checkOptions(options, optionTypes);
	const {format, wrap, wait, start, goals = [], wall, open, seed, onNote} = options;
	const goal = goals.filter(each => typeof each === 'string').join('') || undefined;
	const ends = {
		start: typeof start === 'object' ? fullPlace(start) : undefined,
		goals: goals.filter(each => typeof each !== 'string').map(fullPlace),
		symbols: symbolsOf({wall, open, start: typeof start === 'string' ? start : undefined, goal}),
	};
	const {maze, notes} = readMaze(input, {format, wrap, wait, seed, ...ends});
	for (const note of notes) onNote?.(note);
	return maze as InnerMaze & Maze;
}

/** The maze as a native file. */
export function writeMaze(maze: Maze): string {
	return writeNative(inner(maze));
}
