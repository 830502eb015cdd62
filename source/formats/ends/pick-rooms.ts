import {Cell} from '../../maze/cells.js';
import {MazeTrail} from '../../maze/fast/maze-trail.js';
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
		this.count++;
		this.farthest = room;
	}
}

/** Floods a maze in which nothing changes, any number of times, without going where an earlier flood has been. */
class Flooder {
	readonly trail: MazeTrail;
	private readonly graph: MazeGraph;
	private readonly cells: Uint8Array;

	constructor(maze: Maze) {
		const rules = new Rules(maze);
		const still =
			rules.layers === 1 && !rules.hasCosts ? rules : new Rules([...rules.changing, mud].reduce(without, maze));
		this.graph = new MazeGraph(still, {from: {...still.origin, room: 0}, hasNoGoals: true});
		this.trail = new MazeTrail(this.graph.space);
		this.cells = maze.cells;
	}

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
		new BreadthFirst({graph, trail: this.trail, observer: area}).advance(Infinity);
		return area;
	}
}

const orAnyEmpty = ({cells}: Maze, room: number): number => (room < 0 ? cells.indexOf(Cell.empty) : room);

/** An empty room from which a goal can be reached or, if there is none, any empty room. -1 if there is not even that. */
export function randomStart(maze: Maze, random: Random): number {
	const {cells} = maze;
	const flooder = new Flooder(maze);
	const {count} = flooder.towardsGoals();
	let left = random.below(count || cells.reduce((sum, cell) => sum + Number(cell === Cell.empty), 0));
	for (let room = 0; room < cells.length; room++) {
		if (cells[room] === Cell.empty && (count === 0 || flooder.trail.has(room)) && left-- === 0) return room;
	}
	return -1;
}

/** The empty room that is farthest from the goals or, with none, at one end of the largest area. */
export function farStart(maze: Maze, hasGoal: boolean): number {
	const flooder = new Flooder(maze);
	if (hasGoal) return orAnyEmpty(maze, flooder.towardsGoals().farthest);
	let largest = new Area(maze.cells);
	for (let room = 0; room < maze.cells.length; room++) {
		if (maze.cells[room] !== Cell.empty || flooder.trail.has(room)) continue;
		const area = flooder.from(room);
		if (area.count > largest.count) largest = area;
	}
	return largest.farthest < 0 ? -1 : new Flooder(maze).from(largest.farthest).farthest;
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
