import {greatestCommonDivisor} from '../../../support/numbers.js';
import type {Line} from '../lines/line.js';
import type {Alphabet} from './sheet.js';

/** What is known of a grid before its lines are looked at. */
export type ColumnRules = {
	/** The symbols that may be walls. */
	readonly walls: string;
	readonly dotsAreFloor: boolean;
	/** Whether the user has said that a room is two characters wide. */
	readonly isWide: boolean;
	/** Whether every space that could be a room is one, because the user named the format or the rows are in quotes. */
	readonly isLiteral: boolean;
	readonly hasExactSpaces: boolean;
	/** The width that a size above the grid gives it. */
	readonly width: number | undefined;
};

// The share of a column that must be wall for it to be a border. It takes more where it has several openings.
const BORDER_SHARE = 0.49;
const BORDER_SHARE_WITH_OPENINGS = 2 / 3;

const isSeparator = (character: string | undefined): boolean =>
	character === ' ' || character === '\t' || character === ',' || character === ';';

/**
 * Decides which characters of a grid's lines are its columns. A space may be a room, part of a margin, or only the gap
 * between two rooms as in `# S . #`. Each guess that could change the answer is added to `notes`.
 */
export class Columns {
	/** How many there are. */
	count: number;
	/** Characters from one room to the next. */
	readonly stride: number = 1;
	readonly spacesAreFloor: boolean;
	/** Characters before the first room of a line. Undefined where each line begins at its first visible one. */
	private margin: number | undefined;

	/** `rows` are the grid's lines that are not blank. */
	constructor(
		readonly rows: readonly Line[],
		readonly rules: ColumnRules,
		private readonly alphabet: Alphabet,
		private readonly notes: string[],
	) {
		const {width, dotsAreFloor, hasExactSpaces} = rules;
		const indent = rows.reduce((least, line) => Math.min(least, line.indent), Infinity);
		this.margin = indent;
		if (width === undefined || this.widest(line => line.end) > width) this.stride = this.findStride(indent);

		const hasDotsForFloor = dotsAreFloor && this.has(/\./);
		this.spacesAreFloor = !hasDotsForFloor || hasExactSpaces || rows.some(line => this.hasSpaceForRoom(line));
		// Rows that are all as wide may be indented each in its own way.
		if (!this.spacesAreFloor && rows.every(line => line.width === rows[0]!.width)) this.margin = undefined;
		this.count = this.widest(line => line.end);
		if (this.spacesAreFloor && this.stride === 1 && this.count !== width) this.addOuterSpaces(indent);
	}

	/** Whether any row matches a pattern. */
	has(pattern: RegExp): boolean {
		return this.rows.some(({text}) => pattern.test(text));
	}

	/** The index in a line of its first room. */
	firstRoom(line: Line): number {
		return this.margin ?? line.indent;
	}

	/** How many rooms a line has, counting the spaces at its end. */
	roomsIn(line: Line): number {
		return this.roomsBefore(line, line.text.length);
	}

	isWall(line: Line, col: number): boolean {
		const code = line.text.charCodeAt(this.firstRoom(line) + col * this.stride);
		return code > 0 && this.rules.walls.includes(this.alphabet.symbolOf(code));
	}

	/** How many rows have a wall at each end. */
	countWalledRows(): number {
		return this.rows.filter(line => this.isWall(line, 0) && this.isWall(line, this.count - 1)).length;
	}

	private roomsBefore(line: Line, end: number): number {
		return Math.ceil((end - this.firstRoom(line)) / this.stride);
	}

	private widest(endOf: (line: Line) => number): number {
		return this.rows.reduce((most, line) => Math.max(most, this.roomsBefore(line, endOf(line))), 0);
	}

	private hasSpaceForRoom({text, indent, end}: Line): boolean {
		if (!text.includes(' ', indent)) return false;
		for (let index = indent; index < end; index += this.stride) {
			if (text[index] === ' ') return true;
		}
		return false;
	}

	/** Rooms are parted where every symbol stands a multiple of some distance from the margin. */
	private findStride(margin: number): number {
		const {rules, rows} = this;
		const spacing = symbolSpacing(rows, margin);
		if (spacing <= 1 || rules.isWide) return 1;
		// A grid that has another symbol for its floor does not use spaces for that.
		if ((rules.dotsAreFloor && this.has(/\./)) || this.has(/[-0]/)) {
			this.notes.push('cells are parted');
			return spacing;
		}
		if (spacing > 2 || rules.isLiteral || rows.length < 3) return 1;
		this.notes.push('spaces part the cells (--format grid: they are rooms)');
		return spacing;
	}

	/** Spaces before or after every line are rooms, unless they lie outside a wall that borders the maze. */
	private addOuterSpaces(indent: number): void {
		const {width} = this.rules;
		// A size says how many of them are rooms.
		if (width !== undefined && this.count + indent <= width) {
			this.margin = 0;
			this.count = width;
			return;
		}
		const withTrailing = this.widest(line => line.text.length);
		if (withTrailing > this.count && this.areSpacesRooms('trailing')) this.count = withTrailing;
		if (indent > 0 && !this.rows[0]!.text.startsWith('\t') && this.areSpacesRooms('leading')) {
			this.margin = 0;
			this.count += indent;
		}
	}

	private areSpacesRooms(side: 'leading' | 'trailing'): boolean {
		if (this.rules.isLiteral && !this.rules.isWide) return true;
		const col = side === 'leading' ? 0 : this.count - 1;
		const isWallByRow = this.rows.map(line => this.isWall(line, col));
		const openings = isWallByRow.filter((isWall, row) => !isWall && (row === 0 || isWallByRow[row - 1])).length;
		const wallShare = isWallByRow.filter(Boolean).length / isWallByRow.length;
		const isBorder = wallShare > (openings > 1 ? BORDER_SHARE_WITH_OPENINGS : BORDER_SHARE);
		if (!isBorder) {
			this.notes.push(`${side} spaces are floor`);
			return true;
		}
		// A margin gives a new way only between two openings, though one on the left also moves every column.
		if (openings > 1 || side === 'leading') this.notes.push(`${side} spaces dropped (--format grid keeps them)`);
		return false;
	}
}

/** The greatest number that divides every symbol's distance from the margin. 0 if there is only one column. */
function symbolSpacing(rows: readonly Line[], margin: number): number {
	let spacing = 0;
	for (const {text, end} of rows) {
		for (let index = margin; index < end; index++) {
			if (!isSeparator(text[index])) spacing = greatestCommonDivisor(index - margin, spacing);
			if (spacing === 1) return 1;
		}
	}
	return spacing;
}
