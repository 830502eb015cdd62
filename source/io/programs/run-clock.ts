const TICK_MILLISECONDS = 20;

/**
 * Counts a program's time, but not while amaze is busy with something else, such as judging another program's answer.
 * Then it neither takes this program's output nor hears of its end, so the wait is not the program's fault.
 */
export class RunClock {
	private counted = 0;
	private lastTick = performance.now();
	private readonly timer = setInterval(() => this.tick(), TICK_MILLISECONDS);

	constructor(
		private readonly limit: number,
		private readonly onLimit: () => void,
	) {}

	/** Gives the milliseconds that were counted. */
	stop(): number {
		clearInterval(this.timer);
		return this.counted;
	}

	private tick(): void {
		const now = performance.now();
		// A tick that comes very late means that amaze was busy.
		this.counted += Math.min(now - this.lastTick, 2 * TICK_MILLISECONDS);
		this.lastTick = now;
		if (this.counted >= this.limit) {
			this.stop();
			this.onLimit();
		}
	}
}
