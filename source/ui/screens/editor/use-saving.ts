import {basename} from 'node:path';
import {useState, type Dispatch} from 'react';
import {FIRST_REVISION, type Draft} from '../../../editor/draft.js';
import type {EditorAction} from '../../../editor/editor-reducer.js';
import {MazeFile} from '../../../io/saved/maze-file.js';
import {rememberMaze} from '../../../io/saved/my-mazes.js';
import type {Maze} from '../../../maze/maze.js';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import {listed} from '../../../support/text.js';
import {useServices} from '../../contexts.js';
import type {EditorProps} from '../../navigation.js';
import {overwriteDialog, saveAsDialog, unsavedDialog} from './saving-dialogs.js';
import {useRecovery, type Recovery} from './use-recovery.js';

export type Saving = {
	/** Undefined until a new maze is first saved. */
	readonly file: MazeFile | undefined;
	readonly isUnsaved: boolean;
	readonly recovery: Recovery;
	readonly save: () => void;
	readonly saveAs: () => void;
	readonly leave: () => void;
	/** Like `leave`, for some other way off the screen than closing it. */
	readonly leaveBy: (navigate: () => void) => void;
};

/** What to do once a save has succeeded. It is not called if the user backs out, or the file cannot be written. */
type AfterSave = (path: string) => void;

/** Saving and leaving the editor, with every question that keeps work from being lost. */
export function useSaving(draft: Draft, dispatch: Dispatch<EditorAction>, props: EditorProps): Saving {
	const {options, navigation} = useServices();
	const [anySave, setLastSave] = useState<{file: MazeFile; revision: number; firstMaze: Maze}>();
	// In the lab, a draft begins afresh from another maze when its file changes, and earlier saves no longer count.
	const lastSave = anySave?.firstMaze === props.maze ? anySave : undefined;
	const file = lastSave?.file ?? props.file;
	const isUnsaved = draft.revision !== (lastSave?.revision ?? FIRST_REVISION);
	const recovery = useRecovery({draft, isUnsaved, path: file?.path}, dispatch);

	function write(target: MazeFile, afterSave?: AfterSave): void {
		const {path, flags} = target;
		try {
			target.save(draft.maze);
		} catch (thrown) {
			const text = `Not saved: ${mazeErrorOrThrow(thrown).message}. Your work is still here; a saves it elsewhere.`;
			dispatch({type: 'tell', notice: {text, tone: 'bad'}});
			return;
		}
		setLastSave({file: target, revision: draft.revision, firstMaze: props.maze});
		recovery.noteSaved(path);
		rememberMaze(options.progress.files, {title: draft.maze.title ?? basename(path), path, options: {}});
		const flagsNote = flags.length > 0 ? `, with ${listed(flags)} written in` : '';
		dispatch({type: 'tell', notice: {text: `Saved ${path}${flagsNote}`, tone: 'good'}});
		afterSave?.(path);
	}

	function saveTo(target: MazeFile, afterSave?: AfterSave): void {
		const {objection} = target;
		if (objection === undefined) {
			write(target, afterSave);
			return;
		}
		const answers = {saveAs: () => saveAs(afterSave), overwrite: () => write(target, afterSave)};
		navigation.open(overwriteDialog(target.path, objection, answers));
	}

	function saveAs(afterSave?: AfterSave): void {
		// The open file knows what was on disk when it was read, so it need not ask before saving over that.
		const fileAt = (path: string): MazeFile => (path === file?.path ? file : new MazeFile(path));
		navigation.open(saveAsDialog(file?.path, path => saveTo(fileAt(path), afterSave)));
	}

	function save(afterSave?: AfterSave): void {
		if (file === undefined) saveAs(afterSave);
		else saveTo(file, afterSave);
	}

	function leaveBy(navigate: () => void): void {
		function go(savedPath = lastSave?.file.path): void {
			recovery.noteLeaving();
			navigate();
			if (savedPath !== undefined) props.onLeaveSaved?.(savedPath);
		}

		if (isUnsaved) navigation.open(unsavedDialog({save: () => save(go), discard: () => go()}));
		else go();
	}

	const leave = (): void => leaveBy(navigation.close);
	return {file, isUnsaved, recovery, save: () => save(), saveAs: () => saveAs(), leave, leaveBy};
}
