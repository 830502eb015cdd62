// A grid is believed only if it redraws the picture. Of those that do, the coarsest is the maze's.
import type {Inking} from '../ink/inking.js';
import type {Tangle} from '../ink/tangle.js';
import {widthsIn} from '../ink/widths.js';
import {extentOf, heightOf, wholeOf, widthOf, type Bounds} from '../raster.js';
import {ruledTable, traceBlocks, tracePixels} from './blocks.js';
import {traceCells} from './cells.js';
import {blockRulings, cellRulings, edgesIn, spacingsOf, type AxisEdges} from './rulings.js';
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

export function gridIn(inking: Inking, {bounds, strong}: Tangle): Tracing | undefined {
	const edges = edgesIn(inking, bounds);
	const bordered = (tracing: Tracing | undefined): Tracing | undefined =>
		tracing && (tracing.kind === 'tiles' || hasBorder(tracing)) ? tracing : undefined;
	const cells = bestOf(edges, cellRulings, (xs, ys) => bordered(traceCells(inking, strong, xs, ys)));
	const isRuled = cells !== undefined && isAllWalls(cells);
	if (cells?.blemishes === 0 && !isRuled) return hasSquareRooms(cells) ? {...cells, kind: 'rooms'} : cells;

	const blocks = bestOf(edges, blockRulings, (xs, ys) => bordered(plausible(traceBlocks(inking, strong, xs, ys))));
	if (blocks?.kind === 'tiles') return withFilledTiles(inking, blocks);
	if (isRuled) throw ruledTable();
	return (blocks && blocks.blemishes < (cells?.blemishes ?? Infinity) ? blocks : cells) ?? scatteredBlocks(inking, strong);
}

/** Blocks with no border make no one tangle, so all that is drawn is tried. */
function scatteredBlocks(inking: Inking, strong: number): Tracing | undefined {
	const drawn = drawnBounds(inking);
	for (const bounds of touchesEdge(inking, drawn) ? [wholeOf(inking), drawn] : [drawn]) {
		const tracing = bestOf(edgesIn(inking, bounds), blockRulings, (xs, ys) => plausible(traceBlocks(inking, strong, xs, ys)));
		if (tracing?.blemishes === 0 && tracing.kind === 'rooms') return tracing;
	}
	return undefined;
}

function bestOf(edges: readonly [AxisEdges, AxisEdges], rulings: Rulings, trace: Tracer): Tracing | undefined {
	// An axis with few walls may show its spacing only through the other's.
	const [across, down] = [spacingsOf(edges[0]), spacingsOf(edges[1])];
	const downRulings = rulings(edges[1], [...down, ...across]);
	const pairs = rulings(edges[0], [...across, ...down]).flatMap(xs => downRulings.map(ys => ({xs, ys})));
	let best: Tracing | undefined;
	for (const {xs, ys} of pairs.toSorted((a, b) => a.xs.length * a.ys.length - b.xs.length * b.ys.length)) {
		const tracing = trace(xs, ys);
		// A finer grid can make walls of a few stray strokes, so it must do much better to be preferred.
		if (tracing && (!best || (tracing.blemishes === 0 && best.blemishes > 2))) best = tracing;
		if (best?.blemishes === 0) break;
	}
	return best;
}

/** Any crisp drawing is made of blocks if they are small enough. A maze's corridors are only a few of them wide. */
function plausible(tracing: Tracing | undefined): Tracing | undefined {
	if (tracing === undefined || tracing.kind === 'tiles') return tracing;
	const {xs, ys, found} = tracing;
	const [rows, cols] = [ys.length - 1, xs.length - 1];
	if (rows < 3 || cols < 3) return undefined;
	const {wall, corridor} = widthsIn({left: 0, top: 0, right: cols, bottom: rows}, (x, y) => found[y * cols + x] !== Found.floor);
	const size = Math.min(xs[2]! - xs[1]!, ys[2]! - ys[1]!);
	return corridor < 1.5 || (wall < 1.5 && (corridor < 3.5 || size >= 8)) ? tracing : undefined;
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
		for (let col = 1 + (row % 2); col < cols - 1; col += 2, lines++) open += Number(found[row * cols + col] === Found.floor);
	}
	return open < 0.1 * lines;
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
