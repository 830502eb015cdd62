// pixels ▶ ink and paint ▶ the tangle of walls ▶ a grid, if one redraws it ▶ ends ▶ doubts ▶ rooms
//                                              └ else rooms a few pixels wide ┘
import {Cell} from '../../maze/cells.js';
import {MazeError} from '../../support/errors.js';
import {withSurroundings, type Reading} from '../read.js';
import type {Grid, ReadOptions} from '../stages.js';
import {Surroundings} from '../surroundings.js';
import {ownPixel, type FloorPlan, type Overlay} from './floor-plan.js';
import {bestInterpretation} from './interpretation.js';
import {chosenEnds} from './picture-ends.js';
import {PointingError} from './pointing-error.js';
import type {Picture} from './raster.js';

export function readPicture(picture: Picture, options: ReadOptions = {}): Reading {
	if (options.format ?? options.symbols)
		throw new MazeError('this is a picture; expected no --format, and no meanings for symbols');
	const grid = parsePicture(picture, options);
	return {...withSurroundings(grid, new Surroundings(), options), overlay: grid.overlay};
}

function parsePicture(picture: Picture, options: ReadOptions): Grid & {overlay: Overlay} {
	const {plan, shown, isLightOnDark} = bestInterpretation(picture);
	const {rows, cols, cells, hasCells, overlay} = plan;
	const {start, goal, seen} = chosenEnds(plan, shown, options);
	if (!(start && goal) && !options.unfinished) {
		const missing = [start ? [] : 'start', goal ? [] : 'goal'].flat();
		const flags = missing.map(end => `--${end}-pixel X,Y`).join(' ');
		const message = `this picture has ${seen}, so its ${missing.join(' and ')} cannot be told; expected ${flags}`;
		throw new PointingError(message, {picture, overlay, cells, start: start?.room, goal: goal?.room});
	}
	if (start && goal) {
		const goals = options.goals?.length ? options.goals.map(({row, col}) => row * cols + col) : [goal.room];
		for (const room of goals) refuseDoubt(plan, start.room, room);
		if (start.room === goal.room && (options.startPixel ?? options.goalPixel))
			throw new MazeError('the start and the goal are in the same room; expected them apart');
	}
	// The flags that count rooms are checked and applied later, as for any other format.
	if (start && !options.start) cells[start.room] = Cell.start;
	if (goal && !options.goals?.length) cells[goal.room] = Cell.goal;
	return {
		format: 'picture',
		rows,
		cols,
		floors: 1,
		cells,
		start: start && !options.start ? start.room : -1,
		hasGoal: goal !== undefined,
		rest: [],
		notes: [...(isLightOnDark ? ['light walls on dark'] : []), plan.note],
		startNote: start?.what ? `start at ${start.what}` : undefined,
		goalNote: goal?.what ? `goal at ${goal.what} (--start-pixel, --goal-pixel)` : undefined,
		hasCells,
		overlay,
	};
}

function refuseDoubt(plan: FloorPlan, start: number, goal: number): void {
	const isOpen = plan.cells[start] === Cell.empty && plan.cells[goal] === Cell.empty;
	const doubt = isOpen ? plan.doubtBetween(start, goal) : undefined;
	if (doubt === undefined) return;
	const {x, y} = ownPixel(plan.overlay, doubt);
	throw new MazeError(
		`near pixel ${x},${y} a wall is too faint, broken or covered to tell, and the answer depends on it; expected a clearer picture`,
	);
}
