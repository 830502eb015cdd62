/** Long work runs for this long before keys are looked at again. */
const WORK_MILLISECONDS = 3;

/** Does one slice of a task, which takes about a millisecond. */
type Slice = () => void;

/** Runs long work a slice at a time, between keys. The newest goes first, since that is what the user is waiting for. */
export class TaskRunner {
	private slices: Slice[] = [];
	private nextTurn: NodeJS.Immediate | undefined;

	/** Calls `slice` again and again, until it is removed. */
	add(slice: Slice): void {
		this.slices.push(slice);
		this.schedule();
	}

	remove(slice: Slice): void {
		this.slices = this.slices.filter(each => each !== slice);
	}

	private schedule(): void {
		if (this.nextTurn === undefined && this.slices.length > 0) this.nextTurn = setImmediate(() => this.work());
	}

	private work(): void {
		this.nextTurn = undefined;
		const stopAt = performance.now() + WORK_MILLISECONDS;
		while (this.slices.length > 0 && performance.now() < stopAt) {
			const newest = this.slices.at(-1)!;
			newest();
		}
		this.schedule();
	}
}
