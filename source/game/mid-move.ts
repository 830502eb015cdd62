import type {Rules} from '../maze/maze-rules.js';
import {neighbour} from '../maze/maze.js';
import type {Move, Position} from '../maze/moves.js';
import {isRefusal} from '../maze/rules/rule.js';
import {roomsSlidOver} from '../maze/slides.js';

/** What there is to see part-way through a move: a slide room by room, and then a chaser's steps. */
export type MidMove = {readonly slid: Position[]; readonly chased: Position[]; readonly isCaught: boolean};

export function midMoveOf(rules: Rules, {room: here, turn, world}: Position, {action, pad: off = here}: Move): MidMove {
	const entered = neighbour(rules.maze, off, action);
	const to = rules.refusal(off, entered, action, turn, world) ? -1 : rules.landing(entered, action, turn, world);
	if (to < 0) return {slid: [], chased: [], isCaught: false};
	const stages: number[] = [];
	const isCaught = isRefusal(rules.worldAfter(to, action, turn, world, stages));
	const slid = rules.slides ? roomsSlidOver(rules.maze, {off, action, to}) : [];
	// The last stage of a move that is made is the game's own position.
	const chased = [...new Set(stages)].slice(0, isCaught ? undefined : -1);
	return {
		slid: slid.map(room => ({room, turn: turn + 1, world})),
		chased: chased.map(stage => ({room: to, turn: turn + 1, world: stage})),
		isCaught,
	};
}
