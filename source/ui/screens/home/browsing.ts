import type {Progress} from '../../../io/saved/progress.js';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import {Jobs} from '../../../support/jobs.js';
import {clamp} from '../../../support/numbers.js';
import type {Task} from '../../../support/task.js';
import type {Entry, Listing} from './entry.js';

/** Enough slices to load the lines that are in view before they are first drawn. */
const HEAD_START = 60;

/** A listing with a chosen line, whose maze is loaded between keys. */
export class Browsing<Target> {
	readonly jobs = new Jobs(error => (this.notice = error.message));
	listing: Listing<Target> = {title: '', entries: []};
	selected = 0;
	notice: string | undefined;
	/** Whether anything has been opened that may have changed the listing. */
	private isStale = true;

	constructor(
		private readonly list: () => Listing<Target>,
		private readonly progress: Progress,
	) {
		this.comeBack();
	}

	get entry(): Entry<Target> | undefined {
		return this.listing.entries[this.selected];
	}

	get isOpening(): boolean {
		return this.jobs.progressOf('entry') !== undefined && this.entry?.spec.cost === 'heavy';
	}

	comeBack(): void {
		if (!this.isStale) return;
		this.isStale = false;
		this.listing = this.list();
		this.jobs.start('cheap', this.loadCheap(), undefined, HEAD_START);
		this.select(this.listing.selected ?? this.selected);
		this.notice = this.progress.takeNotes().join(' ') || undefined;
	}

	interrupt(): void {
		this.notice = undefined;
	}

	select(index: number): void {
		this.selected = clamp(index, 0, Math.max(0, this.listing.entries.length - 1));
		const {entry} = this;
		this.jobs.cancel('entry');
		if (entry && entry.spec.cost !== 'heavy') this.jobs.start('entry', entry.preview(this.progress));
	}

	open(index: number, show: (screen: Target) => void): void {
		this.selected = index;
		const entry = this.entry!;
		const go = (): void => {
			if (entry.fault !== undefined && !entry.question) return;
			show(entry.question ?? entry.spec.screen(entry.loaded));
			this.isStale = true;
		};
		if (entry.spec.glimpse) go();
		else this.jobs.start('entry', entry.load(this.progress), go);
	}

	paste(text: string, show: (screen: Target) => void): void {
		try {
			if (this.listing.pasted) show(this.listing.pasted(text));
			this.isStale = true;
		} catch (thrown) {
			this.notice = `Nothing was opened: ${mazeErrorOrThrow(thrown).message}.`;
		}
	}

	private *loadCheap(): Task<void> {
		for (const [index, entry] of this.listing.entries.entries()) {
			if (entry.spec.cost === 'cheap') yield* entry.load(this.progress);
			else if (entry.spec.best) entry.readBest(this.progress);
			yield index;
		}
	}
}
