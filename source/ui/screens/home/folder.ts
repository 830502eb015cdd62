import type {ReadOptions} from '../../../formats/read.js';
import {isFolder, listFolder, type Listed} from '../../../io/folder.js';
import type {Progress} from '../../../io/saved/progress.js';
import type {Screen} from '../../navigation.js';
import {playableFile} from '../launch.js';
import {Browsing} from './browsing.js';
import {Entry, type Listing} from './entry.js';

const CHEAP_BYTES = 20_000;
const HEAVY_BYTES = 5_000_000;

/** The mazes of a folder. Throws a MazeError if it cannot be read. */
export function folderScreen(progress: Progress, folder: string, options: ReadOptions): Screen {
	const entryOf = ({name, path, isFolder: holdsMore, bytes}: Listed): Entry<Screen> =>
		new Entry<Screen>(
			holdsMore
				? {label: `${name}/`, verb: 'open', screen: () => folderScreen(progress, path, options)}
				: {
						label: name,
						cost: bytes <= CHEAP_BYTES && !/\.png$/i.test(name) ? 'cheap' : bytes > HEAVY_BYTES ? 'heavy' : undefined,
						maze: () => playableFile(path, options),
						ask: sheet => ({screen: 'symbols', path, options, sheet}),
						screen: playable => ({screen: 'player', ...playable!}),
					},
		);
	let listed = listFolder(folder);
	const list = (): Listing<Screen> => {
		// The editor may have added files. If the folder has gone since, the old list stands.
		if (isFolder(folder)) listed = listFolder(folder);
		return {title: folder, entries: listed.map(entryOf)};
	};
	return {screen: 'menu', browsing: new Browsing<Screen>(list, progress)};
}
