import {errorLine} from '../../../formats/describe-error.js';
import {mazeKey} from '../../../io/progress.js';
import type {Route} from '../../../maze/moves.js';
import {rulesOf} from '../../../maze/rules.js';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import type {Task} from '../../../support/task.js';
import type {Playable} from '../launch.js';

export type Loaded = Playable & {readonly key: string; par?: Route | 'none'};

/** A line of a menu. */
export class Entry {
	loaded: Loaded | undefined;
	/** Why its maze could not be loaded. */
	fault: string | undefined;

	constructor(
		readonly spec: {
			readonly label: string | ((loaded: Loaded | undefined) => string);
			/** The heading that it stands under. */
			readonly section?: string;
			/** A key that opens it from anywhere in the menu, and that key's hint. */
			readonly shortcut?: readonly [key: string, hint: string];
			readonly about?: string;
			/** What Enter does, if not "play". */
			readonly verb?: string;
			/** `cheap` is loaded as soon as its line is shown, and `heavy` not even for a preview. */
			readonly cost?: 'cheap' | 'heavy';
			readonly maze?: () => Playable | Task<Playable>;
			open(playable: Playable | undefined): void;
		},
	) {}

	get label(): string {
		const {label} = this.spec;
		return typeof label === 'string' ? label : label(this.loaded);
	}

	get needsLoading(): boolean {
		return this.spec.maze !== undefined && this.loaded === undefined && this.fault === undefined;
	}

	*load(): Task<void> {
		if (!this.needsLoading) return;
		try {
			const made = this.spec.maze!();
			const playable = 'maze' in made ? made : yield* made;
			// A maze past the limits is refused here, where there is a place to say so.
			rulesOf(playable.maze);
			this.loaded = {...playable, key: yield* mazeKey(playable.maze)};
		} catch (thrown) {
			const error = mazeErrorOrThrow(thrown);
			this.fault = errorLine(this.label, error);
		}
	}
}
