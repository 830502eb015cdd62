// Acts out a program that has a known mistake, to learn what it would print for a maze.
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {directions, isDirection, type Action, type Position} from '../../maze/moves.js';
import {isRefusal} from '../../maze/rules/rule.js';
import {StateSpace} from '../../maze/state-space.js';
import {algorithms} from '../../search/algorithms.js';
import {costAlong, type Graph, type Node, type Visit} from '../../search/graph.js';
import {MARK, markedCells} from '../../solve/marking.js';
import {finish} from '../../support/task.js';
import {changesSearch, type Mistake, type Step} from './mistakes/mistake.js';

/** How a program breaks ties: its order of directions, and whether it tries linked pads in reading order or its own first. */
export type TieBreak = {readonly order: readonly Action[]; readonly triesPadsInReadingOrder: boolean};

/** What a program prints: its marked grid and, if it finds a way, its count of steps and their cost. */
export type Output = {readonly grid: Uint8Array; readonly steps?: number; readonly cost?: number};

function permutations(items: readonly Action[]): Action[][] {
	if (items.length < 2) return [[...items]];
	return items.flatMap(first => {
		const others = items.filter(item => item !== first);
		return permutations(others).map(rest => [first, ...rest]);
	});
}

const orders = permutations(directions);

/** Every way of breaking ties. The first is amaze's own. */
export const tieBreaks: readonly TieBreak[] = [
	...orders.map(order => ({order, triesPadsInReadingOrder: false})),
	...orders.map(order => ({order, triesPadsInReadingOrder: true})),
];

/** A maze's graph as a program with a mistake has it. */
export class MistakenGraph implements Graph {
	readonly space: StateSpace;
	readonly start: Node;
	readonly hubs = undefined;

	constructor(
		maze: Maze,
		private readonly mistake: Mistake,
		private readonly tieBreak = tieBreaks[0]!,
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
		for (const step of this.stepsFrom(position.room)) {
			if (!this.allows(step, position)) continue;
			const next = rules.arrive(position, step.action, step.to);
			if (isRefusal(next)) continue;
			const cost = mistake.counts?.(step, this.slideLength(step, position)) ?? rules.costOf(next.room);
			const isDone = visit(space.stateOf(next), cost, 0);
			if (isDone) return;
		}
	}

	/** The moves that the program tries from a room, in its order. */
	private stepsFrom(room: number): Step[] {
		const {rules} = this.space;
		let steps: Step[] = [];
		const addStep = (steppedOff: number, action: Action, to: number): void => {
			steps.push({room, steppedOff, action, to});
		};
		rules.forEachMove(room, addStep, this.tieBreak.order);
		if (this.tieBreak.triesPadsInReadingOrder && rules.linkedPads(room)) steps = inReadingOrder(steps);
		return this.mistake.steps?.(steps, rules) ?? steps;
	}

	/** How many rooms a move slides over. */
	private slideLength({to, action}: Step, {turn, world}: Position): number {
		const slide = {passed: [], headings: []};
		this.space.rules.landing(to, action, turn, world, slide);
		return slide.passed.length;
	}

	private allows(step: Step, {turn, world}: Position): boolean {
		const {rules} = this.space;
		const refusal = rules.refusal(step.steppedOff, step.to, step.action, turn, world)?.name;
		if (refusal === 'wall' || step.to < 0) return false;
		return this.mistake.allows?.(step, refusal, rules.maze) ?? refusal === undefined;
	}
}

/** Sorted by the pad stepped off. Riding an elevator and waiting stay last. */
function inReadingOrder(steps: readonly Step[]): Step[] {
	const walks = steps.filter(({action}) => isDirection(action));
	const others = steps.filter(({action}) => !isDirection(action));
	const byPad = (a: Step, b: Step): number => a.steppedOff - b.steppedOff;
	return [...walks.sort(byPad), ...others.sort(byPad)];
}

/** What a program's search comes to, before anything is printed. */
type Searched = {
	/** By room: 1 if the search saw it. */
	readonly isSeen: Uint8Array;
	readonly way?: {readonly rooms: readonly number[]; readonly cost: number};
};

/** Results by maze, and then by a name for what was asked. */
type Cache<Value> = WeakMap<Maze, Map<string, Value>>;

/** Outputs are kept, since a whole class's answers are held against the same few. */
const outputs: Cache<Output> = new WeakMap();
/** The programs whose only mistake is in printing all make the same searches. */
const rightSearches: Cache<Searched> = new WeakMap();

function cached<Value>(cache: Cache<Value>, maze: Maze, key: string, make: () => Value): Value {
	const known = cache.get(maze) ?? new Map<string, Value>();
	cache.set(maze, known);
	if (!known.has(key)) known.set(key, make());
	return known.get(key)!;
}

/** What a program with this mistake prints for a maze. */
export function knownOutput(maze: Maze, mistake: Mistake, tieBreak = tieBreaks[0]!): Output {
	// Without pads, two ways of breaking ties are the same if they have one order of directions.
	const tieName = rulesOf(maze).hasPads ? String(tieBreaks.indexOf(tieBreak)) : tieBreak.order.join('');
	return cached(outputs, maze, `${mistake.name} ${tieName}`, () => {
		const search = (): Searched => searchWith(maze, mistake, tieBreak);
		const searched = changesSearch(mistake) ? search() : cached(rightSearches, maze, tieName, search);
		return outputOf(maze, mistake, searched);
	});
}

function searchWith(maze: Maze, mistake: Mistake, tieBreak: TieBreak): Searched {
	const graph = new MistakenGraph(maze, mistake, tieBreak);
	const {space} = graph;
	const isSeen = new Uint8Array(maze.cells.length);
	const see = (node: Node): void => {
		isSeen[space.roomOf(node)] = 1;
	};
	const {Search} = algorithms[algorithmFor(mistake, space.rules.hasCosts)];
	const search = new Search({
		graph: mistake.search === 'by rooms' ? withoutRooms(graph, isSeen) : graph,
		observer: {added: see, entered: see},
	});
	search.advance(Infinity);
	if (search.goal < 0) return {isSeen};

	const nodes = [...finish(search.pathTo(search.goal)).nodes];
	return {isSeen, way: {rooms: nodes.map(node => space.roomOf(node)), cost: costAlong(graph, nodes)}};
}

function outputOf(maze: Maze, mistake: Mistake, {isSeen, way}: Searched): Output {
	if (way === undefined) return {grid: gridMarking(maze, mistake, roomsSeen(isSeen), false)};
	const {cost} = way;
	const marked = mistake.marksAllSeen ? roomsSeen(isSeen) : way.rooms;
	const steps = mistake.counts ? cost : way.rooms.length - 1;
	return {grid: gridMarking(maze, mistake, marked, true), cost, steps: steps + (mistake.miscount ?? 0)};
}

function roomsSeen(isSeen: Uint8Array): number[] {
	const rooms: number[] = [];
	for (let room = 0; room < isSeen.length; room++) {
		if (isSeen[room] === 1) rooms.push(room);
	}
	return rooms;
}

function algorithmFor({search}: Mistake, hasCosts: boolean): 'dfs' | 'stack' | 'bfs' | 'dijkstra' {
	if (search === 'dfs' || search === 'stack') return search;
	if (search === 'by steps') return 'bfs';
	// A program that marks rooms in place of states is still taken to know about mud.
	if (search === 'by rooms' && !hasCosts) return 'bfs';
	return 'dijkstra';
}

/** The graph with no edge into a room that has been seen. There are more of those as the search goes on. */
function withoutRooms(graph: MistakenGraph, isSeen: Uint8Array): Graph {
	return {
		start: graph.start,
		isGoal: node => graph.isGoal(node),
		forEachEdge(node, visit) {
			graph.forEachEdge(node, (to, cost, move) => isSeen[graph.space.roomOf(to)] === 0 && visit(to, cost, move));
		},
	};
}

/** The grid as the program prints it, given the rooms that it means to mark. */
function gridMarking({cells}: Maze, mistake: Mistake, rooms: Iterable<number>, isSolved: boolean): Uint8Array {
	const grid = new Uint8Array(cells);
	for (const room of rooms) {
		const cell = cells[room]!;
		const should = markedCells[cell] === MARK;
		if (mistake.marks?.(cell, should, isSolved) ?? should) grid[room] = mistake.markSymbol ?? MARK;
	}
	return grid;
}
