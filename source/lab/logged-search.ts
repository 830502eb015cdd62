// Lets the lab show somebody's own search, by replaying its log as if it were one of ours.

import {padGroupOf} from '../marking/log/frontier.js';
import type {JudgedLog} from '../marking/log/judge-log.js';
import type {MazeGraph} from '../maze/maze-graph.js';
import {roomAt} from '../maze/maze.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Node} from '../search/graph.js';
import {Search, type SearchSetup} from '../search/search.js';
import {capitalised} from '../support/text.js';

export type LoggedAlgorithm = Algorithm & {
	readonly judged: JudgedLog;
	/** Why the program did not end well, if it did not. */
	readonly trouble?: string;
};

export function isLogged(algorithm: Algorithm): algorithm is LoggedAlgorithm {
	return 'judged' in algorithm;
}

export function loggedAlgorithm(judged: JudgedLog, trouble?: string): LoggedAlgorithm {
	const {frontier} = judged.algorithm;
	return {
		name: 'log',
		title: 'Your search',
		frontier: frontier === 'path' || frontier === 'stack' ? 'stack' : 'list',
		Search: class extends LoggedSearch {
			constructor(setup: SearchSetup) {
				super(setup, judged);
			}
		},
		judged,
		trouble,
	};
}

/** An edge of the graph that has been followed, but whose end has not been put on the frontier. */
type Offer = {readonly node: Node; readonly cost: number};

/**
 * Takes the rooms that a log took, as far as they are right. Without `add` lines it adds what a right search would.
 *
 * A log does not say which state of a room was taken, so the replay guesses: the oldest that is waiting or, for a stack,
 * the newest. If the guess does not lead to a room that the log takes, `findUnshown` looks for another state that does.
 */
class LoggedSearch extends Search {
	private readonly space = (this.graph as MazeGraph).space;
	/** By room: its states that are waiting, oldest first. */
	private readonly waiting = new Map<number, Node[]>();
	/** By room: the last of its states to be added. */
	private readonly newest = new Map<number, Node>();
	/** A log may take a pad's twin as a room of its own. Its moves are still those of the pad that led to it. */
	private readonly padBehind = new Map<Node, Node>();
	private readonly isInLog: ReadonlySet<number>;
	private readonly takenGroups = new Set<number>();
	/** By room: a state of it that an edge leads to, whether or not the log has added it. */
	private readonly offers = new Map<number, Offer>();
	/** States of taken rooms whose edges may not have been followed. */
	private readonly unexplored: Node[] = [];
	/** By group: the same for rooms that have not been taken yet. */
	private readonly unexploredLater = new Map<number, Node[]>();
	private exploredCount = 0;
	private readonly addsUnlogged: boolean;
	/** A goal that the last take leads into. */
	private goalInSight: Node | undefined;

	constructor(
		setup: SearchSetup,
		private readonly judged: JudgedLog,
	) {
		// It goes on to the end of the log, even once every room has been found.
		super({...setup, hasFoundAll: undefined});
		const hasAdds = judged.log.takes.some(({added}) => added.length > 0);
		this.addsUnlogged = !hasAdds || judged.algorithm.dives === true;
		this.isInLog = new Set(judged.rooms);
		this.newest.set(this.space.roomOf(this.graph.start), this.graph.start);
		this.done = judged.rooms.length === 0;
	}

	protected step(): void {
		const {rooms, result} = this.judged;
		const index = this.expanded;
		const room = rooms[index]!;
		const node = this.removeWaiting(room);
		this.reportTaken(node);
		if (this.graph.isGoal(node)) {
			this.succeed(node);
			return;
		}

		this.addNeighbours(node, index);
		this.noteTaken(node, room);
		if (index + 1 < rooms.length) this.makeWaiting(rooms[index + 1]!, node);
		else if (this.goalInSight !== undefined && result.right) this.succeed(this.goalInSight);
		else this.done = true;
	}

	private removeWaiting(room: number): Node {
		const states = this.waiting.get(room);
		const state = this.judged.algorithm.dives ? states?.pop() : states?.shift();
		return state ?? this.newest.get(room)!;
	}

	private addNeighbours(node: Node, index: number): void {
		const {space} = this;
		const logged = new Set(this.judged.log.takes[index]!.added.map(place => roomAt(space.rules.maze, place)));
		const parent = this.padBehind.get(node) ?? node;
		this.goalInSight = undefined;
		this.forEachEdge(parent, (next, cost, move) => {
			const isNew = this.follow(parent, next, cost, move);
			if (this.graph.isGoal(next)) this.goalInSight ??= next;
			const wasLogged = logged.delete(space.roomOf(next));
			if (wasLogged || (isNew && this.addsUnlogged)) this.add(next, node, cost);
		});
		// The shared exits of linked pads are listed only for the first of them, but a log may add them at a later one.
		for (const room of logged) {
			const offer = this.offers.get(room);
			if (offer && !this.newest.has(room)) this.add(offer.node, node, offer.cost);
		}
	}

	/** Notes an edge, and gives whether it leads to a new state. */
	private follow(parent: Node, next: Node, cost: number, move: number): boolean {
		if (this.tree.has(next)) return false;
		this.tree.note(next, parent, move);
		const room = this.space.roomOf(next);
		if (!this.offers.has(room)) this.offers.set(room, {node: next, cost});

		const group = padGroupOf(this.space.rules, room);
		if (this.takenGroups.has(group)) this.unexplored.push(next);
		else pushTo(this.unexploredLater, group, next);
		return true;
	}

	private noteTaken(node: Node, room: number): void {
		const group = padGroupOf(this.space.rules, room);
		if (this.takenGroups.has(group)) return;
		this.takenGroups.add(group);
		for (const state of this.unexploredLater.get(group) ?? []) this.unexplored.push(state);
		this.unexploredLater.delete(group);
		this.addTwins(node, room);
	}

	/** The twins of a pad that the log goes on to take. */
	private addTwins(node: Node, room: number): void {
		const {space} = this;
		for (const twin of space.rules.linkedPads(room) ?? []) {
			if (!this.isInLog.has(twin) || this.newest.has(twin)) continue;
			const state = space.stateOf({...space.positionOf(node), room: twin});
			this.padBehind.set(state, node);
			this.add(state, node, 0);
		}
	}

	/** Sees to it that the room which the log takes next has been added. */
	private makeWaiting(room: number, current: Node): void {
		if (this.newest.has(room)) return;
		const {node, cost} = this.findUnshown(room);
		this.add(node, current, cost);
	}

	/** The judge has found that some state of a taken room leads to this room. */
	private findUnshown(room: number): Offer {
		while (!this.offers.has(room)) {
			const state = this.unexplored[this.exploredCount]!;
			this.exploredCount += 1;
			this.forEachEdge(state, (next, cost, move) => {
				this.follow(state, next, cost, move);
			});
		}
		return this.offers.get(room)!;
	}

	private add(node: Node, parent: Node, cost: number): void {
		const room = this.space.roomOf(node);
		pushTo(this.waiting, room, node);
		this.newest.set(room, node);
		this.observer?.added?.(node, parent, cost, false);
	}
}

function pushTo(lists: Map<number, Node[]>, key: number, node: Node): void {
	const list = lists.get(key);
	if (list) list.push(node);
	else lists.set(key, [node]);
}

/** The verdict on a log, with the reason why its program stopped if that was not its own choice. */
export function logVerdict({judged, trouble}: LoggedAlgorithm): string {
	const {fault, result} = judged;
	const isAboutOneStep = fault !== undefined && fault.kind !== 'no-log' && fault.kind !== 'bad-ending';
	const verdict = asSentence(isAboutOneStep ? `Step ${fault.step}: ${result.message}` : result.message);
	// The message of a bad ending tells of the trouble itself.
	if (trouble === undefined || fault?.kind === 'bad-ending') return verdict;
	// A fault in the search is the likely cause of the trouble, and so comes first.
	if (isAboutOneStep) return `${verdict} ${trouble}.`;
	// A program that broke down before its first take may need no advice on how to print one.
	return judged.log.nearestMiss ? `${trouble}. ${verdict}` : `${trouble}. It printed no search log.`;
}

function asSentence(words: string): string {
	return capitalised(words.endsWith('?') ? words : `${words}.`);
}

/** How many of a program's last lines are shown with a fault in its ending. */
const LAST_LINES_SHOWN = 8;

/** The program's own lines at a step. The step of a bad ending has the last lines that it printed. */
export function printedAt({judged, trouble}: LoggedAlgorithm, step: number): readonly string[] {
	const {log, rooms, fault} = judged;
	const hasEndedBadly = fault?.kind === 'bad-ending' || (trouble !== undefined && step > log.takes.length);
	if (hasEndedBadly && step > rooms.length) return log.ownLines.slice(-LAST_LINES_SHOWN).map(({text}) => text);
	const take = step === 0 ? log.opening : log.takes[step - 1];
	return take?.printed ?? [];
}
