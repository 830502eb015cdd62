import type {BoxProps} from 'ink';
import type {Dispatch, ReactElement} from 'react';
import {drawTreePanel} from '../../../board/panels/tree-panel.js';
import {entryUnder, treePicture} from '../../../board/panels/tree-picture.js';
import type {LabAction} from '../../../lab/state/lab-reducer.js';
import type {TreeView} from '../../../lab/tree/tree-view.js';
import {Cells} from '../../components/cells.js';
import {useTheme} from '../../contexts.js';
import {useMouse} from '../../hooks/use-input.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';

type Props = BoxProps & {readonly view: TreeView; readonly dispatch: Dispatch<LabAction>};

/** The search tree beside the board. A click on a node puts the cursor on its room. */
export function TreePane({view, dispatch, ...style}: Props): ReactElement {
	const theme = useTheme();
	const place = useMeasuredBox();

	useMouse(place.box, mouse => {
		if ('by' in mouse || mouse.kind !== 'press') return;
		const entry = entryUnder(treePicture(view, place.area), mouse);
		if (entry !== undefined) dispatch({type: 'inspect', room: view.tree.recording.roomOf(entry), entry});
	});

	return <Cells place={place} {...style} draw={surface => drawTreePanel(surface, view, theme)} />;
}
