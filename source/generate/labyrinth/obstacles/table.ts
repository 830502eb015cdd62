import type {Task} from '../../../support/task.js';
import type {PuzzleRule} from '../../puzzle/recipes.js';
import {critterObstacle} from './critters.js';
import {oneWayObstacle} from './one-ways.js';
import type {Obstacle, Site} from './site.js';
import {switchObstacle} from './switches.js';
import {timedObstacle} from './timed.js';

/** In the order they are placed: those that need the most room first. */
const obstacles: ReadonlyArray<readonly [PuzzleRule, Obstacle]> = [
	['timed', timedObstacle],
	['critters', critterObstacle],
	['switches', switchObstacle],
	['one-ways', oneWayObstacle],
];

/** False if one of them has no place. */
export function* placeObstacles(site: Site, features: readonly PuzzleRule[]): Task<boolean> {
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
