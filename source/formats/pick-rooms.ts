import {neighbour, type Maze} from '../maze/maze.js';
import {directions} from '../maze/moves.js';
import {Cell} from '../maze/rooms.js';
import {Queue} from '../support/queue.js';
import type {Random} from '../support/random.js';

/** The empty rooms that a flood met: how many, and the last and so the farthest of them, or -1. */
type Area = {readonly count: number; readonly farthest: number};

/** Floods outward from the rooms in the queue. The formats whose ends are picked have only walls to stop it. */
function flood(maze: Maze, queue: Queue, seen: Uint8Array): Area {
	const {cells} = maze;
	let [count, farthest] = [0, -1];
	while (queue.size > 0) {
		const room = queue.shift();
		if (cells[room] === Cell.empty) {
			count++;
			farthest = room;
		}
		for (let side = 0; side < 4; side++) {
			const next = neighbour(maze, room, directions[side]!);
			if (next < 0 || seen[next] === 1 || cells[next] === Cell.wall) continue;
			seen[next] = 1;
			queue.push(next);
		}
	}
	return {count, farthest};
}

function floodFrom(maze: Maze, room: number, seen: Uint8Array, queue = new Queue()): Area {
	seen[room] = 1;
	queue.push(room);
	return flood(maze, queue, seen);
}

/** An empty room from which a goal can be reached or, if there is none, any empty room. -1 if there is not even that. */
export function randomStart(maze: Maze, random: Random): number {
	const {cells} = maze;
	const seen = new Uint8Array(cells.length);
	const queue = new Queue();
	for (let room = cells.indexOf(Cell.goal); room >= 0; room = cells.indexOf(Cell.goal, room + 1)) {
		seen[room] = 1;
		queue.push(room);
	}
	let {count} = flood(maze, queue, seen);
	if (count === 0) {
		seen.fill(1);
		for (let room = 0; room < cells.length; room++) if (cells[room] === Cell.empty) count++;
	}
	let left = random.below(count);
	for (let room = 0; room < cells.length; room++) {
		if (seen[room] === 1 && cells[room] === Cell.empty && left-- === 0) return room;
	}
	return -1;
}

/** The empty room farthest from `from`; any empty room if none is joined to it; or -1. */
export function farthestRoom(maze: Maze, from: number): number {
	const farthest = from < 0 ? -1 : floodFrom(maze, from, new Uint8Array(maze.cells.length)).farthest;
	return farthest < 0 ? maze.cells.indexOf(Cell.empty) : farthest;
}

export function roomInLargestArea(maze: Maze): number {
	const {cells} = maze;
	const seen = new Uint8Array(cells.length);
	const queue = new Queue();
	let largest: Area = {count: 0, farthest: -1};
	for (let room = 0; room < cells.length; room++) {
		if (cells[room] !== Cell.empty || seen[room] === 1) continue;
		const area = floodFrom(maze, room, seen, queue);
		if (area.count > largest.count) largest = area;
	}
	return largest.farthest;
}
