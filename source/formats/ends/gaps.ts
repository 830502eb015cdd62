import {Cell} from '../../maze/cells.js';
import {findOnBorder, hasInside} from '../border.js';
import {countSpecialRooms} from '../native/wall-suspect.js';
import type {Grid} from '../stages.js';

/**
 * Gives a grid the ends that it lacks, if its border has just that many gaps. A wall drawing without the gaps gets the
 * ends of a micromouse maze. Where nothing is added, the same grid is given back.
 */
export function withEndsAtGaps(grid: Grid): Grid {
	const needed = [grid.start < 0, !grid.hasGoal].filter(Boolean).length;
	if (needed === 0 || !hasInside(grid) || grid.floors > 1) return grid;
	// A status grid starts at random, and a special room such as D may be somebody's letter for the missing end.
	if (needed === 1 && (grid.format === 'status' || countSpecialRooms(grid.cells).size > 0)) return grid;

	const gaps = findOnBorder(grid, needed + 1, room => grid.cells[room] === Cell.empty);
	if (gaps.length === needed && !areSideBySide(grid, gaps)) {
		const goalNote = needed === 2 ? 'goal at the other' : 'goal at the gap in the border';
		const started = withStart(grid, gaps[0]!, 'start at a gap in the border');
		return withGoals(started, [gaps.at(-1)!], goalNote);
	}
	return grid.format === 'drawing' ? withMicromouseEnds(grid) : grid;
}

/** Two gaps that touch are one wide gap. */
function areSideBySide({cols}: Grid, [first, second]: readonly number[]): boolean {
	return second === first! + 1 || second === first! + cols;
}

/** In a micromouse contest the mouse starts in the bottom left cell, and makes for the centre. */
function withMicromouseEnds(grid: Grid): Grid {
	const {rows, cols} = grid;
	const bottomLeft = (rows - 2) * cols + 1;
	const centre = middleOf(rows).flatMap(row => middleOf(cols).map(col => row * cols + col));
	const started = withStart(grid, bottomLeft, 'start at bottom left');
	return withGoals(started, centre, 'goal in the centre');
}

/** Of a drawing so many rooms long, the index of the middle cell, or of both middle cells. Cells have odd indexes. */
function middleOf(length: number): number[] {
	const middle = (length - 1) / 2;
	return middle % 2 === 1 ? [middle] : [middle - 1, middle + 1];
}

/** Does nothing if the grid has a start, or the room is not empty. */
function withStart(grid: Grid, room: number, startNote: string): Grid {
	if (grid.start >= 0 || grid.cells[room] !== Cell.empty) return grid;
	grid.cells[room] = Cell.start;
	return {...grid, start: room, startNote};
}

/** Does nothing if the grid has a goal. Only empty rooms become goals. */
function withGoals(grid: Grid, rooms: readonly number[], note: string): Grid {
	if (grid.hasGoal) return grid;
	const goals = rooms.filter(room => grid.cells[room] === Cell.empty);
	for (const room of goals) grid.cells[room] = Cell.goal;
	return {...grid, hasGoal: goals.length > 0, goalNote: `${note} (--start, --goal)`};
}
