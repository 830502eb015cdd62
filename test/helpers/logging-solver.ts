// Searches as students write them, right and wrong, on the naive solver's moves. Each gives the log that it would print.

import {naive} from './naive.js';

/** Each search here, and what its log is judged as. */
export const judgedAs = {
	bfs: 'bfs',
	dijkstra: 'dijkstra',
	astar: 'astar',
	dfs: 'dfs',
	recursion: 'dfs',
	'push-pop': 'dfs',
	peek: 'dfs',
} as const;

const sides = [0, 1, 2, 3];
/** All 24 orders of four moves. */
export const orders = sides
	.flatMap(a => sides.flatMap(b => sides.flatMap(c => sides.map(d => [a, b, c, d]))))
	.filter(order => new Set(order).size === 4);

/**
 * `early` marks a state when it is added. `late` marks it when it is taken, and skips it after that; `again` does not
 * even skip it. `skip` adds every neighbour, marked or not.
 */
export const rightMarkings = ['early', 'late', 'again', 'skip'] as const;

type Habits = {
	search: string;
	order?: number[];
	marks?: (typeof rightMarkings)[number] | 'never';
	/** `all` keeps whether the turn is odd, and the switch, even where they cannot matter. */
	state?: string;
	stopsOnAdd?: boolean;
	printsAdds?: boolean;
	/** Logs every twin of a pad as it takes the pad. */
	takesTwins?: boolean;
	/** A direction that it never goes in, from 0 for up to 3 for right. */
	lacks?: number;
};

const MOST_TAKES = 800;

/** Undefined if a right search would print too much. One that never marks gives what it has printed by then. */
export function logOf(sample, habits: Habits) {
	const run = new Run(sample, habits);
	if (['recursion', 'push-pop', 'peek'].includes(habits.search)) run.followPath();
	else run.useFrontier();
	return run.takes >= MOST_TAKES && habits.marks !== 'never' ? undefined : run.lines.join('\n');
}

class Run {
	readonly lines: string[] = [];
	takes = 0;
	private readonly solver;
	private readonly places: number[][];
	/** By key: the cost with which a state was marked. */
	private readonly marked = new Map<string, number>();

	constructor(
		private readonly sample,
		private readonly habits: Habits,
	) {
		this.solver = sample.solver ?? naive(sample);
		this.places = sample.grid.flatMap((rows, floor) =>
			rows.flatMap((line, row) => line.split('').map((_, col) => [row, col, floor])),
		);
	}

	followPath() {
		const {search, marks} = this.habits;
		const path: Array<{state; left}> = [];
		const enter = state => {
			this.mark(state);
			this.logTake(state, search === 'push-pop' ? 'push' : 'visit');
			path.push({state, left: this.movesFrom(state)});
		};

		enter(this.solver.start);
		while (path.length > 0 && !this.isGoal(path.at(-1)!.state) && this.takes < MOST_TAKES) {
			const next = path.at(-1)!.left.shift();
			if (next === undefined) {
				const {state} = path.pop()!;
				if (search === 'push-pop') this.lines.push(`pop ${state.place.join(' ')}`);
				if (search === 'peek' && path.length > 0) this.logTake(path.at(-1)!.state, 'visit');
			} else if (!this.isMarked(next)) enter(next);
			else if (marks === 'skip' && search === 'recursion') this.logTake(next, 'visit');
		}
	}

	useFrontier() {
		const {marks = 'early', search, stopsOnAdd, printsAdds} = this.habits;
		const frontier = [{...this.solver.start, cost: 0}];
		if (marks === 'early') this.mark(frontier[0]);
		while (frontier.length > 0 && this.takes < MOST_TAKES) {
			const state = this.takeFrom(frontier);
			this.logTake(state, 'take');
			if (this.isGoal(state)) return this.logResult(state);
			if ((marks === 'late' || marks === 'skip') && this.isMarked(state)) continue;
			if (marks !== 'early') this.mark(state);

			for (const move of this.movesFrom(state)) {
				const next = {...move, cost: state.cost + this.solver.costOf(move.place)};
				if (marks !== 'skip' && this.isMarked(next)) continue;
				if (stopsOnAdd && search !== 'dijkstra' && this.isGoal(next)) return this.logResult(next);
				if (marks === 'early') this.mark(next);
				if (printsAdds) this.lines.push(`PUSH ${String(next.place)}`);
				frontier.push(next);
			}
		}
		if (frontier.length === 0) this.lines.push('Solution not found.');
	}

	private takeFrom(frontier) {
		const {search} = this.habits;
		if (search === 'dfs') return frontier.pop();
		if (search === 'dijkstra') frontier.sort((a, b) => a.cost - b.cost);
		if (search === 'astar') frontier.sort((a, b) => a.cost + this.estimate(a) - b.cost - this.estimate(b));
		return frontier.shift();
	}

	/** It is uneven on purpose, so that A* finds cheaper ways into states that it has taken, and takes them again. */
	private estimate({place: [row, col]}) {
		return ((row * 7 + col * 3) % 4) * 2;
	}

	private symbolAt([row, col, floor]) {
		return this.sample.grid[floor][row][col];
	}

	private isGoal({place}) {
		return this.symbolAt(place) === 'G';
	}

	private keyOf(state) {
		if (this.habits.state === 'all') return this.solver.key(state);
		const symbols = this.sample.grid.join();
		const turn = /[DC]/.test(symbols) ? state.turn : 0;
		return this.solver.key({...state, turn, flipped: state.flipped && /[*@]/.test(symbols)});
	}

	private mark(state) {
		if (this.habits.marks !== 'never' && !this.isMarked(state)) this.marked.set(this.keyOf(state), state.cost ?? 0);
	}

	private isMarked(state) {
		const cost = this.marked.get(this.keyOf(state));
		return cost !== undefined && !(this.habits.search === 'astar' && state.cost < cost);
	}

	private movesFrom(state) {
		const {order = sides, lacks} = this.habits;
		const [row, col] = state.place;
		const lacking = [
			[row - 1, col],
			[row + 1, col],
			[row, col - 1],
			[row, col + 1],
		][lacks ?? -1];
		return this.successorsOf(state)
			.filter(({place}) => String(place.slice(0, 2)) !== String(lacking))
			.map((next, index) => ({next, rank: Math.floor(index / 4) * 4 + order[index % 4]!}))
			.toSorted((a, b) => a.rank - b.rank)
			.map(({next}) => next);
	}

	/** The naive solver is slow, and many logs are made of one maze. */
	private successorsOf(state) {
		const {solver} = this;
		solver.known ??= new Map();
		const key = `${solver.key(state)} ${state.turn}`;
		if (!solver.known.has(key)) solver.known.set(key, solver.successors(state));
		return solver.known.get(key);
	}

	private logTake({place}, word) {
		this.takes += 1;
		const symbol = this.symbolAt(place);
		const hasTwins = this.habits.takesTwins && /\d/.test(symbol);
		const twins = hasTwins ? this.places.filter(other => this.symbolAt(other) === symbol) : [];
		for (const each of [place, ...twins]) this.lines.push(`${word} ${each.join(' ')}`);
		this.lines.push('a line of its own');
	}

	/** This A* does not find the shortest way, so it claims none. */
	private logResult({turn, cost}) {
		if (this.habits.search !== 'astar') this.lines.push(`Solution takes ${turn} steps and costs ${cost}.`);
	}
}
