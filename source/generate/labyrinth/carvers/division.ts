import {Cell} from '../../../maze/cells.js';
import {IntList} from '../../../support/int-list.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {isPause, type Draft} from '../draft.js';

/** Splits an open hall by a wall with one door, then each half likewise: long straight walls. */
export function* division(draft: Draft, floor: number, random: Random): Task<void> {
	const {rowLines, colLines, floorSize, size} = draft.junctions;
	/** Four numbers a chamber: its first and last line of rows, then of columns. */
	const chambers = new IntList();
	const add = (top: number, bottom: number, left: number, right: number): void => {
		if (top < bottom && left < right) for (const line of [right, left, bottom, top]) chambers.push(line);
	};
	const wallUp = (row: number, col: number): void => draft.set(floor * floorSize + row * size.cols + col, Cell.wall);
	add(0, rowLines.length - 1, 0, colLines.length - 1);
	for (let turn = 0; chambers.length > 0; turn++) {
		const [top, bottom, left, right] = [chambers.pop(), chambers.pop(), chambers.pop(), chambers.pop()];
		const [height, width] = [bottom - top, right - left];
		if (height > width || (height === width && random.below(2) === 0)) {
			const line = top + random.below(height);
			const door = colLines[left + random.below(width + 1)]!;
			for (let row = rowLines[line]! + 1; row < rowLines[line + 1]!; row++) {
				for (let col = colLines[left]!; col <= colLines[right]!; col++) if (col !== door) wallUp(row, col);
			}
			add(line + 1, bottom, left, right);
			add(top, line, left, right);
		} else {
			const line = left + random.below(width);
			const door = rowLines[top + random.below(height + 1)]!;
			for (let col = colLines[line]! + 1; col < colLines[line + 1]!; col++) {
				for (let row = rowLines[top]!; row <= rowLines[bottom]!; row++) if (row !== door) wallUp(row, col);
			}
			add(top, bottom, line + 1, right);
			add(top, bottom, left, line);
		}
		if (isPause(turn)) yield turn;
	}
}
