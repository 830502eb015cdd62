// The outermost rooms of a grid, which tell much about what its symbols mean.
import type {Size} from '../maze/maze.js';

type Rectangle = Pick<Size, 'rows' | 'cols'>;

/** An entrance and an exit. */
const GAPS_IN_A_BORDER = 2;

/** Whether a grid is large enough to have rooms that are not on its border. */
export const hasInside = ({rows, cols}: Rectangle): boolean => rows > 2 && cols > 2;

/** The first few rooms of the border that pass a test, in reading order. */
export function findOnBorder({rows, cols}: Rectangle, most: number, test: (room: number) => boolean): number[] {
	const found: number[] = [];
	for (let row = 0; row < rows && found.length < most; row++) {
		const isWholeRow = row === 0 || row === rows - 1;
		const step = isWholeRow ? 1 : Math.max(1, cols - 1);
		for (let col = 0; col < cols && found.length < most; col += step) {
			if (test(row * cols + col)) found.push(row * cols + col);
		}
	}
	return found;
}

/** Whether one symbol goes all round a grid, but for an entrance and an exit. */
export function linesBorder(grid: Rectangle, codes: Uint8Array, code: number): boolean {
	if (!hasInside(grid)) return false;
	const gaps = findOnBorder(grid, GAPS_IN_A_BORDER + 1, room => codes[room] !== code);
	return gaps.length <= GAPS_IN_A_BORDER;
}
