// Takes out of a layout what a player would have no use for.

import {Cell} from '../../maze/cells.js';
import {ACTION} from '../../maze/fast/room-bits.js';
import type {Rules} from '../../maze/maze-rules.js';
import {neighbour, placeOf, type Maze} from '../../maze/maze.js';
import type {Action} from '../../maze/moves.js';
import {findMoveBy} from '../../maze/replay.js';
import type {IsEnough, LayoutGraph} from './layout-graph.js';
import {isEmptyDeadEnd, openNeighbours} from './patterns.js';
import type {PuzzleSpec} from './spec.js';

/** Walls up each empty dead end, back to where it leaves a corridor. It changes the maze's own cells. */
export function fillDeadEnds(maze: Maze, {features, hasMinotaur}: PuzzleSpec): void {
	// The Minotaur is trapped in dead ends, and a critter is dodged in the first room of one.
	if (hasMinotaur) return;
	const keepsAlcoves = features.includes('critters');
	for (let first = 0; first < maze.cells.length; first++) {
		let room: number | undefined = first;
		while (room !== undefined && isEmptyDeadEnd(maze, room)) {
			const next: number | undefined = openNeighbours(maze, room)[0];
			const isAlcove = keepsAlcoves && next !== undefined && openNeighbours(maze, next).length > 2;
			if (isAlcove) break;
			maze.cells[room] = Cell.wall;
			room = next;
		}
	}
}

/** The rooms that are wasted if the player cannot get to them: all but walls, and those that a critter walks through. */
function roomsToReach(rules: Rules): number[] {
	const {cells} = rules.maze;
	const rooms: number[] = [];
	for (let room = 0; room < cells.length; room++) {
		if (cells[room] !== Cell.wall && !rules.isVisited(room)) rooms.push(room);
	}
	return rooms;
}

/** Ends the laying out of a graph as soon as it shows that no room is unreachable. */
export function untilAllReached(rules: Rules): IsEnough {
	const rooms = roomsToReach(rules);
	return ({isReached}) => {
		while (rooms.length > 0 && isReached[rooms.at(-1)!] === 1) rooms.pop();
		return rooms.length === 0;
	};
}

/** The open rooms that the player can never enter, slide over or step off, and that no critter walks through. */
export function unreachableRooms(layout: LayoutGraph): number[] {
	const neverStoodIn = roomsToReach(layout.rules).filter(room => layout.isReached[room] === 0);
	const unreachable = new Set(neverStoodIn);
	removeRoomsPassed(layout, unreachable);
	return [...unreachable];
}

/** Removes the rooms that moves use without ending in them: the ice slid over, and the pads jumped to. */
function removeRoomsPassed(layout: LayoutGraph, unreachable: Set<number>): void {
	const {rules, rooms, graph} = layout;
	const {maze} = rules;
	for (let node = 0; node < rooms.length && unreachable.size > 0; node++) {
		const room = rooms[node]!;
		if (!rules.slides && !rules.linkedPads(room)) continue;
		for (let edge = graph.firstEdges[node]!; edge < graph.firstEdges[node + 1]!; edge++) {
			const action = (graph.moves[edge]! & ACTION) as Action;
			const end = rooms[graph.targets[edge]!]!;
			if (end === neighbour(maze, room, action)) continue;
			const move = findMoveBy(rules, layout.positionOf(node), action, end)!;
			unreachable.delete(move.steppedOff);
			for (const passed of move.passed) unreachable.delete(passed);
		}
	}
}

export function withWallsAt(maze: Maze, rooms: readonly number[]): Maze {
	const cells = maze.cells.slice();
	for (const room of rooms) cells[room] = Cell.wall;
	return {...maze, cells};
}

/** A copy with only one solid row or column left on each side. A side that has a gap for wrapping stays where it is. */
export function cropped(maze: Maze): Maze {
	const openRooms = [...maze.cells.keys()].filter(room => maze.cells[room] !== Cell.wall);
	const openRows = openRooms.map(room => placeOf(maze, room).row);
	const openCols = openRooms.map(room => placeOf(maze, room).col);
	const top = Math.max(0, Math.min(...openRows) - 1);
	const bottom = Math.min(maze.rows - 1, Math.max(...openRows) + 1);
	const left = Math.max(0, Math.min(...openCols) - 1);
	const right = Math.min(maze.cols - 1, Math.max(...openCols) + 1);
	const cells = maze.cells.filter((_, room) => {
		const {row, col} = placeOf(maze, room);
		return row >= top && row <= bottom && col >= left && col <= right;
	});
	return {...maze, rows: bottom - top + 1, cols: right - left + 1, cells, start: cells.indexOf(Cell.start)};
}
