import type {Fact} from '../../../board/paint/phrase.js';
import type {Tile} from '../../../board/tiles/tiles.js';
import {errorLine} from '../../../formats/describe-error.js';
import type {Score} from '../../../game/progress-store.js';
import {starsOfScore} from '../../../game/review.js';
import type {Progress} from '../../../io/saved/progress.js';
import {rulesOf} from '../../../maze/maze-rules.js';
import {findShortest} from '../../../solve/run.js';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import type {Task} from '../../../support/task.js';
import type {Playable} from '../launch.js';

export type Chapter = {readonly name: string; readonly emblem: Tile};

/** What a menu shows. It is asked for afresh whenever the menu is come back to. */
export type Listing<Target> = {
	readonly title: string;
	readonly entries: readonly Entry<Target>[];
	readonly selected?: number;
	/** The entry whose chapter is unfolded while the chosen one has none. */
	readonly upNext?: number;
	readonly facts?: readonly Fact[];
	readonly hasLogo?: boolean;
	/** The screen for some pasted text. Throws a MazeError if it has none. */
	readonly pasted?: (text: string) => Target;
};

export type EntrySpec<Target> = {
	readonly label: string | ((loaded: Playable | undefined) => string);
	readonly chapter?: Chapter;
	readonly hasStars?: boolean;
	/** A key that opens it from anywhere in the menu, and that key's hint. */
	readonly shortcut?: readonly [key: string, hint: string];
	readonly about?: string;
	/** What Enter does, if not "play". */
	readonly verb?: string;
	/** `cheap` is loaded before it is chosen, and `heavy` not even for a preview. */
	readonly cost?: 'cheap' | 'heavy';
	readonly maze?: () => Playable | Task<Playable>;
	/** In place of `maze`: one that is only for the preview, and so is not waited for. */
	readonly glimpse?: EntrySpec<Target>['maze'];
	/** Its result, where that is known without its maze. */
	readonly best?: () => Score | undefined;
	/** In place of `screen`, for a file whose refusal a person can settle. */
	readonly ask?: (thrown: unknown) => {screen: Target; offer: string} | undefined;
	readonly screen: (loaded: Playable | undefined) => Target;
};

/** A line of a menu. `Target` is what it opens. */
export class Entry<Target> {
	loaded: Playable | undefined;
	key: string | undefined;
	best: Score | undefined;
	par: number | 'none' | undefined;
	/** Why its maze could not be loaded. */
	fault: string | undefined;
	question: Target | undefined;

	constructor(readonly spec: EntrySpec<Target>) {}

	get label(): string {
		const {label} = this.spec;
		return typeof label === 'string' ? label : label(this.loaded);
	}

	get needsLoading(): boolean {
		return (this.spec.maze ?? this.spec.glimpse) !== undefined && this.loaded === undefined && this.fault === undefined;
	}

	get stars(): number {
		return this.best ? starsOfScore(this.best) : 0;
	}

	/** Reads its maze once, and its best result every time. */
	*load(progress: Progress): Task<void> {
		try {
			if (this.needsLoading) {
				const made = (this.spec.maze ?? this.spec.glimpse)!();
				const playable = 'maze' in made ? made : yield* made;
				this.key = yield* progress.keyOf(playable.maze);
				this.loaded = playable;
			}
		} catch (thrown) {
			const asked = this.spec.ask?.(thrown);
			this.question = asked?.screen;
			this.fault = asked?.offer ?? errorLine(this.label, mazeErrorOrThrow(thrown));
		}
		this.readBest(progress);
	}

	readBest(progress: Progress): void {
		const {key, spec} = this;
		this.best = spec.best ? spec.best() : key && spec.maze ? progress.best(key) : undefined;
	}

	*preview(progress: Progress): Task<void> {
		yield* this.load(progress);
		const maze = this.loaded?.maze;
		if (maze === undefined || maze.start < 0 || this.par !== undefined) return;
		const route = yield* findShortest(rulesOf(maze));
		this.par = route ? rulesOf(maze).costAlong(route) : 'none';
	}
}

export const starsOf = (entries: ReadonlyArray<Entry<unknown>>): number =>
	entries.reduce((sum, {stars}) => sum + stars, 0);
