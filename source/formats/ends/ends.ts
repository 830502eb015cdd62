import {Cell} from '../../maze/cells.js';
import {roomName, type Maze} from '../../maze/maze.js';
import {withOverrides} from '../../maze/overrides.js';
import {MazeError} from '../../support/errors.js';
import {freshSeed, Random} from '../../support/random.js';
import type {Grid, ReadOptions} from '../stages.js';
import {wordsFor} from '../text/parse/formats.js';
import {farGoal, farStart, randomStart} from './pick-rooms.js';

type Ended = {readonly maze: Maze; readonly notes: readonly string[]};

/** Gives a maze that is still being read its start and goals: from the flags, from the file, or picked. */
export function withEnds(unended: Maze, grid: Grid, options: ReadOptions): Ended {
	const [isStartGiven, isGoalGiven] = [options.start !== undefined, (options.goals?.length ?? 0) > 0];
	if (grid.secondStart && !isStartGiven) {
		throw new MazeError('this is a second start; expected exactly one, or --start ROW,COL', grid.secondStart);
	}
	const hints = [wordsFor(grid.format).wallHint, grid.hasCells && 'cell r,c is room 2r+1,2c+1'];
	const maze = withOverrides(unended, options, true, hints.filter(Boolean).join(', and '));
	const notes = [isStartGiven ? [] : (grid.startNote ?? []), isGoalGiven ? [] : (grid.goalNote ?? [])].flat();
	const [hasStart, hasGoal] = [maze.start >= 0, grid.hasGoal || isGoalGiven];
	const isNative = grid.format === 'native';
	if ((hasStart && hasGoal) || (isNative && options.unfinished)) return {maze, notes};

	if (grid.format === 'status' && hasGoal) {
		const seed = options.seed ?? freshSeed();
		const start = claim(maze, randomStart(maze, new Random(seed)), Cell.start, grid);
		const note = `random start ${roomName(maze, start)} (--seed ${seed} fixes it)`;
		return {maze: {...maze, start}, notes: [...notes, note]};
	}
	if (isNative || !options.pickEnds || grid.format === 'status') throw missingEnds(grid, hasStart, hasGoal);

	const picked = grid.isWidthGuessed ? ['--format wide'] : [];
	let {start} = maze;
	if (!hasStart) {
		start = claim(maze, farStart(maze, hasGoal), Cell.start, grid);
		picked.push(`--start ${roomName(maze, start)}`);
	}
	if (!hasGoal) picked.push(`--goal ${roomName(maze, claim(maze, farGoal({...maze, start}), Cell.goal, grid))}`);
	return {maze: {...maze, start}, notes: [...notes, `picked ${picked.join(' ')}`]};
}

function claim({cells}: Maze, room: number, cell: number, {top}: Grid): number {
	if (room < 0) {
		throw new MazeError(`there is no empty room for a ${cell === Cell.start ? 'start' : 'goal'}; expected one`, top);
	}
	cells[room] = cell;
	return room;
}

function missingEnds({format, top, isWidthGuessed}: Grid, hasStart: boolean, hasGoal: boolean): MazeError {
	const {title, ...ends} = wordsFor(format);
	const missing = (['start', 'goal'] as const).filter(end =>
		end === 'goal' ? !hasGoal : !hasStart && format !== 'status',
	);
	const flags = [...(isWidthGuessed ? ['--format wide'] : []), ...missing.map(end => `--${end} ROW,COL`)].join(' ');
	const symbols = missing.flatMap(end => ends[end] ?? []).join(' and ');
	const subject = format === 'native' ? 'the maze' : `read as ${title}, this`;
	return new MazeError(
		`${subject} has no ${missing.join(' or ')}; expected ${symbols && `${symbols}, or `}${flags}`,
		top,
	);
}
