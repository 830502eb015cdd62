import {Cell} from '../../maze/cells.js';
import {Rules} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {without} from '../../maze/rooms.js';
import {ELEVATOR, loneElevators} from '../../maze/rules/floors.js';
import {keysAndDoors} from '../../maze/rules/keys.js';
import {minotaur} from '../../maze/rules/minotaur.js';
import {padCells, teleports} from '../../maze/rules/teleports.js';
import {Random} from '../../support/random.js';
import {Chart} from './chart.js';
import {isPiece} from './layout-changer.js';
import {deadRooms, doubledBars, isStub, remoteRooms, squaresIn, waysOutOf} from './layout.js';
import {recipeFor} from './recipes.js';
import type {RuleTrials} from './rule-trials.js';
import {hasMemory, type PuzzleSpec} from './standard.js';
import {traitsOf, type Traits} from './traits.js';
import {homers, tryWalker, wanderer} from './walkers.js';

// Released seeds depend on every weight in this file.

/** Nobody can plan round critters that take longer than this to repeat. */
const LONGEST_PERIOD = 12;
/** More states than these are too many to think through, and slow to search. */
const [MOST_LAYERS, AMPLE_STATES] = [32, 800];
const [LONGEST_FORCED_RUN, LEAST_KEY_GAP, DECOY_REACH] = [5, 4, 3];
const HOMER_RUNS = 4;
/** The faults for a rule that does not matter. */
const IDLE_RULE = 20;

/** Points against a layout. A puzzle has no `faults`; `blemishes` are matters of taste. */
export type Critique = {readonly chart: Chart; readonly faults: number; readonly blemishes: number};

/** How a layout is tried: the walkers' runs, and how many blemishes are put up with. */
export type Trial = {
	readonly seed: number;
	readonly runs: number;
	readonly forgiven: number;
	readonly ruleTrials: RuleTrials;
};

export const pointsOf = ({faults, blemishes}: Omit<Critique, 'chart'>, {forgiven}: Trial): number =>
	faults + over(blemishes, forgiven);

const over = (value: number, most: number): number => Math.max(0, value - most);
const sum = (values: readonly number[]): number => values.reduce((all, each) => all + each, 0);

/** Walls up what cannot be reached, and judges the rest. Undefined as soon as its points pass `most`, the dearest tests being last. */
export function critique(maze: Maze, spec: PuzzleSpec, trial: Trial, most: number): Critique | undefined {
	// The rooms that the Minotaur keeps a player out of are not dead: they are the way that he bars.
	const calm = new Rules(spec.hasMinotaur ? without(maze, minotaur) : maze);
	if (calm.period > LONGEST_PERIOD || calm.layers > MOST_LAYERS) return undefined;
	const calmChart = new Chart(calm);
	if (calmChart.par === Infinity) return undefined;
	const dead = deadRooms(calmChart);
	if (dead.length > 0) {
		const cells = maze.cells.map((cell, room) => (dead.includes(room) ? Cell.wall : cell));
		return critique({...maze, cells}, spec, trial, most);
	}

	const chart = spec.hasMinotaur ? new Chart(new Rules(maze)) : calmChart;
	if (chart.par === Infinity) return undefined;
	const {rules} = chart;
	const traits = traitsOf(chart);
	const blemishes =
		dullness(traits, chart, spec) + clutter(traits, rules, spec) + (over(chart.rooms.length, AMPLE_STATES) >> 5);
	let faults = 4 * over(spec.par[0], chart.par) + 4 * over(chart.par, spec.par[1]) + looseEnds(traits, rules, spec);
	if (spec.hasMinotaur) faults += 2 * over(Math.ceil(spec.stretch * calmChart.par), chart.par);
	const used = spec.features.filter(feature => recipeFor(feature).isHindrance ?? traits.uses(feature) > 0);
	faults += IDLE_RULE * (spec.features.length - used.length);
	const tests = [
		() => easiness(chart, spec, trial),
		...used.map(feature => () => (trial.ruleTrials.matters(feature, chart, traits.steps) ? 0 : IDLE_RULE)),
	];
	for (const test of tests) {
		if (pointsOf({faults, blemishes}, trial) > most) return undefined;
		faults += test();
	}
	return pointsOf({faults, blemishes}, trial) > most ? undefined : {chart, faults, blemishes};
}

/** Dead ends that the way has no use for, pieces that lack their other half, and links to nowhere. */
function looseEnds({passes}: Traits, rules: Rules, {hasMinotaur}: PuzzleSpec): number {
	const {maze, census} = rules;
	let count = 0;
	for (let room = 0; room < passes.length && !hasMinotaur; room++)
		if (passes[room] === 0 && isStub(maze, room)) count++;
	count += teleports.problems(maze, census).length + keysAndDoors.problems(maze, census).length;
	count += loneElevators(maze, census).length;
	count += [ELEVATOR, ...padCells]
		.flatMap(cell => [...census.rooms(cell)])
		.filter(room => waysOutOf(maze, room).length === 0).length;
	return 3 * count;
}

/** A way that is short, forced, loose or little concerned with the rules. */
function dullness(traits: Traits, {rules, par}: Chart, spec: PuzzleSpec): number {
	const {steps, choices, ties, forcedRuns, roomsEnteredTwice, keyGaps, isErrand} = traits;
	const {features} = spec;
	// A shortest way comes back to a room only if something has changed, or to cross itself on ice.
	const canReturn = hasMemory(features) || rules.slides;
	const usesEach = Math.ceil(spec.uses / features.length);
	return (
		2 * over(rules.slides ? (3 * spec.fullPar) >> 2 : spec.fullPar, par) +
		3 * over(Math.ceil(steps / 3), choices) +
		2 * over(ties, 1) +
		(isErrand ? 7 : 0) +
		2 * sum(keyGaps.map(gap => over(LEAST_KEY_GAP, gap))) +
		2 * sum(forcedRuns.map(run => over(run, LONGEST_FORCED_RUN))) +
		2 *
			(canReturn
				? over(spec.roomsEnteredTwice, roomsEnteredTwice) + over(roomsEnteredTwice, 2 * spec.roomsEnteredTwice + 2)
				: 0) +
		4 * sum(features.map(feature => over(recipeFor(feature).wanted(usesEach, spec.pairs), traits.uses(feature))))
	);
}

/** Open halls, a crowd of pieces, and too much or too little that is off the way. */
function clutter({passes}: Traits, {maze}: Rules, {features, uses}: PuzzleSpec): number {
	let [open, unused, pieces] = [0, 0, 0];
	for (let room = 0; room < passes.length; room++) {
		const cell = maze.cells[room]!;
		if (cell === Cell.wall) continue;
		open++;
		if (passes[room] === 0) unused++;
		if (isPiece(cell)) pieces++;
	}
	const {halls, blocks} = squaresIn(maze);
	return (
		3 * halls +
		3 * doubledBars(maze) +
		remoteRooms(maze, passes, DECOY_REACH) +
		over(blocks, Math.floor(maze.cells.length / 20)) +
		over(unused, open >> 1) +
		over(Math.floor(open / 5), unused) +
		2 * over(pieces, uses + 2 * features.length + 2)
	);
}

function easiness(chart: Chart, {mostWins, difficulty}: PuzzleSpec, {seed, runs}: Trial): number {
	const random = new Random(seed);
	const homed = sum(homers.map(homer => Math.sign(tryWalker(chart, homer, HOMER_RUNS * (runs >> 5), random).wins)));
	const {wins, nearMisses} = tryWalker(chart, wanderer, runs, random);
	const excess =
		over(wins, Math.floor((mostWins * runs) / 1000)) + (difficulty === 'hard' ? over(nearMisses, runs >> 3) : 0);
	// By doublings, so that the step from rare to very rare is worth as much as any other.
	return 8 * homed + 3 * (32 - Math.clz32(Math.ceil((250 * excess) / runs)));
}
