// How a puzzle is made with each rule. Released seeds depend on every number here, and on the order of random choices.

import type {Rules} from '../../maze/maze-rules.js';
import {neighbour, type Maze} from '../../maze/maze.js';
import {isDirection, wrapsOver, type Stride} from '../../maze/moves.js';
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

/** What a recipe can do to the layout in hand. */
export type Workbench = {
	readonly maze: Maze;
	readonly random: Random;
	/** The most keys that it may have. */
	readonly pairs: number;
	/** Puts each on plain floor, or where a new corridor ends. */
	put(...cells: number[]): void;
	clear(cell: number): void;
	openEdge(): void;
	sinkShaft(): void;
	freeze(mostRows: number, mostCols: number): void;
};

/** A shortest way. `rooms[i]` is the room stood in before `strides[i]`. */
type Way = {readonly rules: Rules; readonly rooms: Int32Array; readonly strides: readonly Stride[]};

export type Recipe = {
	/** Adds a little more of the rule to a layout. */
	add(bench: Workbench): void;
	/** How often a way makes use of the rule, or has to reckon with it. */
	uses(way: Way): number;
	/** How many uses to aim for, given the rule's share of them all. */
	wanted(share: number, pairs: number): number;
	/** It only bars the way, and so need not lie on it. */
	readonly isHindrance?: true;
	/** It can put a player on the other turn. Without such a rule, a timed wall is only a wall or a floor. */
	readonly changesTurn?: true;
	/** A room can be in another state when it is come back to, so a small board goes a long way. */
	readonly hasMemory?: true;
};

const upTo =
	(most: number) =>
	(share: number): number =>
		Math.min(share, most);
const moves =
	(isUse: (stride: Stride, step: number, way: Way) => boolean) =>
	(way: Way): number =>
		way.strides.filter((stride, step) => isUse(stride, step, way)).length;
const entriesTo = (type: RoomType): Recipe['uses'] =>
	moves(({to}, _step, {rules}) => typeOf(rules.maze.cells[to]!) === type);
const roomsOf =
	(type: RoomType) =>
	({rules, rooms}: Way): number =>
		new Set(rooms.filter(room => typeOf(rules.maze.cells[room]!) === type)).size;

const isOnBeat = ({actors}: Rules, room: number): boolean =>
	actors.some(([, each]) => !each.chase && each.visits(room));

export const recipes = {
	wrap: {add: bench => bench.openEdge(), uses: moves(wrapsOver), wanted: upTo(3), changesTurn: true},
	teleports: {
		add(bench) {
			const cell = padCells[bench.random.below(bench.pairs + 1)]!;
			bench.clear(cell);
			bench.put(cell, cell);
		},
		uses: moves(({off}, step, {rooms}) => off !== rooms[step]),
		wanted: upTo(3),
		changesTurn: true,
	},
	'one-ways': {
		add: bench => bench.put(bench.random.pick(arrowCells)),
		uses: roomsOf(oneWay),
		wanted: upTo(2),
		isHindrance: true,
	},
	floors: {add: bench => bench.sinkShaft(), uses: moves(({action}) => !isDirection(action)), wanted: upTo(3)},
	timed: {add: bench => bench.put(TIMED_WALL), uses: roomsOf(timedWall), wanted: upTo(3), hasMemory: true},
	switches: {
		add: bench =>
			bench.maze.cells.includes(SWITCH)
				? bench.put(bench.random.pick([SWITCH, OPEN_GATE, SHUT_GATE]))
				: bench.put(SWITCH, SHUT_GATE),
		uses: way => Math.min(entriesTo(gateSwitch)(way), entriesTo(gate)(way)),
		wanted: upTo(4),
		hasMemory: true,
	},
	critters: {
		add: bench => bench.put(CRITTER),
		uses: moves(({off, to}, _step, {rules}) => isOnBeat(rules, to) && !isOnBeat(rules, off)),
		wanted: upTo(2),
		hasMemory: true,
	},
	mud: {add: bench => bench.put(MUD), uses: roomsOf(mudRoom), wanted: upTo(2), isHindrance: true},
	ice: {
		add: bench => bench.freeze(3, 4),
		uses: moves(({off, action, to}, _step, {rules}) => neighbour(rules.maze, off, action) !== to),
		wanted: share => 3 * share,
		changesTurn: true,
	},
	keys: {
		add(bench) {
			const letter = bench.random.below(bench.pairs);
			bench.put(...(bench.maze.cells.includes(keyCells[letter]!) ? [] : [keyCells[letter]!]), doorCells[letter]!);
		},
		uses: ({rules, rooms}) => doorCells.filter(cell => rooms.some(room => rules.maze.cells[room] === cell)).length,
		wanted: Math.min,
		hasMemory: true,
	},
	minotaur: {
		add(bench) {
			bench.clear(MINOTAUR);
			bench.put(MINOTAUR);
		},
		// A way does not use him. He is judged by how much longer he makes it: the standard's `stretch`.
		uses: () => 0,
		wanted: () => 0,
		isHindrance: true,
		hasMemory: true,
	},
} as const satisfies Partial<Record<RuleName, Recipe>>;

export type PuzzleRule = keyof typeof recipes;
export const puzzleRules = Object.keys(recipes) as PuzzleRule[];
/** What `all` stands for. Seeds have been given out with it, so it cannot gain a rule. */
export const allRules = puzzleRules.filter(name => name !== 'minotaur');
export const recipeFor = (name: PuzzleRule): Recipe => recipes[name];
