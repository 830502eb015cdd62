// Mistakes in the search itself, by a program that has the rules right.
import {mudRoom} from '../../../maze/rules/mud.js';
import type {Mistake} from './mistake.js';

export const searchMistakes: readonly Mistake[] = [
	{
		name: 'fewest-steps',
		statement: 'You find the fewest steps, but with mud the task is the least cost',
		needs: mudRoom,
		condition: 'the task were the fewest steps, not the least cost',
		search: 'by steps',
	},
	{
		name: 'rooms-not-states',
		statement: 'You mark rooms as seen, but a room may be needed again in another state',
		condition: 'no room ever had to be entered twice: your search seems to mark rooms, not states',
		search: 'by rooms',
	},
	{
		name: 'depth-first',
		statement: 'You search depth-first, which finds a way but not the shortest',
		condition: 'any way would do: it is the one that depth-first search finds',
		search: 'dfs',
	},
	{
		name: 'stack-for-queue',
		statement: 'You take the newest room and not the oldest: your queue is a stack',
		condition: 'any way would do: it is the one found with a stack where the queue should be',
		search: 'stack',
	},
];
