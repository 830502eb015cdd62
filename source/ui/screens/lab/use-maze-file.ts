import {useMemo, type Dispatch} from 'react';
import {isSameMaze} from '../../../editor/compare.js';
import {hasBeenChanged} from '../../../editor/draft.js';
import type {EditorAction} from '../../../editor/editor-reducer.js';
import {isCode} from '../../../io/load.js';
import {MazeFile} from '../../../io/saved/maze-file.js';
import type {LabAction} from '../../../lab/state/lab-reducer.js';
import type {WhatIf} from '../../../lab/state/what-if-state.js';
import type {Maze} from '../../../maze/maze.js';
import {useRereading} from '../../hooks/use-file-changes.js';
import {useSaving, type Saving} from '../editor/use-saving.js';
import {editableOf, type Playable} from '../launch.js';

type Source = Playable['source'];

/** The file behind the lab: it is saved as the editor's is, and read again when it changes. */
export function useMazeFile({editor, firstMaze}: WhatIf, dispatch: Dispatch<LabAction>, source: Source): Saving {
	const isNeeded = hasBeenChanged(editor.draft);
	const file = useMemo(() => fileOf(source, firstMaze, isNeeded), [source, firstMaze, isNeeded]);
	const edit = (action: EditorAction): void => dispatch({type: 'whatIf', action: {type: 'edit', action}});
	const saving = useSaving(editor.draft, edit, {maze: firstMaze, file});

	useRereading(source, {
		onRead: ({maze}) => dispatch({type: 'whatIf', action: {type: 'fileRead', maze, isUnsaved: saving.isUnsaved}}),
		onBroken: notice => dispatch({type: 'tell', notice}),
	});
	return saving;
}

/**
 * A file that has not been opened asks before it is saved over. Opening it means reading it again, so that waits until
 * there is something to save, and counts only if it still holds this maze.
 */
function fileOf(source: Source, maze: Maze, opens: boolean): MazeFile | undefined {
	if (source === undefined || isCode(source.path)) return undefined;
	const opened = opens ? editableOf({maze, source, title: ''}) : undefined;
	return opened?.file && isSameMaze(opened.maze, maze) ? opened.file : new MazeFile(source.path);
}
