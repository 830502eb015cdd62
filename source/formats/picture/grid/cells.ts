// Traces a maze whose walls are lines between cells. A ring inside each cell, and the bands between the rings, are
// looked at pixel by pixel, so a wall cannot lie anywhere unseen.
import {greatestCommonDivisor} from '../../../support/numbers.js';
import {pixelOfRoom} from '../floor-plan.js';
import type {Inking} from '../ink/inking.js';
import {SHADOW} from '../ink/tangle.js';
import {quantile} from '../raster.js';
import {Found, stretchesOf, type Stretch, type Tracing} from './tracing.js';

/** The share of cells that may hold a stray stroke, such as an arrow in the entrance. */
const BLEMISHED = 0.02;
/** With fewer cells than this, a stray stroke may be a wall of a finer grid. */
const FEWEST_TO_FORGIVE = 16;
/** Cells that are longer than this for their width are slices of the true ones. */
const MOST_OBLONG = 3.5;

export function traceCells(
	inking: Inking,
	strong: number,
	xs: readonly number[],
	ys: readonly number[],
): Tracing | undefined {
	const {width, ink, faint} = inking;
	const [rows, cols] = [ys.length - 1, xs.length - 1];
	const [across, down] = [stretchesOf(xs), stretchesOf(ys)];
	const oblong = (xs.at(-1)! - xs[0]!) / (cols >> 1) / ((ys.at(-1)! - ys[0]!) / (rows >> 1));
	if (Math.max(oblong, 1 / oblong) > MOST_OBLONG) return undefined;
	const found = new Uint8Array(rows * cols);
	const cellCount = (rows >> 1) * (cols >> 1);
	const allowed = cellCount < FEWEST_TO_FORGIVE ? 0 : 2 + BLEMISHED * cellCount;
	let blemishes = 0;
	const stroked = new Set<number>();
	const inkAtMiddle = (room: number): number => {
		const {x, y} = pixelOfRoom({xs, ys}, room);
		return ink[y * width + x]!;
	};
	// A pale line beside a shaded or stroked cell may be the edge of a shadow, or part of a watermark.
	const mayBeStain = (room: number, cell: number): boolean =>
		cell in found &&
		inkAtMiddle(room) < SHADOW * strong &&
		(stroked.has(cell) || inkAtMiddle(cell) > Math.max(faint, inkAtMiddle(room) / 2));

	for (let row = 1; row < rows; row += 2) {
		for (let col = 1; col < cols; col += 2) {
			const strokes = strokesInto(inking, strong, across[col]!, down[row]!);
			// One stroke ends in the cell. Two may be a wall across it.
			found[row * cols + col] = strokes === 'solid' ? Found.wall : strokes > 1 ? Found.unclear : Found.floor;
			if (strokes === 'solid' || strokes === 0) continue;
			stroked.add(row * cols + col);
			if (++blemishes > allowed) return undefined;
		}
	}
	for (let row = 0; row < rows; row++) {
		for (let col = 1 - (row % 2); col < cols; col += 2) {
			const [room, isLevel] = [row * cols + col, row % 2 === 0];
			const verdict = isLevel
				? judgeBand(inking, spanAt(xs, across, col), 1, bandAt(ys, down, row), width)
				: judgeBand(inking, spanAt(ys, down, row), width, bandAt(xs, across, col), 1);
			const sides = isLevel ? [room - cols, room + cols] : [col > 0 ? room - 1 : -1, col < cols - 1 ? room + 1 : -1];
			const isBySolid = sides.some(side => found[side] === Found.wall);
			const isDoubtful = verdict === 'broken' || (verdict === Found.wall && sides.some(side => mayBeStain(room, side)));
			found[room] = isBySolid ? Found.wall : isDoubtful ? Found.unclear : verdict;
			if (!isBySolid && verdict === 'broken' && ++blemishes > allowed) return undefined;
			// A solid cell with an open side is a block, and no part of a maze of lines.
			if (isBySolid && inkAtMiddle(room) <= faint) return undefined;
		}
	}
	for (let row = 0; row < rows; row += 2) {
		for (let col = 0; col < cols; col += 2) {
			const room = row * cols + col;
			const arms = [room - cols, room + cols, col > 0 ? room - 1 : -1, col < cols - 1 ? room + 1 : -1];
			const isBare =
				arms.every(arm => found[arm] === Found.floor) &&
				!hasInk(inking, bandAt(xs, across, col).pixels, bandAt(ys, down, row).pixels);
			found[room] = isBare ? Found.floor : Found.wall;
		}
	}
	const isTooFine =
		skipsLines(rows, cols, (row, col) => found[row * cols + col]!) ||
		skipsLines(cols, rows, (col, row) => found[row * cols + col]!);
	return isTooFine ? undefined : {xs, ys, found, blemishes, kind: 'cells'};
}

/** Whether walls lie on, or end at, only every second line or third. Such a grid redraws the picture, but is too fine. */
function skipsLines(lines: number, length: number, foundAt: (line: number, along: number) => number): boolean {
	const isUsed = (line: number): boolean => {
		for (let along = 0; along < length; along++) {
			const [before, on, after] = [-1, 0, 1].map(step => foundAt(2 * line + step, along) === Found.wall);
			if (along % 2 === 1 ? on : before !== after) return true;
		}
		return false;
	};
	const cells = lines >> 1;
	const used = Array.from({length: cells - 1}, (_, line) => line + 1).filter(isUsed);
	return used.reduce(greatestCommonDivisor, cells) > 1 || (length > 5 && used.length < 0.4 * (cells - 1));
}

function hasInk({width, ink, faint}: Inking, [left, right]: Stretch, [top, bottom]: Stretch): boolean {
	for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) if (ink[y * width + x]! > faint) return true;
	return false;
}

/** How many strokes cross the ring of pixels just inside a cell. A letter or a dot in its middle crosses none. */
function strokesInto(
	{width, ink, paint, faint}: Inking,
	strong: number,
	[left, right]: Stretch,
	[top, bottom]: Stretch,
): number | 'solid' {
	// The rim of a mark is no stroke.
	if (paint[((top + bottom) >> 1) * width + ((left + right) >> 1)]! > 0) return 0;
	const sides = [
		[top * width + left, 1, right - left],
		[(bottom - 1) * width + left, 1, right - left],
		[top * width + left, width, bottom - top],
		[top * width + right - 1, width, bottom - top],
	] as const;
	let [strokes, dark, all, sum] = [0, 0, 0, 0];
	for (const [first, step, length] of sides) {
		// A stroke is a rise and then a fall, which the soft edges of the walls at each end are not.
		for (let index = 0, low = 255, high = 0; index < length; index++, all++) {
			const value = ink[first + index * step]!;
			sum += value;
			if (value > Math.max(faint, 0.6 * strong)) dark++;
			if (high - Math.max(low, value) > faint + Math.max(low, value)) {
				strokes++;
				low = high = value;
			} else if (value < low) low = high = value;
			else high = Math.max(high, value);
		}
	}
	// A cell that is filled, but paler than the walls, may only be in shadow.
	if (dark > 0.9 * all && sum > SHADOW * strong * all) return 'solid';
	return dark > 0.2 * all ? Math.max(2, strokes) : strokes;
}

/** The side of a cell: the part beside its ring, and the pixels at its two ends. */
type Span = {readonly middle: Stretch; readonly tips: readonly number[]};

const spanAt = (edges: readonly number[], stretches: readonly Stretch[], index: number): Span => ({
	middle: stretches[index]!,
	tips: [Math.round(edges[index]! + 0.6), Math.round(edges[index + 1]! - 0.6) - 1],
});

/** The pixels between two cells' rings, and the rings beside them. A border has only one ring. */
type Band = {readonly pixels: Stretch; readonly rings: readonly number[]};

function bandAt(edges: readonly number[], stretches: readonly Stretch[], index: number): Band {
	const [before, after] = [stretches[index - 1]?.[1], stretches[index + 1]?.[0]];
	return {
		pixels: [before ?? Math.floor(edges[index]! + 0.3), after ?? Math.ceil(edges[index + 1]! - 0.3)],
		rings: [before === undefined ? [] : before - 1, after ?? []].flat(),
	};
}

/** Whether a band has a wall along it. At each step along, the darkest pixel across is compared with the floor beside. */
function judgeBand(
	inking: Inking,
	{middle: [first, end], tips}: Span,
	step: number,
	{pixels, rings}: Band,
	crossStep: number,
): number | 'broken' {
	const {ink, paint, faint, trace} = inking;
	const isBareAt = (along: number): boolean => {
		for (let across = pixels[0]; across < pixels[1]; across++) {
			const at = along * step + across * crossStep;
			if (ink[at]! > trace || paint[at]! > 0) return false;
		}
		return true;
	};
	// The dark rim of a mark is short, where a wall goes from corner to corner.
	const isShort = tips.some(isBareAt);
	const contrasts: number[] = [];
	let paintedRidges = 0;
	for (let along = first * step; along < end * step; along += step) {
		let [darkest, darkestPaint] = [0, -1];
		for (let at = along + pixels[0] * crossStep; at < along + pixels[1] * crossStep; at += crossStep) {
			darkest = Math.max(darkest, ink[at]!);
			if (paint[at]! > 0) darkestPaint = Math.max(darkestPaint, inking.darknessAt(at));
		}
		const [before, after] = [along + rings[0]! * crossStep, along + rings.at(-1)! * crossStep];
		const contrast = darkest - Math.min(ink[before]!, ink[after]!);
		const isRim = isShort && (darkestPaint >= 0 || paint[before]! > 0 || paint[after]! > 0);
		// Paint hides what is under it.
		if (!isRim && (darkestPaint < 0 || contrast > faint)) contrasts.push(contrast);
		if (darkestPaint > faint + Math.max(inking.darknessAt(before), inking.darknessAt(after))) paintedRidges++;
	}
	// Paint that lies along the line, and in neither cell, is a wall of another colour.
	const isArrowInGap = isShort && rings.length === 1;
	if (paintedRidges > 0.85 * (end - first) && !isArrowInGap) return rings.length > 1 ? Found.wall : Found.unclear;
	const inked = contrasts.filter(contrast => contrast > faint).length;
	if (inked > 0.85 * contrasts.length) {
		let bare = 0;
		for (let along = tips[0]!; along <= tips[1]!; along++) bare += Number(isBareAt(along));
		return bare > Math.max(1, 0.05 * (end - first)) ? 'broken' : Found.wall;
	}
	if (inked <= 0.15 * contrasts.length) return quantile(contrasts, 0.3) > trace ? Found.unclear : Found.floor;
	// The shaft of an arrow leaves both ends of a gap clear.
	const isShaft = inked < 0.45 * contrasts.length && Math.max(contrasts[0]!, contrasts.at(-1)!) <= trace;
	if (isShaft && rings.length === 1) return Found.floor;
	return quantile(contrasts, 0.15) > trace ? Found.unclear : 'broken';
}
