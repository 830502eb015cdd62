import {basename} from 'node:path';
import {useLayoutEffect, useState} from 'react';
import type {EditorSession} from '../../../editor/editor-session.js';
import {MazeFile} from '../../../io/saved/maze-file.js';
import {rememberMaze} from '../../../io/saved/my-mazes.js';
import {Saving} from '../../../io/saved/saving.js';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import {listed} from '../../../support/text.js';
import {useServices} from '../../contexts.js';
import {useRest} from '../../hooks/use-input.js';
import type {Choice, EditorProps} from '../../navigation.js';

export type Files = {
	readonly saving: Saving;
	readonly save: () => void;
	readonly saveAs: () => void;
	readonly leave: () => void;
};

/** Saving and leaving, with every question that keeps work from being lost. */
export function useSaving(session: EditorSession, {file: opened, onLeaveSaved}: EditorProps): Files {
	const {options, navigation, dispatcher} = useServices();
	const [saving] = useState(() => new Saving(session.editor, opened, options.progress.files.folder));
	useRest(() => saving.keep());
	useLayoutEffect(() => {
		saving.lookForRecovery();
		dispatcher.refresh();
		return () => {
			const farewell = saving.rescue();
			if (farewell) options.onFarewell(farewell);
		};
	}, [saving, options, dispatcher]);

	const ask = (title: string, text: string, choices: Choice[]): void =>
		navigation.open({screen: 'choice', title, text, choices: () => choices});

	function write(file: MazeFile, then?: () => void): void {
		const flags = file.flags.length > 0 ? `, with ${listed(file.flags)} written in` : '';
		try {
			saving.write(file);
		} catch (thrown) {
			return session.tell(
				`Not saved: ${mazeErrorOrThrow(thrown).message}. Your work is still here; a saves it elsewhere.`,
				'bad',
			);
		}
		rememberMaze(options.progress.files, {
			title: session.editor.maze.title ?? basename(file.path),
			path: file.path,
			options: {},
		});
		session.tell(`Saved ${file.path}${flags}`, 'good');
		then?.();
	}

	function saveTo(file: MazeFile | undefined, then?: () => void): void {
		if (file === undefined) return saveAs(then);
		const {objection} = file;
		if (objection === undefined) return write(file, then);
		ask('Overwrite?', `${basename(file.path)} ${objection}.`, [
			{key: 'a', text: 'save under another name', run: () => saveAs(then)},
			{key: 'o', text: 'overwrite it with this maze', run: () => write(file, then)},
		]);
	}

	function saveAs(then?: () => void): void {
		const {file} = saving;
		navigation.open({
			screen: 'prompt',
			title: 'Save as',
			text: 'The name of the file, from the folder that amaze was started in.',
			initial: file ? `${file.path.replace(/\.[^./\\]*$/, '')}-edited.txt` : 'my-maze.txt',
			faultOf: answer => (answer === '' ? 'Type a file name.' : undefined),
			onAccept: path => saveTo(path === file?.path ? file : new MazeFile(path), then),
		});
	}

	function close(): void {
		saving.discard();
		navigation.close();
		if (saving.savedTo !== undefined) onLeaveSaved?.(saving.savedTo);
	}

	function leave(): void {
		if (!saving.isUnsaved) return close();
		ask('Unsaved changes', 'Save before leaving?', [
			{key: 'y', text: 'yes, save and leave', run: () => saveTo(saving.file, close)},
			{key: 'n', text: 'no, discard the changes', run: close},
		]);
	}

	return {saving, save: () => saveTo(saving.file), saveAs: () => saveAs(), leave};
}
