import type {JudgedLog} from '../marking/log/judge-log.js';
import type {MazeGraph} from '../maze/maze-graph.js';
import {roomAt} from '../maze/maze.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Node} from '../search/graph.js';
import {Search, type SearchSetup} from '../search/search.js';
import {capitalised} from '../support/text.js';

/** Somebody's own search, which the lab runs like any other by replaying its log. */
export type LoggedAlgorithm = Algorithm & {
	readonly judged: JudgedLog;
	/** Why the program did not end well, if it did not. */
	readonly trouble?: string;
};

export const isLogged = (algorithm: Algorithm): algorithm is LoggedAlgorithm => 'judged' in algorithm;

export const loggedAlgorithm = (judged: JudgedLog, trouble?: string): LoggedAlgorithm => ({
	name: 'log',
	title: 'Your search',
	frontier: judged.algorithm.frontier === 'path' || judged.algorithm.frontier === 'stack' ? 'stack' : 'list',
	Search: class extends LoggedSearch {
		constructor(setup: SearchSetup) {
			super(setup, judged);
		}
	},
	judged,
	trouble,
});

/** Takes the rooms that a log took, as far as they are right. Without `add` lines it adds what a right search would. */
class LoggedSearch extends Search {
	private readonly space = (this.graph as MazeGraph).space;
	/** By room: its states that are waiting, oldest first, and the last that was added. */
	private readonly waiting = new Map<number, Node[]>();
	private readonly newest = new Map<number, Node>();
	/** A log may take a pad's twin as a room of its own. Its moves are still those of the pad that led to it. */
	private readonly padBehind = new Map<Node, Node>();
	private readonly hasAdds: boolean;
	private readonly isInLog: ReadonlySet<number>;

	constructor(
		setup: SearchSetup,
		private readonly judged: JudgedLog,
	) {
		super(setup);
		this.hasAdds = judged.log.takes.some(({added}) => added.length > 0);
		this.isInLog = new Set(judged.rooms);
		this.newest.set(this.space.roomOf(this.graph.start), this.graph.start);
		this.done = judged.rooms.length === 0;
	}

	protected step(): void {
		const {graph, space, trail, judged} = this;
		const {rules} = space;
		const room = judged.rooms[this.expanded]!;
		const logged = judged.log.takes[this.expanded]!.added.map(place => roomAt(rules.maze, place));
		const states = this.waiting.get(room);
		const node = (judged.algorithm.dives ? states?.pop() : states?.shift()) ?? this.newest.get(room)!;
		this.reportTaken(node);
		if (graph.isGoal(node)) return this.succeed(node);

		const parent = this.padBehind.get(node) ?? node;
		let goal: Node | undefined;
		graph.forEachEdge(parent, (next, cost, move) => {
			const [to, isNew] = [space.roomOf(next), !trail.has(next)];
			if (isNew) trail.note(next, parent, move);
			if (graph.isGoal(next)) goal ??= next;
			const isLogged = logged.includes(to) && logged.splice(logged.indexOf(to), 1).length > 0;
			if (isLogged || (isNew && (!this.hasAdds || judged.algorithm.dives))) this.add(next, node, cost);
		});
		for (const twin of rules.linkedPads(room) ?? []) {
			if (!this.isInLog.has(twin) || this.newest.has(twin)) continue;
			const state = space.stateOf({...space.positionOf(node), room: twin});
			this.padBehind.set(state, parent);
			this.add(state, node, 0);
		}

		if (this.expanded < judged.rooms.length) return this.makeWaiting(judged.rooms[this.expanded]!, node);
		if (goal !== undefined && judged.result.right) this.succeed(goal);
		else this.windUp();
	}

	/** The judge allows every reading of a log, and the replay follows one. If that does not lead to a room, another does. */
	private makeWaiting(room: number, current: Node): void {
		const {graph, space, trail} = this;
		const taken = new Set(
			this.newest.has(room)
				? []
				: this.judged.rooms.slice(0, this.expanded).map(each => space.rules.linkedPads(each)?.[0] ?? each),
		);
		const states = new Set([graph.start]);
		for (const state of states) {
			if (this.newest.has(room)) return;
			if (!taken.has(space.rules.linkedPads(space.roomOf(state))?.[0] ?? space.roomOf(state))) continue;
			graph.forEachEdge(state, (next, cost, move) => {
				states.add(next);
				if (!trail.has(next)) trail.note(next, state, move);
				if (space.roomOf(next) === room && !this.newest.has(room)) this.add(next, current, cost);
			});
		}

		// It is a pad whose twin was taken.
		if (!this.newest.has(room)) this.add(space.stateOf({...space.positionOf(current), room}), current, 0);
	}

	private add(node: Node, parent: Node, cost: number): void {
		const room = this.space.roomOf(node);
		this.waiting.set(room, [...(this.waiting.get(room) ?? []), node]);
		this.newest.set(room, node);
		this.observer?.added?.(node, parent, cost, false);
	}
}

/** The verdict on a log, with the reason why its program stopped if that was not its own choice. */
export function logVerdict({judged: {result, log}, trouble}: LoggedAlgorithm): string {
	const {right, step, message} = result;
	const isCutShort = trouble !== undefined && step === log.takes.length + 1 && step > 1;
	const verdict = isCutShort
		? 'Its search was right until then'
		: right || log.takes.length === 0
			? capitalised(message)
			: `Step ${step}: ${message}`;
	return `${trouble ? `${trouble}. ` : ''}${verdict}${verdict.endsWith('?') ? '' : '.'}`;
}

/** The program's own lines at a step. The last step also has those that it printed as it ended. */
export function printedAt({judged: {log, rooms}, trouble}: LoggedAlgorithm, step: number): readonly string[] {
	const take = step === 0 ? log.opening : log.takes[step - 1];
	return take?.printed ?? (trouble && step > rooms.length ? (log.takes.at(-1) ?? log.opening).printed : []);
}
