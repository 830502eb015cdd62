import type {Picture, Ruling} from '../formats/picture/picture.js';
import {crossesEdge, placeOf, type Maze} from '../maze/maze.js';
import type {Action, Route} from '../maze/moves.js';

const RED = [0xe5, 0x1c, 0x3c, 0xff];
/** Of the width of a corridor. */
const THICKNESS = 0.4;

/** Draws a way on the picture that its maze was read from, through the middles of its rooms. */
export function drawWay({width, data}: Picture, {xs, ys}: Ruling, maze: Maze, {rooms, actions}: Route): void {
	const thickness = Math.max(1, Math.round(THICKNESS * Math.min(xs[2]! - xs[1]!, ys[2]! - ys[1]!)));
	const cornerOf = (room: number): [x: number, y: number] => {
		const {row, col} = placeOf(maze, room);
		return [
			Math.round((xs[col]! + xs[col + 1]! - thickness) / 2),
			Math.round((ys[row]! + ys[row + 1]! - thickness) / 2),
		];
	};
	for (const [step, room] of rooms.entries()) {
		const isJoined = step > 0 && !crossesEdge(maze, rooms[step - 1]!, actions[step - 1] as Action);
		const [[x, y], [fromX, fromY]] = [cornerOf(room), cornerOf(isJoined ? rooms[step - 1]! : room)];
		for (let row = Math.max(0, Math.min(y, fromY)); row < Math.max(y, fromY) + thickness; row++) {
			for (let col = Math.max(0, Math.min(x, fromX)); col < Math.min(width, Math.max(x, fromX) + thickness); col++) {
				if (4 * (row * width + col) < data.length) data.set(RED, 4 * (row * width + col));
			}
		}
	}
}
