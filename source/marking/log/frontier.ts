import {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import type {Position} from '../../maze/moves.js';
import type {Node} from '../../search/graph.js';

/**
 * What a search could know after taking some rooms. A log names rooms and not states, so taking a room counts as taking
 * every state of it that a move has led to. That way no right reading of a log is ever ruled out.
 */
export class KnownFrontier {
	/** By room: the step at which it was last taken, from 1. */
	readonly takenAt: Int32Array;
	/** Whether a move from a taken room leads into a goal. */
	hasSeenGoal = false;
	private readonly graph: MazeGraph;
	private readonly seen = new Set<Node>();
	private readonly openedHubs = new Set<number>();
	/** By `groupOf`: the states that wait to be taken, and those that have been. */
	private readonly waiting = new Map<number, Node[]>();
	private readonly taken = new Map<number, Node[]>();
	private readonly led = new Set<number>();

	constructor(readonly rules: Rules) {
		this.graph = new MazeGraph(rules);
		this.takenAt = new Int32Array(rules.maze.cells.length);
		this.offer(this.graph.start);
	}

	/** Linked pads are as good as one room, which goes by the first of them. */
	groupOf(room: number): number {
		return this.rules.linkedPads(room)?.[0] ?? room;
	}

	/** Whether it has been taken, or is a pad whose twin has. */
	isSettled(room: number): boolean {
		return this.taken.has(this.groupOf(room));
	}

	canTake(room: number): boolean {
		return this.led.has(room) || this.isSettled(room);
	}

	take(room: number, step: number): void {
		const {graph} = this;
		const group = this.groupOf(room);
		const states = this.waiting.get(group) ?? [];
		this.waiting.delete(group);
		this.taken.set(group, [...(this.taken.get(group) ?? []), ...states]);
		this.takenAt[room] = step;
		for (const state of states) {
			const hub = graph.hubs?.hubOf(state) ?? -1;
			if (this.openedHubs.has(hub)) graph.forEachPrivateEdge(state, next => this.offer(next));
			else graph.forEachEdge(state, next => this.offer(next));
			if (hub >= 0) this.openedHubs.add(hub);
		}
	}

	/** The positions in which a room, or a twin of it, has been taken. */
	positionsIn(room: number): Position[] {
		return (this.taken.get(this.groupOf(room)) ?? []).map(state => ({...this.graph.space.positionOf(state), room}));
	}

	/** The first room to which a move has led that has not been taken. */
	firstWaiting(): number | undefined {
		return [...this.led].find(room => !this.isSettled(room));
	}

	private offer(state: Node): void {
		if (this.seen.has(state)) return;
		const room = this.graph.space.roomOf(state);
		this.seen.add(state);
		this.led.add(room);
		this.hasSeenGoal ||= this.graph.isGoal(state);
		const group = this.groupOf(room);
		if (!this.waiting.get(group)?.push(state)) this.waiting.set(group, [state]);
	}
}
