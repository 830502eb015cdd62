// Checks a status grid one room at a time. Whether its 3's make a way is judged afterwards, in `statuses.ts`.
import {Cell} from '../../maze/cells.js';
import {SEEN} from '../../maze/fast/room-bits.js';
import {MazeGraph} from '../../maze/maze-graph.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {roomName, type Maze} from '../../maze/maze.js';
import {flood} from '../../search/algorithms.js';
import {BreadthFirst} from '../../search/breadth-first.js';
import type {Graph} from '../../search/graph.js';
import {run} from '../../solve/run.js';
import {Status} from '../../solve/statuses.js';
import {finish} from '../../support/task.js';
import type {Finding} from './result.js';
import {isWallStatus} from './status-rows.js';

/** What a task asks of each room that can be reached, other than a goal. It gives the fault, if the room has one. */
export type RoomCheck = (room: number, status: number) => Finding | undefined;

/** The first room, in reading order, whose status no search could have left or that fails the task's own check. */
export function firstRoomFault(maze: Maze, statuses: Uint8Array, check: RoomCheck): Finding | undefined {
	const rules = rulesOf(maze);
	const {reached} = finish(run(rules, flood)).tree;

	function faultIn(room: number, status: number): Finding | undefined {
		const isWall = maze.cells[room] === Cell.wall;
		const isFalseExit = status === Status.exit && !rules.isGoal(room);
		if (status > Status.exit || isWallStatus(status) !== isWall || isFalseExit) {
			const message = `the grid has ${statusAt(maze, room, status)}, which the maze has as ${isWall ? 'a wall' : 'path'}`;
			return {fault: 'changed-grid', message};
		}
		if (isWall || rules.isGoal(room)) return undefined;
		if (reached[room]! & SEEN) return check(room, status);
		if (status === Status.path) return undefined;
		return {fault: 'stray-mark', message: `stray ${statusAt(maze, room, status)}, which cannot be reached`};
	}

	for (let room = 0; room < statuses.length; room++) {
		const fault = faultIn(room, statuses[room]!);
		if (fault) return {...fault, room};
	}
	return undefined;
}

/** A walk leaves 3 or 4 on every room. `walked` are the rooms that its 4's lead to. */
export function checkForWalk(maze: Maze, walked: ReadonlySet<number>): RoomCheck {
	return (room, status) => {
		if (status === Status.examined) {
			return {fault: 'stray-mark', message: `stray ${statusAt(maze, room, status)}: a walk leaves only 3 and 4`};
		}
		if (status === Status.path) return missedRoom(maze, room);
		if (walked.has(room)) return undefined;
		const message = `the only ways to the ${statusAt(maze, room, status)} go through a 3, which the walk must have come back to; expected a 4 there`;
		return {fault: 'gap', message};
	};
}

/** A way out begins with a 3 on the start. */
export function checkForWayOut(maze: Maze): RoomCheck {
	return (room, status) => {
		if (room !== maze.start || status === Status.visited) return undefined;
		return {fault: 'gap', message: `the start has ${statusAt(maze, room, status)}; expected 3`};
	};
}

/** The search for any way marks the rooms that it examines, and with no way out it examines them all. */
export function checkAllExamined(maze: Maze): RoomCheck {
	return (room, status) => (status === Status.path ? missedRoom(maze, room) : undefined);
}

/** With no way out, the search for a shortest one need mark nothing, but may show no way beyond the start. */
export function checkNoWayShown(maze: Maze): RoomCheck {
	return (room, status) => {
		if (room === maze.start || status !== Status.visited) return undefined;
		const message = `the maze has no solution, yet there is a ${statusAt(maze, room, status)}; expected 0 or 5`;
		return {fault: 'gap', message};
	};
}

/** The rooms that a walk can have entered. It goes on from a room only if it comes back to it, which leaves a 4. */
export function roomsWalkedTo(maze: Maze, statuses: Uint8Array): Set<number> {
	const graph = new MazeGraph(rulesOf(maze));
	const throughRevisited: Graph = {
		start: graph.start,
		isGoal: () => false,
		forEachEdge(node, visit) {
			const isDeadEnd = statuses[graph.space.roomOf(node)] === Status.visited;
			if (!isDeadEnd || node === graph.start || graph.isGoal(node)) graph.forEachEdge(node, visit);
		},
	};
	const rooms = new Set<number>();
	const added = (node: number): void => {
		rooms.add(graph.space.roomOf(node));
	};
	new BreadthFirst({graph: throughRevisited, observer: {added}}).advance(Infinity);
	return rooms;
}

function missedRoom(maze: Maze, room: number): Finding {
	return {fault: 'missed-room', message: `${roomName(maze, room)} can be reached but is still 0`};
}

/** Such as "3 at 1,2". */
function statusAt(maze: Maze, room: number, status: number): string {
	return `${status <= Status.exit ? status : 'something else'} at ${roomName(maze, room)}`;
}
