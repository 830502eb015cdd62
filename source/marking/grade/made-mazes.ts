// The grader's mazes that are too large, or too many, to draw. Their seeds are fixed, so they are the same in every run.

import {Cell, cellsOf} from '../../maze/cells.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {placeOf, roomAt, type Maze} from '../../maze/maze.js';
import {ruleNamed, singleCells, without} from '../../maze/rooms.js';
import type {RuleName} from '../../maze/rules/index.js';
import {oneWay} from '../../maze/rules/one-ways.js';
import {gate} from '../../maze/rules/switches.js';
import {findShortest} from '../../solve/run.js';
import {Random} from '../../support/random.js';
import {finish} from '../../support/task.js';
import {drawnMaze, mazeOfCells} from './drawings.js';

const SEED = 1;
const LARGE_SIZE = {rows: 200, cols: 300, floors: 1};
/** The rooms that are cleared along the row at each end of the large maze, so that neither is walled in. */
const CLEARING = 6;
const LANES = 41;
const LANE_LENGTH = 121;
const PAIR_SIZE = {rows: 4, cols: 6};

function oneIn(count: number, random: Random): boolean {
	return random.below(count) === 0;
}

/** The cost of the shortest way, or undefined if there is none. */
export function costOf(maze: Maze): number | undefined {
	const rules = rulesOf(maze);
	const route = finish(findShortest(rules));
	return route && rules.costAlong(route);
}

/** Open ground with a quarter of it walls: too deep for recursion, and too wide for a list in place of a set. */
export function largeMaze(): Maze {
	const {rows, cols} = LARGE_SIZE;
	const random = new Random(SEED);
	const cells = Uint8Array.from({length: rows * cols}, () => (oneIn(4, random) ? Cell.wall : Cell.empty));
	const start = roomAt(LARGE_SIZE, {row: 1, col: 1, floor: 0});
	const goal = roomAt(LARGE_SIZE, {row: rows / 2, col: cols / 2, floor: 0});
	for (const end of [start, goal]) cells.fill(Cell.empty, end - 1, end - 1 + CLEARING);
	cells[start] = Cell.start;
	cells[goal] = Cell.goal;
	return mazeOfCells(LARGE_SIZE, cells);
}

/** One corridor that winds to and fro for some 5,000 steps, which is too long to read back by recursion. */
export function longWayMaze(): Maze {
	const lane = '.'.repeat(LANE_LENGTH);
	const wall = '#'.repeat(LANE_LENGTH);
	const gapAtRight = `${wall.slice(1)}.`;
	const gapAtLeft = `.${wall.slice(1)}`;

	const rows = [wall, `S${lane.slice(1)}`];
	for (let index = 1; index < LANES; index++) {
		rows.push(index % 2 === 1 ? gapAtRight : gapAtLeft);
		rows.push(index === LANES - 1 ? `${lane.slice(1)}G` : lane);
	}
	rows.push(wall);
	return drawnMaze(rows.map(row => `#${row}#`).join(' '));
}

/** The symbols of a rule. Every arrow and both gates are needed, but one digit, or one key and its door, is enough. */
function cellsOfRule(name: RuleName): number[] {
	return ruleNamed(name).rooms.flatMap(type => {
		const cells = cellsOf(type);
		return type === oneWay || type === gate ? [...cells] : [cells[0]!];
	});
}

/** Leaves only the last of each symbol that a maze may have just once. */
function removeRepeats(cells: Uint8Array): void {
	for (const cell of singleCells) {
		while (cells.indexOf(cell) !== cells.lastIndexOf(cell)) cells[cells.indexOf(cell)] = Cell.empty;
	}
}

function randomMazeWith(pair: readonly RuleName[], random: Random): Maze {
	const size = {...PAIR_SIZE, floors: pair.includes('floors') ? 2 : 1};
	const specials = pair.flatMap(cellsOfRule);

	// Walls along the top and the left are enough to stop all wrapping.
	function isBorder(room: number): boolean {
		const {row, col} = placeOf(size, room);
		return !pair.includes('wrap') && (row === 0 || col === 0);
	}

	function randomCell(room: number): number {
		if (isBorder(room) || oneIn(3, random)) return Cell.wall;
		return oneIn(3, random) ? random.pick(specials) : Cell.empty;
	}

	const cells = Uint8Array.from({length: size.rows * size.cols * size.floors}, (_, room) => randomCell(room));
	removeRepeats(cells);
	const innerRooms = [...cells.keys()].filter(room => !isBorder(room));
	const [start, goal] = random.shuffle(innerRooms);
	cells[start!] = Cell.start;
	cells[goal!] = Cell.goal;
	return mazeOfCells(size, cells);
}

/** The first small random maze with a way out whose cost changes if either rule is taken away. */
export function mazeForPair(pair: readonly RuleName[]): Maze {
	const random = new Random(SEED);
	while (true) {
		const maze = randomMazeWith(pair, random);
		const cost = costOf(maze);
		if (cost === undefined) continue;
		if (pair.every(name => costOf(without(maze, ruleNamed(name))) !== cost)) return maze;
	}
}
