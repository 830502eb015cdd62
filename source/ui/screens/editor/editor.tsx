import {basename} from 'node:path';
import {useMemo, useState, type ReactElement} from 'react';
import {editorScene, typingLegend} from '../../../board/scenes/editor.js';
import {Drafting} from '../../../editor/editor-session.js';
import {appraise, wayThrough} from '../../../editor/maze-status.js';
import {roomName} from '../../../maze/maze.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {Status} from '../../components/status.js';
import {useServices} from '../../contexts.js';
import {useBoard} from '../../hooks/use-board.js';
import {useTask} from '../../hooks/use-jobs.js';
import {useScreenKeys} from '../../hooks/use-screen-keys.js';
import type {Editable} from '../launch.js';
import {codeRoute} from '../share.js';
import {drawingKeys, routeKeys} from './keys.js';
import {messageOf} from './message.js';
import {settingsDialog} from './settings.js';
import {useSaving} from './use-saving.js';

export type EditorProps = Editable & {
	/** Called after the editor is left, if it has saved. */
	readonly onLeaveSaved?: (path: string) => void;
};

export function Editor(props: EditorProps): ReactElement {
	const {navigation} = useServices();
	const [drafting] = useState(() => new Drafting(props.maze, props.notes));
	const {editor, recorder, shape} = drafting;
	const {maze} = editor;
	const files = useSaving(drafting, props);
	const {file, isUnsaved, recovery} = files.saving;
	const appraisal = useMemo(() => appraise(maze), [maze]);
	const searched = useTask(wayThrough, appraisal);
	const problems = [...(searched?.problem ? [searched.problem] : []), ...appraisal.problems];
	const board = useBoard(editorScene(drafting, appraisal.rules, searched?.way), {
		onPress: room => drafting.press(room),
		onDrag: room => drafting.dragTo(room),
	});
	const title = maze.title ?? (file ? basename(file.path) : 'a new maze');

	function tryIt(): void {
		if (appraisal.isPlayable) navigation.open({screen: 'player', maze, title: `Trying ${title}`, isTrial: true});
		else drafting.tell(`It cannot be tried yet: ${problems[0]}.`, 'warning');
	}

	function share(): void {
		if (appraisal.isPlayable) navigation.open(codeRoute(maze));
		else drafting.tell(`It cannot be shared yet: ${problems[0]}.`, 'warning');
	}

	const openPalette = (): void =>
		navigation.open({screen: 'palette', brush: drafting.brush, onChoose: cell => drafting.type(cell)});
	const openSettings = (): void => navigation.open(settingsDialog(editor, navigation));
	const bindings = useScreenKeys({
		bindings: recorder
			? routeKeys(drafting)
			: [...drawingKeys(drafting, {...files, tryIt, openSettings, openPalette, share}), ...board.bindings],
		escape: recorder || shape ? {hint: 'cancel', run: () => drafting.cancel()} : {run: files.leave},
		onInput: () => drafting.interrupt(),
		onPaste: text => drafting.paste(text),
	});
	return (
		<Frame
			title={`Editing ${title}`}
			facts={[
				['Par', searched?.par ?? (searched || !appraisal.isPlayable ? 'none' : '…')],
				['Changes', isUnsaved && 'unsaved'],
				['Floor', maze.floors > 1 && editor.cursor.floor],
				['At', roomName({...maze, floors: 1}, editor.room)],
			]}
			extras={[['Size', `${maze.rows}x${maze.cols}`]]}
			bindings={bindings}
			status={<Status message={messageOf(drafting, problems, recovery)} legend={typingLegend} />}
			isAllCells
		>
			<Cells {...board.cells} flexGrow={1} />
		</Frame>
	);
}
