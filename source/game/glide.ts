import type {Rules} from '../maze/maze-rules.js';
import type {Move, Position} from '../maze/moves.js';
import {Playback} from '../support/playback.js';
import {FRAMES_A_SECOND, framesOf, type MoveFrame} from './move-frames.js';

/** A move that is still seen to happen, though the game has made it or refused it already. */
export class Glide {
	readonly playback: Playback;

	private constructor(private readonly frames: readonly MoveFrame[]) {
		this.playback = new Playback({total: frames.length, isComplete: true}, {speed: FRAMES_A_SECOND});
	}

	static of(rules: Rules, from: Position, move: Move): Glide | undefined {
		const frames = framesOf(rules.tryMove(from, move));
		return frames.length > 0 ? new Glide(frames) : undefined;
	}

	/** Undefined once it is over. */
	get moment(): Position | undefined {
		return this.frames[this.playback.step]?.position;
	}

	get showsCatch(): boolean {
		return this.frames[this.playback.step]?.showsCatch ?? false;
	}
}
