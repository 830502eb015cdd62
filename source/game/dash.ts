import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {isOpenBeside, neighbour, neighbourWithin} from '../maze/maze.js';
import {directions, opposite, type Action} from '../maze/moves.js';
import {typeOf} from '../maze/rooms.js';
import type {Refusal} from '../maze/rules/rule.js';
import type {Game} from './game.js';

/** One key never holds the screen up for longer than this many moves take. */
const LONGEST_RUN = 5000;

/**
 * Runs along a corridor, round its bends, to the next junction or dead end. It stops on a special room that it was
 * aimed at, and before any other. In the open it runs straight until the walls beside it change.
 */
export function dash(game: Game, first: Action, onMove: () => void): Refusal | undefined {
	const {rules} = game;
	const refusal = game.play(game.moveFor(first));
	if (refusal) return refusal;
	onMove();
	// Where a slide ends is a place to think.
	if (game.slideInto(game.cursor).length > 0) return undefined;
	const visited = new Set<number>();
	for (let action: Action | undefined = first; ;) {
		const {room} = game.position;
		if (!isPlain(rules, room) || visited.has(room) || visited.size === LONGEST_RUN || game.isWon) return undefined;
		visited.add(room);
		action = onward(rules, room, action);
		if (action === undefined) return undefined;
		const next = neighbour(rules.maze, room, action);
		const hasWrapped = neighbourWithin(rules.maze, room, action) < 0;
		if (hasWrapped || !(isPlain(rules, next) || rules.isGoal(next)) || game.play({action})) return undefined;
		onMove();
	}
}

function isPlain(rules: Rules, room: number): boolean {
	const cell = rules.maze.cells[room]!;
	return room >= 0 && typeOf(cell)!.does === undefined && cell !== Cell.goal && !rules.isVisited(room);
}

function onward(rules: Rules, room: number, heading: Action): Action | undefined {
	const {maze} = rules;
	const ways = directions.filter(action => action !== opposite(heading) && isOpenBeside(maze, room, action));
	if (ways.length === 1) return ways[0];
	const behind = neighbour(maze, room, opposite(heading));
	const sides = directions.filter(action => action !== heading && action !== opposite(heading));
	const isAsBefore = (side: Action): boolean =>
		isOpenBeside(maze, room, side) === isOpenBeside(maze, behind, side) &&
		(!isOpenBeside(maze, room, side) || isPlain(rules, neighbour(maze, room, side)));
	return ways.includes(heading) && sides.every(isAsBefore) ? heading : undefined;
}
