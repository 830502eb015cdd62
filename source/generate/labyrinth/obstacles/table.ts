import type {Task} from '../../../support/task.js';
import type {PuzzleRule} from '../../puzzle/recipes.js';
import {NEW_STAGE} from '../draft.js';
import {critterObstacle} from './critters.js';
import {oneWayObstacle} from './one-ways.js';
import type {Obstacle, ObstacleSite} from './site.js';
import {switchObstacle} from './switches.js';
import {timedObstacle} from './timed.js';

/** In the order that they are placed: those that need the most room first. */
const obstacles: ReadonlyArray<{readonly feature: PuzzleRule; readonly obstacle: Obstacle}> = [
	{feature: 'timed', obstacle: timedObstacle},
	{feature: 'critters', obstacle: critterObstacle},
	{feature: 'switches', obstacle: switchObstacle},
	{feature: 'one-ways', obstacle: oneWayObstacle},
];

/** Puts the obstacles of the rules asked for on the main path, and then their decoys. Gives false if one has no place. */
export function* placeObstacles(site: ObstacleSite, features: readonly PuzzleRule[]): Task<boolean> {
	const asked = obstacles.filter(({feature}) => features.includes(feature));
	for (const {obstacle} of asked) {
		const resultOrTask = obstacle.place(site);
		const isPlaced = typeof resultOrTask === 'boolean' ? resultOrTask : yield* resultOrTask;
		if (!isPlaced) return false;
		yield NEW_STAGE;
	}
	for (const {obstacle} of asked) {
		obstacle.addDecoys(site);
		yield NEW_STAGE;
	}
	return true;
}
