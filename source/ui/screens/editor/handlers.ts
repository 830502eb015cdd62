// What the editor's commands do. keys.ts says which keys name them.

import type {Dispatch} from 'react';
import type {Offset} from '../../../editor/cursor.js';
import type {MazeChange} from '../../../editor/draft.js';
import type {EditorAction} from '../../../editor/editor-reducer.js';
import type {EditorState} from '../../../editor/editor-state.js';
import type {RouteAction} from '../../../editor/route-reducer.js';
import {Action} from '../../../maze/moves.js';
import type {Navigation, Screen} from '../../navigation.js';
import type {Handlers} from '../../runtime/keys.js';
import {codeScreen} from '../share.js';
import {cellOfKey, type CursorCommand, type DrawingCommand, type OpeningCommand, type RouteCommand} from './keys.js';
import {settingsDialog} from './settings.js';
import type {MazeCheck} from './use-maze-check.js';

export function cursorHandlers(dispatch: Dispatch<EditorAction>): Handlers<CursorCommand> {
	const move = (by: Offset): void => dispatch({type: 'move', by});
	// A jump leaves no mark, even with the pen down.
	const jump = (by: Offset): void => dispatch({type: 'move', by, draws: false});
	return {
		moveUp: () => move({rows: -1}),
		moveDown: () => move({rows: 1}),
		moveLeft: () => move({cols: -1}),
		moveRight: () => move({cols: 1}),
		firstColumn: () => jump({cols: -Infinity}),
		lastColumn: () => jump({cols: Infinity}),
		floorUp: () => jump({floors: 1}),
		floorDown: () => jump({floors: -1}),
	};
}

export function drawingHandlers(dispatch: Dispatch<EditorAction>): Handlers<DrawingCommand> {
	const moveAndDraw = (by: Offset): void => dispatch({type: 'move', by, draws: true});
	return {
		typeRoom: key => dispatch({type: 'typeKey', cell: cellOfKey(key)}),
		drawUp: () => moveAndDraw({rows: -1}),
		drawDown: () => moveAndDraw({rows: 1}),
		drawLeft: () => moveAndDraw({cols: -1}),
		drawRight: () => moveAndDraw({cols: 1}),
		togglePen: () => dispatch({type: 'togglePen'}),
		startLine: () => dispatch({type: 'startShape', kind: 'line'}),
		startBox: () => dispatch({type: 'startShape', kind: 'box'}),
		startFilledBox: () => dispatch({type: 'startShape', kind: 'filled box'}),
		undo: () => dispatch({type: 'undo'}),
		redo: () => dispatch({type: 'redo'}),
		toggleWay: () => dispatch({type: 'toggleWay'}),
	};
}

export function routeHandlers(dispatch: Dispatch<EditorAction>): Handlers<RouteCommand> {
	const route = (action: RouteAction): void => dispatch({type: 'route', action});
	return {
		startRoute: () => route({type: 'start'}),
		walkUp: () => route({type: 'walk', action: Action.up}),
		walkDown: () => route({type: 'walk', action: Action.down}),
		walkLeft: () => route({type: 'walk', action: Action.left}),
		walkRight: () => route({type: 'walk', action: Action.right}),
		pauseRoute: () => route({type: 'walk', action: Action.wait}),
		takeBackMove: () => route({type: 'takeBack'}),
		finishRoute: () => route({type: 'finish'}),
	};
}

type OnShow = {readonly state: EditorState; readonly check: MazeCheck; readonly title: string};

export function openingHandlers(
	{state, check, title}: OnShow,
	dispatch: Dispatch<EditorAction>,
	navigation: Navigation,
): Handlers<OpeningCommand> {
	const {maze, cursor} = state.draft;
	const draw = (cell: number): void => dispatch({type: 'draw', cell});
	const changeMaze = (change: MazeChange): void => dispatch({type: 'changeMaze', change});

	function openIfPlayable(verb: 'tried' | 'shared', makeScreen: () => Screen): void {
		if (check.isPlayable) {
			navigation.open(makeScreen());
			return;
		}
		const text = `It cannot be ${verb} yet: ${check.problems[0]}.`;
		dispatch({type: 'tell', notice: {text, tone: 'warning'}});
	}

	return {
		openPalette: () => navigation.open({screen: 'palette', brush: state.brush, onChoose: draw}),
		openSettings: () => navigation.open(settingsDialog(maze, cursor.floor, changeMaze, navigation)),
		tryMaze: () => openIfPlayable('tried', () => ({screen: 'player', maze, title: `Trying ${title}`, isTrial: true})),
		share: () => openIfPlayable('shared', () => codeScreen(maze)),
	};
}
