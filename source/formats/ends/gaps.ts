import {Cell} from '../../maze/cells.js';
import {specialRooms} from '../native/wall-doubts.js';
import type {Grid} from '../stages.js';

/**
 * Gives a grid the ends that it lacks, if its border has just that many gaps. A wall drawing without the gaps gets the
 * ends of a micromouse maze.
 */
export function withEndsAtGaps(grid: Grid): Grid {
	const {rows, cols, cells, format} = grid;
	const [needsStart, needsGoal] = [grid.start < 0, !grid.hasGoal];
	const needed = Number(needsStart) + Number(needsGoal);
	if (needed === 0 || rows < 3 || cols < 3 || grid.floors > 1) return grid;
	// A status grid starts at random, and a special room such as D may be somebody's letter for the missing end.
	if (needed === 1 && (format === 'status' || specialRooms(cells).size > 0)) return grid;
	const gaps = borderGaps(grid);
	const usesGaps = gaps.length === needed && ![1, cols].includes(gaps[1]! - gaps[0]!);
	if (!usesGaps && format !== 'drawing') return grid;
	const mark = (room: number, cell: number): boolean => cells[room] === Cell.empty && (cells[room] = cell) > 0;

	let ended = grid;
	const start = usesGaps ? gaps[0]! : (rows - 2) * cols + 1;
	if (needsStart && mark(start, Cell.start))
		ended = {...ended, start, startNote: usesGaps ? 'start at a gap in the border' : 'start at bottom left'};
	if (!needsGoal) return ended;
	const centre = middleOf(rows).flatMap(row => middleOf(cols).map(col => row * cols + col));
	const marked = (usesGaps ? [gaps.at(-1)!] : centre).filter(room => mark(room, Cell.goal));
	const where = usesGaps ? `at ${needsStart ? 'the other' : 'the gap in the border'}` : 'in the centre';
	return {...ended, hasGoal: marked.length > 0, goalNote: `goal ${where} (--start, --goal)`};
}

/** The block of the middle cell, or of both middle cells. */
function middleOf(blocks: number): number[] {
	const middle = (blocks - 1) / 2;
	return middle % 2 === 1 ? [middle] : [middle - 1, middle + 1];
}

/** In reading order. Three are as good as any more. */
function borderGaps({rows, cols, cells}: Grid): number[] {
	const gaps: number[] = [];
	for (let row = 0; row < rows; row++) {
		const step = row === 0 || row === rows - 1 ? 1 : cols - 1;
		for (let col = 0; col < cols && gaps.length < 3; col += step)
			if (cells[row * cols + col] === Cell.empty) gaps.push(row * cols + col);
	}
	return gaps;
}
