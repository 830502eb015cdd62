import {basename} from 'node:path';
import {useMemo, useState, type ReactElement} from 'react';
import {plainText} from '../../../board/paint/phrase.js';
import {editorScene, typingLegend} from '../../../board/scenes/editor.js';
import {EditorSession} from '../../../editor/editor-session.js';
import {statusOf, wayThrough} from '../../../editor/maze-status.js';
import {roomName} from '../../../maze/maze.js';
import {typeOf} from '../../../maze/rooms.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {StatusLines} from '../../components/status.js';
import {useServices, useSize} from '../../contexts.js';
import {useBoard} from '../../hooks/use-board.js';
import {useTask} from '../../hooks/use-jobs.js';
import {useScreenKeys} from '../../hooks/use-screen-keys.js';
import type {EditorProps} from '../../navigation.js';
import {codeScreen} from '../share.js';
import {drawingKeys, routeKeys} from './keys.js';
import {editorMessage} from './message.js';
import {settingsDialog} from './settings.js';
import {useSaving} from './use-saving.js';

export function EditorScreen(props: EditorProps): ReactElement {
	const {navigation} = useServices();
	const [session] = useState(() => new EditorSession(props.maze, props.notes));
	const {editor, recorder, shape} = session;
	const {maze} = editor;
	const files = useSaving(session, props);
	const {file, isUnsaved, recovery} = files.saving;
	const status = useMemo(() => statusOf(maze), [maze]);
	const searched = useTask(wayThrough, status);
	const problems = [...(searched?.problem ? [searched.problem] : []), ...status.problems];
	const board = useBoard(editorScene(session, status.rules, searched?.way), {
		onPress: room => session.press(room),
		onDrag: room => session.dragTo(room),
	});
	const title = maze.title ?? (file ? basename(file.path) : 'a new maze');

	function tryIt(): void {
		if (status.isPlayable) navigation.open({screen: 'player', maze, title: `Trying ${title}`, isTrial: true});
		else session.tell(`It cannot be tried yet: ${problems[0]}.`, 'warning');
	}

	function share(): void {
		if (status.isPlayable) navigation.open(codeScreen(maze));
		else session.tell(`It cannot be shared yet: ${problems[0]}.`, 'warning');
	}

	const openPalette = (): void =>
		navigation.open({screen: 'palette', brush: session.brush, onChoose: cell => session.type(cell)});
	const openSettings = (): void => navigation.open(settingsDialog(editor, navigation));
	const bindings = useScreenKeys({
		bindings: recorder
			? routeKeys(session)
			: [...drawingKeys(session, {...files, tryIt, openSettings, openPalette, share}), ...board.bindings],
		escape: recorder || shape ? {hint: 'cancel', run: () => session.cancel()} : {run: files.leave},
		onInput: () => session.interrupt(),
		onPaste: text => session.paste(text),
	});
	const {height} = useSize();
	const message = editorMessage(session, problems, recovery);
	return (
		<Frame
			title={`Editing ${title}`}
			facts={[
				['Par', searched?.par ?? (searched || !status.isPlayable ? 'none' : '…')],
				['Changes', isUnsaved && 'unsaved'],
				['Floor', maze.floors > 1 && editor.cursor.floor],
				['At', roomName({...maze, floors: 1}, editor.room)],
			]}
			extras={[['Size', `${maze.rows}x${maze.cols}`]]}
			bindings={bindings}
			status={<StatusLines message={message} legend={typingLegend} mostLines={height >= maze.rows + 6 ? 2 : 1} />}
			speech={`${roomName(maze, editor.room)}: ${typeOf(maze.cells[editor.room]!)!.name}. ${plainText(message)}`}
			isAllCells
		>
			<Cells {...board.cells} flexGrow={1} />
		</Frame>
	);
}
