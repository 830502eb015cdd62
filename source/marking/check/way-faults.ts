// Finds the room to blame, and the words, for X's that are known not to be a right way.
import {neighbour, roomName} from '../../maze/maze.js';
import {directions, isDirection, type Action, type Position} from '../../maze/moves.js';
import type {Refusal} from '../../maze/outcome.js';
import {isRefusal} from '../../maze/rules/rule.js';
import {MARK} from '../../solve/marking.js';
import {deadlinesOf} from './cover.js';
import type {MarkedGraph} from './marked-graph.js';
import type {Finding} from './result.js';

type TriedMove = {readonly from: number; readonly action: Action; readonly to: number};

/** Why X's that lead to no goal stop where they do. The likeliest cause is the one farthest along them. */
export function whyBlocked(graph: MarkedGraph): Finding {
	const finder = new ObstacleFinder(graph);
	const lastNode = graph.explicit.size - 1;
	for (let node = lastNode; node >= 0; node--) {
		const obstacles = finder.obstaclesAt(graph.positionOf(node));
		const obstacle = obstacles.find(({fault}) => fault === 'illegal-move') ?? obstacles[0];
		if (obstacle) return obstacle;
	}
	const room = graph.roomOf(lastNode);
	const message = `there is a gap: the X's stop at ${roomName(graph.rules.maze, room)}, short of a goal`;
	return {fault: 'gap', message, room};
}

/** Looks for the move that an answer seems to make from the rooms that its X's reach into those that they do not. */
class ObstacleFinder {
	private readonly isReached: Uint8Array;

	constructor(private readonly graph: MarkedGraph) {
		this.isReached = new Uint8Array(graph.grid.length);
		for (let node = 0; node < graph.explicit.size; node++) this.isReached[graph.roomOf(node)] = 1;
	}

	obstaclesAt(position: Position): Finding[] {
		const obstacles: Finding[] = [];
		this.graph.rules.forEachMove(position.room, (from, action, to) => {
			if (to < 0 || this.isReached[to]) return;
			const obstacle = this.obstacleTo({from, action, to}, position);
			if (obstacle) obstacles.push(obstacle);
		});
		return obstacles;
	}

	private obstacleTo(move: TriedMove, {turn, world}: Position): Finding | undefined {
		const {rules} = this.graph;
		const {from, action, to} = move;
		const refusal = rules.refusal(from, to, action, turn, world);
		if (refusal) return this.refused(move, refusal);
		const end = rules.landing(to, action, turn, world);
		if (end !== to) return this.slideFault(move, end);
		const worldAfter = rules.worldAfter(to, action, turn, world);
		return isRefusal(worldAfter) ? this.refused(move, worldAfter) : this.gapAt(to);
	}

	private refused(move: TriedMove, refusal: Refusal): Finding | undefined {
		const isOffered = isDirection(move.action) || this.graph.rules.ridesFrom(move.from).includes(move.action);
		if (!isOffered || !this.isAhead(move.to)) return undefined;
		return this.illegalMove(move, `is refused (${refusal.words})`);
	}

	/** `end` is where the slide stops, or -1 if it never does. An X on its first room means a stop that cannot be made. */
	private slideFault(move: TriedMove, end: number): Finding | undefined {
		if (this.graph.grid[move.to] === MARK && !this.isReached[end]) {
			return this.illegalMove(move, end < 0 ? 'would slide for ever' : `slides on to ${this.nameOf(end)}`);
		}
		return end < 0 ? undefined : this.gapAt(end);
	}

	private illegalMove({from, to}: TriedMove, outcome: string): Finding {
		const message = `the move from ${this.nameOf(from)} to ${this.nameOf(to)} ${outcome}`;
		return {fault: 'illegal-move', message, room: to};
	}

	/** A room is a gap if it lacks its X, and the X's or a goal go on beside it. */
	private gapAt(room: number): Finding | undefined {
		const {grid, rules} = this.graph;
		if (this.graph.allows(room)) return undefined;
		const leadsOn = directions.some(direction => {
			const next = neighbour(rules.maze, room, direction);
			return this.isAhead(next) && (grid[next] === MARK || rules.isGoal(next));
		});
		return leadsOn ? {fault: 'gap', message: `there is a gap in the X's at ${this.nameOf(room)}`, room} : undefined;
	}

	/** Whether the answer's way may pass a room, though its X's do not reach it. */
	private isAhead(room: number): boolean {
		return room >= 0 && !this.isReached[room] && this.graph.allows(room);
	}

	private nameOf(room: number): string {
		return roomName(this.graph.rules.maze, room);
	}
}

/** An X to spare, where the X's hold a way to a goal but are not just that. */
export function strayMark(graph: MarkedGraph): Finding {
	const {grid, rules} = graph;
	const deadlines = deadlinesOf(graph, graph.leastCost);
	const stray = grid.findIndex((symbol, room) => symbol === MARK && deadlines[room] === 0);
	if (stray >= 0) return {fault: 'stray-mark', message: `stray X at ${roomName(rules.maze, stray)}`, room: stray};

	// Every X is on some shortest way, so take one of those ways and blame an X that is off it.
	const isOnWay = new Uint8Array(grid.length);
	for (let node = graph.goal; node >= 0; node = graph.explicit.parents[node]!) isOnWay[graph.roomOf(node)] = 1;
	const offWay = grid.findIndex((symbol, room) => symbol === MARK && !isOnWay[room]);
	const message = `stray X at ${roomName(rules.maze, offWay)}: no one shortest way takes in every X`;
	return {fault: 'stray-mark', message, room: offWay};
}

/** Whether some X is joined to fewer than two other rooms, so that a way could not come in by one and leave by another. */
export function hasDeadEnd(graph: MarkedGraph): boolean {
	const {firstEdges, targets, size} = graph.explicit;
	const firstNeighbours = new Int32Array(graph.grid.length).fill(-1);
	const hasTwoNeighbours = new Uint8Array(graph.grid.length);

	function join(room: number, other: number): void {
		if (room === other) return;
		if (firstNeighbours[room] === -1) firstNeighbours[room] = other;
		else if (firstNeighbours[room] !== other) hasTwoNeighbours[room] = 1;
	}

	for (let node = 0; node < size; node++) {
		for (let edge = firstEdges[node]!; edge < firstEdges[node + 1]!; edge++) {
			const from = graph.roomOf(node);
			const to = graph.roomOf(targets[edge]!);
			join(from, to);
			join(to, from);
		}
	}
	return graph.grid.some((symbol, room) => symbol === MARK && !hasTwoNeighbours[room]);
}
