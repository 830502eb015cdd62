// The walls of a picture are its dark part or its light. Either may pass for a maze, so the two readings are weighed.
import {Cell} from '../../maze/cells.js';
import {MazeError} from '../../support/errors.js';
import type {FloorPlan} from './floor-plan.js';
import {gridIn, pixelGridIn} from './grid/find-grid.js';
import {planOfTracing, type Tracing} from './grid/tracing.js';
import {inkingOf} from './ink/inking.js';
import {paintingIn, type Spot} from './ink/marks.js';
import {seemsLightOnDark} from './ink/polarity.js';
import {refuseRival, shaded, tangleIn} from './ink/tangle.js';
import {shownEnds, type PictureEnds} from './picture-ends.js';
import type {Picture} from './raster.js';
import {planOfAnyShape} from './shape/any-shape.js';

export type Interpretation = {
	readonly plan: FloorPlan;
	readonly shown: PictureEnds;
	readonly isLightOnDark: boolean;
	/** The thickness of a wall, as a share of a corridor's width. */
	readonly thickness: number;
};

const isGrid = ({plan}: Interpretation): boolean => plan.overlay.clearance === undefined;
const hasEnds = ({shown}: Interpretation): boolean => shown.start !== shown.goal;
const isSound = (reading: Interpretation): boolean => hasEnds(reading) && reading.plan.gaps.length <= 2;
const isInDoubt = ({plan, shown: {start, goal}}: Interpretation): boolean =>
	start !== undefined && goal !== undefined && plan.doubtBetween(start.room, goal.room) !== undefined;
const areaOf = ({plan: {overlay}}: Interpretation): number =>
	(overlay.xs.at(-1)! - overlay.xs[0]!) * (overlay.ys.at(-1)! - overlay.ys[0]!);

export function bestInterpretation(picture: Picture): Interpretation {
	const attempt = (isLightOnDark: boolean): Interpretation | MazeError => {
		try {
			return interpret(picture, isLightOnDark);
		} catch (error) {
			if (error instanceof MazeError) return error;
			throw error;
		}
	};
	const isLightLikelier = seemsLightOnDark(picture);
	const first = attempt(isLightLikelier);
	if (!(first instanceof MazeError) && isSound(first) && !mayBeCorridors(first, picture)) return first;
	const second = attempt(!isLightLikelier);
	if (!(second instanceof MazeError) && isSound(second) && outweighs(second, first)) return second;
	if (first instanceof MazeError) throw first;
	return first;
}

/** The corridors of a maze with no margin look like thick walls in a margin as thin as its border. */
function mayBeCorridors(reading: Interpretation, {width, height}: Picture): boolean {
	const {xs, ys, corridor} = reading.plan.overlay;
	const widestMargin = Math.max(xs[0]!, ys[0]!, width - xs.at(-1)!, height - ys.at(-1)!);
	return (
		reading.thickness > 0.7 && (!isGrid(reading) || (widestMargin > corridor / 2 && widestMargin < 1.5 * corridor))
	);
}

function outweighs(second: Interpretation, first: Interpretation | MazeError): boolean {
	// Bare paper, read as wall, has hardly any floor in it.
	const {cells} = second.plan;
	if (isGrid(second) && cells.filter(cell => cell === Cell.empty).length < cells.length / 5) return false;
	const hasGaps = second.plan.gaps.length > 0;
	if (first instanceof MazeError || !isGrid(first) || !first.plan.hasBorder)
		return (
			hasGaps &&
			second.thickness < (isGrid(second) ? 1.3 : 0.5) &&
			(first instanceof MazeError || !hasEnds(first) || isGrid(second))
		);
	// Of two borders, the maze's own goes round the other.
	return (
		isGrid(second) && second.plan.hasBorder && areaOf(second) > areaOf(first) && (hasGaps || first.plan.gaps.length > 2)
	);
}

function interpret(picture: Picture, isLightOnDark: boolean): Interpretation {
	const inking = inkingOf(picture, isLightOnDark);
	const finished = (found: FloorPlan, spots: readonly Spot[], thickness: number): Interpretation => {
		const plan = {...found, overlay: {...found.overlay, zoom: picture.zoom}};
		return {plan, shown: shownEnds(plan, spots), isLightOnDark, thickness};
	};
	const ofGrid = (tracing: Tracing): Interpretation => {
		const [plan, {xs}] = [planOfTracing(tracing), tracing];
		return finished(plan, paintingIn(inking, plan.overlay.corridor).spots, (xs[3]! - xs[2]!) / (xs[2]! - xs[1]!));
	};
	const pixels = pixelGridIn(inking);
	if (pixels) return ofGrid(pixels);

	const tangle = tangleIn(inking);
	const tracing = gridIn(inking, tangle);
	if (tangle.isShaded && tracing?.kind !== 'tiles') throw shaded();
	if (tracing) {
		const {xs, ys} = tracing;
		refuseRival(tangle, {left: xs[0]!, top: ys[0]!, right: xs.at(-1)!, bottom: ys.at(-1)!});
		const reading = ofGrid(tracing);
		// Wobbly lines can nearly fit a grid. If the way depends on where they stray from it, they keep to none.
		if (tracing.blemishes === 0 || !isInDoubt(reading)) return reading;
	}
	refuseRival(tangle, tangle.bounds);
	const painting = paintingIn(inking, tangle.corridor);
	return finished(planOfAnyShape(inking, tangle, painting), painting.spots, tangle.wall / tangle.corridor);
}
