import type {Feature} from '../../../maze/features.js';
import type {Task} from '../../../support/task.js';
import {critters} from './critters.js';
import {oneWays} from './one-ways.js';
import type {Obstacle, Site} from './site.js';
import {switches} from './switches.js';
import {timed} from './timed.js';

/** In the order they are placed: those that need the most room first. */
const obstacles: ReadonlyArray<readonly [Feature, Obstacle]> = [
	['timed', timed],
	['critters', critters],
	['switches', switches],
	['one-ways', oneWays],
];

/** False if one of them has no place. */
export function* placeObstacles(site: Site, features: readonly Feature[]): Task<boolean> {
	const asked = obstacles.filter(([feature]) => features.includes(feature)).map(([, obstacle]) => obstacle);
	for (const obstacle of asked) {
		const placed = obstacle.place(site);
		if (!(typeof placed === 'boolean' ? placed : yield* placed)) return false;
		yield 0;
	}
	for (const obstacle of asked) {
		obstacle.scatter(site);
		yield 0;
	}
	return true;
}
