import type {Maze} from '../maze/maze.js';
import {Cell} from '../maze/rooms.js';
import {withEnds} from './ends.js';
import type {FormatName} from './format-names.js';
import {formatNamed, formats} from './formats.js';
import {recognise} from './recognise.js';
import {endInText, Surroundings} from './surroundings.js';
import {sourceOf} from './text/decode.js';
import type {Source} from './text/source.js';
import type {ReadOptions} from './read-options.js';
import {unwrap} from './unwrap.js';

export type {ReadOptions} from './read-options.js';

export type Reading = {
	readonly maze: Maze;
	readonly format: FormatName;
	/** What was guessed or assumed, a line each. */
	readonly notes: readonly string[];
	/** Steps to a move between cells, where the file drew its walls as lines. */
	readonly stepsPerCell?: number;
	/** The walls that a status grid gave as its perimeter. */
	readonly perimeter?: Int32Array;
	/** Whether the file has text that writing the maze would lose: comments, a heading or a fence. */
	readonly hasExtraText: boolean;
};

/** Reads a maze in any format. The input is left as it is. Anything the user can mend is a MazeError. */
export function readMaze(input: string | Uint8Array, options: ReadOptions = {}): Reading {
	return read(sourceOf(input), options);
}

/** The same, for bytes that the caller gives away: the maze may be built in them. */
export function readMazeInPlace(bytes: Uint8Array, options: ReadOptions = {}): Reading {
	return read(sourceOf(bytes, true), options);
}

const TILDES_SKIPPED = 'took a line of ~ for a fence; under a size header it would be a row of mud';

function read(file: Source, options: ReadOptions): Reading {
	const named = options.format === undefined ? undefined : formatNamed(options.format);
	const {source, code, hasExactSpaces, notes: unwrapNotes} = unwrap(file, named);
	const {name, content} = recognise(source, named);
	const surroundings = new Surroundings();
	const {settings} = surroundings;
	for (const span of code?.spans ?? []) surroundings.read(code!.source, span, 'above');
	surroundings.read(source, {start: 0, end: content.start}, 'above');
	const draft = formats[name].read({...content, hasExactSpaces});
	const isNative = draft.format === 'native';
	surroundings.read(source, {start: draft.end, end: content.end}, isNative ? 'among settings' : 'below');
	surroundings.read(source, {start: content.end, end: source.bytes.length}, 'below');
	const endNotes = unreadEnds(surroundings, draft.format, options);

	const {rows, cols, floors, cells, start} = draft;
	const grid = {rows, cols, floors, cells, wrap: options.wrap ?? settings.wrap ?? isNative};
	const routes = settings.routesIn(grid);
	const unended = {...grid, start, title: settings.title, wait: options.wait ?? settings.wait ?? false, routes};
	const {title, stepsPerCell} = formats[draft.format];
	const {maze, notes} = withEnds(unended, draft, options);
	const mayHaveWrapped =
		draft.format === 'grid' && (options.wrap ?? settings.wrap) === undefined && hasFacingGaps(maze);
	return {
		maze,
		format: draft.format,
		notes: [
			...(isNative || content.isNamed ? [] : [`read as ${title}`]),
			...unwrapNotes,
			...draft.notes,
			...(mayHaveWrapped ? ['edges do not wrap (--wrap)'] : []),
			...notes,
			...endNotes,
			...surroundings.notes,
			...(draft.format === 'grid' && surroundings.tildeWidths.has(cols) ? [TILDES_SKIPPED] : []),
		],
		stepsPerCell,
		perimeter: draft.perimeter?.toArray(),
		hasExtraText: source !== file || surroundings.hasText || settings.hasRemarks || draft.hasExtraText === true,
	};
}

/** Refuses a line that places an end, unless a flag does too. Round a status grid it is code, and gets a note. */
function unreadEnds({ends}: Surroundings, format: FormatName, {start, goals = []}: ReadOptions): string[] {
	return [...ends].flatMap(([end, place]) => {
		if (end === 'start' ? start !== undefined : goals.length > 0) return [];
		if (format !== 'status') throw endInText(end, place);
		return [`the ${end} on line ${place.line} is not read (--${end})`];
	});
}

/** Whether wrapping would open a move that is not there without it. */
function hasFacingGaps({rows, cols, cells}: Maze): boolean {
	const areOpen = (first: number, second: number): boolean => cells[first] !== Cell.wall && cells[second] !== Cell.wall;
	for (let first = 0; first < cells.length; first += cols) {
		if (cols > 2 && areOpen(first, first + cols - 1)) return true;
		if (rows <= 2 || first % (rows * cols) !== 0) continue;
		for (let col = 0; col < cols; col++) if (areOpen(first + col, first + (rows - 1) * cols + col)) return true;
	}
	return false;
}
