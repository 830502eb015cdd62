// Reads a picture once, with either its dark part or its light part as the walls.
import {MazeError} from '../../support/errors.js';
import {wayBetween} from './flood-fill.js';
import {boundsOfGrid, openRoomsOf, type Doubt, type FloorPlan} from './floor-plan.js';
import {findGrid} from './grid/find-grid.js';
import {corridorAlong, wallAlong, type GridFit} from './grid/grid-fit.js';
import {planOfGrid} from './grid/grid-plan.js';
import {findPixelGrid} from './grid/pixels.js';
import {findFigures} from './ink/figures.js';
import {inkMapsOf, type InkMap} from './ink/ink-map.js';
import {findPaintedShapes, type Mark} from './ink/marks.js';
import {findWallRegion, type WallRegion} from './ink/wall-region.js';
import {measureBorder} from './ink/widths.js';
import {shownEnds, type PictureEnds} from './picture-ends.js';
import {PixelCheck} from './pixel-check.js';
import {isWithin, type Bounds, type Picture} from './raster.js';
import {shadowError} from './refusals.js';
import {planOfAnyShape} from './shape/any-shape.js';
import {BOLD_WALL} from './shape/wall-map.js';

export type Interpretation = {
	readonly plan: FloorPlan;
	readonly shown: PictureEnds;
	readonly inkMap: InkMap;
	/** The thickness of a wall, as a share of a corridor's width. */
	readonly thickness: number;
};

/** In pixels. In a narrower corridor of a grid, the walls blur into the floor. */
const NARROWEST_CHECKED = 6;
/** The shortest faint line that may be a wall: in corridors if it must be whole, or in corridors and pixels if not. */
const FAINT_LINE = {whole: 0.85, piece: 0.25, pixels: 10};
/** Walls with more than this share of a corridor's width could be the corridors themselves. */
export const AS_WIDE = 0.7;
/** A border has at least this share of the walls' thickness, even where the picture's edge cuts it in half. */
const MERE_LINE = 0.4;

export function interpret(picture: Picture, isLightOnDark: boolean): Interpretation {
	const {inkMap, withBackdrop} = inkMapsOf(picture, isLightOnDark);
	// What seems a backdrop may be the solid rock round a cave. A grid of blocks that redraws all of it settles that.
	const cave = withBackdrop && exactBlocksOf(withBackdrop, picture);
	return cave ?? interpretInk(inkMap, picture);
}

function exactBlocksOf(inkMap: InkMap, picture: Picture): Interpretation | undefined {
	const pixels = findPixelGrid(inkMap);
	if (pixels) return ofGrid(picture, inkMap, pixels);
	const region = findWallRegion(inkMap);
	const grid = findGrid(inkMap, region);
	if (grid === undefined || grid.kind === 'cells' || grid.misfits.length > 0) return undefined;
	refuseSecondMaze(region, boundsOfGrid(grid));
	return ofGrid(picture, inkMap, grid, region);
}

function interpretInk(inkMap: InkMap, picture: Picture): Interpretation {
	const pixels = findPixelGrid(inkMap);
	if (pixels) return ofGrid(picture, inkMap, pixels);

	const region = findWallRegion(inkMap);
	const grid = findGrid(inkMap, region);
	if (region.isShaded && grid?.kind !== 'tiles') throw shadowError();
	if (grid?.kind !== 'tiles') refuseSwappedShades(inkMap, region);
	if (grid) {
		refuseSecondMaze(region, boundsOfGrid(grid));
		const reading = ofGrid(picture, inkMap, grid, region);
		if (grid.misfits.length === 0) return reading;
		// Wobbly or tilted lines can nearly fit a grid. If the answer depends on where they stray, they keep to none.
		if (isInDoubt(reading)) return ofAnyShape(picture, inkMap, region);
		return reading.plan.gaps.length > 2 ? withFewerGaps(reading, picture, region) : reading;
	}
	return ofAnyShape(picture, inkMap, region);
}

/** A border that strays from its grid seems to have more gaps than it has. */
function withFewerGaps(onGrid: Interpretation, picture: Picture, region: WallRegion): Interpretation {
	try {
		const offGrid = ofAnyShape(picture, onGrid.inkMap, region);
		return offGrid.plan.gaps.length === 2 ? offGrid : onGrid;
	} catch (error) {
		if (error instanceof MazeError) return onGrid;
		throw error;
	}
}

function ofAnyShape(picture: Picture, inkMap: InkMap, region: WallRegion): Interpretation {
	refuseSecondMaze(region, region.bounds);
	const painted = findPaintedShapes(inkMap, region.corridor);
	const plan = zoomed(planOfAnyShape(inkMap, region, painted), picture);
	return {plan, shown: endsOf(plan, painted.marks, inkMap, region), inkMap, thickness: region.wall / region.corridor};
}

function ofGrid(picture: Picture, inkMap: InkMap, grid: GridFit, region?: WallRegion): Interpretation {
	const plan = zoomed(planOfGrid(grid), picture);
	const {marks} = findPaintedShapes(inkMap, plan.overlay.corridor);
	const thickness = wallAlong(grid.xs) / corridorAlong(grid.xs);
	return {plan, shown: endsOf(plan, marks, inkMap, region), inkMap, thickness};
}

function zoomed(plan: FloorPlan, {zoom}: Picture): FloorPlan {
	return {...plan, overlay: {...plan.overlay, zoom}};
}

/** A grid of single pixels has no region, and no room for a figure. */
function endsOf(plan: FloorPlan, marks: readonly Mark[], inkMap: InkMap, region?: WallRegion): PictureEnds {
	return shownEnds(plan, marks, () => (region ? findFigures(inkMap, region) : []));
}

/** Refuses a page of several mazes, or of words, where the answer could be to the wrong thing. */
function refuseSecondMaze({secondMaze}: WallRegion, maze: Bounds): void {
	if (secondMaze && !isWithin(maze, secondMaze.x, secondMaze.y)) {
		throw new MazeError('this picture has no one maze, but several things as tangled; expected it cropped to one maze');
	}
}

/**
 * Where walls are as wide as corridors, only the border tells which shade is which. A mere line round them is no
 * border, but the edge of a window or a screenshot.
 */
function refuseSwappedShades({width, ink, threshold}: InkMap, {bounds, wall, corridor}: WallRegion): void {
	if (wall < AS_WIDE * corridor) return;
	const border = measureBorder(bounds, (x, y) => ink[y * width + x]! > threshold);
	if (border < MERE_LINE * wall) {
		throw new MazeError(
			'the walls in this picture cannot be told from its floor; expected it cropped to the border of its maze',
		);
	}
}

function isInDoubt({plan, shown: {start, goal}}: Interpretation): boolean {
	return start !== undefined && goal !== undefined && plan.doubtBetween(start.room, goal.room) !== undefined;
}

/** Whatever the answer between two open rooms depends on, and is not sure: in the plan, or in the pixels under its way. */
export function doubtBetween(reading: Interpretation, start: number, goal: number): Doubt | undefined {
	return reading.plan.doubtBetween(start, goal) ?? doubtInPixels(reading, start, goal);
}

function doubtInPixels({plan, inkMap, thickness}: Interpretation, start: number, goal: number): Doubt | undefined {
	const {kind, overlay} = plan;
	const isGrid = kind !== 'no grid';
	// Every way among tiles crosses the lines that are ruled between them.
	if (kind === 'tiles' || (isGrid && overlay.corridor < NARROWEST_CHECKED)) return undefined;

	const way = wayBetween(openRoomsOf(plan), goal, start);
	if (way.length === 0) return undefined;
	const check = new PixelCheck(inkMap, overlay, way);
	const barrier = check.firstBarrier();
	if (barrier) return {cause: 'line across', near: barrier};
	// A grid has already been searched for faint lines, on every side of every cell.
	if (isGrid) return undefined;
	// A piece of a line will do, since a wall may be curved. Among bold walls that would be any stroke of a pencil.
	const isBold = thickness * overlay.corridor >= BOLD_WALL;
	const shortest = isBold
		? overlay.corridor * FAINT_LINE.whole
		: overlay.corridor * FAINT_LINE.piece + FAINT_LINE.pixels;
	const faintLine = check.firstFaintLine(shortest);
	return faintLine && {cause: 'unclear wall', near: faintLine};
}
