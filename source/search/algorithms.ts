import {MazeError} from '../support/errors.js';
import {listed} from '../support/text.js';
import {BestFirst, type CostWeight} from './best-first.js';
import {BreadthFirst} from './breadth-first.js';
import {DepthFirst} from './depth-first.js';
import {Relax} from './relax.js';
import type {Search, SearchSetup} from './search.js';

export type AlgorithmName = 'bfs' | 'dfs' | 'relax' | 'astar' | 'greedy';

export type Algorithm = {
	readonly name: AlgorithmName | 'walk';
	readonly title: string;
	readonly frontier: 'queue' | 'stack' | 'priority queue';
	/** Whether the way it finds is always a shortest one. */
	readonly shortest: boolean;
	/** Whether it treats goals as ordinary rooms. */
	readonly explores?: boolean;
	readonly weight?: CostWeight;
	create(setup: SearchSetup): Search;
};

function bestFirst(name: AlgorithmName, title: string, weight: CostWeight): Algorithm {
	const create = (setup: SearchSetup): Search => new BestFirst(setup, weight);
	return {name, title, frontier: 'priority queue', shortest: weight === 1, weight, create};
}

export const algorithms: Readonly<Record<AlgorithmName, Algorithm>> = {
	bfs: {
		name: 'bfs',
		title: 'Breadth-first',
		frontier: 'queue',
		shortest: true,
		create: setup => new BreadthFirst(setup),
	},
	dfs: {name: 'dfs', title: 'Depth-first', frontier: 'stack', shortest: false, create: setup => new DepthFirst(setup)},
	relax: {name: 'relax', title: 'Relaxation', frontier: 'stack', shortest: true, create: setup => new Relax(setup)},
	astar: bestFirst('astar', 'A*', 1),
	greedy: bestFirst('greedy', 'Greedy', 0),
};

/** The depth-first walk of every reachable room and back. */
export const walk: Algorithm = {...algorithms.dfs, name: 'walk', title: 'Depth-first walk', explores: true};

/** Breadth-first over every reachable room. */
export const flood: Algorithm = {...algorithms.bfs, explores: true};

/** What can be watched and traced. */
export const watchable: readonly Algorithm[] = [...Object.values(algorithms), walk];

export const MOST_RACERS = 4;

export function algorithmNamed(name: string, known: readonly Algorithm[] = Object.values(algorithms)): Algorithm {
	const algorithm = known.find(candidate => candidate.name === name.trim().toLowerCase().replace('a*', 'astar'));
	if (algorithm) return algorithm;
	const names = known.map(candidate => candidate.name);
	throw new MazeError(`unknown algorithm "${name}"; expected ${listed(names, 'or')}`);
}
