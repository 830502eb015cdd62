// A grid is believed only if it redraws the picture. Of those that do, the coarsest is the maze's.
import {MazeError} from '../../../support/errors.js';
import type {Inking} from '../ink/inking.js';
import type {Tangle} from '../ink/tangle.js';
import {widthsIn} from '../ink/widths.js';
import {extentOf, heightOf, wholeOf, widthOf, type Bounds} from '../raster.js';
import {ruledTable, traceBlocks, tracePixels} from './blocks.js';
import {traceCells} from './cells.js';
import {withoutDrawnWay} from './drawn-way.js';
import {blockRulings, cellRulings, edgesIn, spacingsOf, type AxisEdges} from './rulings.js';
import {isOfOutlines, spellsCells} from './too-fine.js';
import {Found, hasBorder, type Tracing} from './tracing.js';

type Rulings = (edges: AxisEdges, spacings: readonly number[]) => number[][];
type Tracer = (xs: readonly number[], ys: readonly number[]) => Tracing | undefined;

/** Up to this size, a picture with any corridor of one pixel has a room for each pixel. */
const TINY = 64;

export function pixelGridIn(inking: Inking): Tracing | undefined {
	const {width, ink, faint} = inking;
	const isInk = (at: number): boolean => ink[at]! > faint;
	const isSlit = (_: number, at: number): boolean =>
		!isInk(at) && ((isInk(at - 1) && isInk(at + 1)) || (isInk(at - width) && isInk(at + width)));
	const isTiny = extentOf(wholeOf(inking)) <= TINY;
	const bounds = drawnBounds(inking);
	if (widthOf(bounds) < 3 || heightOf(bounds) < 3) return undefined;
	const hasSlits = isTiny ? ink.some(isSlit) : widthsIn(bounds, (x, y) => isInk(y * width + x)).corridor === 1;
	const tracing = hasSlits ? tracePixels(inking, bounds) : undefined;
	return tracing && !hasBorder(tracing) && touchesEdge(inking, bounds) ? tracePixels(inking, wholeOf(inking)) : tracing;
}

export function gridIn(inking: Inking, tangle: Tangle): Tracing | undefined {
	const edges = edgesIn(inking, tangle.bounds);
	const tracing = coarsestGridIn(inking, tangle, edges);
	if (tracing === undefined || tracing.kind === 'tiles') return tracing;
	const isTooFine =
		isOfOutlines(tracing) || pairsOf(edges, cellRulings).some(({xs, ys}) => spellsCells(tracing, xs, ys));
	return isTooFine ? undefined : tracing;
}

function coarsestGridIn(inking: Inking, tangle: Tangle, edges: readonly [AxisEdges, AxisEdges]): Tracing | undefined {
	const bordered = (tracing: Tracing | undefined): Tracing | undefined =>
		tracing && (tracing.kind === 'tiles' || hasBorder(tracing)) ? tracing : undefined;
	const traced = bestOf(edges, cellRulings, (xs, ys) => bordered(plausibleCells(inking, tangle, xs, ys)));
	const cells = traced && withoutDrawnWay(traced);
	const isRuled = cells !== undefined && isAllWalls(cells);
	if (cells && hasLostLines(cells))
		throw new MazeError(
			'whole lines of wall seem to have been lost when this picture was shrunk; expected it at its first size',
		);
	if (cells?.blemishes === 0 && !isRuled) return hasSquareRooms(cells) ? {...cells, kind: 'rooms'} : cells;

	const blocks = bestOf(edges, blockRulings, (xs, ys) => bordered(plausibleBlocks(inking, tangle, xs, ys)));
	if (blocks?.kind === 'tiles') return withFilledTiles(inking, blocks);
	if (isRuled) throw ruledTable();
	const isBetter =
		blocks &&
		blocks.blemishes < (cells?.blemishes ?? Infinity) &&
		blocks.found.length <= (cells?.found.length ?? Infinity);
	return (isBetter ? blocks : cells) ?? scatteredBlocks(inking, tangle);
}

/** Blocks with no border make no one tangle, so all that is drawn is tried. */
function scatteredBlocks(inking: Inking, tangle: Tangle): Tracing | undefined {
	if (tangle.wall < 2) return undefined;
	const drawn = drawnBounds(inking);
	for (const bounds of touchesEdge(inking, drawn) ? [wholeOf(inking), drawn] : [drawn]) {
		const tracing = bestOf(edgesIn(inking, bounds), blockRulings, (xs, ys) => plausibleBlocks(inking, tangle, xs, ys));
		if (tracing?.blemishes === 0 && tracing.kind === 'rooms') return tracing;
	}
	return undefined;
}

/** The grids worth trying, coarsest first. */
function pairsOf(edges: readonly [AxisEdges, AxisEdges], rulings: Rulings): Array<{xs: number[]; ys: number[]}> {
	// An axis with few walls may show its spacing only through the other's.
	const [across, down] = [spacingsOf(edges[0]), spacingsOf(edges[1])];
	const downRulings = rulings(edges[1], [...down, ...across]);
	const pairs = rulings(edges[0], [...across, ...down]).flatMap(xs => downRulings.map(ys => ({xs, ys})));
	return pairs.toSorted((a, b) => a.xs.length * a.ys.length - b.xs.length * b.ys.length);
}

function bestOf(edges: readonly [AxisEdges, AxisEdges], rulings: Rulings, trace: Tracer): Tracing | undefined {
	let best: Tracing | undefined;
	for (const {xs, ys} of pairsOf(edges, rulings)) {
		const tracing = trace(xs, ys);
		// A finer grid can make walls of a few stray strokes, so it must do much better to be preferred.
		if (tracing && (!best || (tracing.blemishes === 0 && best.blemishes > 2))) best = tracing;
		if (best?.blemishes === 0) break;
	}
	return best;
}

/** Cells of a few pixels fit almost anything, so they are not believed in corridors that are much wider. */
function plausibleCells(
	inking: Inking,
	{corridor, strong}: Tangle,
	xs: readonly number[],
	ys: readonly number[],
): Tracing | undefined {
	const pitch = Math.min(xs[3]! - xs[1]!, ys[3]! - ys[1]!);
	return pitch < 8 && pitch < corridor / 2.2 ? undefined : traceCells(inking, strong, xs, ys);
}

/** Any crisp drawing is made of blocks, if they are small enough. A maze's are about as large as its walls are thick. */
function plausibleBlocks(
	inking: Inking,
	{wall, corridor, strong}: Tangle,
	xs: readonly number[],
	ys: readonly number[],
): Tracing | undefined {
	const [rows, cols] = [ys.length - 1, xs.length - 1];
	const sizes = [(xs.at(-1)! - xs[0]!) / cols, (ys.at(-1)! - ys[0]!) / rows];
	const size = Math.min(...sizes);
	const isTooSmall = size < Math.min(wall, corridor || wall) / 3 || (size < 8 && size < corridor / 3.5);
	if (isTooSmall || Math.max(...sizes) > 4 * size) return undefined;
	const tracing = traceBlocks(inking, strong, xs, ys);
	if (tracing === undefined || tracing.kind === 'tiles') return tracing;
	if (rows < 3 || cols < 3) return undefined;
	const inBlocks = widthsIn(
		{left: 0, top: 0, right: cols, bottom: rows},
		(x, y) => tracing.found[y * cols + x] !== Found.floor,
	);
	const isLarge = size >= 8 && Math.max(...sizes) < 1.1 * size;
	return (inBlocks.corridor < 1.5 && isLarge) || hasNarrows(tracing) ? tracing : undefined;
}

/** Whether passages one block wide run both ways, or a block stands alone. Blocks that are too fine show neither. */
function hasNarrows({xs, found}: Tracing): boolean {
	const cols = xs.length - 1;
	const isBetween = (room: number, step: number): boolean =>
		found[room - step] === found[room + step] && found[room - step]! + found[room]! === Found.floor + Found.wall;
	const hasPassage = (step: number): boolean =>
		found.some((value, room) => value === Found.floor && isBetween(room, step));
	return (hasPassage(1) && hasPassage(cols)) || found.some((_, room) => isBetween(room, 1) && isBetween(room, cols));
}

/** Tiles are a maze only if some are filled with grey or black. A colour may as well be a way as a wall. */
function withFilledTiles({width, ink, darknessAt}: Inking, tracing: Tracing): Tracing {
	const {xs, ys, found} = tracing;
	const room = found.indexOf(Found.wall);
	const [row, col] = [Math.floor(room / (xs.length - 1)), room % (xs.length - 1)];
	const pixel = ((ys[row]! + ys[row + 1]!) >> 1) * width + ((xs[col]! + xs[col + 1]!) >> 1);
	if (room < 0 || ink[pixel] === 0 || darknessAt(pixel) < 110) throw ruledTable();
	return tracing;
}

/** Whether nearly every line between two cells is there, as on squared paper. */
function isAllWalls({xs, ys, found}: Tracing): boolean {
	const [rows, cols] = [ys.length - 1, xs.length - 1];
	let [lines, open] = [0, 0];
	for (let row = 1; row < rows - 1; row++) {
		for (let col = 1 + (row % 2); col < cols - 1; col += 2, lines++)
			open += Number(found[row * cols + col] === Found.floor);
	}
	return open < 0.1 * lines;
}

/** Shrinking by dropping pixels leaves hairlines unevenly spaced, and can drop all the walls of a line, which makes loops. */
function hasLostLines({xs, ys, found}: Tracing): boolean {
	const [rows, cols] = [ys.length - 1, xs.length - 1];
	const isLost = (
		edges: readonly number[],
		length: number,
		roomAt: (line: number, along: number) => number,
	): boolean => {
		const pitch = (edges.at(-2)! - edges[1]! + edges[3]! - edges[2]!) / (edges.length / 2 - 1);
		if (edges[3]! - edges[2]! > 1.05 || Math.abs(pitch - Math.round(pitch)) < 0.05 || length < 9) return false;
		for (let line = 2; line < edges.length - 2; line += 2) {
			let along = 1;
			while (along < length && found[roomAt(line, along)] === Found.floor) along += 2;
			if (along >= length) return true;
		}
		return false;
	};
	const hasBareLine =
		isLost(ys, cols, (row, col) => row * cols + col) || isLost(xs, rows, (col, row) => row * cols + col);
	// Without loops there is a door for each cell but one, and the two gaps.
	return hasBareLine && found.filter(value => value === Found.floor).length > 2 * (rows >> 1) * (cols >> 1) + 1;
}

/** Walls as thick as the corridors are rooms in their own right. */
const hasSquareRooms = ({xs, ys}: Tracing): boolean =>
	[xs, ys].every(edges => Math.abs(Math.log((edges[2]! - edges[1]!) / (edges[3]! - edges[2]!))) < 0.23);

const touchesEdge = ({width, height}: Inking, {left, top, right, bottom}: Bounds): boolean =>
	left === 0 || top === 0 || right === width || bottom === height;

function drawnBounds({width, height, ink, paint, faint}: Inking): Bounds {
	const bounds = {left: width, top: height, right: 0, bottom: 0};
	const isDrawn = (at: number): boolean => ink[at]! > faint || paint[at]! > 0;
	for (let y = 0; y < height; y++) {
		let [left, right] = [0, width];
		while (left < width && !isDrawn(y * width + left)) left++;
		if (left === width) continue;
		while (!isDrawn(y * width + right - 1)) right--;
		bounds.left = Math.min(bounds.left, left);
		bounds.right = Math.max(bounds.right, right);
		bounds.top = Math.min(bounds.top, y);
		bounds.bottom = y + 1;
	}
	return bounds;
}
