import type {ReadOptions} from '../../../formats/read.js';
import {isFolder, listFolder, type Listed} from '../../../io/folder.js';
import type {App} from '../../app.js';
import {playableFile, playerFor} from '../launch.js';
import {Entry} from './entry.js';
import {MenuScreen} from './menu.js';

const CHEAP_BYTES = 20_000;
const HEAVY_BYTES = 5_000_000;

/** Lists the mazes of a folder. */
export function folderBrowser(app: App, folder: string, options: ReadOptions): MenuScreen {
	const entryOf = ({name, path, isFolder: holdsMore, bytes}: Listed): Entry =>
		new Entry(
			holdsMore
				? {label: `${name}/`, verb: 'open', open: () => app.open(folderBrowser(app, path, options))}
				: {
						label: name,
						cost: bytes <= CHEAP_BYTES ? 'cheap' : bytes > HEAVY_BYTES ? 'heavy' : undefined,
						maze: () => playableFile(path, options),
						open: playable => app.open(playerFor(app, playable!)),
					},
		);
	let listed = listFolder(folder);
	return new MenuScreen(app, () => {
		// The editor may have added files. If the folder has gone since, the old list stands.
		if (isFolder(folder)) listed = listFolder(folder);
		return {title: folder, entries: listed.map(entryOf)};
	});
}
