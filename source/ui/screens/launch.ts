import {basename} from 'node:path';
import type {ReadOptions} from '../../formats/read.js';
import {endsSharingRooms} from '../../formats/write.js';
import {loadingMaze} from '../../io/load.js';
import {MazeFile} from '../../io/maze-file.js';
import {blankMaze} from '../../play/editor.js';
import {MazeError} from '../../support/errors.js';
import {freshSeed} from '../../support/random.js';
import {finish, type Task} from '../../support/task.js';
import type {App} from '../app.js';
import {EditorScreen} from './editor/editor.js';
import type {EditorSetup} from './editor/state.js';
import {PlayerScreen} from './player/player.js';
import type {PlayerSetup} from './player/state.js';

/** A maze ready to be shown. `origin` is the user's own file, which the editor may save to. */
export type Playable = Omit<PlayerSetup, 'edit' | 'onResume'> & {
	readonly origin?: {readonly path: string; readonly options: ReadOptions};
};

export function* playableFile(path: string, given: ReadOptions = {}): Task<Playable> {
	// Fixed here, so that reading the file again picks the same random start.
	const options = {...given, seed: given.seed ?? freshSeed()};
	const {maze, notes} = yield* loadingMaze(path, {...options, pickEnds: true});
	return {maze, notes, title: maze.title ?? basename(path), origin: {path, options}};
}

/** Coming back from the editor after saving, the player takes up the maze that was saved. */
export function playerFor(app: App, playable: Playable): PlayerScreen {
	let editor: EditorScreen | undefined;
	return new PlayerScreen(app, {
		...playable,
		edit: () => app.open((editor = editorOf(app, playable))),
		onResume() {
			const path = editor?.saving.savedTo;
			editor = undefined;
			if (path !== undefined) app.replace(playerFor(app, finish(playableFile(path))));
		},
	});
}

export function* editableFile(path: string, options: ReadOptions, ifMissing = blankMaze()): Task<EditorSetup> {
	const file = new MazeFile(path);
	const reading = yield* file.open(options);
	return {maze: reading?.maze ?? ifMissing, file, notes: reading?.notes};
}

function editorOf(app: App, {maze, origin}: Playable): EditorScreen {
	try {
		if (origin) return new EditorScreen(app, finish(editableFile(origin.path, origin.options, maze)));
	} catch (error) {
		if (!(error instanceof MazeError)) throw error;
	}
	const notes = endsSharingRooms(maze).map(
		({end}) => `the ${end} is left out: a file cannot hold one on a special room`,
	);
	return new EditorScreen(app, {maze, notes});
}
