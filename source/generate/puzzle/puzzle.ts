import type {Maze} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import {listed} from '../../support/text.js';
import {Mutator} from './mutator.js';
import type {WalkerRuns} from './penalties.js';
import {isPiece, withoutPiece} from './pieces.js';
import {RelevanceChecker} from './relevance.js';
import {scoreLayout, totalPenalty, type Criteria, type ScoredLayout} from './score.js';
import {puzzleSpecOf, type PuzzleRequest, type PuzzleSpec} from './spec.js';
import {cropped, fillDeadEnds} from './tidying.js';

// Effort is counted in layouts tried, and never in time, so that a seed gives one puzzle on any machine.
const MOST_EFFORT = 120_000;
/** A layout costs one unit of effort, and one more for each so many states. */
const STATES_PER_EFFORT = 250;
/** One more point of soft penalty is put up with after each so much effort. */
const EFFORT_PER_TOLERANCE = 600;
/** The search starts again from a fresh layout after this many tries without improvement. */
const TRIES_BEFORE_RESTART = 2000;
/** A change may add this much penalty and still be kept, which is how the search gets out of a local minimum. */
const MOST_WORSENING = 2;

/** Runs of the random walker for each layout: at first, at most, and in the last test of one that seems good enough. */
const FIRST_RUNS = 32;
const MOST_RUNS = 512;
const FINAL_RUNS = 3000;

/**
 * Finds a small, dense maze that takes thought, by hill climbing: it makes a small random change to a layout, scores
 * the result, and keeps it if it is no worse, or hardly. The same request always gives the same puzzle.
 * Throws a MazeError that says what to change if it finds none.
 */
export function* makePuzzle(request: PuzzleRequest): Task<Maze> {
	const spec = puzzleSpecOf(request);
	const search = new HillClimb(spec);
	for (let tries = 0; search.effort < MOST_EFFORT; tries++) {
		yield tries;
		const candidate = search.step(tries);
		if (candidate === undefined) continue;

		// The search may only have learnt to beat its few runs of the walkers, so the last test has many fresh ones.
		const finalCriteria = {
			...search.criteria,
			walkerRuns: {seed: tries, count: FINAL_RUNS},
			tolerance: candidate.softPenalty,
		};
		if (passes(candidate.maze, finalCriteria)) {
			const maze = yield* withoutNeedlessPieces(candidate.maze, finalCriteria, tries);
			return {...cropped(maze), title: spec.title};
		}
		search.useMoreWalkers(candidate.maze, tries);
	}
	const {difficulty, rows, cols, features} = spec;
	throw new MazeError(
		`found no ${difficulty} ${rows}x${cols} puzzle in which ${listed(features)} can matter; try a larger size, fewer rules or another seed`,
	);
}

/** The state of the search: the layout that it has got to, and how strictly it is scoring. */
class HillClimb {
	effort = 0;
	criteria: Criteria;
	private readonly random: Random;
	private readonly mutator: Mutator;
	private current: ScoredLayout | undefined;
	private lowestPenalty = Infinity;
	/** The try at which the lowest penalty was reached. */
	private lastImprovement = 0;

	constructor(spec: PuzzleSpec) {
		this.random = new Random(spec.seed);
		this.mutator = new Mutator(spec, this.random);
		this.criteria = {spec, relevance: new RelevanceChecker(), walkerRuns: {seed: 0, count: FIRST_RUNS}, tolerance: 0};
	}

	/** Tries one more layout. Gives the layout that the search has then got to, if that has no penalty. */
	step(tries: number): ScoredLayout | undefined {
		this.criteria = {...this.criteria, tolerance: Math.floor(this.effort / EFFORT_PER_TOLERANCE)};
		if (tries - this.lastImprovement > TRIES_BEFORE_RESTART) {
			this.current = undefined;
			this.lowestPenalty = Infinity;
		}
		this.current = this.nextLayout();
		this.effort += 1 + Math.floor((this.current?.states ?? 0) / STATES_PER_EFFORT);
		if (this.current === undefined) return undefined;

		const penalty = totalPenalty(this.current, this.criteria);
		if (penalty < this.lowestPenalty) {
			this.lowestPenalty = penalty;
			this.lastImprovement = tries;
		}
		return penalty === 0 ? this.current : undefined;
	}

	/** Goes on from a layout that failed the last test, with twice as many runs of the walkers, and new ones. */
	useMoreWalkers(maze: Maze, tries: number): void {
		const walkerRuns: WalkerRuns = {seed: tries, count: Math.min(2 * this.criteria.walkerRuns.count, MOST_RUNS)};
		this.criteria = {...this.criteria, walkerRuns};
		this.current = scoreLayout(maze, this.criteria, Infinity);
		this.lowestPenalty = Infinity;
		this.lastImprovement = tries;
	}

	private nextLayout(): ScoredLayout | undefined {
		const {current, criteria, mutator, random} = this;
		if (current === undefined) return scoreLayout(mutator.freshLayout(), criteria, Infinity);
		const changed = mutator.mutated(current.maze);
		// One draw is the bound of the next, so that 0 is the likeliest and the most is rare.
		const bound = random.below(MOST_WORSENING + 1);
		const worsening = random.below(bound + 1);
		return scoreLayout(changed, criteria, totalPenalty(current, criteria) + worsening) ?? current;
	}
}

function passes(maze: Maze, criteria: Criteria): boolean {
	return scoreLayout(maze, criteria, 0) !== undefined;
}

/** Takes out each piece that the puzzle is as good without. `tries` is only what it reports as its progress. */
function* withoutNeedlessPieces(puzzle: Maze, criteria: Criteria, tries: number): Task<Maze> {
	let maze = puzzle;
	for (let room = 0; room < maze.cells.length; room++) {
		if (!isPiece(maze.cells[room]!)) continue;
		yield tries;
		const simpler = withoutPiece(maze, room);
		fillDeadEnds(simpler, criteria.spec);
		maze = scoreLayout(simpler, criteria, 0)?.maze ?? maze;
	}
	return maze;
}
