import type {Rules} from '../maze/maze-rules.js';
import {algorithms, flood, walk, type Algorithm} from '../search/algorithms.js';
import {defaultAlgorithm} from './run.js';

/** What the keys `q`, `s`, `d` and `r` ask for. */
export type ViewKind = 'quickest' | 'some' | 'walk' | 'reachable';

/** The search behind each of those keys, which is the same in the player and in the lab. */
export function searchOfView(kind: ViewKind, rules: Rules): Algorithm {
	const searches = {quickest: defaultAlgorithm(rules), some: algorithms.dfs, walk, reachable: flood};
	return searches[kind];
}
