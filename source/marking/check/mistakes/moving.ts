// Mistakes about the edges of a maze, the directions of a move and which rooms are goals.
import {Cell} from '../../../maze/cells.js';
import type {Rules} from '../../../maze/maze-rules.js';
import {crossesEdge, neighbour, placeOf, type Maze} from '../../../maze/maze.js';
import {Action} from '../../../maze/moves.js';
import type {Mistake, Step} from './mistake.js';

/** Forbids every move over an edge that is not in one of these directions. */
function wrappingOnly(...kept: Action[]): Mistake['allows'] {
	return ({steppedOff, action}, _refusal, maze) => {
		if (crossesEdge(maze, steppedOff, action) && !kept.includes(action)) return false;
		return undefined;
	};
}

/** Moves left and right as a program does that adds 1 to an index into the whole floor. */
function intoNextRow(steps: Step[], {maze}: Rules): Step[] {
	const floorSize = maze.rows * maze.cols;
	return steps.map(step => {
		const isSideways = step.action === Action.left || step.action === Action.right;
		if (!isSideways || step.to < 0) return step;
		const firstRoom = placeOf(maze, step.steppedOff).floor * floorSize;
		const change = step.action === Action.left ? -1 : 1;
		return {...step, to: firstRoom + ((step.steppedOff - firstRoom + change + floorSize) % floorSize)};
	});
}

function withDiagonals(steps: Step[], {maze}: Rules): Step[] {
	const all = [...steps];
	for (const step of steps) {
		const isVertical = step.action === Action.up || step.action === Action.down;
		if (!isVertical || step.to < 0) continue;
		all.push({...step, to: neighbour(maze, step.to, Action.left)});
		all.push({...step, to: neighbour(maze, step.to, Action.right)});
	}
	return all;
}

function withOnlyGoal(maze: Maze, goal: number): Maze {
	const cells = maze.cells.map((cell, room) => (cell === Cell.goal && room !== goal ? Cell.empty : cell));
	return {...maze, cells};
}

export const movingMistakes: readonly Mistake[] = [
	{
		name: 'no-wrap',
		statement: 'Your edges do not wrap',
		condition: 'the edges did not wrap',
		allows: wrappingOnly(),
	},
	{
		name: 'wrap-sideways',
		statement: 'Only your left and right edges wrap; the top and bottom must too',
		condition: 'only the left and right edges wrapped',
		allows: wrappingOnly(Action.left, Action.right),
	},
	{
		name: 'wrap-upright',
		statement: 'Only your top and bottom edges wrap; the left and right must too',
		condition: 'only the top and bottom edges wrapped',
		allows: wrappingOnly(Action.up, Action.down),
	},
	{
		name: 'wrap-forwards',
		statement: 'Only your right and bottom edges wrap; in many languages -1 % n is -1, not n - 1',
		condition: 'only the right and bottom edges wrapped, as when -1 % n is taken for n - 1',
		allows: wrappingOnly(Action.right, Action.down),
	},
	{
		name: 'wrap-backwards',
		statement: 'Only your left and top edges wrap; the right and bottom must too',
		condition: 'only the left and top edges wrapped',
		allows: wrappingOnly(Action.left, Action.up),
	},
	{
		name: 'wrap-to-next-row',
		statement: 'The end of a row leads to the start of the next, where it should come back to its own',
		condition: 'the end of a row led to the start of the next',
		steps: intoNextRow,
	},
	{
		name: 'diagonals',
		statement: 'You allow diagonal moves',
		condition: 'diagonal moves were allowed',
		steps: withDiagonals,
	},
	{
		name: 'first-goal',
		statement: 'You take only the first G for a goal, but any G wins',
		condition: 'only the first G were a goal',
		maze: maze => withOnlyGoal(maze, maze.cells.indexOf(Cell.goal)),
	},
	{
		name: 'last-goal',
		statement: 'You take only the last G for a goal, but any G wins',
		condition: 'only the last G were a goal',
		maze: maze => withOnlyGoal(maze, maze.cells.lastIndexOf(Cell.goal)),
	},
];
