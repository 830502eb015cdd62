// What can be learned of where the player can go, without going through all the states that actors make.

import {Rules} from '../maze/maze-rules.js';
import {isOpenBeside, neighbour, roomAt, type Place} from '../maze/maze.js';
import {directions, type Position} from '../maze/moves.js';
import {hooks, without} from '../maze/rooms.js';
import type {Rule} from '../maze/rules/rule.js';
import {isSlippery} from '../maze/slides.js';
import {algorithms, type Algorithm} from '../search/algorithms.js';
import type {Task} from '../support/task.js';
import {withEstimate} from './estimates.js';
import {Solving} from './solving.js';

/**
 * Searches the maze with its critters and Minotaur taken out, which leaves few states. Whatever this cannot reach is out
 * of reach with them too, since they only stand in the way.
 *
 * But an actor that stops a slide may help. Where one could, ice becomes floor, on which the player can stop anywhere. A
 * slide then takes more turns than it did, so all that changes as the game goes on is taken out as well.
 */
export function* searchWithoutActors(rules: Rules, algorithm: Algorithm, from = rules.origin): Task<Solving> {
	let {maze} = rules;
	const meltsIce = canActorStopSlide(rules);
	for (const rule of rules.inUse) {
		if (rule.actors || (meltsIce && slidesOrChanges(rule))) maze = without(maze, rule);
	}
	const fewerRules = new Rules(maze);
	return yield* new Solving(fewerRules, algorithm, {from: samePosition(from, rules, fewerRules)}).complete();
}

/** Whether a legal move might end on ice because an actor is in the next room. */
function canActorStopSlide(rules: Rules): boolean {
	const {maze, chasers, actorGroups} = rules;
	if (!rules.slides) return false;
	if (actorGroups.length > chasers.length) return true;
	for (let room = 0; room < maze.cells.length; room++) {
		if (isSlippery(maze, room) && !isCaughtFromEverySide(rules, room)) return true;
	}
	return false;
}

/** Whether a chaser in any room beside this one would be sure to step into it. Across an edge, for one, he would not. */
function isCaughtFromEverySide(rules: Rules, room: number): boolean {
	const {maze, chasers} = rules;
	if (hooks.shuts[maze.cells[room]!]) return false;
	const now = rules.now(0, 0);
	for (const direction of directions) {
		if (!isOpenBeside(maze, room, direction)) continue;
		const beside = neighbour(maze, room, direction);
		if (chasers.some(chaser => chaser.step(room, beside, now) !== room)) return false;
	}
	return true;
}

function slidesOrChanges(rule: Rule): boolean {
	return rule.period !== undefined || rule.part !== undefined || rule.rooms.some(type => type.does?.slides);
}

/** Each set of rules numbers the worlds in its own way. */
function samePosition(position: Position, rules: Rules, fewerRules: Rules): Position {
	let world = 0;
	for (const part of fewerRules.worlds.parts) {
		world = fewerRules.worlds.with(world, part, rules.worlds.valueIn(position.world, part));
	}
	return {...position, world};
}

/** If no goal could be reached even without the actors: the most rooms that can be. Otherwise undefined. */
export function* roomsIfWalledOff(rules: Rules, from?: Position): Task<number | undefined> {
	const solving = yield* searchWithoutActors(rules, algorithms.bfs, from);
	return solving.found ? undefined : solving.roomsReached;
}

/** Whether no goal could be reached even without the actors. */
export function* isWalledOff(rules: Rules, from?: Position): Task<boolean> {
	const rooms = yield* roomsIfWalledOff(rules, from);
	return rooms !== undefined;
}

/**
 * A greedy search, good for one run, that makes for the rooms it has met least often. It comes to every room after a few
 * states for each, where breadth-first search would first go through nearly every place that a chaser can be in.
 */
export function leastVisitedFirst({maze}: Rules): Algorithm {
	const visits = new Int32Array(maze.cells.length);
	// A greedy search asks for the estimate of each state once, as it meets it.
	function countVisit(place: Place): number {
		const room = roomAt(maze, place);
		visits[room]! += 1;
		return visits[room]!;
	}
	return withEstimate(algorithms.greedy, {estimate: countVisit});
}
