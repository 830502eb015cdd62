// Mistakes in counting and printing a way that was found rightly.
import {Cell, cellOf} from '../../../maze/cells.js';
import {arrowCells, oneWay} from '../../../maze/rules/one-ways.js';
import {pad, padCells} from '../../../maze/rules/teleports.js';
import type {Mistake} from './mistake.js';

export const printingMistakes: readonly Mistake[] = [
	{
		name: 'counts-rooms',
		statement: 'You count the rooms on the way, which is one more than its steps',
		condition: 'the count were of the rooms on the way, which is one more than its steps',
		miscount: 1,
	},
	{
		name: 'counts-marks',
		statement: 'You do not count the step on to the goal',
		condition: 'the step on to the goal did not count',
		miscount: -1,
	},
	{
		name: 'marks-pads',
		statement: 'You put X on pads, which should stay showing',
		needs: pad,
		condition: 'X replaced pads too',
		marks: (cell, should) => should || padCells.includes(cell),
	},
	{
		name: 'marks-ends',
		statement: 'You put X on S and G, which should stay showing',
		condition: 'X replaced S and G too',
		marks: (cell, should) => should || cell === Cell.start || cell === Cell.goal,
	},
	{
		name: 'marks-start',
		statement: 'You put X on S, which should stay showing',
		condition: 'X replaced S too',
		marks: (cell, should) => should || cell === Cell.start,
	},
	{
		name: 'marks-goal',
		statement: 'You put X on G, which should stay showing',
		condition: 'X replaced G too',
		marks: (cell, should) => should || cell === Cell.goal,
	},
	{
		name: 'marks-no-arrows',
		statement: 'You leave arrows showing on the way, where X should replace them',
		needs: oneWay,
		condition: 'X did not replace arrows',
		marks: (cell, should) => should && !arrowCells.includes(cell),
	},
	{
		name: 'marks-nothing-unsolved',
		statement: 'With no solution you mark nothing, but every reachable room should have an X',
		condition: 'a maze with no solution were printed without its reachable rooms marked',
		marks: (_cell, should, isSolved) => should && isSolved,
	},
	{
		name: 'marks-all-seen',
		statement: 'You put X on every room that the search saw, and not just on the way',
		condition: 'X marked every room that the search saw, not just the way',
		marksAllSeen: true,
	},
	{
		name: 'marks-small-x',
		statement: 'You mark rooms with a lower-case x, but case matters: the task asks for a capital X',
		condition: 'the mark were a lower-case x',
		marks: (_cell, should) => should,
		markSymbol: cellOf('x'),
	},
];
