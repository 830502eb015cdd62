import {useEffectEvent, useLayoutEffect, useRef, useState, type Dispatch} from 'react';
import {hasBeenChanged, type Draft} from '../../../editor/draft.js';
import type {EditorAction} from '../../../editor/editor-reducer.js';
import type {Recovered} from '../../../io/saved/recovery.js';
import {RecoveryKeeper} from '../../../io/saved/recovery-keeper.js';
import {useServices} from '../../contexts.js';
import {useIdle} from '../../hooks/use-input.js';

type Work = {readonly draft: Draft; readonly isUnsaved: boolean; readonly path: string | undefined};

export type Recovery = {
	/** Unsaved work from an earlier run. It is on offer until the first change. */
	readonly offered: Recovered | undefined;
	readonly accept: () => void;
	readonly noteSaved: (path: string) => void;
	/** The user has chosen to leave, so what is still unsaved is not wanted. */
	readonly noteLeaving: () => void;
};

/** Copies unsaved work to disk whenever input pauses, and when the editor is closed with no chance to ask. */
export function useRecovery({draft, isUnsaved, path}: Work, dispatch: Dispatch<EditorAction>): Recovery {
	const {options} = useServices();
	const [keeper] = useState(() => new RecoveryKeeper(path, options.progress.files.folder));
	const [earlier] = useState(() => keeper.findEarlier(draft.maze));
	// A ref, because the editor is unmounted without another render.
	const isLeaving = useRef(false);

	useIdle(() => {
		if (isUnsaved) keeper.keep(draft);
		else keeper.removeCopy();
	});

	const onUnmount = useEffectEvent(() => {
		if (isUnsaved && !isLeaving.current) options.onFarewell(farewellFor(keeper.keep(draft)));
		else keeper.removeCopy();
	});
	useLayoutEffect(() => () => onUnmount(), []);

	const offered = hasBeenChanged(draft) ? undefined : earlier;
	return {
		offered,
		accept() {
			if (offered === undefined) return;
			keeper.adopt(offered);
			dispatch({type: 'changeMaze', change: {type: 'replace', maze: offered.maze}});
		},
		noteSaved: savedPath => keeper.noteSaved(savedPath),
		noteLeaving() {
			isLeaving.current = true;
		},
	};
}

function farewellFor(copyPath: string | undefined): string {
	if (copyPath === undefined) return 'Unsaved work could not be kept: no folder can be written to.';
	return `Unsaved work is kept in ${copyPath}`;
}
