// The walls of a picture are its dark part or its light. Either may pass for a maze, so the two readings are weighed.
import {Cell} from '../../maze/cells.js';
import {MazeError, mazeErrorOrThrow} from '../../support/errors.js';
import {seemsLightOnDark} from './ink/polarity.js';
import {AS_WIDE, interpret, type Interpretation} from './interpretation.js';
import {countWhere, type Picture} from './raster.js';

/** How thick the walls of the less likely reading may be, as a share of a corridor's width. */
const THICKEST = {onGrid: 1.3, offGrid: 0.5};
/** Bare paper, read as wall, has less than this share of floor in it. */
const LEAST_FLOOR = 1 / 5;

/** The likelier reading, unless the other is plainly better. */
export function bestInterpretation(picture: Picture): Interpretation {
	const isLightLikelier = seemsLightOnDark(picture);
	const first = attempt(picture, isLightLikelier);
	const isSettled = !(first instanceof MazeError) && isSound(first) && !mayBeCorridors(first, picture);
	if (isSettled) return first;

	const second = attempt(picture, !isLightLikelier);
	if (!(second instanceof MazeError) && isPlainlyBetter(second, first)) return second;
	if (first instanceof MazeError) throw first;
	return first;
}

function attempt(picture: Picture, isLightOnDark: boolean): Interpretation | MazeError {
	try {
		return interpret(picture, isLightOnDark);
	} catch (error) {
		return mazeErrorOrThrow(error);
	}
}

const isGrid = ({plan}: Interpretation): boolean => plan.kind !== 'no grid';
const hasEnds = ({shown}: Interpretation): boolean => shown.start !== shown.goal;

/** Whether a reading is of a maze with two ends, and no more gaps than that. */
function isSound(reading: Interpretation): boolean {
	return hasEnds(reading) && reading.plan.gaps.length <= 2;
}

/** The corridors of a maze with no margin look like thick walls in a margin as thin as its border. */
function mayBeCorridors(reading: Interpretation, {width, height}: Picture): boolean {
	if (reading.thickness <= AS_WIDE) return false;
	if (!isGrid(reading)) return true;
	const {xs, ys, corridor} = reading.plan.overlay;
	const widestMargin = Math.max(xs[0]!, ys[0]!, width - xs.at(-1)!, height - ys.at(-1)!);
	return Math.abs(widestMargin - corridor) < corridor / 2;
}

function isPlainlyBetter(second: Interpretation, first: Interpretation | MazeError): boolean {
	if (isBetterAsSheet(second, first)) return true;
	if (!isSound(second) || isMostlyWall(second)) return false;
	if (first instanceof MazeError) return looksLikeMaze(second);
	if (isGrid(first) && first.plan.hasBorder) return hasOuterBorder(second, first);
	return looksLikeMaze(second) && (isGrid(second) || !hasEnds(first));
}

/** A light sheet on a dark table also passes for thick light walls. Thin lines on the sheet show what it is. */
function isBetterAsSheet(second: Interpretation, first: Interpretation | MazeError): boolean {
	const isSheetOfLines = second.inkMap.hasBackdrop && second.thickness < THICKEST.offGrid;
	return isSheetOfLines && (first instanceof MazeError || !isSound(first) || isSound(second));
}

function isMostlyWall(reading: Interpretation): boolean {
	const {cells} = reading.plan;
	return isGrid(reading) && countWhere(cells, cell => cell === Cell.empty) < LEAST_FLOOR * cells.length;
}

/** A grid is good evidence by itself. Without one, the walls must be clearly thinner than the corridors. */
function looksLikeMaze(reading: Interpretation): boolean {
	const thickest = isGrid(reading) ? THICKEST.onGrid : THICKEST.offGrid;
	return reading.plan.gaps.length > 0 && reading.thickness < thickest;
}

/** Of two grids with borders, the maze's own goes round the other. */
function hasOuterBorder(second: Interpretation, first: Interpretation): boolean {
	const hasBetterGaps = second.plan.gaps.length > 0 || first.plan.gaps.length > 2;
	return isGrid(second) && second.plan.hasBorder && areaOf(second) > areaOf(first) && hasBetterGaps;
}

function areaOf({plan}: Interpretation): number {
	const {xs, ys} = plan.overlay;
	return (xs.at(-1)! - xs[0]!) * (ys.at(-1)! - ys[0]!);
}
