// The commands that need a screen. Only this file's imports bring in Ink.
import type {Generated} from '../generate/generate.js';
import {isFolder} from '../io/folder.js';
import {printNotes} from '../io/output.js';
import {algorithmNamed, type Algorithm} from '../search/algorithms.js';
import type {App} from '../ui/app.js';
import type {Screen} from '../ui/screen.js';
import {CarvingScreen} from '../ui/screens/carving.js';
import {folderBrowser} from '../ui/screens/home/browser.js';
import {homeScreen} from '../ui/screens/home/home.js';
import {LabScreen} from '../ui/screens/lab/lab.js';
import {editorFor, playableFile, playerFor, type Playable} from '../ui/screens/launch.js';
import {withFile} from './file-errors.js';
import type {Flags} from './flags.js';
import {readOptions} from './options.js';
import {show} from './show.js';

function opened(file: string, flags: Flags): Playable {
	const playable = playableFile(file, readOptions(flags));
	printNotes(file, playable.notes ?? []);
	return playable;
}

export function showPlayer(path: string | undefined, flags: Flags): Promise<number> {
	const algorithm = algorithmNamed(flags.algorithm ?? 'bfs');
	if (path === undefined) return show(flags, homeScreen, algorithm);
	const firstScreen = (app: App): Screen =>
		isFolder(path) ? folderBrowser(app, path, readOptions(flags)) : playerFor(app, opened(path, flags));
	return withFile(path, () => show(flags, firstScreen, algorithm));
}

export function showLab(file: string, algorithms: readonly Algorithm[], flags: Flags): Promise<number> {
	return withFile(file, () =>
		show(flags, app => new LabScreen(app, {...opened(file, flags), algorithms, paused: flags.paused})),
	);
}

export function showEditor(file: string, flags: Flags): Promise<number> {
	return withFile(file, () => show(flags, app => editorFor(app, file, readOptions(flags))));
}

export function showGenerated(generated: Generated, flags: Flags): Promise<number> {
	const {maze} = generated;
	const playable = {
		maze,
		title: maze.title!,
		origin: flags.out === undefined ? undefined : {path: flags.out, options: {}},
	};
	return show(flags, app => (flags.watch ? new CarvingScreen(app, generated, playable) : playerFor(app, playable)));
}
