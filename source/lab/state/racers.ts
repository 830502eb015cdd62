// Which searches are on show. A list of one is a single search, and a longer list is a race.

import type {Rules} from '../../maze/maze-rules.js';
import {algorithms, MOST_RACERS, usesEstimate, watchable, type Algorithm} from '../../search/algorithms.js';
import {withEstimate, type EstimateChoice} from '../../solve/estimates.js';
import {isLogged, type LoggedAlgorithm} from '../logged-search.js';

export type Racers = readonly Algorithm[];

export function isRace(racers: Racers): boolean {
	return racers.length > 1;
}

export function defaultRace({hasCosts}: Rules): Algorithm[] {
	return [algorithms.bfs, hasCosts ? algorithms.dijkstra : algorithms.astar];
}

/** A single search is replaced by the one picked. A race gains it or loses it, and gives undefined if it is full. */
export function afterPicking(racers: Racers, picked: Algorithm): Racers | undefined {
	if (!isRace(racers)) return [picked];
	if (racers.includes(picked)) return racers.filter(racer => racer !== picked);
	return racers.length < MOST_RACERS ? [...racers, picked] : undefined;
}

/** A race ends with its first search, and a single search gets the rival that it is best compared with. */
export function afterTogglingRace(racers: Racers, rules: Rules): Racers {
	const first = racers[0]!;
	if (isRace(racers)) return [first];
	if (isLogged(first)) return [first, first.judged.algorithm];
	const hasOwnEstimate = usesEstimate(first) && !watchable.includes(first);
	if (hasOwnEstimate) return [first, algorithms.astar];
	const usualRace = defaultRace(rules);
	return usualRace.includes(first) ? usualRace : [first, algorithms.bfs];
}

/** The search whose estimate can be set: the last that uses one. */
export function estimatingRacer(racers: Racers): Algorithm | undefined {
	return racers.findLast(usesEstimate);
}

export function afterSettingEstimate(racers: Racers, change: Partial<EstimateChoice>): Racers {
	const index = racers.findLastIndex(usesEstimate);
	return index < 0 ? racers : racers.with(index, withEstimate(racers[index]!, change));
}

/** A new run of the user's program takes the place of the old. If the old is not on show, it is shown alone. */
export function afterNewRun(racers: Racers, logged: LoggedAlgorithm): Racers {
	if (!racers.some(isLogged)) return [logged];
	return [logged, ...racers.filter(racer => !isLogged(racer))];
}
