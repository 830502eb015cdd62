import {leastCommonMultiple} from '../support/numbers.js';
import {Cell} from './cells.js';
import {takeCensus} from './census.js';
import {isGoal, neighbour, type Maze} from './maze.js';
import {Action, rideActions, type Position, type Route} from './moves.js';
import {canEnter, entryCosts, hooks, specialRoomTypes} from './rooms.js';
import {everyRule} from './rules/index.js';
import type {Look} from './rules/look.js';
import type {Actors, Behaviour, Census, Chase, Now, Refusal, Rule, WorldPart} from './rules/rule.js';
import {Worlds} from './worlds.js';

/** The actors of one rule, such as all the critters. */
export type ActorGroup = {readonly rule: Rule; readonly actors: Actors};

/** An actor that follows the player. `place` is the part of the world that holds the room it stands in. */
export type Chaser = Chase & {readonly place: WorldPart};

/**
 * What the list of rules comes to in one maze: which rules it uses, what can change in it, and how each room stands at a
 * given moment. `Rules` builds on this to say what a move does.
 */
export class MazeFacts {
	/** The rules whose rooms this maze has. */
	readonly inUse: readonly Rule[];
	readonly worlds: Worlds;
	readonly actorGroups: readonly ActorGroup[];
	readonly chasers: readonly Chaser[];
	/** Turns until the maze looks the same again; Infinity if that is astronomical. */
	readonly period: number;
	/** Whether a move can end farther on than the room that it enters. */
	readonly slides: boolean;
	/** Whether some rooms share their exits. */
	readonly hasPads: boolean;
	/** Whether some moves cost more than 1, so that the shortest way means the cheapest. */
	readonly hasCosts: boolean;
	/** The actions besides the four directions that this maze has any use for. */
	readonly otherActions: readonly Action[];
	/** The name of each thing that some room of this maze does. */
	private readonly behaviours: readonly string[];

	constructor(
		readonly maze: Maze,
		readonly census: Census = takeCensus(maze.cells),
	) {
		const types = specialRoomTypes.filter(type => census.has(type));
		this.inUse = everyRule.filter(rule => rule.rooms.some(type => types.includes(type)));
		this.behaviours = behavioursOf(types);

		const parts = this.inUse.map(rule => rule.part).filter(part => part !== undefined);
		this.worlds = new Worlds(parts, maze, census);
		this.actorGroups = actorGroupsOf(this.inUse, maze, census);
		this.chasers = chasersAmong(this.actorGroups);
		this.period = commonPeriod(this.inUse, this.actorGroups);

		this.slides = this.someRoomDoes('slides');
		this.hasPads = this.someRoomDoes('sharesExits');
		this.hasCosts = this.someRoomDoes('cost');

		const otherActions: Action[] = [];
		if (this.someRoomDoes('rides')) otherActions.push(...rideActions);
		if (maze.wait) otherActions.push(Action.wait);
		this.otherActions = otherActions;
	}

	/** How many states a room can have: one for each turn of the period and each world. */
	get layers(): number {
		return this.period * this.worlds.count;
	}

	/** The rules that give a room more than one state. */
	get changing(): Rule[] {
		return this.inUse.filter(rule => {
			const hasMovingActors = this.actorGroups.some(group => group.rule === rule && group.actors.period > 1);
			const hasChangingPart = rule.part !== undefined && this.worlds.parts.includes(rule.part);
			return rule.period !== undefined || hasMovingActors || hasChangingPart;
		});
	}

	/** The position in which a game begins. */
	get origin(): Position {
		return {room: this.maze.start, turn: 0, world: 0};
	}

	/** Every goal room. */
	get goals(): Int32Array {
		const marked = this.census.rooms(Cell.goal);
		const {extraGoals} = this.maze;
		return extraGoals ? Int32Array.from([...marked, ...extraGoals]) : marked;
	}

	someRoomDoes(behaviour: keyof Behaviour): boolean {
		return this.behaviours.includes(behaviour);
	}

	/** Whether the rooms do nothing but these things. A short cut asks this, with the behaviours that it understands. */
	roomsDoOnly(understood: ReadonlyArray<keyof Behaviour>): boolean {
		return this.behaviours.every(behaviour => understood.includes(behaviour as keyof Behaviour));
	}

	isGoal(room: number): boolean {
		return isGoal(this.maze, room);
	}

	/** All the rooms that share this one's exits, itself included, in reading order. Undefined if it is no pad. */
	linkedPads(room: number): Int32Array | undefined {
		const cell = this.maze.cells[room]!;
		return hooks.sharesExits[cell] ? this.census.rooms(cell) : undefined;
	}

	/** The rides that lead from a room to another floor, whoever may be standing there. */
	ridesFrom(room: number): Action[] {
		const {cells} = this.maze;
		if (!hooks.rides[cells[room]!]) return [];
		return rideActions.filter(action => cells[neighbour(this.maze, room, action)] === cells[room]);
	}

	/** The cost of a move that ends in a room. */
	costOf(room: number): number {
		return entryCosts[this.maze.cells[room]!]!;
	}

	costAlong({rooms}: Route): number {
		if (!this.hasCosts) return rooms.length - 1;
		let cost = 0;
		for (let step = 1; step < rooms.length; step++) cost += this.costOf(rooms[step]!);
		return cost;
	}

	/** Whether an actor can ever be in a room. */
	isVisited(room: number): boolean {
		const {actorGroups} = this;
		for (let index = 0; index < actorGroups.length; index++) {
			if (actorGroups[index]!.actors.visits(room)) return true;
		}
		return false;
	}

	/** The look of the actor that stands in a room, if one does. Of several, the one whose rule is listed last. */
	figureIn(room: number, now: Now): Look | undefined {
		let figure: Look | undefined;
		for (const {actors} of this.actorGroups) figure = actors.figureIn(room, now) ?? figure;
		return figure;
	}

	/** What a rule is told of the moment before a move. */
	now(turn: number, world: number): Now {
		return new Instant(this, turn, world);
	}

	/** Why a room refuses every move in after `turn` moves, if it does. */
	whyShut(room: number, turn: number, world: number): Refusal | undefined {
		const cell = this.maze.cells[room]!;
		return hooks.shuts[cell]?.(cell, this.now(turn, world));
	}
}

function behavioursOf(types: ReadonlyArray<{readonly does?: Behaviour}>): string[] {
	const names: string[] = [];
	for (const {does} of types) {
		if (does) names.push(...Object.keys(does));
	}
	return names;
}

function actorGroupsOf(rules: readonly Rule[], maze: Maze, census: Census): ActorGroup[] {
	const groups: ActorGroup[] = [];
	for (const rule of rules) {
		const actors = rule.actors?.(maze, census);
		if (actors) groups.push({rule, actors});
	}
	return groups;
}

function chasersAmong(groups: readonly ActorGroup[]): Chaser[] {
	const chasers: Chaser[] = [];
	for (const {rule, actors} of groups) {
		if (actors.chase) chasers.push({...actors.chase, place: rule.part!});
	}
	return chasers;
}

/** The number of turns after which all the rules and all the actors repeat together. */
function commonPeriod(rules: readonly Rule[], groups: readonly ActorGroup[]): number {
	const periods = [...rules.map(rule => rule.period ?? 1), ...groups.map(group => group.actors.period)];
	return periods.includes(Infinity) ? Infinity : periods.reduce(leastCommonMultiple, 1);
}

class Instant implements Now {
	constructor(
		private readonly facts: MazeFacts,
		readonly turn: number,
		private readonly world: number,
	) {}

	valueIn(part: WorldPart): number {
		return this.facts.worlds.valueIn(this.world, part);
	}

	admits(room: number, direction: Action): boolean {
		const {facts} = this;
		return canEnter(facts.maze.cells[room]!, direction) && !facts.whyShut(room, this.turn, this.world);
	}
}
