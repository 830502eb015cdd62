import type {Maze} from '../maze/maze.js';
import {Cell} from '../maze/rooms.js';
import {plural} from '../support/text.js';
import {withEnds} from './ends.js';
import type {FormatName} from './format-names.js';
import {formatNamed, formats} from './formats.js';
import {recognise} from './recognise.js';
import {Settings} from './settings.js';
import {readSurroundings} from './surroundings.js';
import {sourceOf} from './text/decode.js';
import type {Source} from './text/source.js';
import type {ReadOptions} from './read-options.js';

export type {ReadOptions} from './read-options.js';

export type Reading = {
	readonly maze: Maze;
	readonly format: FormatName;
	/** What was guessed or assumed, a line each. */
	readonly notes: readonly string[];
	/** Steps to a move between cells, where the file drew its walls as lines. */
	readonly stepsPerCell?: number;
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

function read(source: Source, options: ReadOptions): Reading {
	const {name, content} = recognise(source, options.format === undefined ? undefined : formatNamed(options.format));
	const settings = new Settings(source);
	const skipped = {total: 0, unmarked: 0};
	readSurroundings(source, {start: 0, end: content.start}, 'above', settings, skipped);
	const draft = formats[name].read(content);
	const isNative = draft.format === 'native';
	readSurroundings(
		source,
		{start: draft.end, end: content.end},
		isNative ? 'among settings' : 'below',
		settings,
		skipped,
	);
	readSurroundings(source, {start: content.end, end: source.bytes.length}, 'below', settings, skipped);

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
			...draft.notes,
			...(mayHaveWrapped ? ['edges do not wrap (--wrap)'] : []),
			...notes,
			...(skipped.unmarked > 0 ? [`skipped ${plural(skipped.unmarked, 'line')} of text`] : []),
		],
		stepsPerCell,
		hasExtraText: skipped.total > 0 || settings.hasRemarks || draft.hasExtraText === true,
	};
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
