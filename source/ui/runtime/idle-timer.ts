/** Input has paused once there has been none for this long. */
const PAUSE_MILLISECONDS = 400;
/** After this long without a pause, input no longer puts the timer off. */
const LONGEST_BUSY_MILLISECONDS = 2000;

/** Calls its listeners when input pauses, and every so often if it does not. That is a good time to save. */
export class IdleTimer {
	readonly listeners = new Set<() => void>();
	private timer: NodeJS.Timeout | undefined;
	private busySince: number | undefined;

	noteInput(): void {
		this.busySince ??= performance.now();
		if (performance.now() - this.busySince > LONGEST_BUSY_MILLISECONDS) return;
		clearTimeout(this.timer);
		this.timer = setTimeout(() => this.fire(), PAUSE_MILLISECONDS);
	}

	/** Calls the listeners now. */
	fire(): void {
		clearTimeout(this.timer);
		this.busySince = undefined;
		for (const listener of this.listeners) listener();
	}
}
