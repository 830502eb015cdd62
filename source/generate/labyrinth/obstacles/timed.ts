import {isShutAfter, TIMED_WALL} from '../../../maze/rules/timed.js';
import {addOddLoop, type Span} from './odd-loop.js';
import type {Obstacle, Site} from './site.js';

const STEPS_A_RUN = [60, 50, 40];
const SHORTEST_WITH_MORE_RUNS = 24;
/** An odd distance, so that nobody walks through two doors in a row without losing a turn between them. */
const SPACING = 3;

/**
 * On hard, where pads or tunnels allow it, there is no waiting, and the doors are passed by finding the loop that
 * changes the turn. Otherwise waiting is a move, and the doors come in runs that are out of step with one another.
 */
export const timedObstacle: Obstacle = {
	place(site) {
		const loop = site.level === 2 ? addOddLoop(site) : undefined;
		return loop ? placeAround(site, loop) : placeRuns(site);
	},

	scatter: site => site.scatterInPassages(() => TIMED_WALL),
};

/** The doors before the loop are open to one who follows the trail, and those after it are shut. */
function placeAround(site: Site, loop: Span): boolean {
	const isAfter = (step: number): boolean => step > loop.last;
	const suits = (step: number): boolean => isShutAfter(step - 1) === isAfter(step) && fits(site, step, 1);
	const last = site.mainWay.rooms.findLastIndex((_, step) => isAfter(step) && suits(step));
	if (last < 0) return false;
	build(site, last, 1);
	for (const steps of site.stretches(STEPS_A_RUN[site.level]!)) {
		const step = site.random.shuffle(steps).find(suits);
		if (step !== undefined) build(site, step, 1);
	}
	return true;
}

function placeRuns(site: Site): boolean {
	site.draft.wait = true;
	// The last run comes after every critter: waiting for one would swallow the turn that the doors cost.
	const last = site.mainWay.rooms.findLastIndex((_, step) => fits(site, step, 2));
	if (last < 0) return false;
	site.finale = last;
	build(site, last, 2);
	if (last < SHORTEST_WITH_MORE_RUNS) return true;
	const doors = site.level === 2 ? 3 : 2;
	for (const steps of site.stretches(STEPS_A_RUN[site.level]!, last)) {
		const first = site.random.shuffle(steps).find(step => fits(site, step, doors));
		if (first !== undefined) build(site, first, doors);
	}
	return true;
}

function fits(site: Site, first: number, doors: number): boolean {
	const {rooms} = site.mainWay;
	const last = first + SPACING * (doors - 1);
	return last < site.steps && rooms.subarray(first, last + 1).every(room => site.isFree(room));
}

function build(site: Site, first: number, doors: number): void {
	const {rooms} = site.mainWay;
	const last = first + SPACING * (doors - 1);
	// Two doors that touch could never be passed.
	for (let step = first - 1; step <= last + 1; step++) site.reserve(rooms[step]!);
	for (let step = first; step <= last; step += SPACING) {
		site.draft.set(rooms[step]!, TIMED_WALL);
		site.posts.add(step);
	}
}
