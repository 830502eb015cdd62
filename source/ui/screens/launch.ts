import {basename} from 'node:path';
import type {ReadOptions} from '../../formats/read.js';
import {loadMaze} from '../../io/load.js';
import {MazeFile} from '../../io/maze-file.js';
import type {Maze} from '../../maze/maze.js';
import {Cell} from '../../maze/rooms.js';
import {blankMaze} from '../../play/editor.js';
import {MazeError} from '../../support/errors.js';
import type {App} from '../app.js';
import {EditorScreen} from './editor/editor.js';
import {PlayerScreen} from './player/player.js';
import type {PlayerSetup} from './player/state.js';

/** A maze ready to be shown. `origin` is the user's own file, which the editor may save to. */
export type Playable = Omit<PlayerSetup, 'edit'> & {
	readonly origin?: {readonly path: string; readonly options: ReadOptions};
};

export function playableFile(path: string, options: ReadOptions = {}): Playable {
	const {maze, notes} = loadMaze(path, {...options, pickEnds: true});
	return {maze, notes, title: maze.title ?? basename(path), origin: {path, options}};
}

export function playerFor(app: App, playable: Playable): PlayerScreen {
	return new PlayerScreen(app, {...playable, edit: () => app.open(editorOf(app, playable))});
}

export function editorFor(app: App, path: string, options: ReadOptions): EditorScreen {
	const file = new MazeFile(path);
	const reading = file.open(options);
	return new EditorScreen(app, {maze: reading?.maze ?? blankMaze(), file, notes: reading?.notes});
}

function editorOf(app: App, {maze, origin}: Playable): EditorScreen {
	try {
		// The file is read again without this game's overrides, so that saving keeps the file's own settings.
		if (origin) return editorFor(app, origin.path, {format: origin.options.format, seed: origin.options.seed});
	} catch (error) {
		if (!(error instanceof MazeError)) throw error;
	}
	return new EditorScreen(app, {maze: withPlainEnds(maze)});
}

/** Drops a start or goal that shares its room with another symbol, since a file cannot hold one. */
function withPlainEnds(maze: Maze): Maze {
	return {...maze, start: maze.cells.indexOf(Cell.start), extraGoals: undefined};
}
