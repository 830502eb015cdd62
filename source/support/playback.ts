import {clamp} from './numbers.js';

const STEPS_A_SECOND = 5;
/** Unless a speed is chosen, a long animation is sped up to take about this long. */
const LONGEST_SECONDS = 12;
const SLOWEST_SPEED = 0.25;
const FASTEST_SPEED = 100_000_000;

/** The steps that an animation has to show. */
export type Timeline = {
	/** Steps so far. */
	readonly total: number;
	/** False while more steps may still come. */
	readonly isComplete: boolean;
	/** In how many parts the way from a step to the next is shown, if not 1. */
	partsOf?(step: number): number;
};

type StartOptions = {
	readonly speed?: number;
	readonly paused?: boolean;
	/** If the timeline is not yet so long, the playback keeps up with its end until it is. */
	readonly step?: number;
};

type Playhead = {
	/** Counted in steps. The fraction is how much of the way to the next step has been played. */
	readonly position: number;
	readonly isRunning: boolean;
	readonly chosenSpeed: number | undefined;
};

/**
 * A place on a timeline, which knows nothing of what the steps show.
 * It is a value: each method that moves it gives a new one.
 */
export class Playback {
	private constructor(
		private readonly timeline: Timeline,
		private readonly playhead: Playhead,
	) {}

	static start(timeline: Timeline, {speed, paused = false, step = 0}: StartOptions = {}): Playback {
		return new Playback(timeline, {position: step, isRunning: !paused, chosenSpeed: speed});
	}

	get total(): number {
		return this.timeline.total;
	}

	get isComplete(): boolean {
		return this.timeline.isComplete;
	}

	get step(): number {
		return Math.min(this.total, Math.floor(this.playhead.position));
	}

	get isAtEnd(): boolean {
		return this.isComplete && this.step === this.total;
	}

	get isPlaying(): boolean {
		return this.playhead.isRunning && !this.isAtEnd;
	}

	/** Steps a second. */
	get speed(): number {
		return this.playhead.chosenSpeed ?? Math.max(STEPS_A_SECOND, Math.round(this.total / LONGEST_SECONDS));
	}

	/** How many parts of the way to the next step have been shown. */
	get part(): number {
		return this.isPlaying ? Math.floor(this.fraction * this.parts) : 0;
	}

	/** Undefined while it stands still. */
	get millisecondsToNextPart(): number | undefined {
		if (!this.isPlaying) return undefined;
		const stepsToGo = (this.part + 1) / this.parts - this.fraction;
		return (stepsToGo * 1000) / this.speed;
	}

	private get fraction(): number {
		return this.playhead.position % 1;
	}

	private get parts(): number {
		return this.timeline.partsOf?.(this.step) ?? 1;
	}

	/** Lets some time pass. */
	tick(milliseconds: number): Playback {
		if (!this.isPlaying) return this;
		const position = this.playhead.position + (this.speed * milliseconds) / 1000;
		return this.with({position: Math.min(this.total, position)});
	}

	/** Pauses or plays. At the end, it plays again from the start. */
	toggle(): Playback {
		return this.with({position: this.isAtEnd ? 0 : this.step, isRunning: !this.isPlaying});
	}

	/** Goes to a step and pauses. Infinity is the end, and keeps up with it while steps are still coming. */
	seek(step: number): Playback {
		const position = step === Infinity ? step : clamp(step, 0, this.total);
		return this.with({position, isRunning: false});
	}

	scaleSpeed(factor: number): Playback {
		return this.with({chosenSpeed: clamp(this.speed * factor, SLOWEST_SPEED, FASTEST_SPEED)});
	}

	/** The same place on a timeline that has grown. */
	withTimeline(timeline: Timeline): Playback {
		return new Playback(timeline, this.playhead);
	}

	private with(change: Partial<Playhead>): Playback {
		return new Playback(this.timeline, {...this.playhead, ...change});
	}
}

export type PlaybackAction =
	| {readonly type: 'tick'; readonly milliseconds: number}
	| {readonly type: 'togglePlaying'}
	| {readonly type: 'seek'; readonly step: number}
	| {readonly type: 'stepBy'; readonly steps: number}
	| {readonly type: 'scaleSpeed'; readonly factor: number};

export function playbackReducer(playback: Playback, action: PlaybackAction): Playback {
	switch (action.type) {
		case 'tick':
			return playback.tick(action.milliseconds);
		case 'togglePlaying':
			return playback.toggle();
		case 'seek':
			return playback.seek(action.step);
		case 'stepBy':
			return playback.seek(playback.step + action.steps);
		case 'scaleSpeed':
			return playback.scaleSpeed(action.factor);
	}
}
