// Mistakes about one-way rooms.
import {crossesEdge, type Maze} from '../../../maze/maze.js';
import {Action, directions, opposite} from '../../../maze/moves.js';
import {arrowCells, oneWay} from '../../../maze/rules/one-ways.js';
import {allowIf, forbidIf, withCellsChanged, type Mistake} from './mistake.js';

/** The direction in which a room's arrow points, if it has one. */
function arrowIn({cells}: Maze, room: number): Action | undefined {
	return directions.find(direction => arrowCells[direction] === cells[room]);
}

function hasOtherArrow(maze: Maze, room: number, action: Action): boolean {
	const arrow = arrowIn(maze, room);
	return arrow !== undefined && arrow !== action;
}

/** The maze with the arrows that point in these directions turned round. */
function withArrowsReversed(maze: Maze, reversed: readonly Action[]): Maze {
	return withCellsChanged(maze, cell => {
		const arrow = reversed.find(direction => arrowCells[direction] === cell);
		return arrow === undefined ? cell : arrowCells[opposite(arrow)]!;
	});
}

export const oneWayMistakes: readonly Mistake[] = [
	{
		name: 'arrows-ignored',
		statement: 'You walk through one-way rooms as if they were plain floor',
		needs: oneWay,
		condition: 'one-way rooms were plain floor',
		allows: (_step, refusal) => allowIf(refusal === 'one-way'),
	},
	{
		name: 'arrows-on-leaving',
		statement: 'You check an arrow on leaving its room, but it counts on entering',
		needs: oneWay,
		condition: 'a one-way room could be entered from any side, but not left against its arrow',
		allows({steppedOff, action}, refusal, maze) {
			if (arrowIn(maze, steppedOff) === opposite(action)) return false;
			return allowIf(refusal === 'one-way');
		},
	},
	{
		name: 'arrows-no-side-entry',
		statement: 'You do not enter a one-way room from the side, which is allowed',
		needs: oneWay,
		condition: 'a one-way room could not be entered from the side',
		allows: ({to, action}, _refusal, maze) => forbidIf(hasOtherArrow(maze, to, action)),
	},
	{
		name: 'arrows-push',
		statement: 'You leave a one-way room only along its arrow, but any way out is allowed',
		needs: oneWay,
		condition: 'a one-way room could be left only along its arrow',
		allows: ({steppedOff, action}, _refusal, maze) => forbidIf(hasOtherArrow(maze, steppedOff, action)),
	},
	{
		name: 'arrows-no-way-back',
		statement: 'You do not leave a one-way room against its arrow, which is allowed',
		needs: oneWay,
		condition: 'a one-way room could not be left against its arrow either',
		allows: ({steppedOff, action}, _refusal, maze) => forbidIf(arrowIn(maze, steppedOff) === opposite(action)),
	},
	{
		name: 'arrows-reversed',
		statement: 'You read every arrow the wrong way round',
		needs: oneWay,
		condition: 'every arrow pointed the other way',
		maze: maze => withArrowsReversed(maze, directions),
	},
	{
		name: 'arrows-upside-down',
		statement: 'You read ^ as down and v as up',
		needs: oneWay,
		condition: '^ pointed down and v up',
		maze: maze => withArrowsReversed(maze, [Action.up, Action.down]),
	},
	{
		name: 'arrows-are-walls',
		statement: 'You take one-way rooms for walls',
		needs: oneWay,
		condition: 'one-way rooms were walls',
		allows: ({to}, _refusal, maze) => forbidIf(arrowIn(maze, to) !== undefined),
	},
	{
		name: 'arrows-after-wrap',
		statement: 'You do not check arrows on a move over an edge',
		needs: oneWay,
		condition: 'arrows did not count on a move over an edge',
		allows: ({steppedOff, action}, refusal, maze) =>
			allowIf(refusal === 'one-way' && crossesEdge(maze, steppedOff, action)),
	},
];
