import {useState} from 'react';
import type {LabState} from '../../../lab/state/lab-state.js';
import {isLogged} from '../../../lab/logged-search.js';
import {isRace} from '../../../lab/state/racers.js';
import {findResults, whatChanged, type Result} from '../../../lab/words/what-changed.js';
import type {WhatIf} from '../../../lab/state/what-if-state.js';
import type {Rules} from '../../../maze/maze-rules.js';
import {typeOf} from '../../../maze/rooms.js';
import type {Notice} from '../../../support/notice.js';
import {useTask} from '../../hooks/use-task.js';

/** What a change of the maze did to the searches or, before any change, how to make one. */
export function useWhatIfNotice(state: LabState): Notice | undefined {
	const {problem, racers, lanes, whatIf} = state;
	const isChanged = problem.rules.maze !== whatIf.compared.maze && !racers.some(isLogged);
	const before = useResultsBefore(state, isChanged);

	if (whatIf.isHolding && !isChanged) return {text: 'Carry it with the arrows; Enter puts it down.', tone: 'accent'};
	if (!isNoticeWanted(state, isChanged)) return undefined;
	if (isChanged) return {text: whatChanged(lanes, before), tone: 'accent'};
	return whatIf.isEditing ? {text: howTo(whatIf), tone: 'accent'} : undefined;
}

/** Runs the same searches on the old maze, once for each choice of searches and not for each change. */
function useResultsBefore({problem, racers, whatIf}: LabState, isChanged: boolean): Array<Result | undefined> {
	const {compared} = whatIf;
	const names = racers.map(({title}) => title).join();
	const [asked, setAsked] = useState<{names: string; compared: Rules}>();
	const isAsked = asked?.names === names && asked.compared === compared;
	if (isChanged && !isAsked) setAsked({names, compared});
	return useTask(asked, () => findResults(compared, racers, problem.order)).result ?? [];
}

function isNoticeWanted({racers, playback, whatIf, quiz}: LabState, isChanged: boolean): boolean {
	if (whatIf.hasNews) return true;
	// A race has no sentence for each step, and a line that came and went would move its boards under the mouse.
	if (whatIf.isEditing && isRace(racers)) return true;
	return isChanged && playback.isAtEnd && !quiz;
}

function howTo({editor}: WhatIf): string {
	return `What if? Drag S or G, or draw and rub out: ${typeOf(editor.brush)!.name}. Or use arrows and Enter.`;
}
