import {NO_ROOM, type Size} from '../../maze/maze.js';
import {Action} from '../../maze/moves.js';
import type {Random} from '../../support/random.js';

/** How many junctions fit between the outer walls of a side that is this many rooms long. */
export function junctionsAlong(length: number): number {
	return Math.floor((length - 1) / 2);
}

/** The rows, or the columns, that have junctions: every other one. A side of even length has one wall of double thickness. */
class Axis {
	/** Their positions along the side, such as 1, 3, 6, 8 in a side of 10. */
	readonly lines: Int32Array;
	/** By position: 1 for a line of junctions, and otherwise 0. */
	readonly isLine: Uint8Array;
	/** By position: how far it is to the line before, and to the line after. 0 if there is none, or this is no line. */
	readonly gapBefore: Uint8Array;
	readonly gapAfter: Uint8Array;

	constructor(length: number, random: Random) {
		const count = junctionsAlong(length);
		const firstAfterThickWall = length % 2 === 0 ? 1 + random.below(count - 1) : count;
		this.lines = new Int32Array(count).map((_, index) => 2 * index + (index < firstAfterThickWall ? 1 : 2));
		this.isLine = new Uint8Array(length);
		this.gapBefore = new Uint8Array(length);
		this.gapAfter = new Uint8Array(length);
		for (const [index, line] of this.lines.entries()) {
			this.isLine[line] = 1;
			this.gapBefore[line] = line - (this.lines[index - 1] ?? line);
			this.gapAfter[line] = (this.lines[index + 1] ?? line) - line;
		}
	}

	isInside(position: number): boolean {
		return position >= 1 && position <= this.lines.at(-1)!;
	}
}

/**
 * Where a labyrinth's corridors can run. Junctions (J) always end up open. The passage (p) between two of them is
 * either open or a wall, and every other room is a wall. A junction is known by the number of its room.
 *
 *     #######
 *     #JpJpJ#
 *     #p#p#p#
 *     #JpJpJ#
 *     #######
 */
export class Junctions {
	/** The junctions of every floor, in reading order. */
	readonly all: Int32Array;
	/** How many rooms one floor has. */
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
		this.all = new Int32Array(size.floors * this.rowLines.length * this.colLines.length);
		let count = 0;
		for (let floor = 0; floor < size.floors; floor++) {
			for (const row of this.rowLines) {
				for (const col of this.colLines) {
					this.all[count] = this.roomAt(floor, row, col);
					count += 1;
				}
			}
		}
	}

	/** The rows that have junctions. */
	get rowLines(): Int32Array {
		return this.down.lines;
	}

	/** The columns that have junctions. */
	get colLines(): Int32Array {
		return this.across.lines;
	}

	onFloor(floor: number): Int32Array {
		const count = this.all.length / this.size.floors;
		return this.all.subarray(floor * count, (floor + 1) * count);
	}

	roomAt(floor: number, row: number, col: number): number {
		return floor * this.floorSize + row * this.size.cols + col;
	}

	rowOf(room: number): number {
		// `| 0` rounds down, and keeps the division in whole numbers, which is quicker.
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
		return this.down.isInside(this.rowOf(room)) && this.across.isInside(this.colOf(room));
	}

	/** What one step in a direction adds to a room's number. */
	offset(direction: Action): number {
		const length = isVertical(direction) ? this.size.cols : 1;
		return isBackwards(direction) ? -length : length;
	}

	/** The next junction in a direction, or `NO_ROOM` at the outer wall. */
	next(junction: number, direction: Action): number {
		const axis = isVertical(direction) ? this.down : this.across;
		const position = isVertical(direction) ? this.rowOf(junction) : this.colOf(junction);
		const gap = isBackwards(direction) ? axis.gapBefore[position]! : axis.gapAfter[position]!;
		return gap === 0 ? NO_ROOM : junction + gap * this.offset(direction);
	}

	/** The Manhattan distance between two rooms, whatever their floors. */
	distance(a: number, b: number): number {
		return Math.abs(this.rowOf(a) - this.rowOf(b)) + Math.abs(this.colOf(a) - this.colOf(b));
	}
}

// The directions are numbered up, down, left, right. These two run at every step of carving, so they use that order.

function isVertical(direction: Action): boolean {
	return direction < Action.left;
}

/** Up or left, towards rooms with lower numbers. */
function isBackwards(direction: Action): boolean {
	return (direction & 1) === 0;
}
