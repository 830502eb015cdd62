import type {Rules} from '../maze/maze-rules.js';
import type {Move, Position} from '../maze/moves.js';
import {Playback} from '../support/playback.js';
import {midMoveOf, type MidMove} from './mid-move.js';

const FRAMES_A_SECOND = 30;
const LONGEST_SLIDE_SECONDS = 0.5;
/** How many frames each step of a chaser is held for, and a catch. */
const [STEP_FRAMES, CATCH_FRAMES] = [3, 15];

/** A move that is still seen to happen, though the game has made it or refused it already. */
export class Glide {
	readonly playback: Playback;
	private readonly frames: readonly Position[];

	private constructor(private readonly midMove: MidMove) {
		const {slid, chased, isCaught} = midMove;
		const skip = Math.ceil(slid.length / (FRAMES_A_SECOND * LONGEST_SLIDE_SECONDS));
		const held = (position: Position): Position[] =>
			Array<Position>(isCaught && position === chased.at(-1) ? CATCH_FRAMES : STEP_FRAMES).fill(position);
		this.frames = [...slid.filter((_, index) => index % skip === 0), ...chased.flatMap(held)];
		this.playback = new Playback({total: this.frames.length, isComplete: true}, {speed: FRAMES_A_SECOND});
	}

	static of(rules: Rules, from: Position, move: Move): Glide | undefined {
		const midMove = midMoveOf(rules, from, move);
		return midMove.slid.length + midMove.chased.length > 0 ? new Glide(midMove) : undefined;
	}

	/** Undefined once it is over. */
	get moment(): Position | undefined {
		return this.frames[this.playback.step];
	}

	get showsCatch(): boolean {
		return this.midMove.isCaught && this.moment === this.frames.at(-1);
	}
}
