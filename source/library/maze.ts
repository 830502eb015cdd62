import {readMaze} from '../formats/read.js';
import {symbolsOf} from '../formats/symbols.js';
import {writeMaze as writeNative} from '../formats/write.js';
import {checkOptions, internalMaze, publicMaze, withFloor} from './internal.js';
import type {FormatName, Maze, PlaceInput} from './types.js';

/** How `parseMaze` reads a maze. Each option overrides what the text says, or what would be guessed from it. */
export type ParseOptions = {
	/** The format of the text. By default it is recognised. */
	readonly format?: FormatName;
	/** Whether leaving one edge enters the opposite one. */
	readonly wrap?: boolean;
	/** Whether standing still for a turn is a move. */
	readonly wait?: boolean;
	/** The start: a place, or the symbol that marks it. */
	readonly start?: PlaceInput | string;
	/** All the goals: each is a place, or a symbol that marks some. */
	readonly goals?: ReadonlyArray<PlaceInput | string>;
	/** In a grid with symbols of its own, those that are walls, such as `'#+'`. */
	readonly wall?: string;
	/** In a grid with symbols of its own, those that are floor. */
	readonly open?: string;
	/** Fixes the start of a status grid, which has none and is given one at random. */
	readonly seed?: number;
	/** Is called with a line of text for each thing that had to be guessed or assumed. */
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

/**
 * Reads a maze in any of the text formats.
 *
 * @param input - The text of a maze file, or its bytes.
 * @param options - What to override or spell out.
 * @returns A maze for the library's other functions.
 * @throws `MazeError` if the input is no maze, or is too large. Its `place` has the line and column, where there is one.
 * @throws `TypeError` if the input is neither text nor bytes, or an option is unknown or of the wrong type.
 *
 * @example
 * ```js
 * import {parseMaze} from 'amaze-tui';
 *
 * const maze = parseMaze('A..+\n.+.B\n', {wall: '+', open: '.', start: 'A', goals: ['B']});
 * console.log(maze.rows, maze.cols, maze.wrap);
 * //=> 2 4 false
 * ```
 */
export function parseMaze(input: string | Uint8Array, options: ParseOptions = {}): Maze {
	if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
		throw new TypeError('expected the text or bytes of a maze');
	}
	checkOptions(options, optionTypes);
	const {format, wrap, wait, start, goals = [], wall, open, seed, onNote} = options;
	const goalSymbols = goals.filter(goal => typeof goal === 'string').join('');
	const goalPlaces = goals.filter(goal => typeof goal !== 'string');
	const {maze, notes} = readMaze(input, {
		format,
		wrap,
		wait,
		seed,
		start: typeof start === 'object' ? withFloor(start) : undefined,
		goals: goalPlaces.map(withFloor),
		symbols: symbolsOf({
			wall,
			open,
			start: typeof start === 'string' ? start : undefined,
			goal: goalSymbols === '' ? undefined : goalSymbols,
		}),
	});
	for (const note of notes) onNote?.(note);
	return publicMaze(maze);
}

/**
 * Writes a maze in the native format, whichever it was read from.
 *
 * @param maze - A maze from `parseMaze`.
 * @returns The text of a native file: its size, its grid, and any settings.
 * @throws `TypeError` if the maze is not from `parseMaze`.
 *
 * @example
 * ```js
 * import {parseMaze, writeMaze} from 'amaze-tui';
 *
 * // 2 rows and 3 columns, and then each row.
 * console.log(writeMaze(parseMaze('2 3 S.# #.G')).trim());
 * //=> 2 3
 * //=> S.#
 * //=> #.G
 * ```
 */
export function writeMaze(maze: Maze): string {
	return writeNative(internalMaze(maze));
}
