// bytes ─ a clean native file ──────────────────────────────────────▶ ends ▶ maze
//       └ lines ▶ tidy ▶ recognise ▶ parse: a sheet of symbols, and then rooms ▶ ends ▶ maze
import {hasFacingGaps, type Maze} from '../maze/maze.js';
import {MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {withEnds} from './ends/ends.js';
import {withEndsAtGaps} from './ends/gaps.js';
import {endsNumbered, isWidthFirst, type End} from './ends/numbered.js';
import type {FormatName} from './format-names.js';
import {cleanNative} from './native/clean-native.js';
import {withWallsSettled} from './native/wall-doubts.js';
import type {Overlay} from './picture/floor-plan.js';
import type {Grid, Pair, ReadOptions} from './stages.js';
import {Surroundings} from './surroundings.js';
import {decodeLines, tooLarge} from './text/lines/decode.js';
import {formatNamed, parse, wordsFor} from './text/parse/formats.js';
import {skippedRowNotes} from './text/recognise/fences.js';
import {recognise} from './text/recognise/recognise.js';
import {tidy} from './text/tidy/tidy.js';

export type {ReadOptions} from './stages.js';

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

/** Reads a maze in any text format. Throws a MazeError that names the place and cause of any fault. */
export function readMaze(input: string | Uint8Array, options: ReadOptions = {}): Reading {
	return typeof input === 'string' ? read(new TextEncoder().encode(input), true, options) : read(input, false, options);
}

/** The same, for bytes that the caller gives away: the maze may be built in them. */
export function readMazeInPlace(bytes: Uint8Array, options: ReadOptions = {}): Reading {
	return read(bytes, true, options);
}

/** The short cut alone, which is quick at any size. Undefined for a file that is not a clean native one. */
export function readIfClean(input: Uint8Array, isOwned: boolean, options: ReadOptions): Reading | undefined {
	if (input.length > limits.fileBytes) throw tooLarge();
	if (formatNamed(options.format ?? 'native') !== 'native' || options.symbols) return undefined;
	const grid = cleanNative(plain(input), isOwned);
	const surroundings = new Surroundings();
	surroundings.read(grid?.rest ?? [], 'among settings');
	return grid && withSurroundings(grid, surroundings, options);
}

/** The subclass that Node reads files into has methods that behave differently. */
const plain = ({buffer, byteOffset, byteLength}: Uint8Array): Uint8Array =>
	new Uint8Array(buffer, byteOffset, byteLength);

function read(input: Uint8Array, isOwned: boolean, options: ReadOptions): Reading {
	return readIfClean(input, isOwned, options) ?? readText(plain(input), isOwned, options);
}

function readText(bytes: Uint8Array, isOwned: boolean, options: ReadOptions): Reading {
	const named = options.format === undefined ? undefined : formatNamed(options.format);
	const surroundings = new Surroundings();
	const {lines: file, notes, code = [], hasExactSpaces} = tidy(decodeLines(bytes), bytes.length, named);
	const {format, above, lines, below, size, ends, hasHeader, legend, sheet} = recognise(file, named, options);
	surroundings.read([...code, ...above], 'above');
	const grid = parse(
		format,
		{
			lines,
			options,
			isNamed: named !== undefined,
			hasExactSpaces,
			size: named ? undefined : size,
			scratch: isOwned ? bytes : undefined,
		},
		sheet,
	);
	surroundings.read(grid.rest, grid.format === 'native' ? 'among settings' : 'below');
	surroundings.read(below, 'below');
	surroundings.hasText ||= notes.length > 0 || legend !== undefined;
	const widthFirst = size !== undefined && isWidthFirst(grid, size, named === undefined);
	const numbered = ends.map((pair, index) => [index === 0 ? 'start' : 'goal', pair] as const);
	const guesses = [
		...notes,
		...(legend ? [`skipped what follows the size on line ${legend.number}`] : []),
		...(hasHeader || !['grid', 'native'].includes(format) ? [] : skippedRowNotes([...above, ...below], grid.cols)),
		...(widthFirst ? ['the size gives the width first'] : []),
		...(size && widthFirst === undefined
			? [`the size on line ${size.line.number} does not fit the ${grid.rows} by ${grid.cols} grid, and is not used`]
			: []),
	];
	return withSurroundings({...grid, notes: [...guesses, ...grid.notes]}, surroundings, options, numbered, widthFirst);
}

/** Brings a grid, the text round it and the flags together. */
export function withSurroundings(
	found: Grid,
	surroundings: Surroundings,
	given: ReadOptions,
	numbered: ReadonlyArray<readonly [End, Pair]> = [],
	widthFirst = false,
): Reading {
	const {settings} = surroundings;
	if ((given.startPixel ?? given.goalPixel) && found.format !== 'picture')
		throw new MazeError('this is no picture, so it has no pixels; expected --start and --goal as ROW,COL');
	const mayBeForeign = found.format === 'native' && !found.isSurelyNative && !given.format && !given.symbols;
	const parsed = mayBeForeign ? withWallsSettled(found) : found;
	const {format, rows, cols, floors, cells, hasCells, perimeter} = parsed;
	const isFlagged = (end: End): boolean =>
		end === 'start' ? given.start !== undefined : (given.goals?.length ?? 0) > 0;
	const worded = surroundings.ends.filter(([end]) => !isFlagged(end));
	// Round a status grid, such lines are somebody's code.
	const unread = format === 'status' ? worded : [];
	const pairs = onePerEnd([...numbered.filter(([end]) => !isFlagged(end)), ...worded.slice(unread.length)]);
	const placed = pairs.size > 0 ? endsNumbered(parsed, pairs, widthFirst) : undefined;
	const goal = placed?.places.get('goal');
	const options = {
		...given,
		start: placed?.places.get('start') ?? given.start,
		goals: goal && !parsed.hasGoal ? [goal] : given.goals,
	};

	const leavesGaps =
		format !== 'drawing' &&
		(format === 'picture' ||
			options.start !== undefined ||
			Boolean(options.goals?.length) ||
			(format === 'native' && given.unfinished) ||
			parsed.isSurelyNative);
	const grid = leavesGaps ? parsed : withEndsAtGaps(parsed);
	const saidWrap = given.wrap ?? settings.wrap;
	const wrap = saidWrap ?? (format === 'native' && !given.symbols && grid === parsed && (parsed.start >= 0 || !placed));
	const shape = {rows, cols, floors, cells, wrap};
	const unended = {
		...shape,
		start: grid.start,
		title: settings.title,
		wait: given.wait ?? settings.wait ?? false,
		routes: settings.routesIn(shape),
	};
	const {maze, notes} = withEnds(unended, grid, options);
	return {
		maze,
		format,
		notes: [
			...(format === 'native' || given.format !== undefined ? [] : [`read as ${wordsFor(format).title}`]),
			...grid.notes,
			...((format === 'grid' || format === 'native') && saidWrap === undefined && !wrap && hasFacingGaps(maze)
				? ['edges do not wrap (--wrap)']
				: []),
			...(placed ? [placed.note] : []),
			...notes,
			...unread.map(([end, {line}]) => `the ${end} on line ${line.number} is not read (--${end})`),
			...surroundings.notes,
		],
		isWrapAssumed: wrap && saidWrap === undefined,
		stepsPerCell: hasCells ? 2 : undefined,
		perimeter,
		hasExtraText: surroundings.hasText || settings.hasRemarks || grid.hasExtraText === true,
	};
}

function onePerEnd(pairs: ReadonlyArray<readonly [End, Pair]>): Map<End, Pair> {
	const found = new Map<End, Pair>();
	for (const [end, pair] of pairs) {
		if (found.has(end))
			throw pair.line.error(`this line places the ${end} again; expected it once, or --${end} ROW,COL`);
		if (pair.surplus)
			throw new MazeError(
				`more numbers follow the ${end}; expected two on a line of their own, or --${end} ROW,COL[,FLOOR]`,
				pair.surplus,
			);
		found.set(end, pair);
	}
	return found;
}
