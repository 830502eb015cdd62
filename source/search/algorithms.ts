import {MazeError} from '../support/errors.js';
import {listed} from '../support/text.js';
import {AStar} from './a-star.js';
import {Bidirectional} from './bidirectional.js';
import {BreadthFirst} from './breadth-first.js';
import {DepthFirst} from './depth-first.js';
import {Dijkstra} from './dijkstra.js';
import {Greedy} from './greedy.js';
import {IterativeDeepening} from './iterative-deepening.js';
import {Relax} from './relax.js';
import type {Search, SearchSetup} from './search.js';
import {Stack} from './stack.js';
import {WallFollower} from './wall-follower.js';

export type AlgorithmName =
	'bfs' | 'dfs' | 'relax' | 'astar' | 'greedy' | 'dijkstra' | 'stack' | 'bidirectional' | 'iddfs';

/** A search, with what the rest of the program needs to know of it. */
export type Algorithm = {
	readonly name: AlgorithmName | 'walk' | 'wall' | 'log';
	readonly title: string;
	readonly Search: new (setup: SearchSetup) => Search;
	/** A `path` is a stack that holds the way from the start. From a `list`, any node may be taken next. */
	readonly frontier: 'queue' | 'two queues' | 'stack' | 'path' | 'priority queue' | 'list';
	/** What the way that it finds has least of, if anything. */
	readonly least?: 'steps' | 'cost';
	/** For a priority queue: what it ranks by. `g` is the cost so far, and `h` the estimate of what is left. */
	readonly ranksBy?: 'g' | 'g+h' | 'h';
	/** Whether it follows one way as far as it goes, so that nothing limits the length of its answer. */
	readonly dives?: boolean;
	/** Whether it treats goals as ordinary nodes. */
	readonly explores?: boolean;
};

// prettier-ignore
export const algorithms: Readonly<Record<AlgorithmName, Algorithm>> = {
	bfs: {name: 'bfs', title: 'Breadth-first', Search: BreadthFirst, frontier: 'queue', least: 'steps'},
	dfs: {name: 'dfs', title: 'Depth-first', Search: DepthFirst, frontier: 'path', dives: true},
	relax: {name: 'relax', title: 'Relaxation', Search: Relax, frontier: 'path', least: 'cost', dives: true},
	astar: {name: 'astar', title: 'A*', Search: AStar, frontier: 'priority queue', least: 'cost', ranksBy: 'g+h'},
	greedy: {name: 'greedy', title: 'Greedy', Search: Greedy, frontier: 'priority queue', ranksBy: 'h', dives: true},
	dijkstra: {name: 'dijkstra', title: 'Dijkstra', Search: Dijkstra, frontier: 'priority queue', least: 'cost', ranksBy: 'g'},
	stack: {name: 'stack', title: 'Stack search', Search: Stack, frontier: 'stack', dives: true},
	bidirectional: {name: 'bidirectional', title: 'Bidirectional', Search: Bidirectional, frontier: 'two queues', least: 'steps'},
	iddfs: {name: 'iddfs', title: 'Deepening', Search: IterativeDeepening, frontier: 'path', least: 'steps'},
};

/** The depth-first walk of everything that can be reached, and back. */
export const walk: Algorithm = {...algorithms.dfs, name: 'walk', title: 'Depth-first walk', explores: true};

/** Breadth-first over everything that can be reached. */
export const flood: Algorithm = {...algorithms.bfs, title: 'Flood fill', explores: true};

/** It can miss a way that is there, so it is only for watching. Its queue holds the one node that it goes to next. */
export const wall: Algorithm = {name: 'wall', title: 'Right-hand rule', Search: WallFollower, frontier: 'queue'};

/** What can be watched and traced, in the order of the lab's list. */
export const watchable: readonly Algorithm[] = [
	algorithms.bfs,
	algorithms.dfs,
	algorithms.relax,
	algorithms.astar,
	algorithms.greedy,
	walk,
	algorithms.dijkstra,
	algorithms.stack,
	algorithms.bidirectional,
	algorithms.iddfs,
	wall,
];

/** How many searches can be raced side by side. */
export const MOST_RACERS = 4;

export function usesEstimate({ranksBy}: Algorithm): boolean {
	return ranksBy === 'g+h' || ranksBy === 'h';
}

export function rankOf({ranksBy}: Algorithm, cost: number, estimate: number): number {
	if (ranksBy === 'g') return cost;
	if (ranksBy === 'h') return estimate;
	return cost + estimate;
}

export function algorithmNamed(name: string, known: readonly Algorithm[] = Object.values(algorithms)): Algorithm {
	const wanted = name.trim().toLowerCase().replace('a*', 'astar');
	const algorithm = known.find(candidate => candidate.name === wanted);
	if (algorithm) return algorithm;
	const names = known.map(candidate => candidate.name);
	throw new MazeError(`unknown algorithm "${name}"; expected ${listed(names, 'or')}`);
}
