// A grid is believed only if it redraws the picture. Of those that do, the coarsest is the maze's.
import {MazeError} from '../../../support/errors.js';
import {pixelOfRoom} from '../floor-plan.js';
import {drawnBounds, type InkMap} from '../ink/ink-map.js';
import type {WallRegion} from '../ink/wall-region.js';
import {measureWidths} from '../ink/widths.js';
import {touchesEdgeOf, wholeOf} from '../raster.js';
import {ruledTableError} from '../refusals.js';
import {fitBlocks} from './blocks.js';
import {fitCells} from './cells.js';
import {isCutShort} from './cut-short.js';
import {withoutDrawnWay} from './drawn-way.js';
import {findEdges, type Edges} from './edges.js';
import {
	colsOf,
	corridorAlong,
	Found,
	hasBorder,
	planeOf,
	rowsOf,
	wallAlong,
	type GridFit,
	type GridLines,
} from './grid-fit.js';
import {guessBlockGrids, guessCellGrids} from './grid-lines.js';
import {hasLostLines} from './lost-lines.js';
import {hasNarrows, isOfOutlines, keepsToLinesOf} from './too-fine.js';

/** In pixels. Smaller cells or blocks fit almost anything, so they are believed only where the corridors are narrow. */
const SMALL = 8;
/** How many small cells, and how many small blocks, a corridor may be wide. */
const MOST_IN_A_CORRIDOR = {cells: 2.2, blocks: 3.5};
/** How many times as long as it is wide a block may be. */
const MOST_OBLONG = 4;
/** A finer grid can make walls of a few stray strokes, so it is preferred only to one with more misfits than this. */
const FEW_MISFITS = 2;
/** A tile that is a wall is at least this dark. */
const DARK_TILE = 110;
/** With less than this share of its cells' sides open, a grid is a table and no maze. */
const FEWEST_OPEN_SIDES = 0.1;
/** Walls and corridors whose widths differ by less than this ratio are equally wide. */
const EQUALLY_WIDE = Math.exp(0.23);

/** The grid that the maze keeps to, if there is one. */
export function findGrid(inkMap: InkMap, walls: WallRegion): GridFit | undefined {
	const edges = findEdges(inkMap, walls.bounds);
	const fit = coarsestGrid(inkMap, walls, edges);
	if (fit === undefined || fit.kind === 'tiles') return fit;
	const isTooFine = isOfOutlines(fit) || guessCellGrids(edges).some(coarser => keepsToLinesOf(fit, coarser));
	return isTooFine ? undefined : fit;
}

function coarsestGrid(inkMap: InkMap, walls: WallRegion, edges: Edges): GridFit | undefined {
	const cells = findCells(inkMap, walls, edges);
	const isTable = cells !== undefined && isRuledTable(cells);
	if (cells?.misfits.length === 0 && !isTable) return hasSquareRooms(cells) ? {...cells, kind: 'rooms'} : cells;

	const blocks = bestFit(guessBlockGrids(edges), grid => ifBordered(plausibleBlocks(inkMap, walls, grid)));
	const areTiles = blocks?.kind === 'tiles';
	if (areTiles && hasDarkTiles(inkMap, blocks)) return blocks;
	if (areTiles || isTable) throw ruledTableError();
	return betterOf(cells, blocks) ?? findBorderlessBlocks(inkMap, walls);
}

function findCells(inkMap: InkMap, walls: WallRegion, edges: Edges): GridFit | undefined {
	const fit = bestFit(guessCellGrids(edges), grid => ifBordered(plausibleCells(inkMap, walls, grid)));
	if (fit === undefined) return undefined;
	const cells = withoutDrawnWay(fit);
	if (hasLostLines(cells)) {
		throw new MazeError(
			'whole lines of wall seem to have been lost when this picture was shrunk; expected it at its first size',
		);
	}
	return cells;
}

/** Blocks with no border are not joined into one region, so all that is drawn is tried. */
function findBorderlessBlocks(inkMap: InkMap, walls: WallRegion): GridFit | undefined {
	if (walls.wall < 2) return undefined;
	const drawn = drawnBounds(inkMap);
	const areas = touchesEdgeOf(inkMap, drawn) ? [wholeOf(inkMap), drawn] : [drawn];
	for (const bounds of areas) {
		const fit = bestFit(guessBlockGrids(findEdges(inkMap, bounds)), grid => plausibleBlocks(inkMap, walls, grid));
		if (fit?.misfits.length === 0 && fit.kind === 'rooms') return fit;
	}
	return undefined;
}

/** Tiles need no border. */
function ifBordered(fit: GridFit | undefined): GridFit | undefined {
	return fit && (fit.kind === 'tiles' || hasBorder(fit)) ? fit : undefined;
}

function betterOf(cells: GridFit | undefined, blocks: GridFit | undefined): GridFit | undefined {
	if (!cells || !blocks) return cells ?? blocks;
	const areBlocksBetter = blocks.misfits.length < cells.misfits.length && blocks.found.length <= cells.found.length;
	return areBlocksBetter ? blocks : cells;
}

/** The first guess that fits, unless it fits poorly and a later one fits exactly. */
function bestFit(guesses: readonly GridLines[], tryFit: (grid: GridLines) => GridFit | undefined): GridFit | undefined {
	let first: GridFit | undefined;
	for (const grid of guesses) {
		const fit = tryFit(grid);
		if (fit === undefined) continue;
		first ??= fit;
		if (first.misfits.length <= FEW_MISFITS) return first;
		if (fit.misfits.length === 0) return fit;
	}
	return first;
}

function plausibleCells(inkMap: InkMap, {corridor, wallInk}: WallRegion, grid: GridLines): GridFit | undefined {
	const pitch = Math.min(...[grid.xs, grid.ys].map(edges => corridorAlong(edges) + wallAlong(edges)));
	const isTooSmall = pitch < SMALL && pitch < corridor / MOST_IN_A_CORRIDOR.cells;
	return isTooSmall || isCutShort(inkMap, grid) ? undefined : fitCells(inkMap, wallInk, grid);
}

/** Any crisp drawing is made of blocks, if they are small enough. A maze's are about as large as its walls are thick. */
function plausibleBlocks(inkMap: InkMap, walls: WallRegion, grid: GridLines): GridFit | undefined {
	const blockWidth = (grid.xs.at(-1)! - grid.xs[0]!) / colsOf(grid);
	const blockHeight = (grid.ys.at(-1)! - grid.ys[0]!) / rowsOf(grid);
	const shortSide = Math.min(blockWidth, blockHeight);
	const longSide = Math.max(blockWidth, blockHeight);
	if (isTooSmallForBlock(shortSide, walls) || longSide > MOST_OBLONG * shortSide) return undefined;

	const fit = fitBlocks(inkMap, walls.wallInk, grid);
	if (fit === undefined || fit.kind === 'tiles') return fit;
	if (rowsOf(fit) < 3 || colsOf(fit) < 3) return undefined;
	const isLargeSquare = shortSide >= SMALL && longSide < 1.1 * shortSide;
	return (isLargeSquare && corridorInBlocks(fit) < 1.5) || hasNarrows(fit) ? fit : undefined;
}

function isTooSmallForBlock(size: number, {wall, corridor}: WallRegion): boolean {
	const narrowest = corridor > 0 ? Math.min(wall, corridor) : wall;
	return size < narrowest / 3 || (size < SMALL && size < corridor / MOST_IN_A_CORRIDOR.blocks);
}

function corridorInBlocks(fit: GridFit): number {
	const rooms = planeOf(fit);
	return measureWidths(wholeOf(rooms), (col, row) => rooms.values[row * rooms.width + col] !== Found.floor).corridor;
}

/** Tiles are a maze only if some are filled with grey or black. A colour may as well be a way as a wall. */
function hasDarkTiles({width, ink, darknessAt}: InkMap, tiles: GridFit): boolean {
	const room = tiles.found.indexOf(Found.wall);
	if (room < 0) return false;
	const {x, y} = pixelOfRoom(tiles, room);
	return ink[y * width + x]! > 0 && darknessAt(y * width + x) >= DARK_TILE;
}

/** Whether nearly every line between two cells is there, as on squared paper. */
function isRuledTable(cells: GridFit): boolean {
	const cols = colsOf(cells);
	let sides = 0;
	let openSides = 0;
	for (let row = 1; row < rowsOf(cells) - 1; row++) {
		for (let col = 1 + (row % 2); col < cols - 1; col += 2) {
			sides += 1;
			if (cells.found[row * cols + col] === Found.floor) openSides += 1;
		}
	}
	return openSides < FEWEST_OPEN_SIDES * sides;
}

/** Walls as thick as the corridors are rooms in their own right. */
function hasSquareRooms({xs, ys}: GridFit): boolean {
	return [xs, ys].every(edges => {
		const ratio = corridorAlong(edges) / wallAlong(edges);
		return ratio < EQUALLY_WIDE && ratio > 1 / EQUALLY_WIDE;
	});
}
