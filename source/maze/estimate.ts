import {Heap} from '../support/heap.js';
import {Axis} from './axis.js';
import {Cell, cellsOf} from './cells.js';
import type {Rules} from './maze-rules.js';
import {placeOf, type Maze} from './maze.js';
import {hooks, specialRoomTypes} from './rooms.js';
import type {Behaviour} from './rules/rule.js';

/** The estimate of a room from which no goal could be reached even without walls. */
export const NO_WAY = 2 ** 30;

/** A guess at the steps from a room to a goal, which is never too high. */
export type Estimate = {of(room: number): number};

/** What `OpenGroundEstimate` allows for. With any other behaviour, such as a slide that turns, it could guess too high. */
const understood: ReadonlyArray<keyof Behaviour> = [
	'cost',
	'bars',
	'shuts',
	'refusesWaiting',
	'afterEntry',
	'slides',
	'sharesExits',
	'rides',
];

const estimateByRules = new WeakMap<Rules, Estimate>();

/** The estimate that A* and greedy search use in a maze, worked out once. */
export function estimateOf(rules: Rules): Estimate {
	let estimate = estimateByRules.get(rules);
	if (estimate === undefined) {
		estimate = rules.roomsDoOnly(understood) ? new OpenGroundEstimate(rules) : {of: () => 0};
		estimateByRules.set(rules, estimate);
	}
	return estimate;
}

/** A floor is cut into this many patches across and down. Many rooms of one kind are gathered into a box for each patch. */
const PATCHES_ACROSS = 4;
const PATCHES = PATCHES_ACROSS ** 2;

/** A rectangle round one or more goals, pads of one digit or elevators, and the fewest steps from it to a goal. */
type Box = {cell: number; floor: number; top: number; bottom: number; left: number; right: number; steps: number};

/**
 * The length of the shortest way in the same maze with every wall, gate, door, arrow and critter taken out, and with
 * slides that stop wherever suits. Wrapping, pads and elevators stay, so it never overestimates, and it changes by at
 * most 1 a move, so A* never reopens a state.
 *
 * On such open ground a way goes straight from one goal, pad or elevator to the next. So the steps from each of those are
 * worked out in advance, and a room's estimate is the best that it can do by making for one of them.
 */
class OpenGroundEstimate implements Estimate {
	private readonly maze: Maze;
	private readonly down: Axis;
	private readonly across: Axis;
	private readonly boxesOnFloor: Array<Box[] | undefined> = [];

	constructor(rules: Rules) {
		const {maze, census} = rules;
		const ice = rules.slides ? linesWithIce(maze) : undefined;
		this.maze = maze;
		this.down = new Axis(maze.rows, maze.wrap, ice?.rows);
		this.across = new Axis(maze.cols, maze.wrap, ice?.cols);

		const waypointCells = specialRoomTypes.filter(({does}) => does?.rides ?? does?.sharesExits).flatMap(cellsOf);
		const boxes = [
			...boxesRound(maze, Cell.goal, rules.goals.toSorted()),
			...waypointCells.flatMap(cell => boxesRound(maze, cell, census.rooms(cell))),
		];
		for (const box of boxes) {
			this.boxesOnFloor[box.floor] ??= [];
			this.boxesOnFloor[box.floor]!.push(box);
		}
		this.findSteps(boxes);
	}

	of(room: number): number {
		const {row, col, floor} = placeOf(this.maze, room);
		const boxes = this.boxesOnFloor[floor] ?? [];
		let least = NO_WAY;
		for (let index = 0; index < boxes.length; index++) {
			const {top, bottom, left, right, steps} = boxes[index]!;
			if (steps >= least) continue;
			const distance = this.down.gap(row, row, top, bottom) + this.across.gap(col, col, left, right);
			least = Math.min(least, steps + distance);
		}
		return least;
	}

	/** Sets the `steps` of each box, by Dijkstra's algorithm outwards from the goals. */
	private findSteps(boxes: Box[]): void {
		const heap = new Heap();
		const indexOf = new Map(boxes.map((box, index) => [box, index]));
		const offer = (box: Box, steps: number): void => {
			if (steps >= box.steps) return;
			box.steps = steps;
			heap.push(indexOf.get(box)!, steps);
		};

		for (const box of boxes) {
			if (box.cell === Cell.goal) offer(box, 0);
		}

		const padCellsDone = new Set<number>();
		while (heap.size > 0) {
			const steps = heap.topRank;
			const box = boxes[heap.pop()]!;
			if (steps > box.steps) continue;

			for (const other of this.boxesOnFloor[box.floor]!) offer(other, steps + this.distance(box, other));
			for (const other of this.boxesOneRideFrom(box)) offer(other, steps + 1);
			if (hooks.sharesExits[box.cell] && !padCellsDone.has(box.cell)) {
				padCellsDone.add(box.cell);
				for (const twin of boxes.filter(other => other.cell === box.cell)) offer(twin, steps);
			}
		}
	}

	private boxesOneRideFrom(box: Box): Box[] {
		if (!hooks.rides[box.cell]) return [];
		const below = this.boxesOnFloor[box.floor - 1] ?? [];
		const above = this.boxesOnFloor[box.floor + 1] ?? [];
		return [...below, ...above].filter(other => other.cell === box.cell && this.distance(box, other) === 0);
	}

	private distance(a: Box, b: Box): number {
		return this.down.gap(a.top, a.bottom, b.top, b.bottom) + this.across.gap(a.left, a.right, b.left, b.right);
	}
}

/** Boxes round some rooms of one kind, which are in reading order. */
function boxesRound(maze: Maze, cell: number, rooms: Int32Array): Box[] {
	const boxes: Box[] = [];
	let first = 0;
	while (first < rooms.length) {
		const nextFloorStart = (placeOf(maze, rooms[first]!).floor + 1) * maze.rows * maze.cols;
		let end = first;
		while (end < rooms.length && rooms[end]! < nextFloorStart) end += 1;
		boxes.push(...boxesOnOneFloor(maze, cell, rooms.subarray(first, end)));
		first = end;
	}
	return boxes;
}

/** A box for each room if they are few, or else one for each patch of the floor that has any. */
function boxesOnOneFloor(maze: Maze, cell: number, rooms: Int32Array): Box[] {
	const boxes = new Map<number, Box>();
	for (const room of rooms) {
		const {row, col, floor} = placeOf(maze, room);
		const patchRow = Math.floor((row * PATCHES_ACROSS) / maze.rows);
		const patchCol = Math.floor((col * PATCHES_ACROSS) / maze.cols);
		const key = rooms.length > PATCHES ? patchRow * PATCHES_ACROSS + patchCol : room;
		const box = boxes.get(key) ?? {cell, floor, top: row, bottom: row, left: col, right: col, steps: NO_WAY};
		box.bottom = row;
		box.left = Math.min(box.left, col);
		box.right = Math.max(box.right, col);
		boxes.set(key, box);
	}
	return [...boxes.values()];
}

/** By row and by column: 1 if it has ice in it, on any floor. */
function linesWithIce({rows, cols, cells}: Maze): {rows: Uint8Array; cols: Uint8Array} {
	const icyRows = new Uint8Array(rows);
	const icyCols = new Uint8Array(cols);
	for (let room = 0; room < cells.length; room++) {
		if (!hooks.slides[cells[room]!]) continue;
		icyRows[Math.floor(room / cols) % rows] = 1;
		icyCols[room % cols] = 1;
	}
	return {rows: icyRows, cols: icyCols};
}
