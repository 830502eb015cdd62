// Picks a start or a goal for a maze whose file has none.
import {Cell} from '../../maze/cells.js';
import {MazeTree} from '../../maze/fast/maze-tree.js';
import {MazeGraph} from '../../maze/maze-graph.js';
import {Rules} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {reversedGraph} from '../../maze/reversed-graph.js';
import {without} from '../../maze/rooms.js';
import {mud} from '../../maze/rules/mud.js';
import type {StateSpace} from '../../maze/state-space.js';
import {flood} from '../../search/algorithms.js';
import {BreadthFirst} from '../../search/breadth-first.js';
import type {Graph} from '../../search/graph.js';
import type {Observer} from '../../search/search.js';
import {run} from '../../solve/run.js';
import type {Random} from '../../support/random.js';
import {finish} from '../../support/task.js';

/** Counts the empty rooms that a flood meets, and keeps the last and so the farthest of them. */
class Area implements Observer {
	count = 0;
	farthest = -1;

	constructor(private readonly cells: Uint8Array) {}

	added(room: number): void {
		if (this.cells[room] !== Cell.empty) return;
		this.count += 1;
		this.farthest = room;
	}
}

/** The maze's rules without those that change or cost anything, so that each room is one node of its graph. */
function unchangingRules(maze: Maze): Rules {
	const rules = new Rules(maze);
	if (rules.layers === 1 && !rules.hasCosts) return rules;
	return new Rules([...rules.changing, mud].reduce(without, maze));
}

/** Floods a maze any number of times, without going where an earlier flood has been. */
class Flooder {
	readonly tree: MazeTree;
	private readonly graph: MazeGraph;
	private readonly cells: Uint8Array;

	constructor(maze: Maze) {
		const rules = unchangingRules(maze);
		this.graph = new MazeGraph(rules, {from: {...rules.origin, room: 0}, hasNoGoals: true});
		this.tree = new MazeTree(this.graph.space);
		this.cells = maze.cells;
	}

	/** The rooms that can be reached from one. */
	from(start: number): Area {
		const {graph} = this;
		return this.flood({
			start,
			hubs: graph.hubs,
			isGoal: () => false,
			forEachEdge: (node, visit) => graph.forEachEdge(node, visit),
		});
	}

	/** The rooms from which a goal can be reached. */
	towardsGoals(): Area {
		return this.flood(reversedGraph(this.graph.rules));
	}

	private flood(graph: Graph): Area {
		const area = new Area(this.cells);
		new BreadthFirst({graph, tree: this.tree, observer: area}).advance(Infinity);
		return area;
	}
}

/** The room or, if it is -1, the first empty one. */
function orAnyEmpty({cells}: Maze, room: number): number {
	return room < 0 ? cells.indexOf(Cell.empty) : room;
}

/** An empty room from which a goal can be reached or, if there is none, any empty room. -1 if there is not even that. */
export function randomStart(maze: Maze, random: Random): number {
	const {cells} = maze;
	const flooder = new Flooder(maze);
	const reaching = flooder.towardsGoals().count;
	const candidates = reaching > 0 ? reaching : countEmpty(cells);
	let toSkip = random.below(candidates);
	for (let room = 0; room < cells.length; room++) {
		const isCandidate = cells[room] === Cell.empty && (reaching === 0 || flooder.tree.has(room));
		if (!isCandidate) continue;
		if (toSkip === 0) return room;
		toSkip -= 1;
	}
	return -1;
}

function countEmpty(cells: Uint8Array): number {
	let count = 0;
	for (const cell of cells) {
		if (cell === Cell.empty) count += 1;
	}
	return count;
}

/** The empty room that is farthest from the goals or, with none, at one end of the largest area. */
export function farStart(maze: Maze, hasGoal: boolean): number {
	const flooder = new Flooder(maze);
	if (hasGoal) return orAnyEmpty(maze, flooder.towardsGoals().farthest);
	let largest = new Area(maze.cells);
	for (let room = 0; room < maze.cells.length; room++) {
		if (maze.cells[room] !== Cell.empty || flooder.tree.has(room)) continue;
		const area = flooder.from(room);
		if (area.count > largest.count) largest = area;
	}
	if (largest.farthest < 0) return -1;
	// The room farthest from the farthest room is at one end of the area.
	return new Flooder(maze).from(largest.farthest).farthest;
}

/** The empty room that takes the most moves to reach from the start; any empty room if none can be; or -1. */
export function farGoal(maze: Maze): number {
	const isMet = new Uint8Array(maze.cells.length);
	const area = new Area(maze.cells);
	const observe = (space: StateSpace): Observer => ({
		added(state) {
			const room = space.roomOf(state);
			if (isMet[room] === 0) area.added(room);
			isMet[room] = 1;
		},
	});
	finish(run(new Rules(maze), flood, {observe}));
	return orAnyEmpty(maze, area.farthest);
}
