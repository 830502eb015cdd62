// Whether a wrong answer is exactly what a known mistake would give.
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {directions, isDirection, type Action} from '../../maze/moves.js';
import {isRefusal} from '../../maze/rules/rule.js';
import {padCells} from '../../maze/rules/teleports.js';
import {StateSpace} from '../../maze/state-space.js';
import {algorithms} from '../../search/algorithms.js';
import {costAlong, type Graph, type Node, type Visit} from '../../search/graph.js';
import {MARK, markedCells} from '../../solve/marking.js';
import {finish} from '../../support/task.js';
import {isClear} from './claim.js';
import {findCover} from './cover.js';
import {firstDeparture, judgeReport, keyOf} from './judge.js';
import {MarkedGraph} from './marked-graph.js';
import {dives, mistakes, type Mistake, type Step} from './mistakes.js';
import type {Report} from './report.js';

/** Past these a diagnosis would take long, and none is tried. */
const [MOST_STATES, MOST_PADS, COVER_BUDGET] = [20_000, 60, 200_000];
const MOST_NAMED = 3;

const permutations = (items: readonly Action[]): Action[][] =>
	items.length < 2
		? [[...items]]
		: items.flatMap(first => permutations(items.filter(item => item !== first)).map(rest => [first, ...rest]));

/** How a program breaks ties: its order of directions, and whether it tries linked pads in reading order or its own first. */
type Habit = {readonly order: readonly Action[]; readonly readsPadsInOrder: boolean};
const habits: readonly Habit[] = [false, true].flatMap(readsPadsInOrder =>
	permutations(directions).map(order => ({order, readsPadsInOrder})),
);

/** A maze's graph as a program with a mistake has it. */
class MistakenGraph implements Graph {
	readonly space: StateSpace;
	readonly start: Node;
	readonly hubs = undefined;

	constructor(
		maze: Maze,
		private readonly mistake: Mistake,
		private readonly habit = habits[0]!,
	) {
		const rules = rulesOf(mistake.maze?.(maze) ?? maze);
		this.space = new StateSpace(rules, rules.origin);
		this.start = this.space.origin;
	}

	isGoal(node: Node): boolean {
		return this.space.rules.isGoal(this.space.roomOf(node));
	}

	forEachEdge(node: Node, visit: Visit): void {
		const {space, mistake} = this;
		const {rules} = space;
		const position = space.positionOf(node);
		const steps: Step[] = [];
		rules.forEachMove(
			position.room,
			(off, action, to) => void steps.push({room: position.room, off, action, to}),
			this.habit.order,
		);
		if (this.habit.readsPadsInOrder)
			steps.sort((a, b) => Number(!isDirection(a.action)) - Number(!isDirection(b.action)) || a.off - b.off);
		for (const step of mistake.steps?.(steps, rules) ?? steps) {
			const refusal = rules.refusal(step.off, step.to, step.action, position.turn, position.world)?.name;
			if (refusal === 'wall' || step.to < 0 || !(mistake.allows?.(step, refusal, rules.maze) ?? !refusal)) continue;
			const next = rules.arrive(position, step.action, step.to);
			if (isRefusal(next)) continue;
			if (
				visit(space.stateOf(next), mistake.counts?.({...step, to: next.room}, rules.maze) ?? rules.costOf(next.room), 0)
			)
				return;
		}
	}
}

/** What a program with a mistake would print: its grid, and its count of steps and their cost if it finds a way. */
type Output = {readonly grid: Uint8Array; readonly steps?: number; readonly cost?: number};

function algorithmFor({search}: Mistake, hasCosts: boolean): 'dfs' | 'stack' | 'bfs' | 'dijkstra' {
	if (search === 'dfs' || search === 'stack') return search;
	// To mark rooms is one mistake, and to overlook mud another.
	return search === 'by steps' || (search === 'by rooms' && !hasCosts) ? 'bfs' : 'dijkstra';
}

function outputOf(maze: Maze, mistake: Mistake, habit: Habit): Output {
	const graph = new MistakenGraph(maze, mistake, habit);
	const {space} = graph;
	const seen = new Set<number>();
	const see = (node: Node): void => void seen.add(space.roomOf(node));
	const searched: Graph =
		mistake.search === 'by rooms'
			? {
					start: graph.start,
					isGoal: node => graph.isGoal(node),
					forEachEdge: (node, visit) =>
						graph.forEachEdge(node, (to, ...rest) => !seen.has(space.roomOf(to)) && visit(to, ...rest)),
				}
			: graph;
	const search = new algorithms[algorithmFor(mistake, space.rules.hasCosts)].Search({
		graph: searched,
		observer: {added: see, entered: see},
	});
	search.advance(Infinity);

	const nodes = search.goal < 0 ? undefined : [...finish(search.pathTo(search.goal)).nodes];
	const grid = new Uint8Array(maze.cells);
	for (const room of nodes && !mistake.marksAllSeen ? nodes.map(node => space.roomOf(node)) : seen) {
		const should = markedCells[maze.cells[room]!] === MARK;
		if (mistake.marks?.(maze.cells[room]!, should, nodes !== undefined) ?? should) grid[room] = MARK;
	}
	if (nodes === undefined) return {grid};
	const cost = costAlong(graph, nodes);
	return {grid, cost, steps: (mistake.counts ? cost : nodes.length - 1) + (mistake.miscount ?? 0)};
}

const outputs = new WeakMap<Maze, Map<string, Output>>();

/** A class's answers are all held against the same few outputs. */
export function knownOutput(maze: Maze, mistake: Mistake, habit = 0): Output {
	const known = outputs.get(maze) ?? outputs.set(maze, new Map()).get(maze)!;
	const key = `${mistake.name} ${habit}`;
	return known.get(key) ?? known.set(key, outputOf(maze, mistake, habits[habit]!)).get(key)!;
}

/** `isOneMistake` is for holding an answer against a mistake that is suspected already, which a larger maze allows. */
export function canDiagnose(maze: Maze, isOneMistake = false): boolean {
	const {layers, census} = rulesOf(maze);
	return (
		layers * maze.cells.length <= MOST_STATES * (isOneMistake ? 10 : 1) &&
		padCells.reduce((sum, cell) => sum + census.count(cell), 0) <= MOST_PADS
	);
}

/** Whether one program with this mistake could print all of these reports. A search that dives has one habit throughout. */
export function couldGiveAll(mistake: Mistake, answers: ReadonlyArray<readonly [Maze, Report]>): boolean {
	const choices = dives(mistake) ? habits.map((_, habit) => [habit]) : [[...habits.keys()]];
	return choices.some(tried => answers.every(([maze, report]) => couldGive(maze, mistake, report, tried)));
}

/** Whether a program with this mistake, and one of these habits, could print this report. */
export function couldGive(maze: Maze, mistake: Mistake, report: Report, tried = [...habits.keys()]): boolean {
	const {claim, changed} = report;
	if (!isClear(claim)) return false;
	const hasCosts = rulesOf(maze).hasCosts && !mistake.counts;
	// A program that knows nothing of mud gives no cost.
	const says = ({steps, cost}: Output): boolean =>
		steps === claim.steps && (!hasCosts || (claim.cost ?? cost) === cost);
	const isAnswer = (output: Output): boolean => says(output) && firstDeparture(report, output.grid) < 0;
	const usual = knownOutput(maze, mistake, tried[0]);
	if (isAnswer(usual)) return true;
	if (mistake.search ?? mistake.marks ?? mistake.marksAllSeen) {
		if (!mistake.search && !says(usual)) return false;
		return tried.some(habit => isAnswer(knownOutput(maze, mistake, habit)));
	}
	if (changed || usual.cost === undefined || !says(usual)) return false;
	// Any way that is shortest by the changed rules will do.
	const marked = new MarkedGraph(new MistakenGraph(maze, mistake), report, {
		depth: usual.cost,
		deepest: usual.cost,
		budget: COVER_BUDGET,
	});
	return (
		marked.goal >= 0 && typeof findCover(marked, marked.explicit.costsToGoal(), usual.cost, COVER_BUDGET) === 'number'
	);
}

/** Whether its grid and its count of steps are right. No mistake in the rules explains what else may be wrong. */
export function hasRightWay(maze: Maze, report: Report): boolean {
	const claim = {...report.claim, cost: keyOf(maze).way?.cost};
	return judgeReport(maze, {...report, claim}).verdict !== 'wrong';
}

/** Of a wrong answer: the mistakes that would give it. */
export function mistakesFitting(maze: Maze, report: Report): Mistake[] {
	const {census} = rulesOf(maze);
	if (!canDiagnose(maze) || hasRightWay(maze, report)) return [];
	return mistakes.filter(mistake => (!mistake.needs || census.has(mistake.needs)) && couldGive(maze, mistake, report));
}

export function diagnosisOf(fitting: readonly Mistake[]): string {
	const conditions = fitting.slice(0, MOST_NAMED).map(({condition}) => `if ${condition}`);
	return `Your answer would be right ${conditions.join('; or ')}.`;
}
