import {basename} from 'node:path';
import type {ReadOptions} from '../../formats/read.js';
import {loadMaze} from '../../io/load.js';
import {MazeFile} from '../../io/maze-file.js';
import {blankMaze} from '../../play/editor.js';
import {MazeError} from '../../support/errors.js';
import {freshSeed} from '../../support/random.js';
import type {App} from '../app.js';
import {EditorScreen} from './editor/editor.js';
import {PlayerScreen} from './player/player.js';
import type {PlayerSetup} from './player/state.js';

/** A maze ready to be shown. `origin` is the user's own file, which the editor may save to. */
export type Playable = Omit<PlayerSetup, 'edit' | 'onResume'> & {
	readonly origin?: {readonly path: string; readonly options: ReadOptions};
};

export function playableFile(path: string, given: ReadOptions = {}): Playable {
	// Fixed here, so that reading the file again picks the same random start.
	const options = {...given, seed: given.seed ?? freshSeed()};
	const {maze, notes} = loadMaze(path, {...options, pickEnds: true});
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
			if (path !== undefined) app.replace(playerFor(app, playableFile(path)));
		},
	});
}

export function editorFor(app: App, path: string, options: ReadOptions, ifMissing = blankMaze()): EditorScreen {
	const file = new MazeFile(path);
	const reading = file.open(options);
	return new EditorScreen(app, {maze: reading?.maze ?? ifMissing, file, notes: reading?.notes});
}

function editorOf(app: App, {maze, origin}: Playable): EditorScreen {
	try {
		// The file is read again without this game's overrides, so that saving keeps the file's own settings.
		if (origin) return editorFor(app, origin.path, {format: origin.options.format, seed: origin.options.seed}, maze);
	} catch (error) {
		if (!(error instanceof MazeError)) throw error;
	}
	return new EditorScreen(app, {maze});
}
