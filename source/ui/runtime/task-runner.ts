/** Long work runs for this long before keys are looked at again. */
const WORK_MILLISECONDS = 3;

/** Does one slice of a task, which takes about a millisecond. */
type Slice = () => void;

/** Runs long work a slice at a time, between keys. The newest goes first, since that is what the user is waiting for. */
export class TaskRunner {
	private slices: Slice[] = [];
	private nextTurn: NodeJS.Immediate | undefined;
	private hasNewInput = false;
	private hasJustSkipped = false;

	/** Calls `slice` again and again, until it is removed. */
	add(slice: Slice): void {
		this.slices.push(slice);
		this.schedule();
	}

	remove(slice: Slice): void {
		this.slices = this.slices.filter(each => each !== slice);
	}

	/** Skips the next turn, so that the frame which answers a key is drawn before any more work is done. */
	makeWayForInput(): void {
		this.hasNewInput = this.nextTurn !== undefined;
	}

	private schedule(): void {
		if (this.nextTurn === undefined && this.slices.length > 0) this.nextTurn = setImmediate(() => this.work());
	}

	private work(): void {
		this.nextTurn = undefined;
		// Never two turns running, or a flood of keys would stop the work.
		const skips = this.hasNewInput && !this.hasJustSkipped;
		this.hasNewInput = false;
		this.hasJustSkipped = skips;
		if (!skips) this.runSlices();
		this.schedule();
	}

	private runSlices(): void {
		const stopAt = performance.now() + WORK_MILLISECONDS;
		while (this.slices.length > 0 && performance.now() < stopAt) {
			const newest = this.slices.at(-1)!;
			newest();
		}
	}
}
