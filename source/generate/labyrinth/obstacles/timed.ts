import {isShutAfter, TIMED_WALL} from '../../../maze/rules/timed.js';
import {addOddLoop, type Span} from './odd-loop.js';
import type {Obstacle, ObstacleSite} from './site.js';

/** A run is one timed wall, or a few close together. */
const STEPS_PER_RUN = {easy: 60, medium: 50, hard: 40};
const WALLS_PER_RUN = {easy: 2, medium: 2, hard: 3};
const WALLS_IN_LAST_RUN = 2;
/** With fewer steps than this before the last run, there is no other. */
const LEAST_STEPS_FOR_MORE_RUNS = 24;
/** Between the walls of a run. It is odd, so that nobody walks through two without losing a turn between them. */
const SPACING = 3;

/**
 * On hard, where pads or tunnels allow it, there is no waiting, and the timed walls are passed by finding a loop of odd
 * length. Otherwise waiting is a move, and they come in runs that cannot be passed without it.
 */
export const timedObstacle: Obstacle = {
	place(site) {
		const loop = site.difficulty === 'hard' ? addOddLoop(site) : undefined;
		return loop ? placeAroundLoop(site, loop) : placeRuns(site);
	},

	addDecoys(site) {
		site.scatterInPassages(() => TIMED_WALL);
	},
};

/** To a player who keeps to the main path, the walls before the loop are open and those after it are shut. */
function placeAroundLoop(site: ObstacleSite, loop: Span): boolean {
	function suits(step: number): boolean {
		const shouldBeShut = step > loop.last;
		return isShutAfter(step - 1) === shouldBeShut && fitsRun(site, step, 1);
	}

	const lastStep = site.mainPath.rooms.findLastIndex((_, step) => step > loop.last && suits(step));
	if (lastStep < 0) return false;
	buildRun(site, lastStep, 1);
	for (const stretch of site.stretches(STEPS_PER_RUN[site.difficulty])) {
		const step = site.random.shuffle(stretch).find(suits);
		if (step !== undefined) buildRun(site, step, 1);
	}
	return true;
}

function placeRuns(site: ObstacleSite): boolean {
	site.draft.wait = true;
	const lastRunStep = site.mainPath.rooms.findLastIndex((_, step) => fitsRun(site, step, WALLS_IN_LAST_RUN));
	if (lastRunStep < 0) return false;
	// Waiting for a critter after the last run could swallow the turn that the run costs, and then it would not matter.
	site.critterLimit = lastRunStep;
	buildRun(site, lastRunStep, WALLS_IN_LAST_RUN);
	if (lastRunStep < LEAST_STEPS_FOR_MORE_RUNS) return true;

	const walls = WALLS_PER_RUN[site.difficulty];
	for (const stretch of site.stretches(STEPS_PER_RUN[site.difficulty], lastRunStep)) {
		const step = site.random.shuffle(stretch).find(each => fitsRun(site, each, walls));
		if (step !== undefined) buildRun(site, step, walls);
	}
	return true;
}

function lastStepOfRun(firstStep: number, walls: number): number {
	return firstStep + SPACING * (walls - 1);
}

function fitsRun(site: ObstacleSite, firstStep: number, walls: number): boolean {
	const lastStep = lastStepOfRun(firstStep, walls);
	return lastStep < site.steps && site.isFreeBetween(firstStep, lastStep);
}

function buildRun(site: ObstacleSite, firstStep: number, walls: number): void {
	const lastStep = lastStepOfRun(firstStep, walls);
	// The room at each end is kept too, since two timed walls that touch could never be passed.
	for (let step = firstStep - 1; step <= lastStep + 1; step++) site.reserve(site.roomAt(step));
	for (let step = firstStep; step <= lastStep; step += SPACING) {
		site.draft.set(site.roomAt(step), TIMED_WALL);
		site.chokePoints.add(step);
	}
}
