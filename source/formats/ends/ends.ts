import {Cell} from '../../maze/cells.js';
import {roomName, type Maze} from '../../maze/maze.js';
import {withOverrides} from '../../maze/overrides.js';
import {MazeError} from '../../support/errors.js';
import {freshSeed, Random} from '../../support/random.js';
import {isEndGiven, type End, type Grid, type ReadOptions} from '../stages.js';
import {wordsFor} from '../text/parse/formats.js';
import {farGoal, farStart, randomStart} from './pick-rooms.js';

type MazeWithNotes = {readonly maze: Maze; readonly notes: readonly string[]};

/** Gives a maze that is still being read its start and goals: from the flags, from the file, or picked. */
export function withEnds(unfinished: Maze, grid: Grid, options: ReadOptions): MazeWithNotes {
	const isStartGiven = isEndGiven(options, 'start');
	const isGoalGiven = isEndGiven(options, 'goal');
	if (grid.secondStart && !isStartGiven) {
		throw new MazeError('this is a second start; expected exactly one, or --start ROW,COL', grid.secondStart);
	}
	const maze = withOverrides(unfinished, options, true, wallHintFor(grid));
	const notes: string[] = [];
	if (grid.startNote && !isStartGiven) notes.push(grid.startNote);
	if (grid.goalNote && !isGoalGiven) notes.push(grid.goalNote);

	const missing: End[] = [];
	if (maze.start < 0) missing.push('start');
	if (!grid.hasGoal && !isGoalGiven) missing.push('goal');
	const completed = withMissingEnds(maze, missing, grid, options);
	return {maze: completed.maze, notes: [...notes, ...completed.notes]};
}

/** What to add to the error for an end that a flag puts on a wall. */
function wallHintFor({format, hasCells}: Grid): string {
	const hints: string[] = [];
	const {wallHint} = wordsFor(format);
	if (wallHint) hints.push(wallHint);
	if (hasCells) hints.push('cell r,c is room 2r+1,2c+1');
	return hints.join(', and ');
}

/** Picks the missing ends where that is allowed, and otherwise refuses the maze. */
function withMissingEnds(maze: Maze, missing: readonly End[], grid: Grid, options: ReadOptions): MazeWithNotes {
	if (missing.length === 0) return {maze, notes: []};
	if (grid.format === 'native') {
		if (options.unfinished) return {maze, notes: []};
		throw missingEndsError(grid, missing);
	}
	if (grid.format === 'status') {
		if (missing.includes('goal')) throw missingEndsError(grid, ['goal']);
		return withRandomStart(maze, grid, options.seed ?? freshSeed());
	}
	if (options.pickEnds) return withFarEnds(maze, missing, grid);
	throw missingEndsError(grid, missing);
}

function withRandomStart(maze: Maze, grid: Grid, seed: number): MazeWithNotes {
	const start = randomStart(maze, new Random(seed));
	putEnd(maze, 'start', start, grid);
	return {maze: {...maze, start}, notes: [`random start ${roomName(maze, start)} (--seed ${seed} fixes it)`]};
}

/** The note gives the flags that would read the file in the same way again. */
function withFarEnds(maze: Maze, missing: readonly End[], grid: Grid): MazeWithNotes {
	const flags = grid.isWidthGuessed ? ['--format wide'] : [];
	let {start} = maze;
	if (missing.includes('start')) {
		start = farStart(maze, !missing.includes('goal'));
		putEnd(maze, 'start', start, grid);
		flags.push(`--start ${roomName(maze, start)}`);
	}
	if (missing.includes('goal')) {
		const goal = farGoal({...maze, start});
		putEnd(maze, 'goal', goal, grid);
		flags.push(`--goal ${roomName(maze, goal)}`);
	}
	return {maze: {...maze, start}, notes: [`picked ${flags.join(' ')}`]};
}

/** Writes a picked end into the cells. `room` is -1 if none could be picked. */
function putEnd({cells}: Maze, end: End, room: number, {top}: Grid): void {
	if (room < 0) throw new MazeError(`there is no empty room for a ${end}; expected one`, top);
	cells[room] = Cell[end];
}

function missingEndsError({format, top, isWidthGuessed}: Grid, missing: readonly End[]): MazeError {
	const words = wordsFor(format);
	const subject = format === 'native' ? 'the maze' : `read as ${words.title}, this`;
	const flags = missing.map(end => `--${end} ROW,COL`);
	if (isWidthGuessed) flags.unshift('--format wide');
	const symbols = missing.flatMap(end => words[end] ?? []);
	const remedy = symbols.length > 0 ? `${symbols.join(' and ')}, or ${flags.join(' ')}` : flags.join(' ');
	return new MazeError(`${subject} has no ${missing.join(' or ')}; expected ${remedy}`, top);
}
