// How a puzzle is made with each rule. Released seeds depend on every number here, and on the order of random choices.

import type {Rules} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {isDirection} from '../../maze/moves.js';
import {hasJumped, hasSlid, type MadeMove} from '../../maze/outcome.js';
import {typeOf} from '../../maze/rooms.js';
import {CRITTER} from '../../maze/rules/critters.js';
import type {RuleName} from '../../maze/rules/index.js';
import {doorCells, keyCells} from '../../maze/rules/keys.js';
import {MINOTAUR} from '../../maze/rules/minotaur.js';
import {MUD, mudRoom} from '../../maze/rules/mud.js';
import {arrowCells, oneWay} from '../../maze/rules/one-ways.js';
import type {RoomType} from '../../maze/rules/rule.js';
import {gate, gateSwitch, OPEN_GATE, SHUT_GATE, SWITCH} from '../../maze/rules/switches.js';
import {padCells} from '../../maze/rules/teleports.js';
import {TIMED_WALL, timedWall} from '../../maze/rules/timed.js';
import type {Random} from '../../support/random.js';

/** What a recipe can do to the layout that is being changed. Each change is made at a random place. */
export type LayoutEditor = {
	readonly maze: Maze;
	readonly random: Random;
	/** The layout may have this many keys, and one more pair of pads than that. */
	readonly mostKeys: number;
	/** Puts a cell on plain floor, or at the end of a new corridor. */
	put(cell: number): void;
	/** Turns every room that has this cell into plain floor. */
	clear(cell: number): void;
	addWrapGap(): void;
	addElevator(): void;
	addIce(mostRows: number, mostCols: number): void;
};

/** A shortest way. `rooms[i]` is the room stood in before `moves[i]`. */
export type Way = {readonly rules: Rules; readonly rooms: Int32Array; readonly moves: readonly MadeMove[]};

export type Recipe = {
	/** Adds a little more of the rule to a layout. */
	add(layout: LayoutEditor): void;
	/** How often a way makes use of the rule, or has to reckon with it. */
	countUses(way: Way): number;
	/** How many uses to aim for, given the rule's even share of the uses that the whole puzzle should have. */
	wantedUses(share: number, mostKeys: number): number;
	/** It can matter just by barring other ways, and so need not lie on the shortest one. */
	readonly isHindrance?: true;
	/** It can bring a player to a room on an odd turn as well as an even one. Timed walls matter only with such a rule. */
	readonly changesParity?: true;
	/** A room can be in another state when it is come back to, so a small board can hold a long way. */
	readonly hasState?: true;
};

function countMoves(way: Way, isCounted: (move: MadeMove) => boolean): number {
	return way.moves.filter(isCounted).length;
}

function isOfType(way: Way, room: number, type: RoomType): boolean {
	return typeOf(way.rules.maze.cells[room]!) === type;
}

/** How many moves end in a room of this type. */
function countEntries(way: Way, type: RoomType): number {
	return countMoves(way, move => isOfType(way, move.to.room, type));
}

/** How many different rooms of this type the way stands in. */
function countRooms(way: Way, type: RoomType): number {
	const rooms = way.rooms.filter(room => isOfType(way, room, type));
	return new Set(rooms).size;
}

function entersPatrolRoute({actorGroups}: Rules, move: MadeMove): boolean {
	const isPatrolled = (room: number): boolean => actorGroups.some(({actors}) => !actors.chase && actors.visits(room));
	return isPatrolled(move.to.room) && !isPatrolled(move.steppedOff);
}

const recipes = {
	wrap: {
		add: layout => layout.addWrapGap(),
		countUses: way => countMoves(way, move => move.wrapped),
		wantedUses: share => Math.min(share, 3),
		changesParity: true,
	},
	teleports: {
		add(layout) {
			const pad = padCells[layout.random.below(layout.mostKeys + 1)]!;
			layout.clear(pad);
			layout.put(pad);
			layout.put(pad);
		},
		countUses: way => countMoves(way, hasJumped),
		wantedUses: share => Math.min(share, 3),
		changesParity: true,
	},
	'one-ways': {
		add: layout => layout.put(layout.random.pick(arrowCells)),
		countUses: way => countRooms(way, oneWay),
		wantedUses: share => Math.min(share, 2),
		isHindrance: true,
	},
	floors: {
		add: layout => layout.addElevator(),
		countUses: way => countMoves(way, ({move}) => !isDirection(move.action)),
		wantedUses: share => Math.min(share, 3),
	},
	timed: {
		add: layout => layout.put(TIMED_WALL),
		countUses: way => countRooms(way, timedWall),
		wantedUses: share => Math.min(share, 3),
		hasState: true,
	},
	switches: {
		add(layout) {
			if (layout.maze.cells.includes(SWITCH)) {
				layout.put(layout.random.pick([SWITCH, OPEN_GATE, SHUT_GATE]));
			} else {
				layout.put(SWITCH);
				layout.put(SHUT_GATE);
			}
		},
		countUses: way => Math.min(countEntries(way, gateSwitch), countEntries(way, gate)),
		wantedUses: share => Math.min(share, 4),
		hasState: true,
	},
	critters: {
		add: layout => layout.put(CRITTER),
		countUses: way => countMoves(way, move => entersPatrolRoute(way.rules, move)),
		wantedUses: share => Math.min(share, 2),
		hasState: true,
	},
	mud: {
		add: layout => layout.put(MUD),
		countUses: way => countRooms(way, mudRoom),
		wantedUses: share => Math.min(share, 2),
		isHindrance: true,
	},
	ice: {
		add: layout => layout.addIce(3, 4),
		countUses: way => countMoves(way, hasSlid),
		wantedUses: share => 3 * share,
		changesParity: true,
	},
	keys: {
		add(layout) {
			const letter = layout.random.below(layout.mostKeys);
			const key = keyCells[letter]!;
			if (!layout.maze.cells.includes(key)) layout.put(key);
			layout.put(doorCells[letter]!);
		},
		countUses({rules, rooms}) {
			const cellsEntered = rooms.map(room => rules.maze.cells[room]!);
			return doorCells.filter(door => cellsEntered.includes(door)).length;
		},
		wantedUses: (share, mostKeys) => Math.min(share, mostKeys),
		hasState: true,
	},
	minotaur: {
		add(layout) {
			layout.clear(MINOTAUR);
			layout.put(MINOTAUR);
		},
		// A way does not use him. He is judged by how much longer he makes it: see `minotaurFactor` in `targets.ts`.
		countUses: () => 0,
		wantedUses: () => 0,
		hasState: true,
	},
} as const satisfies Partial<Record<RuleName, Recipe>>;

/** The name of a rule that a puzzle can have. In the generators, the rules asked for are called `features`. */
export type PuzzleRule = keyof typeof recipes;
export const puzzleRules = Object.keys(recipes) as PuzzleRule[];
/** What `--with all` stands for. Seeds have been given out with it, so it cannot gain a rule. */
export const allRules = puzzleRules.filter(name => name !== 'minotaur');

export function recipeFor(name: PuzzleRule): Recipe {
	return recipes[name];
}
