// Shapes to look for in a layout's grid. These run for every layout tried, so they keep to plain loops.

import {Cell} from '../../maze/cells.js';
import {neighbour, NO_ROOM, type Maze} from '../../maze/maze.js';
import {directions} from '../../maze/moves.js';
import {hooks, typeOf} from '../../maze/rooms.js';
import {ICE} from '../../maze/rules/ice.js';

/** The rooms beside a room that are not walls. */
export function openNeighbours(maze: Maze, room: number): number[] {
	const neighbours = directions.map(direction => neighbour(maze, room, direction));
	return neighbours.filter(next => next !== NO_ROOM && maze.cells[next] !== Cell.wall);
}

/** A dead end with nothing in it that is worth going to. One at the end of a slide is a place to stop, and so is not. */
export function isEmptyDeadEnd(maze: Maze, room: number): boolean {
	const cell = maze.cells[room]!;
	// The rooms worth going to, such as keys and switches, are just those that a report's X does not cover.
	if (cell === Cell.wall || !typeOf(cell)!.takesMark) return false;
	let onlyExit = NO_ROOM;
	for (let side = 0; side < directions.length; side++) {
		const next = neighbour(maze, room, directions[side]!);
		if (next === NO_ROOM || maze.cells[next] === Cell.wall) continue;
		if (onlyExit !== NO_ROOM) return false;
		onlyExit = next;
	}
	return onlyExit === NO_ROOM || maze.cells[onlyExit] !== ICE;
}

/** Squares of four rooms that can all be stood in. In those it does not matter which way the player goes. */
export function countOpenSquares(maze: Maze): number {
	return countSquares(maze, 0, isFirmGround);
}

/** Squares of four walls, away from the outer wall. They are wasted space. */
export function countSolidSquares(maze: Maze): number {
	return countSquares(maze, 1, isWall);
}

function isFirmGround(cell: number): boolean {
	return cell !== Cell.wall && cell !== ICE;
}

function isWall(cell: number): boolean {
	return cell === Cell.wall;
}

/** Squares of two rooms by two whose cells all match, at least `margin` rooms from each edge. They may overlap. */
function countSquares({cells, floors, rows, cols}: Maze, margin: number, matches: (cell: number) => boolean): number {
	let count = 0;
	for (let floor = 0; floor < floors; floor++) {
		for (let row = margin; row < rows - 1 - margin; row++) {
			for (let col = margin; col < cols - 1 - margin; col++) {
				const top = (floor * rows + row) * cols + col;
				const bottom = top + cols;
				const topMatches = matches(cells[top]!) && matches(cells[top + 1]!);
				if (topMatches && matches(cells[bottom]!) && matches(cells[bottom + 1]!)) count += 1;
			}
		}
	}
	return count;
}

/** Open rooms whose Manhattan distance from every visited room of their floor is more than `reach`. */
export function countRemoteRooms(maze: Maze, visits: Uint8Array, reach: number): number {
	let count = 0;
	for (let room = 0; room < maze.cells.length; room++) {
		if (maze.cells[room] === Cell.wall || visits[room]! > 0) continue;
		if (!isNearVisit(maze, room, visits, reach)) count += 1;
	}
	return count;
}

function isNearVisit({rows, cols}: Maze, room: number, visits: Uint8Array, reach: number): boolean {
	const row = Math.floor(room / cols) % rows;
	const col = room % cols;
	const mostDown = Math.min(reach, rows - 1 - row);
	for (let down = -Math.min(reach, row); down <= mostDown; down++) {
		const reachLeft = reach - Math.abs(down);
		const mostAcross = Math.min(reachLeft, cols - 1 - col);
		for (let across = -Math.min(reachLeft, col); across <= mostAcross; across++) {
			if (visits[room + down * cols + across]! > 0) return true;
		}
	}
	return false;
}

/** Pairs of rooms that can be shut (doors, gates, timed walls) and stand side by side, so that they act as one. */
export function countDoubledDoors({cells, cols}: Maze): number {
	const isDoor = (room: number): boolean => room < cells.length && hooks.shuts[cells[room]!] !== undefined;
	let count = 0;
	for (let room = 0; room < cells.length; room++) {
		if (!isDoor(room)) continue;
		if (isDoor(room + 1)) count += 1;
		if (isDoor(room + cols)) count += 1;
	}
	return count;
}
