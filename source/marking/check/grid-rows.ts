// Which of an answer's lines are the rows of its grids, and which are extra.
import type {Line} from '../../formats/text/lines/line.js';
import {cellOf} from '../../maze/cells.js';
import type {Maze} from '../../maze/maze.js';
import {typeOf} from '../../maze/rooms.js';
import {MARK, markedCells} from '../../solve/marking.js';

export const widthOf = ({indent, end}: Line): number => end - indent;
export const heightOf = ({rows, floors}: Maze): number => rows * floors;

const isSound = ({cols}: Maze, line: Line): boolean =>
	widthOf(line) === cols && line.head.split('').every(symbol => symbol === 'X' || typeOf(cellOf(symbol)));

const hasMarks = (maze: Maze, rows: readonly Line[]): boolean =>
	rows.some(line => line.text.includes('X') && isSound(maze, line));

/** Whether a line is mostly this row of the maze, or is all of it but for some other sign in place of X. */
function resembles({cols, cells}: Maze, line: Line, row: number): boolean {
	const {text, indent} = line;
	const width = widthOf(line);
	const otherSigns = new Set<number>();
	let [agreeing, differsOnlyAtMarks] = [0, width === cols];
	for (let col = 0; col < Math.min(cols, width); col++) {
		const [symbol, cell] = [text.charCodeAt(indent + col), cells[row * cols + col]!];
		if (symbol === cell || symbol === markedCells[cell]) agreeing++;
		else if (markedCells[cell] === MARK) otherSigns.add(symbol);
		else differsOnlyAtMarks = false;
	}
	// A line of dashes has nothing in common with a row of empty rooms.
	return 2 * agreeing > Math.max(cols, width) || (agreeing > 0 && differsOnlyAtMarks && otherSigns.size === 1);
}

/** The rows, sound or not. They are matched to the maze's from the bottom up, since the echo may be left out. */
function likelyRows(maze: Maze, lines: readonly Line[]): Line[] {
	const height = heightOf(maze);
	const rows: Line[] = [];
	for (const line of lines.toReversed()) {
		if (isSound(maze, line) || resembles(maze, line, height - 1 - (rows.length % height))) rows.push(line);
	}
	return rows.toReversed();
}

/** One whole grid or two, if the lines hold that. */
function gridsAmong(maze: Maze, lines: readonly Line[]): Line[] | undefined {
	const height = heightOf(maze);
	const sound = lines.filter(line => isSound(maze, line));
	if (sound.length === 2 * height || (sound.length === height && hasMarks(maze, sound))) return sound;
	// A row with a fault in it must not pass for an extra line, which would leave half a grid, or the echo to be judged.
	const likely = likelyRows(maze, lines);
	if (likely.length === 2 * height && likely[height] !== sound[0]) return likely;
	return [sound, likely].find(rows => rows.length === height);
}

/**
 * The rows of the echo, if there is one, and of the marked grid; failing that, the lines that should have been those.
 * Lines below the verdict are extra, unless the marked grid itself is there.
 */
export function gridRows(maze: Maze, above: readonly Line[], below: readonly Line[]): readonly Line[] {
	const upper = gridsAmong(maze, above);
	if (below.length === 0 || (upper && hasMarks(maze, upper))) return upper ?? above;
	const whole = gridsAmong(maze, [...above, ...below]);
	if (whole?.slice(-heightOf(maze)).every((line, row) => resembles(maze, line, row))) return whole;
	return upper ?? (above.length > 0 ? above : below);
}
