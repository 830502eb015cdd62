import type {Size} from '../../maze/maze.js';
import {Action} from '../../maze/moves.js';
import type {Random} from '../../support/random.js';

/** How many lines of junctions fit between the outer walls of a side this long. */
export const linesIn = (length: number): number => (length - 1) >> 1;

/** The lines of junctions along one side: every other room. An even side has one wall of double thickness. */
class Axis {
	readonly lines: Int32Array;
	/** For each position, how far off the line before and the line after are. 0 if there is none, or it is no line. */
	readonly back: Uint8Array;
	readonly ahead: Uint8Array;
	readonly isLine: Uint8Array;

	constructor(length: number, random: Random) {
		const count = linesIn(length);
		const firstShifted = length % 2 === 0 ? 1 + random.below(count - 1) : count;
		this.lines = new Int32Array(count).map((_, index) => 2 * index + (index < firstShifted ? 1 : 2));
		this.back = new Uint8Array(length);
		this.ahead = new Uint8Array(length);
		this.isLine = new Uint8Array(length);
		for (const [index, line] of this.lines.entries()) {
			this.isLine[line] = 1;
			this.back[line] = line - (this.lines[index - 1] ?? line);
			this.ahead[line] = (this.lines[index + 1] ?? line) - line;
		}
	}

	spans(position: number): boolean {
		return position >= 1 && position <= this.lines.at(-1)!;
	}
}

/** Where corridors can run. Junctions are always open; the passage between two neighbouring ones is open or walled. */
export class Junctions {
	/** The junctions of every floor, in reading order. */
	readonly junctions: Int32Array;
	readonly floorSize: number;
	private readonly down: Axis;
	private readonly across: Axis;

	constructor(
		readonly size: Size,
		random: Random,
	) {
		this.down = new Axis(size.rows, random);
		this.across = new Axis(size.cols, random);
		this.floorSize = size.rows * size.cols;
		this.junctions = new Int32Array(size.floors * this.rowLines.length * this.colLines.length);
		let count = 0;
		for (let floor = 0; floor < size.floors; floor++) {
			for (const row of this.rowLines) {
				for (const col of this.colLines) this.junctions[count++] = floor * this.floorSize + row * size.cols + col;
			}
		}
	}

	get rowLines(): Int32Array {
		return this.down.lines;
	}

	get colLines(): Int32Array {
		return this.across.lines;
	}

	junctionsOn(floor: number): Int32Array {
		const count = this.junctions.length / this.size.floors;
		return this.junctions.subarray(floor * count, (floor + 1) * count);
	}

	rowOf(room: number): number {
		return ((room / this.size.cols) | 0) % this.size.rows;
	}

	colOf(room: number): number {
		return room % this.size.cols;
	}

	isJunction(room: number): boolean {
		return this.down.isLine[this.rowOf(room)] === 1 && this.across.isLine[this.colOf(room)] === 1;
	}

	/** Whether a room lies within the outer wall. */
	isInside(room: number): boolean {
		return this.down.spans(this.rowOf(room)) && this.across.spans(this.colOf(room));
	}

	/** What one step in a direction adds to a room's number. */
	stride(direction: Action): number {
		const length = direction < Action.left ? this.size.cols : 1;
		return (direction & 1) === 0 ? -length : length;
	}

	/** The next junction in a direction, or -1 at the outer wall. */
	next(junction: number, direction: Action): number {
		const isVertical = direction < Action.left;
		const axis = isVertical ? this.down : this.across;
		const gaps = (direction & 1) === 0 ? axis.back : axis.ahead;
		const gap = gaps[isVertical ? this.rowOf(junction) : this.colOf(junction)]!;
		return gap === 0 ? -1 : junction + gap * this.stride(direction);
	}

	/** Rows plus columns between two rooms, whatever their floors. */
	distance(a: number, b: number): number {
		return Math.abs(this.rowOf(a) - this.rowOf(b)) + Math.abs(this.colOf(a) - this.colOf(b));
	}
}
