import {Cell} from '../maze/rooms.js';
import type {Draft} from './format.js';

/** Gives a drawing the ends that it lacks: gaps in its border if there are just enough, or else the micromouse ones. */
export function supplyEnds(draft: Draft): Draft {
	const {rows, cols, cells} = draft;
	const [needsStart, needsGoal] = [draft.start < 0, !draft.hasGoal];
	if (!needsStart && !needsGoal) return draft;
	const gaps = borderGaps(draft);
	const usesGaps = gaps.length === Number(needsStart) + Number(needsGoal);
	const mark = (room: number, cell: number): boolean => {
		if (cells[room] !== Cell.empty) return false;
		cells[room] = cell;
		return true;
	};

	let ended = draft;
	const start = usesGaps ? gaps[0]! : (rows - 2) * cols + 1;
	if (needsStart && mark(start, Cell.start)) {
		ended = {...ended, start, startNote: usesGaps ? 'start at a gap in the border' : 'start at bottom left'};
	}
	if (needsGoal) {
		const centre = middleOf(rows).flatMap(row => middleOf(cols).map(col => row * cols + col));
		const marked = (usesGaps ? [gaps.at(-1)!] : centre).filter(room => mark(room, Cell.goal));
		const where = usesGaps ? `at ${needsStart ? 'the other' : 'the gap in the border'}` : 'in the centre';
		ended = {...ended, hasGoal: marked.length > 0, goalNote: `goal ${where} (--start, --goal)`};
	}
	return ended;
}

/** The block of the middle cell, or of both middle cells. */
function middleOf(blocks: number): number[] {
	const middle = (blocks - 1) / 2;
	return middle % 2 === 1 ? [middle] : [middle - 1, middle + 1];
}

/** In reading order. Three are as good as any more. */
function borderGaps({rows, cols, cells}: Draft): number[] {
	const gaps: number[] = [];
	for (let row = 0; row < rows; row++) {
		const step = row === 0 || row === rows - 1 ? 1 : cols - 1;
		for (let col = 0; col < cols && gaps.length < 3; col += step) {
			if (cells[row * cols + col] === Cell.empty) gaps.push(row * cols + col);
		}
	}
	return gaps;
}
