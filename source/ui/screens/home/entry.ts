// What a menu is made of. `Target` is the type of a screen, which cannot be named here without a circle of imports.
import type {Fact} from '../../../board/paint/phrase.js';
import type {Tile} from '../../../board/tile.js';
import type {Score} from '../../../game/progress-store.js';
import type {Maze} from '../../../maze/maze.js';
import type {Task} from '../../../support/task.js';
import type {Playable} from '../launch.js';

/**
 * Lists a menu's entries. It is asked again whenever the player comes back from one of them, with the bookmark that was
 * last set, if any.
 */
export type Menu<Target> = (bookmark: number | undefined) => Listing<Target>;

export type Listing<Target> = {
	readonly title: string;
	readonly entries: ReadonlyArray<Entry<Target>>;
	/** Where the cursor goes. Without it, the cursor stays where it was. */
	readonly selected?: number;
	/** The entry whose chapter is unfolded while the selected one has none. */
	readonly upNext?: number;
	readonly facts?: readonly Fact[];
	readonly hasLogo?: boolean;
	/** PageDown, which a lecturer's clicker sends, opens the selected entry. */
	readonly isSlideShow?: boolean;
	/** The screen for some pasted text. Throws a MazeError if it has none. */
	readonly screenForPaste?: (text: string) => Target;
};

/** One line of a menu. */
export type Entry<Target> = {
	/** The same from one listing to the next, so that its maze need not be loaded again. */
	readonly id: string;
	readonly label: string;
	/** What the status line says of it. */
	readonly about?: string;
	/** What Enter does, if not "play". */
	readonly verb?: 'continue' | 'open' | 'watch';
	/** A key that opens it from anywhere in the menu. */
	readonly shortcut?: {readonly key: string; readonly hint: string};
	readonly chapter?: Chapter;
	readonly hasStars?: boolean;
	readonly best?: Score;
	/** Its maze, if that is at hand. */
	readonly playable?: Playable;
	/** How to get its maze, if that takes time or may fail. */
	readonly loader?: Loader<Target>;
	/** Its maze may be another by the time the player comes back, as a file's may. */
	readonly canChange?: boolean;
	readonly screen: (opening: Opening) => Target;
};

export type Opening = {
	/** The maze that the entry's loader gave. */
	readonly loaded: Playable | undefined;
	/** Leaves a number for the menu's next listing. Home notes in it which level was played last. */
	readonly setBookmark: (bookmark: number) => void;
};

export type Chapter = {readonly name: string; readonly emblem: Tile};

export type Loader<Target> = {
	readonly load: () => Task<Playable>;
	/** The sooner, the cheaper it has to be. */
	readonly when: 'listed' | 'selected' | 'opened';
	/** The maze only illustrates the entry, so Enter does not wait for it. */
	readonly isOnlyForPreview?: boolean;
	/** Finds the best result on the maze, for an entry that cannot know it until then. */
	readonly bestOn?: (maze: Maze) => Task<Score | undefined>;
	/** For a refusal that a person can settle: the screen that asks them, and words that offer it. */
	readonly questionAbout?: (thrown: unknown) => {screen: Target; offer: string} | undefined;
};
