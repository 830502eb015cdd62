import {Heap} from '../support/heap.js';
import {Axis} from './axis.js';
import {Cell, cellsOf} from './cells.js';
import type {Rules} from './maze-rules.js';
import {placeOf, type Maze} from './maze.js';
import {hooks, specialRoomTypes} from './rooms.js';

/** The estimate of a room from which no goal could be reached even without walls. */
export const NO_WAY = 2 ** 30;

/** A floor with more rooms of one kind than this squared has them gathered into that many boxes. */
const BOXES_ACROSS = 4;

/** A rectangle round one or more goals, pads of one digit or elevators, and the fewest steps from it to a goal. */
type Box = {cell: number; floor: number; top: number; bottom: number; left: number; right: number; steps: number};

/**
 * The length of the shortest way in the same maze with every wall, gate, door, arrow and critter taken out, and with
 * slides that stop wherever suits. Wrapping, pads and elevators stay, so it never overestimates, and it changes by at
 * most 1 a move, so A* never reopens a state.
 */
export class Estimate {
	private readonly maze: Maze;
	private readonly down: Axis;
	private readonly across: Axis;
	private readonly boxesOnFloor: Array<Box[] | undefined> = [];

	constructor(rules: Rules) {
		this.maze = rules.maze;
		const {rows, cols, wrap} = rules.maze;
		const [icyRows, icyCols] = rules.slides ? linesWithIce(rules.maze) : [];
		[this.down, this.across] = [new Axis(rows, wrap, icyRows), new Axis(cols, wrap, icyCols)];
		const waypoints = specialRoomTypes.filter(({does}) => does?.rides ?? does?.sharesExits).flatMap(cellsOf);
		const boxes = [
			...this.boxesRound(Cell.goal, rules.goals.toSorted()),
			...waypoints.flatMap(cell => this.boxesRound(cell, rules.census.rooms(cell))),
		];
		for (const box of boxes) (this.boxesOnFloor[box.floor] ??= []).push(box);
		this.settle(boxes);
	}

	of(room: number): number {
		const {row, col, floor} = placeOf(this.maze, room);
		const boxes = this.boxesOnFloor[floor] ?? [];
		let least = NO_WAY;
		for (let index = 0; index < boxes.length; index++) {
			const {top, bottom, left, right, steps} = boxes[index]!;
			if (steps < least)
				least = Math.min(least, steps + this.down.gap(row, row, top, bottom) + this.across.gap(col, col, left, right));
		}
		return least;
	}

	/** Dijkstra's algorithm over the boxes, outwards from the goals. */
	private settle(boxes: Box[]): void {
		const heap = new Heap();
		const indexOf = new Map(boxes.map((box, index) => [box, index]));
		const offer = (box: Box, steps: number): void => {
			if (steps >= box.steps) return;
			box.steps = steps;
			heap.push(indexOf.get(box)!, steps);
		};
		const settledDigits = new Set<number>();
		for (const box of boxes) if (box.cell === Cell.goal) offer(box, 0);
		while (heap.size > 0) {
			const steps = heap.topRank;
			const box = boxes[heap.pop()]!;
			if (steps > box.steps) continue;
			for (const other of this.boxesOnFloor[box.floor]!) offer(other, steps + this.distance(box, other));
			if (hooks.rides[box.cell]) {
				for (const other of [-1, 1].flatMap(by => this.boxesOnFloor[box.floor + by] ?? [])) {
					if (other.cell === box.cell && this.distance(box, other) === 0) offer(other, steps + 1);
				}
			} else if (box.cell !== Cell.goal && !settledDigits.has(box.cell)) {
				settledDigits.add(box.cell);
				for (const other of boxes) if (other.cell === box.cell) offer(other, steps);
			}
		}
	}

	/** `rooms` are in reading order. */
	private boxesRound(cell: number, rooms: Int32Array): Box[] {
		const {rows, cols} = this.maze;
		const boxes: Box[] = [];
		for (let first = 0, end = 0; first < rooms.length; first = end) {
			const {floor} = placeOf(this.maze, rooms[first]!);
			while (end < rooms.length && rooms[end]! < (floor + 1) * rows * cols) end++;
			const byPatch = new Map<number, Box>();
			for (const room of rooms.subarray(first, end)) {
				const {row, col} = placeOf(this.maze, room);
				const patch = Math.floor((row * BOXES_ACROSS) / rows) * BOXES_ACROSS + Math.floor((col * BOXES_ACROSS) / cols);
				const key = end - first > BOXES_ACROSS ** 2 ? patch : room;
				const box = byPatch.get(key) ?? {cell, floor, top: row, bottom: row, left: col, right: col, steps: NO_WAY};
				box.bottom = row;
				box.left = Math.min(box.left, col);
				box.right = Math.max(box.right, col);
				byPatch.set(key, box);
			}
			boxes.push(...byPatch.values());
		}
		return boxes;
	}

	private distance(a: Box, b: Box): number {
		return this.down.gap(a.top, a.bottom, b.top, b.bottom) + this.across.gap(a.left, a.right, b.left, b.right);
	}
}

function linesWithIce({rows, cols, cells}: Maze): [rows: Uint8Array, cols: Uint8Array] {
	const [icyRows, icyCols] = [new Uint8Array(rows), new Uint8Array(cols)];
	for (let room = 0; room < cells.length; room++) {
		if (hooks.slides[cells[room]!]) icyRows[Math.floor(room / cols) % rows] = icyCols[room % cols] = 1;
	}
	return [icyRows, icyCols];
}

const estimates = new WeakMap<Rules, Estimate>();

export function estimateOf(rules: Rules): Estimate {
	let estimate = estimates.get(rules);
	if (estimate === undefined) estimates.set(rules, (estimate = new Estimate(rules)));
	return estimate;
}
