// Mistakes about teleport pads. `steps` are all the moves that a program tries from one room, and a mistake's `condition`
// completes the sentence "Your answer would be right if…".
import {cellOf} from '../../../maze/cells.js';
import type {Rules} from '../../../maze/maze-rules.js';
import {crossesEdge, neighbour} from '../../../maze/maze.js';
import {directions, isDirection} from '../../../maze/moves.js';
import {pad, padCells} from '../../../maze/rules/teleports.js';
import {allowIf, forbidIf, type Mistake, type Step} from './mistake.js';

const PAD_NINE = cellOf('9');

/** Whether a move steps off another pad than the one stood on. */
const isJump = ({room, steppedOff}: Step): boolean => room !== steppedOff;

/** Where there is a jump, drops the moves that walk off the same pad. Waits and rides stay. */
function alwaysJumping(steps: Step[]): Step[] {
	if (!steps.some(isJump)) return steps;
	return steps.filter(step => isJump(step) || !isDirection(step.action));
}

/** Drops the jumps to every pad but the one that `kept` steps off. */
function jumpingOnlyLike(steps: Step[], kept: Step | undefined): Step[] {
	return steps.filter(step => !isJump(step) || step.steppedOff === kept?.steppedOff);
}

function withJumpsToEveryPad(steps: Step[], {maze, census}: Rules): Step[] {
	const {room} = steps[0]!;
	if (!padCells.includes(maze.cells[room]!)) return steps;
	const all = [...steps];
	const pads = padCells.flatMap(cell => [...census.rooms(cell)]);
	for (const steppedOff of pads) {
		for (const action of directions) all.push({room, steppedOff, action, to: neighbour(maze, steppedOff, action)});
	}
	return all;
}

export const padMistakes: readonly Mistake[] = [
	{
		name: 'pads-ignored',
		statement: 'Your pads do not teleport',
		needs: pad,
		condition: 'pads were plain floor',
		steps: steps => steps.filter(step => !isJump(step)),
	},
	{
		name: 'pads-compulsory',
		statement: 'Your pads always teleport, but the rules also allow walking over one',
		needs: pad,
		condition: 'a pad had to teleport you, and could not simply be walked over',
		steps: alwaysJumping,
	},
	{
		name: 'pads-first-only',
		statement: 'Your pads lead only to the first other pad with their digit, not to all of them',
		needs: pad,
		condition: 'a pad led only to the first other pad with its digit',
		steps: steps => jumpingOnlyLike(steps, steps.find(isJump)),
	},
	{
		name: 'pads-last-only',
		statement: 'Your pads lead only to the last other pad with their digit, not to all of them',
		needs: pad,
		condition: 'a pad led only to the last other pad with its digit',
		steps: steps => jumpingOnlyLike(steps, steps.findLast(isJump)),
	},
	{
		name: 'pads-cost-a-step',
		statement: 'You count the jump between pads as a step, but it is free',
		needs: pad,
		condition: 'the jump between two pads were a step of its own',
		counts: step => (isJump(step) ? 2 : 1),
	},
	{
		name: 'pads-any-digit',
		statement: 'You link pads that have different digits',
		needs: pad,
		condition: 'pads with different digits were linked too',
		steps: withJumpsToEveryPad,
	},
	{
		name: 'pads-no-nine',
		statement: 'You do not take 9 for a pad',
		needs: pad,
		condition: '9 were not a pad',
		steps: (steps, {maze}) => steps.filter(step => !isJump(step) || maze.cells[step.steppedOff] !== PAD_NINE),
	},
	{
		name: 'pads-no-wrap',
		statement: 'A move off the far pad does not wrap',
		needs: pad,
		condition: 'a move off the far pad could not wrap',
		allows: (step, _refusal, maze) => forbidIf(isJump(step) && crossesEdge(maze, step.steppedOff, step.action)),
	},
	{
		name: 'pads-past-arrows',
		statement: 'You do not check arrows on a move off the far pad',
		needs: pad,
		condition: 'arrows did not count on a move off the far pad',
		allows: (step, refusal) => allowIf(refusal === 'one-way' && isJump(step)),
	},
];
