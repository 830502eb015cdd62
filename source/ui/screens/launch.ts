import {basename} from 'node:path';
import {blankMaze} from '../../editor/editor.js';
import type {ReadOptions} from '../../formats/read.js';
import {endsSharingRooms} from '../../formats/write.js';
import type {Game} from '../../game/game.js';
import {isCode, loadingMaze} from '../../io/load.js';
import {MazeFile} from '../../io/saved/maze-file.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import {freshSeed} from '../../support/random.js';
import {finish, type Task} from '../../support/task.js';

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
	/** The user's own file, which the editor may save to. */
	readonly origin?: {readonly path: string; readonly options: ReadOptions};
};

export type Editable = {readonly maze: Maze; readonly file?: MazeFile; readonly notes?: readonly string[]};

export function* playableFile(path: string, given: ReadOptions = {}): Task<Playable> {
	// Fixed here, so that reading the file again picks the same random start.
	const options = {...given, seed: given.seed ?? freshSeed()};
	const {maze, notes, isWrapAssumed} = yield* loadingMaze(path, {...options, pickEnds: true});
	// A maze past the limits is refused here, before it has a screen.
	rulesOf(maze);
	if (isCode(path)) return {maze, title: maze.title ?? 'A shared maze'};
	return {maze, notes, isWrapAssumed, title: maze.title ?? basename(path), origin: {path, options}};
}

/** A generated file leaves its size to the header, which a player does not see. */
export function playableLabyrinth(maze: Maze): Playable {
	const title = maze.title!.replace(/,|$/, `, size ${maze.rows}x${maze.cols}$&`);
	return {maze: {...maze, title}, title};
}

export function* editableFile(path: string, options: ReadOptions, ifMissing = blankMaze()): Task<Editable> {
	if (isCode(path)) return editableOf(yield* playableFile(path, options));
	const file = new MazeFile(path);
	const reading = yield* file.open(options);
	return {maze: reading?.maze ?? ifMissing, file, notes: reading?.notes};
}

/** Its file if that can still be read, or else the maze as it is being played. */
export function editableOf({maze, origin}: Playable): Editable {
	try {
		if (origin) return finish(editableFile(origin.path, origin.options, maze));
	} catch (error) {
		if (!(error instanceof MazeError)) throw error;
	}
	return {
		maze,
		notes: endsSharingRooms(maze).map(({end}) => `the ${end} is left out: a file cannot hold one on a special room`),
	};
}
