import {basename} from 'node:path';
import {useEffectEvent, useLayoutEffect, useState} from 'react';
import {sizeOfFile} from '../../io/saved/my-mazes.js';
import {watchFiles} from '../../io/watch-files.js';
import type {MazeError} from '../../support/errors.js';
import type {Notice} from '../../support/notice.js';
import {useLayer} from '../contexts.js';
import {playableFile, type Playable} from '../screens/launch.js';
import {useTaskEffect} from './use-task.js';

/** Calls back whenever one of some files changes on disk. The list must keep its identity from render to render. */
export function useFileChanges(paths: readonly string[] | undefined, onChange: () => void): void {
	const handle = useEffectEvent(onChange);
	useLayoutEffect(() => paths && watchFiles(paths, () => handle()), [paths]);
}

type Listeners = {
	readonly onRead: (playable: Playable) => void;
	/** The file holds no maze for the moment. */
	readonly onBroken: (notice: Notice) => void;
};

/** Reads a maze's file again whenever it changes. While another screen is on top, that waits. */
export function useRereading(source: Playable['source'], {onRead, onBroken}: Listeners): void {
	const {isTop} = useLayer();
	// A share code or a pipe cannot be read a second time.
	const [paths] = useState(() => (source && sizeOfFile(source.path) !== undefined ? [source.path] : undefined));
	// A new object for each change, which starts a new task.
	const [unread, setUnread] = useState<Playable['source']>();
	useFileChanges(paths, () => setUnread({...source!}));

	useTaskEffect(isTop ? unread : undefined, ({path, options}) => playableFile(path, options), {
		onDone(playable) {
			setUnread(undefined);
			onRead(playable);
		},
		onError(error) {
			setUnread(undefined);
			onBroken(brokenNotice(source!.path, error));
		},
	});
}

function brokenNotice(path: string, {place, message}: MazeError): Notice {
	const where = place ? `${basename(path)}:${place.line}:${place.column}` : basename(path);
	return {text: `The old maze is kept. ${where}: ${message}.`, tone: 'warning'};
}
