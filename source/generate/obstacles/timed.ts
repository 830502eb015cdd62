import {Cell} from '../../maze/rooms.js';
import type {Obstacle, Site} from './site.js';

const STEPS_A_RUN = [60, 50, 40];
/** An odd distance, so that nobody walks through two doors in a row without losing a turn between them. */
const SPACING = 3;

/** Runs of timed walls that are out of step with one another. */
export const timed: Obstacle = {
	place(site) {
		site.draft.wait = true;
		// The last run comes after every critter: waiting for one would swallow the turn that the doors cost.
		let last = site.steps - 1;
		while (last > 0 && !fits(site, last, 2)) last--;
		if (last <= 0) return false;
		site.finale = last;
		build(site, last, 2);
		const doors = site.level === 2 ? 3 : 2;
		for (const steps of site.stretches(STEPS_A_RUN[site.level]!, last).slice(0, last < 24 ? 0 : undefined)) {
			const first = site.random.shuffle(steps).find(step => fits(site, step, doors));
			if (first !== undefined) build(site, first, doors);
		}
		return true;
	},

	scatter: site => site.scatterInPassages(() => Cell.timed),
};

function fits(site: Site, first: number, doors: number): boolean {
	const {rooms} = site.trail;
	const last = first + SPACING * (doors - 1);
	return last < site.steps && rooms.subarray(first, last + 1).every(room => site.isFree(room));
}

function build(site: Site, first: number, doors: number): void {
	const {rooms} = site.trail;
	const last = first + SPACING * (doors - 1);
	// Two doors that touch could never be passed.
	for (let step = first - 1; step <= last + 1; step++) site.reserve(rooms[step]!);
	for (let step = first; step <= last; step += SPACING) {
		site.draft.set(rooms[step]!, Cell.timed);
		site.posts.add(step);
	}
}
