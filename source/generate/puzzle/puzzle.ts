import type {Maze} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import {listed} from '../../support/text.js';
import {critique, pointsOf, type Critique, type Trial} from './critique.js';
import {isPiece, LayoutChanger, withoutPiece} from './layout-changer.js';
import {cropped, fillStubs} from './layout.js';
import {RuleTrials} from './rule-trials.js';
import {puzzleSpecOf, type PuzzleRequest, type PuzzleSpec} from './standard.js';

export type {PuzzleRequest};

// Effort is counted in layouts tried, large ones for more, and never in time: a seed gives one puzzle on any machine.
const MOST_EFFORT = 120_000;
const STATES_A_LAYOUT = 250;
/** One more blemish is forgiven after each so much. */
const EFFORT_A_BLEMISH = 600;
/** A draft that has not improved in this many tries is dropped. */
const PATIENCE = 2000;
/** A change may make a layout worse by up to this many points, less one, which is how the search leaves a rut. */
const SLACK = 3;
const [FEWEST_RUNS, MOST_RUNS, FINAL_RUNS] = [32, 512, 3000];

/**
 * Searches for a layout: it changes a draft at random, and keeps the changes that leave it no worse, or hardly.
 * Throws a MazeError that says what to change if it finds none.
 */
export function* makePuzzle(request: PuzzleRequest): Task<Maze> {
	const spec = puzzleSpecOf(request);
	const random = new Random(spec.seed);
	const changer = new LayoutChanger(spec, random);
	const ruleTrials = new RuleTrials();
	let walkers = {seed: 0, runs: FEWEST_RUNS};
	let kept: Critique | undefined;
	let [best, bestAt] = [Infinity, 0];
	for (let tried = 0, effort = 0; effort < MOST_EFFORT; tried++) {
		yield tried;
		const trial = {seed: walkers.seed, runs: walkers.runs, forgiven: Math.floor(effort / EFFORT_A_BLEMISH), ruleTrials};
		if (tried - bestAt > PATIENCE) [kept, best] = [undefined, Infinity];
		const maze = kept ? changer.vary(kept.chart.rules.maze) : changer.draft();
		const most = kept ? pointsOf(kept, trial) + random.below(random.below(SLACK) + 1) : Infinity;
		kept = critique(maze, spec, trial, most) ?? kept;
		effort += 1 + Math.floor((kept?.chart.rooms.length ?? 0) / STATES_A_LAYOUT);
		if (kept === undefined) continue;
		if (pointsOf(kept, trial) < best) [best, bestAt] = [pointsOf(kept, trial), tried];
		if (pointsOf(kept, trial) > 0) continue;

		// The search has learnt to beat its few runs of the walkers, so the last word goes to many fresh ones.
		const final = {seed: tried, runs: FINAL_RUNS, forgiven: kept.blemishes, ruleTrials};
		if (critique(kept.chart.rules.maze, spec, final, 0))
			return {...cropped(yield* pruned(kept.chart.rules.maze, spec, final, tried)), title: spec.title};
		walkers = {seed: tried, runs: Math.min(2 * walkers.runs, MOST_RUNS)};
		kept = critique(kept.chart.rules.maze, spec, {...trial, ...walkers}, Infinity);
		[best, bestAt] = [Infinity, tried];
	}
	const {difficulty, rows, cols, features} = spec;
	throw new MazeError(
		`found no ${difficulty} ${rows}x${cols} puzzle in which ${listed(features)} can matter; try a larger size, fewer rules or another seed`,
	);
}

/** Without each piece that the puzzle is as good without. */
function* pruned(found: Maze, spec: PuzzleSpec, trial: Trial, tried: number): Task<Maze> {
	let maze = found;
	for (let room = 0; room < maze.cells.length; room++) {
		if (!isPiece(maze.cells[room]!)) continue;
		yield tried;
		const plainer = withoutPiece(maze, room);
		fillStubs(plainer, spec);
		maze = critique(plainer, spec, trial, 0)?.chart.rules.maze ?? maze;
	}
	return maze;
}
