// Reads a maze from a picture's pixels.
//
// pixels ▶ ink and paint ▶ the walls ▶ a grid, if one redraws them ▶ ends ▶ doubts ▶ the pixel check ▶ maze
//                                    └ else rooms a few pixels wide ┘
import {Cell} from '../../maze/cells.js';
import {MazeError} from '../../support/errors.js';
import {withSurroundings} from '../assemble.js';
import type {Reading} from '../read.js';
import type {Grid, ReadOptions} from '../stages.js';
import {Surroundings} from '../surroundings.js';
import {bestInterpretation} from './best-interpretation.js';
import {pixelInWords, type Doubt, type FloorPlan} from './floor-plan.js';
import {doubtBetween, type Interpretation} from './interpretation.js';
import {chosenEnds, type PictureEnds} from './picture-ends.js';
import {PointingError} from './pointing-error.js';
import type {Picture} from './raster.js';

/** The maze in a picture, with an overlay that says where its rooms lie. Any doubt is a MazeError. */
export function readPicture(picture: Picture, options: ReadOptions = {}): Reading {
	if (options.format ?? options.symbols) {
		throw new MazeError('this is a picture; expected no --format, and no meanings for symbols');
	}
	const reading = bestInterpretation(picture);
	const {plan} = reading;
	const ends = chosenEnds(plan, reading.shown, options);
	if (ends.start && ends.goal) refuseDoubtfulWay(reading, ends.start.room, ends.goal.room, options);
	else if (!options.unfinished) throw missingEndsError(picture, plan, ends);

	const grid = gridOf(reading, ends, options);
	return {...withSurroundings(grid, new Surroundings(), options), overlay: plan.overlay};
}

function missingEndsError(picture: Picture, {overlay, cells}: FloorPlan, {start, goal, seen}: PictureEnds): MazeError {
	const missing: string[] = [];
	if (!start) missing.push('start');
	if (!goal) missing.push('goal');
	const flags = missing.map(end => `--${end}-pixel X,Y`).join(' ');
	const message = `this picture has ${seen}, so its ${missing.join(' and ')} cannot be told; expected ${flags}`;
	return new PointingError(message, {picture, overlay, cells, start: start?.room, goal: goal?.room});
}

function refuseDoubtfulWay(reading: Interpretation, start: number, firstGoal: number, options: ReadOptions): void {
	const {cols, cells, overlay} = reading.plan;
	const namedGoals = (options.goals ?? []).map(({row, col}) => row * cols + col);
	for (const goal of new Set([firstGoal, ...namedGoals])) {
		// An end on a wall is refused later, as for any other format.
		if (cells[start] !== Cell.empty || cells[goal] !== Cell.empty) continue;
		const doubt = doubtBetween(reading, start, goal);
		if (doubt) throw new MazeError(doubtInWords(doubt.cause, pixelInWords(overlay, doubt.near)));
	}
	if (start === firstGoal && (options.startPixel ?? options.goalPixel)) {
		throw new MazeError('the start and the goal are in the same room; expected them apart');
	}
}

function doubtInWords(cause: Doubt['cause'], pixel: string): string {
	const messages = {
		'unclear wall': `near pixel ${pixel} a wall is too faint, broken or covered to tell, and the answer depends on it; expected a clearer picture`,
		'narrow opening': `near pixel ${pixel} an opening is too narrow to tell a door from a crack, and the answer depends on it; expected it closed, or wider`,
		'line across': `near pixel ${pixel} a line that may be a wall lies across the way; expected it rubbed out, or drawn like the other walls`,
		'no clear barrier': `no way was found from pixel ${pixel}, but the picture may be misread; expected one maze of plain walls, with no bridges`,
	};
	return messages[cause];
}

function gridOf({plan, inkMap}: Interpretation, {start, goal}: PictureEnds, options: ReadOptions): Grid {
	const {rows, cols, cells} = plan;
	// The flags that count rooms are checked and applied later, as for any other format.
	const startRoom = start && !options.start ? start.room : -1;
	if (startRoom >= 0) cells[startRoom] = Cell.start;
	if (goal && !options.goals?.length) cells[goal.room] = Cell.goal;
	return {
		format: 'picture',
		rows,
		cols,
		floors: 1,
		cells,
		start: startRoom,
		hasGoal: goal !== undefined,
		rest: [],
		notes: inkMap.isLightOnDark ? ['light walls on dark', plan.note] : [plan.note],
		startNote: start?.what && `start at ${start.what}`,
		goalNote: goal?.what && `goal at ${goal.what} (--start-pixel, --goal-pixel)`,
		hasCells: plan.kind === 'cells',
	};
}
