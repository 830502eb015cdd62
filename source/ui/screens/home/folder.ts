// Menus of the player's own files: a folder, and "My mazes".
import type {ReadOptions} from '../../../formats/read.js';
import {isFolder, listFolder, type Listed} from '../../../io/folder.js';
import {isCode} from '../../../io/load.js';
import {myMazes, sizeOfFile, type MyMaze} from '../../../io/saved/my-mazes.js';
import type {Progress} from '../../../io/saved/progress.js';
import type {Screen} from '../../navigation.js';
import {playableFile} from '../launch.js';
import {questionAbout} from '../questions.js';
import type {Entry, Listing, Loader} from './entry.js';

/** Text files up to this size are all read as soon as they are listed. */
const SMALL_FILE_BYTES = 20_000;
/** Larger files are not read even for a preview. */
const LARGE_FILE_BYTES = 5_000_000;
const PICTURE_NAME = /\.(png|jpe?g|gif|webp|svg|bmp|tiff?|avif)$/i;

/** The mazes of a folder. Throws a MazeError if it cannot be read. */
export function folderScreen(progress: Progress, folder: string, options: ReadOptions): Screen {
	const atFirst = listFolder(folder);

	function entryOf(listed: Listed): Entry<Screen> {
		const {name, path, bytes} = listed;
		if (!listed.isFolder) return fileEntry(progress, {title: name, path, options}, bytes);
		return {id: path, label: `${name}/`, verb: 'open', screen: () => folderScreen(progress, path, options)};
	}

	function menu(): Listing<Screen> {
		// The editor may have added files. If the folder has gone since, the old list stands.
		const listed = isFolder(folder) ? listFolder(folder) : atFirst;
		return {title: folder, entries: listed.map(entryOf)};
	}

	return {screen: 'menu', menu};
}

/** The line of home that leads to the files and codes lately opened. */
export function myMazesEntry(progress: Progress): Entry<Screen> {
	const menu = (): Listing<Screen> => ({
		title: 'My mazes',
		entries: myMazes(progress.files).flatMap(myMaze => entryOfMyMaze(progress, myMaze)),
	});
	return {
		id: 'my mazes',
		label: 'My mazes',
		shortcut: {key: 'm', hint: 'my mazes'},
		verb: 'open',
		about: 'The files that you have lately played or saved, and the codes that you have pasted.',
		screen: () => ({screen: 'menu', menu}),
	};
}

/** None for a file that has gone. */
function entryOfMyMaze(progress: Progress, myMaze: MyMaze): Array<Entry<Screen>> {
	const {path} = myMaze;
	if (isCode(path)) return [{...fileEntry(progress, myMaze, path.length), about: 'From a share code.'}];
	const bytes = sizeOfFile(path);
	return bytes === undefined ? [] : [{...fileEntry(progress, myMaze, bytes), about: path}];
}

function fileEntry(progress: Progress, {title, path, options}: MyMaze, bytes: number): Entry<Screen> {
	return {
		id: path,
		label: title,
		canChange: true,
		loader: {
			load: () => playableFile(path, options),
			when: whenToLoad(path, bytes),
			bestOn: maze => progress.bestOn(maze),
			questionAbout: thrown => questionAbout(thrown, path, options),
		},
		screen: ({loaded}) => ({screen: 'player', ...loaded!}),
	};
}

function whenToLoad(path: string, bytes: number): Loader<Screen>['when'] {
	if (bytes > LARGE_FILE_BYTES) return 'opened';
	if (bytes > SMALL_FILE_BYTES || PICTURE_NAME.test(path)) return 'selected';
	return 'listed';
}
