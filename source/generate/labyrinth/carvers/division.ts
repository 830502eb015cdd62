import {Cell} from '../../../maze/cells.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isTimeToPause, type Draft} from '../draft.js';

/** A rectangle with no walls in it, by its first and last indexes into the junctions' `rowLines` and `colLines`. */
type Chamber = {readonly top: number; readonly bottom: number; readonly left: number; readonly right: number};

/** Recursive division. It splits an open floor by a wall with one door, and then each half likewise: long, straight walls. */
export function* division(draft: Draft, floor: number, random: Random): Task<void> {
	const {junctions} = draft;
	const {rowLines, colLines} = junctions;
	// A stack stands in for the recursion, so that the work can pause.
	const chambers: Chamber[] = [];

	function addChamber(top: number, bottom: number, left: number, right: number): void {
		// One that is a single corridor wide is finished.
		if (top < bottom && left < right) chambers.push({top, bottom, left, right});
	}

	function splitAcross({top, bottom, left, right}: Chamber): void {
		const lineAbove = top + random.below(bottom - top);
		const doorCol = colLines[left + random.below(right - left + 1)]!;
		for (let row = rowLines[lineAbove]! + 1; row < rowLines[lineAbove + 1]!; row++) {
			for (let col = colLines[left]!; col <= colLines[right]!; col++) {
				if (col !== doorCol) draft.set(junctions.roomAt(floor, row, col), Cell.wall);
			}
		}
		addChamber(lineAbove + 1, bottom, left, right);
		addChamber(top, lineAbove, left, right);
	}

	function splitDown({top, bottom, left, right}: Chamber): void {
		const lineBefore = left + random.below(right - left);
		const doorRow = rowLines[top + random.below(bottom - top + 1)]!;
		for (let col = colLines[lineBefore]! + 1; col < colLines[lineBefore + 1]!; col++) {
			for (let row = rowLines[top]!; row <= rowLines[bottom]!; row++) {
				if (row !== doorRow) draft.set(junctions.roomAt(floor, row, col), Cell.wall);
			}
		}
		addChamber(top, bottom, lineBefore + 1, right);
		addChamber(top, bottom, left, lineBefore);
	}

	addChamber(0, rowLines.length - 1, 0, colLines.length - 1);
	for (let turn = 0; chambers.length > 0; turn++) {
		const chamber = chambers.pop()!;
		const height = chamber.bottom - chamber.top;
		const width = chamber.right - chamber.left;
		const splitsAcross = height === width ? random.below(2) === 0 : height > width;
		if (splitsAcross) splitAcross(chamber);
		else splitDown(chamber);
		if (isTimeToPause(turn)) yield turn;
	}
}
