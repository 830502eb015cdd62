// The commands that need a screen. Only this file's imports bring in Ink.

import type {Generated} from '../../generate/labyrinth/labyrinth.js';
import {withProgress} from '../../io/counter.js';
import {isFolder} from '../../io/folder.js';
import {printNotes} from '../../io/output.js';
import {noteFilesOf} from '../../io/watch-files.js';
import type {Marked} from '../../marking/check/check-answer.js';
import type {Maze} from '../../maze/maze.js';
import {algorithms as searches, type Algorithm} from '../../search/algorithms.js';
import type {Screen} from '../../ui/navigation.js';
import {folderScreen} from '../../ui/screens/home/folder.js';
import {homeScreen} from '../../ui/screens/home/home.js';
import {editableFile, playableFile, playableGenerated, type Playable} from '../../ui/screens/launch.js';
import {questionAbout} from '../../ui/screens/questions.js';
import type {Flags} from '../usage/flags.js';
import {algorithmOption, readOptions} from '../usage/options.js';
import {withFile} from './file-errors.js';
import {show} from './show.js';

async function loadPlayable(file: string, flags: Flags): Promise<Playable> {
	const playable = await withProgress(file, playableFile(file, readOptions(flags)), 'bytes read');
	printNotes(file, playable.notes ?? []);
	return playable;
}

export function showPlayer(path: string | undefined, flags: Flags): Promise<number> {
	const algorithm = algorithmOption(flags, Object.values(searches));
	if (path === undefined) return show(flags, homeScreen, algorithm);
	return withFile(path, async () => {
		if (isFolder(path)) return show(flags, progress => folderScreen(progress, path, readOptions(flags)), algorithm);
		const screen = await playerOrQuestion(path, flags);
		return show(flags, () => screen, algorithm);
	});
}

/** If a file has symbols of its own, or is a picture without ends, the app asks the user rather than refusing it. */
async function playerOrQuestion(file: string, flags: Flags): Promise<Screen> {
	try {
		const playable = await loadPlayable(file, flags);
		return {screen: 'player', ...playable};
	} catch (thrown) {
		const question = questionAbout(thrown, file, readOptions(flags));
		if (question) return question.screen;
		throw thrown;
	}
}

export function showLab(file: string, algorithms: readonly Algorithm[], flags: Flags): Promise<number> {
	return withFile(file, async () => {
		const playable = await loadPlayable(file, flags);
		const lab = {screen: 'lab', ...playable, algorithms, paused: flags.paused} as const;
		if (flags.run === undefined && flags.log === undefined) return show(flags, () => lab);

		// The user's own search is judged as the first algorithm named, and takes its place in the race.
		const [judgedAs, ...rivals] = algorithms;
		const {ownSearch} = await import('./own-search.js');
		const runAgain = ownSearch(file, playable.maze, judgedAs, flags);
		const filesLeftAlone = noteFilesOf(flags.run ?? '');
		const usersSearch = await runAgain();
		const programFiles = flags.log === undefined ? filesLeftAlone() : [flags.log];
		return show(flags, () => ({...lab, algorithms: [usersSearch, ...rivals], runAgain, programFiles}));
	});
}

export function showEditor(file: string, flags: Flags): Promise<number> {
	return withFile(file, async () => {
		const setup = await withProgress(file, editableFile(file, readOptions(flags)), 'bytes read');
		return show(flags, () => ({screen: 'editor', ...setup}));
	});
}

export function showGenerated(made: Generated | {maze: Maze}, flags: Flags): Promise<number> {
	const {out} = flags;
	const source = out === undefined || out === '-' ? undefined : {path: out, options: {}};
	const playable = {...playableGenerated(made.maze), source};
	const isLabyrinth = 'steps' in made;
	if (flags.watch && isLabyrinth) return show(flags, () => ({screen: 'carving', generated: made, playable}));
	return show(flags, () => ({screen: 'player', ...playable}));
}

export function showAnswer(file: string, maze: Maze, marked: Marked, flags: Flags): Promise<number> {
	return show(flags, () => ({screen: 'answer', title: file, maze, marked}));
}
