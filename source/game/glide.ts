import {Playback} from '../support/playback.js';

const ROOMS_A_SECOND = 30;
const LONGEST_SECONDS = 0.5;

/** The player's figure on its way over ice. */
export class Glide {
	readonly playback: Playback;

	private constructor(private readonly rooms: readonly number[]) {
		const speed = Math.max(ROOMS_A_SECOND, rooms.length / LONGEST_SECONDS);
		this.playback = new Playback({total: rooms.length, isComplete: true}, {speed});
	}

	static over(rooms: readonly number[]): Glide | undefined {
		return rooms.length > 0 ? new Glide(rooms) : undefined;
	}

	/** Undefined once it has arrived. */
	get room(): number | undefined {
		return this.rooms[this.playback.step];
	}
}
