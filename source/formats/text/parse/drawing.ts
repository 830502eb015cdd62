// Walls drawn as lines of posts and dashes, with lines of bars between them. A letter may stand outside a gap.
//
//     +--+--+
//   S       |
//     +--+  +
import type {Body} from '../../stages.js';
import {nonBlank, quotedAt, type Line} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {headingOf} from './arrows.js';
import {BAR, ON_A_WALL, roomIndexAt, WalledCells, type Mark} from './lattice.js';
import {SPACE, type Sheet} from './sheet.js';

const isPost = (character = ' '): boolean => '+oO'.includes(character);
const isPostLine = (line: Line): boolean => isPost(line.text[line.indent]);
const isEndSign = (character = ''): boolean => /[SGFEAB]/i.test(character) || headingOf(character) !== undefined;

/** Whether a line has nothing but the letters or arrows of ends. */
function isLineOfEnds(line: Line | undefined): line is Line {
	const characters = line?.text.match(/\S/g) ?? [];
	return characters.length > 0 && characters.every(character => isEndSign(character));
}

export function drawingSheet({lines: all}: Body): Sheet {
	const end = gridEnd(all);
	const visible = nonBlank(all.slice(0, end));
	const endsAbove = visible.slice(0, 1).filter(isLineOfEnds);
	const endsBelow = visible.slice(-1).filter(isLineOfEnds);
	const lines = visible.slice(endsAbove.length, visible.length - endsBelow.length);

	const reader = new DrawingReader(lines[0] ?? all[0]!, lines);
	const {lattice} = reader;
	reader.readLines();
	for (const line of endsAbove) reader.readEndsBeside(0, line);
	for (const line of endsBelow) reader.readEndsBeside(lattice.rows - 1, line);

	for (const mark of reader.outside) lattice.mark(mark, 'outside the drawing; expected it beside a gap in the border');
	if (reader.outside.length > 0) lattice.notes.push('a letter outside the border stands for the gap beside it');
	return lattice.finish(all.slice(end));
}

class DrawingReader {
	readonly lattice: WalledCells;
	/** The ends that stand outside the border. They can be placed only once its gaps are known. */
	readonly outside: Mark[] = [];
	/** Characters from one post to the next. */
	private readonly spacing: number;
	/** The index in each line of the left border, and the index after the right one. */
	private readonly left: number;
	private readonly right: number;

	constructor(
		top: Line,
		private readonly lines: readonly Line[],
	) {
		this.left = top.indent;
		this.right = top.end;
		const postLines = lines.filter(isPostLine);
		this.spacing = postLines.reduce((least, line) => Math.min(least, distanceToSecondPost(line)), Infinity);
		const across = (top.width - 1) / this.spacing;
		if (postLines[0] !== top || !Number.isInteger(across) || across < 1) {
			throw top.error('this is not the top of a drawing; expected evenly spaced posts: +---+---+');
		}
		const last = lines.at(-1)!;
		if (postLines.length === 1 || !isPostLine(last)) {
			throw last.error('the drawing stops here; expected a last line of posts: +---+---+');
		}
		this.lattice = new WalledCells(top, postLines.length - 1, across);
	}

	readLines(): void {
		let postLinesRead = 0;
		let previous: Line | undefined;
		for (const line of this.lines) {
			if (!isPostLine(line)) {
				// A tall cell is drawn on several lines, which all fall on one row.
				this.readLine(2 * postLinesRead - 1, line);
			} else if (previous && isPostLine(previous) && line.number <= previous.number + 1) {
				throw line.error('two lines of posts touch; expected a line of cells between them');
			} else {
				this.readLine(2 * postLinesRead, line);
				postLinesRead += 1;
			}
			previous = line;
		}
	}

	/** Reads a line of ends that stands above or below a row of the border. */
	readEndsBeside(row: number, line: Line): void {
		for (const {index} of line.text.matchAll(/\S/g)) this.outside.push({row, col: this.colAt(index), line, index});
	}

	private readLine(row: number, line: Line): void {
		const {left, right} = this;
		const width = right - left;
		const first = this.afterEndOnLeft(row, line);
		const end = this.beforeEndOnRight(row, line);
		const isShortLineOfPosts = row % 2 === 0 && line.width < width;
		if (first < left || end > right || isShortLineOfPosts) {
			const message = `this line is out of step with the top one; expected it ${width} wide, and under it`;
			throw line.error(message, first < left ? first : Math.min(end, right));
		}
		for (let index = first; index < end; index++) {
			const symbol = line.text[index];
			if (symbol !== ' ' && symbol !== '.') this.readSymbol(row, line, index);
		}
	}

	/** Takes an end that stands left of the border, and gives the index at which the rest of the line begins. */
	private afterEndOnLeft(row: number, line: Line): number {
		const {text, indent, end} = line;
		const {left} = this;
		if (indent >= left || !isEndSign(text[indent])) return indent;
		this.outside.push({row, col: 0, line, index: indent});
		let first = indent + 1;
		while (first < left && (first >= end || text[first] === ' ')) first += 1;
		return first;
	}

	/** Takes an end that stands right of the border, and gives the index at which the rest of the line ends. */
	private beforeEndOnRight(row: number, line: Line): number {
		const {text} = line;
		const {right} = this;
		if (line.end <= right || !isEndSign(text[line.end - 1])) return line.end;
		let end = line.end - 1;
		this.outside.push({row, col: this.lattice.cols - 1, line, index: end});
		while (end > right && text[end - 1] === ' ') end -= 1;
		return end;
	}

	/** Several characters fall on one room, as the dashes of `+---+` do, and they must agree. */
	private readSymbol(row: number, line: Line, index: number): void {
		const {lattice} = this;
		const symbol = line.text[index]!;
		const col = this.colAt(index);
		const room = row * lattice.cols + col;
		const code = isWallSign(symbol) ? BAR : line.text.charCodeAt(index);
		const codeSoFar = lattice.codes[room];
		if (!belongsAt(row, col, symbol) || (codeSoFar !== SPACE && codeSoFar !== code)) {
			const expected = `expected posts and bars every ${this.spacing} columns, and one thing between two of them`;
			throw line.error(`${quotedAt(line, index)} is out of place in the drawing; ${expected}`, index);
		}
		if (code === BAR) lattice.codes[room] = BAR;
		else if (codeSoFar === SPACE) lattice.mark({row, col, line, index}, ON_A_WALL);
	}

	private colAt(index: number): number {
		return roomIndexAt(index - this.left, this.spacing);
	}
}

/** Posts have at least one character between them. Infinity if the line has no second post. */
function distanceToSecondPost({text, indent}: Line): number {
	const index = text.slice(indent + 2).search(/[+oO]/);
	return index < 0 ? Infinity : index + 2;
}

const isWallSign = (symbol: string): boolean => symbol === '-' || symbol === '|' || isPost(symbol);

/** A post's place takes any sign of a wall and nothing else. Elsewhere a wall must run the right way. */
function belongsAt(row: number, col: number, symbol: string): boolean {
	const isPostRow = row % 2 === 0;
	const isPostCol = col % 2 === 0;
	if (isPostRow && isPostCol) return isWallSign(symbol);
	if (!isWallSign(symbol)) return true;
	return isPostRow ? symbol === '-' : isPostCol && symbol === '|';
}
