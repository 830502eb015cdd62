import {clamp} from './numbers.js';

const STEPS_A_SECOND = 5;
const LONGEST_SECONDS = 12;

export type Timeline = {
	/** Steps so far. */
	readonly total: number;
	/** False while more steps may still come. */
	readonly isComplete: boolean;
	/** In how many parts the way from a step to the next is shown, if not 1. */
	partsOf?(step: number): number;
};

/** A place on a timeline that moves with the clock or by key. It knows nothing of what the steps show. */
export class Playback {
	private position = 0;
	private isRunning: boolean;
	private chosenSpeed: number | undefined;

	constructor(
		private readonly timeline: Timeline,
		{speed, paused = false}: {speed?: number; paused?: boolean} = {},
	) {
		this.chosenSpeed = speed;
		this.isRunning = !paused;
	}

	get total(): number {
		return this.timeline.total;
	}

	get isComplete(): boolean {
		return this.timeline.isComplete;
	}

	get step(): number {
		return Math.min(this.total, Math.floor(this.position));
	}

	get isAtEnd(): boolean {
		return this.isComplete && this.step === this.total;
	}

	get isPlaying(): boolean {
		return this.isRunning && !this.isAtEnd;
	}

	/** Steps a second. */
	get speed(): number {
		return this.chosenSpeed ?? Math.max(STEPS_A_SECOND, Math.round(this.total / LONGEST_SECONDS));
	}

	/** How many parts of the way to the next step have been shown. */
	get part(): number {
		return this.isPlaying ? Math.floor((this.position % 1) * this.parts) : 0;
	}

	/** Undefined while it stands still. */
	get millisecondsToNextPart(): number | undefined {
		return this.isPlaying ? (((this.part + 1) / this.parts - (this.position % 1)) * 1000) / this.speed : undefined;
	}

	private get parts(): number {
		return this.timeline.partsOf?.(this.step) ?? 1;
	}

	tick(milliseconds: number): void {
		if (!this.isPlaying) return;
		this.position = Math.min(this.total, this.position + (this.speed * milliseconds) / 1000);
	}

	/** At the end, it plays again from the start. */
	toggle(): void {
		const willRun = !this.isPlaying;
		this.position = this.isAtEnd ? 0 : this.step;
		this.isRunning = willRun;
	}

	/** Goes to a step and pauses. Infinity is the end, and keeps up with it while steps are still coming. */
	seek(step: number): void {
		this.position = step === Infinity ? step : clamp(step, 0, this.total);
		this.isRunning = false;
	}

	scaleSpeed(factor: number): void {
		this.chosenSpeed = clamp(this.speed * factor, 0.25, 100_000_000);
	}
}
