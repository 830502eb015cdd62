import {useRef, type Dispatch} from 'react';
import type {Offset} from '../../../editor/cursor.js';
import {cursorRoom} from '../../../editor/draft.js';
import {isStartOrGoal} from '../../../editor/stroke.js';
import type {LabAction} from '../../../lab/state/lab-reducer.js';
import type {LabState} from '../../../lab/state/lab-state.js';
import type {WhatIfAction} from '../../../lab/state/what-if.js';
import {cellOf} from '../../../maze/cells.js';
import {useServices} from '../../contexts.js';
import type {Escape} from '../../hooks/use-commands.js';
import type {LabProps} from '../../navigation.js';
import type {Handlers} from '../../runtime/keys.js';
import type {Saving} from '../editor/use-saving.js';
import {mouseHandlers} from './handlers.js';
import {useMazeFile} from './use-maze-file.js';
import {useWhatIfNotice} from './use-what-if-notice.js';
import type {WhatIfCommand} from './what-if-keys.js';

type MouseHandlers = Readonly<Record<'onPress' | 'onDrag', (room: number) => void>>;

export type WhatIfControls = {
	/** The lab's state to draw. Its notice says what has changed, if it has nothing else to say. */
	readonly state: LabState;
	/** While editing, the room to keep in view. The board must not follow the search under the mouse. */
	readonly focus: number | undefined;
	readonly isUnsaved: boolean;
	/** Goes to another screen, after offering to save any changes. */
	readonly leaveBy: Saving['leaveBy'];
	readonly mouse: MouseHandlers;
	readonly handlers: Handlers<WhatIfCommand>;
	/** Esc ends editing, else does what the lab would, else asks about unsaved changes and leaves. */
	readonly escape: (ofLab: Escape | undefined) => Escape;
};

/** Joins the mouse, the keys and the file to the lab's "What if?". */
export function useWhatIf(state: LabState, dispatch: Dispatch<LabAction>, source: LabProps['source']): WhatIfControls {
	const {isEditing, editor} = state.whatIf;
	const send = (action: WhatIfAction): void => dispatch({type: 'whatIf', action});
	const saving = useMazeFile(state.whatIf, dispatch, source);
	const notice = useWhatIfNotice(state);
	return {
		state: {...state, notice: state.notice ?? notice},
		focus: isEditing ? cursorRoom(editor.draft) : undefined,
		isUnsaved: saving.isUnsaved,
		leaveBy: saving.leaveBy,
		mouse: useMouseHandlers(state, dispatch),
		handlers: useKeyHandlers(state, send, saving),
		escape: ofLab => (isEditing ? {hint: 'done', run: () => send({type: 'leave'})} : (ofLab ?? {run: saving.leave})),
	};
}

/** Dragging the start or a goal begins editing by itself. */
function useMouseHandlers(state: LabState, dispatch: Dispatch<LabAction>): MouseHandlers {
	const send = (action: WhatIfAction): void => dispatch({type: 'whatIf', action});
	const inspecting = mouseHandlers(state, dispatch);
	// A ref, because many drags may come between two renders.
	const grabbed = useRef<{room: number; hasMoved: boolean}>(undefined);

	function onPress(room: number): void {
		const canGrab = !state.quiz && isStartOrGoal(state.problem.rules.maze.cells[room]);
		grabbed.current = canGrab ? {room, hasMoved: false} : undefined;
		inspecting.onPress?.(room);
	}

	function onDrag(room: number): void {
		const grab = grabbed.current;
		if (grab === undefined) {
			inspecting.onDrag?.(room);
			return;
		}
		if (!grab.hasMoved && room !== grab.room) {
			grab.hasMoved = true;
			send({type: 'enter'});
			send({type: 'press', room: grab.room});
		}
		send({type: 'drag', room});
	}

	if (!state.whatIf.isEditing) return {onPress, onDrag};
	return {onPress: room => send({type: 'press', room}), onDrag: room => send({type: 'drag', room})};
}

function useKeyHandlers({whatIf}: LabState, send: Dispatch<WhatIfAction>, saving: Saving): Handlers<WhatIfCommand> {
	const {navigation} = useServices();
	const move = (by: Offset): void => send({type: 'moveCursor', by});
	const typeRoom = (cell: number): void => send({type: 'typeRoom', cell});
	return {
		toggleWhatIf: () => send({type: whatIf.isEditing ? 'leave' : 'enter'}),
		drawingUp: () => move({rows: -1}),
		drawingDown: () => move({rows: 1}),
		drawingLeft: () => move({cols: -1}),
		drawingRight: () => move({cols: 1}),
		drawingFloorUp: () => move({floors: 1}),
		drawingFloorDown: () => move({floors: -1}),
		pressAtCursor: () => send({type: 'pressAtCursor'}),
		typeRoom: key => typeRoom(cellOf(key)),
		openPalette: () => navigation.open({screen: 'palette', brush: whatIf.editor.brush, onChoose: typeRoom}),
		undoEdit: () => send({type: 'edit', action: {type: 'undo'}}),
		redoEdit: () => send({type: 'edit', action: {type: 'redo'}}),
		saveMaze: saving.save,
		saveMazeAs: saving.saveAs,
	};
}
