import {basename} from 'node:path';
import {useReducer, type ReactElement} from 'react';
import type {Fact} from '../../../board/paint/phrase.js';
import {editorScene, typingLegend} from '../../../board/scenes/editor.js';
import type {Draft} from '../../../editor/draft.js';
import {editorReducer} from '../../../editor/editor-reducer.js';
import {initialEditorState} from '../../../editor/editor-state.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {StatusLines} from '../../components/status.js';
import {useServices, useSize} from '../../contexts.js';
import {useBoard, type BoardCommand} from '../../hooks/use-board.js';
import {useCommands} from '../../hooks/use-commands.js';
import type {EditorProps} from '../../navigation.js';
import {cursorHandlers, drawingHandlers, openingHandlers, routeHandlers} from './handlers.js';
import {drawingKeys, routeKeys, type EditorCommand} from './keys.js';
import {editorMessage, editorSpeech} from './message.js';
import {useMazeCheck, type MazeCheck} from './use-maze-check.js';
import {useSaving} from './use-saving.js';

/** The legend gets a second line if the screen has this many more lines than the maze has rows. */
const SPARE_LINES_FOR_LONG_LEGEND = 6;

/** Draws a maze, and shows its shortest way and its problems as it changes. */
export function EditorScreen(props: EditorProps): ReactElement {
	const {navigation} = useServices();
	const {height} = useSize();
	const [state, dispatch] = useReducer(editorReducer, props, initialEditorState);
	const {draft, route, shape} = state;
	const {maze} = draft;
	const check = useMazeCheck(maze);
	const {file, isUnsaved, recovery, save, saveAs, leave} = useSaving(draft, dispatch, props);
	const title = maze.title ?? (file ? basename(file.path) : 'a new maze');

	const board = useBoard(editorScene(state, check.rules, check.way), {
		onPress: room => dispatch({type: 'press', room}),
		onDrag: room => dispatch({type: 'drag', room}),
	});
	const bindings = useCommands<EditorCommand | BoardCommand>(
		route ? routeKeys : [...drawingKeys(state, recovery.offered !== undefined), board.keys.overview, board.keys.zoom],
		{
			...cursorHandlers(dispatch),
			...drawingHandlers(dispatch),
			...routeHandlers(dispatch),
			...openingHandlers({state, check, title}, dispatch, navigation),
			...board.handlers,
			save,
			saveAs,
			recover: recovery.accept,
		},
		{
			escape: route || shape ? {hint: 'cancel', run: () => dispatch({type: 'cancel'})} : {run: leave},
			onInput: () => dispatch({type: 'keyPressed'}),
			onPaste: text => dispatch({type: 'paste', text}),
		},
	);

	const message = editorMessage(state, check.problems, recovery.offered);
	const legendLines = height >= maze.rows + SPARE_LINES_FOR_LONG_LEGEND ? 2 : 1;
	return (
		<Frame
			title={`Editing ${title}`}
			facts={editorFacts(draft, check, isUnsaved)}
			extras={[['Size', `${maze.rows}x${maze.cols}`]]}
			bindings={bindings}
			status={<StatusLines message={message} legend={typingLegend} mostLines={legendLines} />}
			speech={editorSpeech(draft, message)}
			isAllCells
		>
			<Cells {...board.cells} flexGrow={1} />
		</Frame>
	);
}

function editorFacts({maze, cursor}: Draft, {par, isSearching}: MazeCheck, isUnsaved: boolean): Fact[] {
	return [
		['Par', isSearching ? '…' : (par ?? 'none')],
		['Changes', isUnsaved && 'unsaved'],
		['Floor', maze.floors > 1 && cursor.floor],
		['At', `${cursor.row},${cursor.col}`],
	];
}
