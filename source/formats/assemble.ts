// The last stage of reading: brings a grid of rooms, the text round it and the user's flags together into a maze.
import {hasFacingGaps, type Maze} from '../maze/maze.js';
import {MazeError} from '../support/errors.js';
import {withEnds} from './ends/ends.js';
import {withEndsAtGaps} from './ends/gaps.js';
import {placeEnds, type PlacedEnds} from './ends/numbered.js';
import {isEndGiven, type EndLine, type Grid, type Reading, type ReadOptions} from './stages.js';
import type {Surroundings} from './surroundings.js';
import {wordsFor} from './text/parse/formats.js';

/** What the lines of bare numbers round a grid say. */
type Numbers = {readonly ends: readonly EndLine[]; readonly isWidthFirst: boolean};

const NO_NUMBERS: Numbers = {ends: [], isWidthFirst: false};
/** Where walls are lines between cells, a move between cells passes the gap in a wall and then enters the cell. */
const STEPS_PER_CELL = 2;

/** The finished maze, with a note of each thing that was guessed on the way. */
export function withSurroundings(
	found: Grid,
	surroundings: Surroundings,
	given: ReadOptions,
	numbers = NO_NUMBERS,
): Reading {
	refusePixelsUnlessPicture(found, given);
	const {settings} = surroundings;
	const {used, unread} = sortEndLines(found, numbers.ends, surroundings.ends, given);
	const placed = placeEnds(found, used, numbers.isWidthFirst);
	const options = withPlacedEnds(given, placed, found);
	const grid = mayUseGaps(found, options) ? withEndsAtGaps(found) : found;

	const saidWrap = given.wrap ?? settings.wrap;
	// Only a native file wraps unasked, and one whose ends come from gaps or from lines of numbers is not quite that.
	const hasBorrowedEnds = grid !== found || (placed !== undefined && found.start < 0);
	const wrap = saidWrap ?? (grid.format === 'native' && !given.symbols && !hasBorrowedEnds);
	const {maze, notes: endNotes} = withEnds(mazeWithoutEnds(grid, wrap, surroundings, given), grid, options);

	const notes = [...formatNotes(grid, given), ...grid.notes];
	if (saidWrap === undefined && looksMeantToWrap(maze, grid)) notes.push('edges do not wrap (--wrap)');
	if (placed) notes.push(placed.note);
	notes.push(...endNotes, ...unread.map(unreadNote), ...surroundings.notes);
	return {maze, notes, isWrapAssumed: wrap && saidWrap === undefined, ...factsOfFile(grid, surroundings)};
}

function refusePixelsUnlessPicture({format}: Grid, {startPixel, goalPixel}: ReadOptions): void {
	if (format !== 'picture' && (startPixel ?? goalPixel)) {
		throw new MazeError('this is no picture, so it has no pixels; expected --start and --goal as ROW,COL');
	}
}

/** Of the lines that place an end, drops those that a flag replaces and sets apart those that are not to be believed. */
function sortEndLines(
	grid: Grid,
	bare: readonly EndLine[],
	worded: readonly EndLine[],
	given: ReadOptions,
): {used: EndLine[]; unread: EndLine[]} {
	const isNeeded = ({end}: EndLine): boolean => !isEndGiven(given, end);
	// Round a status grid, a line such as `start = (1, 1)` is somebody's code.
	if (grid.format === 'status') return {used: bare.filter(isNeeded), unread: worded.filter(isNeeded)};
	return {used: [...bare, ...worded].filter(isNeeded), unread: []};
}

/** Ends that lines of the file have placed go on as if flags had. */
function withPlacedEnds(given: ReadOptions, placed: PlacedEnds | undefined, grid: Grid): ReadOptions {
	const start = placed?.places.get('start');
	const goal = placed?.places.get('goal');
	return {...given, start: start ?? given.start, goals: goal && !grid.hasGoal ? [goal] : given.goals};
}

/** Whether missing ends may be looked for in the gaps of the border. */
function mayUseGaps({format, isSurelyNative}: Grid, options: ReadOptions): boolean {
	// A wall drawing has default ends, so with one end given it still gets the other.
	if (format === 'drawing') return true;
	if (format === 'picture' || isSurelyNative) return false;
	if (format === 'native' && options.unfinished) return false;
	return !isEndGiven(options, 'start') && !isEndGiven(options, 'goal');
}

function mazeWithoutEnds(grid: Grid, wrap: boolean, {settings}: Surroundings, given: ReadOptions): Maze {
	const {rows, cols, floors, cells, start} = grid;
	const shape = {rows, cols, floors, cells, wrap};
	const wait = given.wait ?? settings.wait ?? false;
	return {...shape, start, title: settings.title, wait, routes: settings.routesIn(shape)};
}

function formatNotes({format}: Grid, given: ReadOptions): string[] {
	const isGuess = format !== 'native' && given.format === undefined;
	return isGuess ? [`read as ${wordsFor(format).title}`] : [];
}

/** Whether a grid that does not wrap has gaps in its border that face one another. */
function looksMeantToWrap(maze: Maze, {format}: Grid): boolean {
	return (format === 'grid' || format === 'native') && !maze.wrap && hasFacingGaps(maze);
}

function unreadNote({end, line}: EndLine): string {
	return `the ${end} on line ${line.number} is not read (--${end})`;
}

function factsOfFile(grid: Grid, surroundings: Surroundings): Omit<Reading, 'maze' | 'notes' | 'isWrapAssumed'> {
	return {
		format: grid.format,
		stepsPerCell: grid.hasCells ? STEPS_PER_CELL : undefined,
		perimeter: grid.perimeter,
		hasExtraText: surroundings.hasText || surroundings.settings.hasRemarks || grid.hasExtraText === true,
	};
}
