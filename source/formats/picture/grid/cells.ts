// Fits a grid to a maze whose walls are lines between cells. A ring inside each cell, and the bands between the rings,
// are looked at pixel by pixel, so a wall cannot lie anywhere unseen.
import {pixelOfRoom} from '../floor-plan.js';
import type {InkMap} from '../ink/ink-map.js';
import {SHADOW} from '../ink/wall-region.js';
import {judgeSide, stripAt, type Strip} from './cell-sides.js';
import {colsOf, Found, innerSpans, rowsOf, type GridFit, type GridLines, type Span} from './grid-fit.js';
import {skipsLines} from './too-fine.js';

/** The share of cells that may hold a stray stroke, such as an arrow in the entrance. */
const MISFIT_SHARE = 0.02;
/** With fewer cells than this, a stray stroke may be a wall of a finer grid. */
const FEWEST_TO_FORGIVE = 16;
/** Cells that are longer than this for their width are slices of the true ones. */
const MOST_OBLONG = 3.5;
/** Ink is dark if it has more than this share of the walls'. */
const DARK = 0.6;
/** The share of its ring that is dark in a solid cell, and in one that is too dark to be plain floor. */
const DARK_RING = {solid: 0.9, unclear: 0.2};

/** The grid as it fits the picture, or undefined if it does not. `wallInk` is how much ink the walls have. */
export function fitCells(inkMap: InkMap, wallInk: number, grid: GridLines): GridFit | undefined {
	const cellsAcross = Math.floor(colsOf(grid) / 2);
	const cellsDown = Math.floor(rowsOf(grid) / 2);
	const cellWidth = (grid.xs.at(-1)! - grid.xs[0]!) / cellsAcross;
	const cellHeight = (grid.ys.at(-1)! - grid.ys[0]!) / cellsDown;
	if (Math.max(cellWidth / cellHeight, cellHeight / cellWidth) > MOST_OBLONG) return undefined;

	const cellCount = cellsAcross * cellsDown;
	const mostMisfits = cellCount < FEWEST_TO_FORGIVE ? 0 : 2 + MISFIT_SHARE * cellCount;
	const fit = new CellFitter(inkMap, wallInk, grid, mostMisfits).fit();
	return fit && !skipsLines(fit) ? fit : undefined;
}

class CellFitter {
	private readonly rows: number;
	private readonly cols: number;
	private readonly spansAcross: readonly Span[];
	private readonly spansDown: readonly Span[];
	private readonly found: Uint8Array;
	private readonly misfits = new Set<number>();

	constructor(
		private readonly inkMap: InkMap,
		private readonly wallInk: number,
		private readonly grid: GridLines,
		private readonly mostMisfits: number,
	) {
		this.rows = rowsOf(grid);
		this.cols = colsOf(grid);
		this.spansAcross = innerSpans(grid.xs);
		this.spansDown = innerSpans(grid.ys);
		this.found = new Uint8Array(this.rows * this.cols);
	}

	fit(): GridFit | undefined {
		if (!this.fitCells() || !this.fitSides()) return undefined;
		this.fitCorners();
		return {xs: this.grid.xs, ys: this.grid.ys, kind: 'cells', found: this.found, misfits: [...this.misfits]};
	}

	/** Gives false as soon as it is clear that the grid does not fit. */
	private fitCells(): boolean {
		for (let row = 1; row < this.rows; row += 2) {
			for (let col = 1; col < this.cols; col += 2) {
				const room = row * this.cols + col;
				const strokes = strokesInto(this.inkMap, this.wallInk, this.spansAcross[col]!, this.spansDown[row]!);
				if (strokes === 'solid') {
					this.found[room] = Found.wall;
				} else if (strokes > 0) {
					// One stroke ends in the cell. Two may be a wall across it.
					this.found[room] = strokes > 1 ? Found.unclear : Found.floor;
					this.misfits.add(room);
				}
				if (this.misfits.size > this.mostMisfits) return false;
			}
		}
		return true;
	}

	/** Gives false as soon as it is clear that the grid does not fit. */
	private fitSides(): boolean {
		for (let row = 0; row < this.rows; row++) {
			for (let col = row % 2 === 0 ? 1 : 0; col < this.cols; col += 2) {
				if (!this.fitSide(row, col) || this.misfits.size > this.mostMisfits) return false;
			}
		}
		return true;
	}

	private fitSide(row: number, col: number): boolean {
		const {inkMap, found} = this;
		const room = row * this.cols + col;
		const isLevel = row % 2 === 0;
		const cells = isLevel ? this.roomsAboveAndBelow(row, col) : this.roomsLeftAndRight(row, col);
		if (cells.some(cell => found[cell] === Found.wall)) {
			found[room] = Found.wall;
			// A solid cell with an open side is a block, and no part of a maze of lines.
			return this.inkInMiddleOf(room) > inkMap.threshold;
		}

		const column = this.columnStrip(col);
		const line = this.rowStrip(row);
		const verdict = isLevel ? judgeSide(inkMap, column, line) : judgeSide(inkMap, line, column);
		if (verdict === 'broken') {
			found[room] = Found.unclear;
			this.misfits.add(room);
		} else if (verdict === Found.wall && this.mayBeStain(room, cells)) {
			found[room] = Found.unclear;
		} else {
			found[room] = verdict;
		}
		return true;
	}

	/** A corner is floor only if no wall meets it, and it has no ink of its own. */
	private fitCorners(): void {
		for (let row = 0; row < this.rows; row += 2) {
			for (let col = 0; col < this.cols; col += 2) {
				const isOnBorder = row === 0 || col === 0 || row === this.rows - 1 || col === this.cols - 1;
				const isBare = !isOnBorder && this.hasOpenSides(row, col) && !this.hasInkAtCorner(row, col);
				this.found[row * this.cols + col] = isBare ? Found.floor : Found.wall;
			}
		}
	}

	private hasOpenSides(row: number, col: number): boolean {
		const isOpen = (side: number): boolean => this.found[side] === Found.floor;
		return this.roomsAboveAndBelow(row, col).every(isOpen) && this.roomsLeftAndRight(row, col).every(isOpen);
	}

	private hasInkAtCorner(row: number, col: number): boolean {
		const {width, ink, threshold} = this.inkMap;
		const across = this.columnStrip(col).band;
		const down = this.rowStrip(row).band;
		for (let y = down.first; y < down.end; y++) {
			for (let x = across.first; x < across.end; x++) {
				if (ink[y * width + x]! > threshold) return true;
			}
		}
		return false;
	}

	/** A pale line beside a shaded or stroked cell may be the edge of a shadow, or part of a watermark. */
	private mayBeStain(side: number, cells: readonly number[]): boolean {
		const sideInk = this.inkInMiddleOf(side);
		if (sideInk >= SHADOW * this.wallInk) return false;
		const shaded = Math.max(this.inkMap.threshold, sideInk / 2);
		return cells.some(cell => this.misfits.has(cell) || this.inkInMiddleOf(cell) > shaded);
	}

	private inkInMiddleOf(room: number): number {
		const {x, y} = pixelOfRoom(this.grid, room);
		return this.inkMap.ink[y * this.inkMap.width + x]!;
	}

	private columnStrip(col: number): Strip {
		return stripAt(this.grid.xs, this.spansAcross, col, 1);
	}

	private rowStrip(row: number): Strip {
		return stripAt(this.grid.ys, this.spansDown, row, this.inkMap.width);
	}

	private roomsAboveAndBelow(row: number, col: number): number[] {
		const room = row * this.cols + col;
		if (row === 0) return [room + this.cols];
		if (row === this.rows - 1) return [room - this.cols];
		return [room - this.cols, room + this.cols];
	}

	private roomsLeftAndRight(row: number, col: number): number[] {
		const room = row * this.cols + col;
		if (col === 0) return [room + 1];
		if (col === this.cols - 1) return [room - 1];
		return [room - 1, room + 1];
	}
}

/** Totals for the pixels of a cell's ring. */
type RingTally = {strokes: number; pixels: number; darkPixels: number; ink: number};

/** How many strokes cross the ring of pixels just inside a cell. A letter or a dot in its middle crosses none. */
function strokesInto(inkMap: InkMap, wallInk: number, across: Span, down: Span): number | 'solid' {
	const {width, paint, threshold} = inkMap;
	// The rim of a mark is no stroke.
	const middle = Math.floor((down.first + down.end) / 2) * width + Math.floor((across.first + across.end) / 2);
	if (paint[middle]! > 0) return 0;

	const dark = Math.max(threshold, DARK * wallInk);
	const tally = {strokes: 0, pixels: 0, darkPixels: 0, ink: 0};
	tallyLine(inkMap, dark, tally, down.first * width, 1, across);
	tallyLine(inkMap, dark, tally, (down.end - 1) * width, 1, across);
	tallyLine(inkMap, dark, tally, across.first, width, down);
	tallyLine(inkMap, dark, tally, across.end - 1, width, down);

	// A cell that is filled, but paler than the walls, may only be in shadow.
	if (tally.darkPixels > DARK_RING.solid * tally.pixels && tally.ink > SHADOW * wallInk * tally.pixels) return 'solid';
	if (tally.darkPixels > DARK_RING.unclear * tally.pixels) return Math.max(2, tally.strokes);
	return tally.strokes;
}

/** Adds one side of a ring to the tally. Its pixels are at `base + position * step`, for each position in the span. */
function tallyLine(
	{ink, threshold}: InkMap,
	dark: number,
	tally: RingTally,
	base: number,
	step: number,
	span: Span,
): void {
	let valley = 255;
	let peak = 0;
	for (let position = span.first; position < span.end; position++) {
		const value = ink[base + position * step]!;
		tally.pixels += 1;
		tally.ink += value;
		if (value > dark) tally.darkPixels += 1;

		// A stroke is a rise and then a fall, which the soft edges of the walls at each end are not.
		const ground = Math.max(valley, value);
		const isPastStroke = peak - ground > threshold + ground;
		if (isPastStroke) tally.strokes += 1;
		if (isPastStroke || value < valley) {
			valley = value;
			peak = value;
		} else {
			peak = Math.max(peak, value);
		}
	}
}
