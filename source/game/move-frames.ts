// A move as an animation: what there is to see between the position before it and the position after.

import type {Position} from '../maze/moves.js';
import type {MadeMove, Outcome} from '../maze/outcome.js';

export const FRAMES_A_SECOND = 30;
/** A longer slide skips rooms, so that it takes half a second at most. */
const MOST_SLIDE_FRAMES = FRAMES_A_SECOND / 2;
const FRAMES_A_CHASER_STEP = 3;
const FRAMES_A_CATCH = 15;

export type MoveFrame = {
	readonly position: Position;
	/** Whether a chaser has just caught the player, in a move that is therefore refused. */
	readonly showsCatch: boolean;
};

/** The frames to play for a move, made or refused. A plain step has none, and nor has a bump into a wall. */
export function framesOf(outcome: Outcome): MoveFrame[] {
	const made = outcome.kind === 'made' ? outcome : outcome.untilCaught;
	if (made === undefined) return [];

	const frames: MoveFrame[] = [];
	const hold = (frame: MoveFrame, count: number): void => {
		for (let index = 0; index < count; index++) frames.push(frame);
	};

	const slide = slidePositions(made);
	const roomsAFrame = Math.ceil(slide.length / MOST_SLIDE_FRAMES);
	for (let index = 0; index < slide.length; index += roomsAFrame) {
		frames.push({position: slide[index]!, showsCatch: false});
	}
	for (const position of chasePositions(made)) hold({position, showsCatch: false}, FRAMES_A_CHASER_STEP);
	if (outcome.kind === 'refused') hold({position: made.to, showsCatch: true}, FRAMES_A_CATCH);
	return frames;
}

/** Every position that a move goes through: a slide room by room, and then the moment before each step of a chaser. */
export function positionsDuring(made: MadeMove): Position[] {
	return [...slidePositions(made), ...chasePositions(made)];
}

function slidePositions({passed, from, to}: MadeMove): Position[] {
	return passed.map(room => ({room, turn: to.turn, world: from.world}));
}

function chasePositions({chaserSteps, to}: MadeMove): Position[] {
	return chaserSteps.map(step => ({...to, world: step.worldBefore}));
}
