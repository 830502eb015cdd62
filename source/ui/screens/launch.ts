// Turns a file, a share code or a generated maze into what the player or the editor opens with.
import {basename} from 'node:path';
import {blankMaze} from '../../editor/blank-maze.js';
import type {ReadOptions} from '../../formats/read.js';
import {endsSharingRooms} from '../../formats/write.js';
import type {Game} from '../../game/game.js';
import {difficulties} from '../../generate/difficulty.js';
import {bundledPath} from '../../io/bundled.js';
import {isCode, loadingMaze} from '../../io/load.js';
import {MazeFile} from '../../io/saved/maze-file.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import {freshSeed} from '../../support/random.js';
import {finish, type Task} from '../../support/task.js';
import {capitalised} from '../../support/text.js';

/** A maze ready to be shown. */
export type Playable = {
	readonly maze: Maze;
	readonly title: string;
	/** What was guessed in reading the file. */
	readonly notes?: readonly string[];
	readonly isWrapAssumed?: boolean;
	/** A level's line of help. */
	readonly help?: string;
	/** A level's first hint. */
	readonly idea?: string;
	/** A game to go on with. */
	readonly game?: Game;
	/** The user's own file, which the editor may save to, or a share code. */
	readonly source?: {readonly path: string; readonly options: ReadOptions};
};

/** A maze ready to be edited. Without a file, saving asks for a name. */
export type Editable = {readonly maze: Maze; readonly file?: MazeFile; readonly notes?: readonly string[]};

/** Reads a file or a share code. Throws a MazeError if it holds no maze that can be played. */
export function* playableFile(path: string, given: ReadOptions = {}): Task<Playable> {
	// Fixed here, so that reading the file again picks the same random start.
	const options = {...given, seed: given.seed ?? freshSeed()};
	const {maze, notes, isWrapAssumed} = yield* loadingMaze(path, {...options, pickEnds: true});
	// A maze past the limits is refused here, before it has a screen.
	rulesOf(maze);
	if (isCode(path)) return {maze, title: shownTitle(maze) ?? 'A shared maze', source: {path, options: {}}};
	return {maze, notes, isWrapAssumed, title: shownTitle(maze) ?? basename(path), source: {path, options}};
}

/** One of the package's own mazes. It has no source, so that editing it asks for a name and leaves the package alone. */
export function* playableBundled(name: string): Task<Playable> {
	const playable = yield* playableFile(bundledPath(name));
	return {...playable, source: undefined, isWrapAssumed: false};
}

/** Adds a labyrinth's size to its title, so that the title alone is enough to make the same maze again. */
export function playableGenerated(maze: Maze): Playable {
	const title = maze.title!.replace(/^Seed \d+/, seed => `${seed}, size ${maze.rows}x${maze.cols}`);
	return {maze: {...maze, title}, title: shownTitle(maze)!};
}

/** Such as "Seed 7" or "Puzzle 12, hard, with ice,keys". */
const GENERATED_TITLE = /^(?<kind>Seed|Puzzle) (?<seed>\d+)(?<flags>, [a-z][\w ,-]*)?$/;

/** A generated maze's own title lists the flags that make it again. A player is told just "Hard puzzle 12". */
function shownTitle({title}: Maze): string | undefined {
	const parts = GENERATED_TITLE.exec(title ?? '')?.groups;
	if (parts === undefined) return title;
	const difficulty = difficulties.filter(each => parts.flags?.includes(each));
	const kind = parts.kind === 'Seed' ? 'labyrinth' : 'puzzle';
	return capitalised([...difficulty, kind, parts.seed].join(' '));
}

/** Opens a file for the editor. One that is empty or not there yet starts as `ifMissing`. */
export function* editableFile(path: string, options: ReadOptions, ifMissing = blankMaze()): Task<Editable> {
	if (isCode(path)) return editableOf(yield* playableFile(path, options));
	const file = new MazeFile(path);
	const reading = yield* file.open(options);
	return {maze: reading?.maze ?? ifMissing, file, notes: reading?.notes};
}

/** Its file if that can still be read, or else the maze as it is being played. */
export function editableOf({maze, source}: Playable): Editable {
	try {
		if (source && !isCode(source.path)) return finish(editableFile(source.path, source.options, maze));
	} catch (error) {
		if (!(error instanceof MazeError)) throw error;
	}
	const notes = endsSharingRooms(maze).map(
		({end}) => `the ${end} is left out: a file cannot hold one on a special room`,
	);
	return {maze, notes};
}
