import {initialEditorState, type EditorState} from '../../editor/editor-state.js';
import type {Rules} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';

/** What the lab remembers of changes to its maze. `whatIfReducer` gives the next. */
export type WhatIf = {
	readonly editor: EditorState;
	/** While it is on, the mouse and the keys draw. The changes stay when it is turned off. */
	readonly isEditing: boolean;
	/** The keyboard has picked up the start or a goal, and the arrows carry it. */
	readonly isHolding: boolean;
	/** The maze that the draft began from. */
	readonly firstMaze: Maze;
	/** The maze that the file held when it was last read. */
	readonly fileMaze: Maze;
	/** The maze that "was" speaks of: the first one or, after the file has changed, the one before. */
	readonly compared: Rules;
	/** From a change to the next key, what it did is said in place of the step. */
	readonly hasNews: boolean;
};

export function initialWhatIf(rules: Rules): WhatIf {
	const {maze} = rules;
	const editor = initialEditorState({maze});
	return {editor, isEditing: false, isHolding: false, firstMaze: maze, fileMaze: maze, compared: rules, hasNews: false};
}
