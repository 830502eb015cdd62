import type {ReadOptions} from '../../../formats/read.js';
import {isFolder, listFolder, type Listed} from '../../../io/folder.js';
import {isCode} from '../../../io/load.js';
import {myMazes, sizeOfFile} from '../../../io/saved/my-mazes.js';
import type {Progress} from '../../../io/saved/progress.js';
import type {Screen} from '../../navigation.js';
import {playableFile} from '../launch.js';
import {questionAbout} from '../questions.js';
import {Browsing} from './browsing.js';
import {Entry, type Listing} from './entry.js';

const CHEAP_BYTES = 20_000;
const HEAVY_BYTES = 5_000_000;

function fileEntry(label: string, path: string, options: ReadOptions, bytes: number, about?: string): Entry<Screen> {
	return new Entry<Screen>({
		label,
		about,
		cost:
			bytes <= CHEAP_BYTES && !/\.(png|jpe?g|gif|webp|svg|bmp)$/i.test(path)
				? 'cheap'
				: bytes > HEAVY_BYTES
					? 'heavy'
					: undefined,
		maze: () => playableFile(path, options),
		ask: thrown => questionAbout(thrown, path, options),
		screen: playable => ({screen: 'player', ...playable!}),
	});
}

/** The line of home that lists the files and codes lately opened, once there are any. */
export function myMazesEntry(progress: Progress): Array<Entry<Screen>> {
	const entries = (): Array<Entry<Screen>> =>
		myMazes(progress.files).flatMap(({title, path, options}) => {
			const bytes = isCode(path) ? path.length : sizeOfFile(path);
			return bytes === undefined
				? []
				: fileEntry(title, path, options, bytes, isCode(path) ? 'From a share code.' : path);
		});
	if (progress.files.list('mazes').length === 0) return [];
	return [
		new Entry<Screen>({
			label: 'My mazes',
			shortcut: ['m', 'my mazes'],
			verb: 'open',
			about: 'The files that you have lately played or saved, and the codes that you have pasted.',
			screen: () => ({
				screen: 'menu',
				browsing: new Browsing<Screen>(() => ({title: 'My mazes', entries: entries()}), progress),
			}),
		}),
	];
}

/** The mazes of a folder. Throws a MazeError if it cannot be read. */
export function folderScreen(progress: Progress, folder: string, options: ReadOptions): Screen {
	const entryOf = ({name, path, isFolder: holdsMore, bytes}: Listed): Entry<Screen> =>
		holdsMore
			? new Entry<Screen>({label: `${name}/`, verb: 'open', screen: () => folderScreen(progress, path, options)})
			: fileEntry(name, path, options, bytes);
	let listed = listFolder(folder);
	const list = (): Listing<Screen> => {
		// The editor may have added files. If the folder has gone since, the old list stands.
		if (isFolder(folder)) listed = listFolder(folder);
		return {title: folder, entries: listed.map(entryOf)};
	};
	return {screen: 'menu', browsing: new Browsing<Screen>(list, progress)};
}
