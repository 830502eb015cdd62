import {useState} from 'react';
import type {LabState} from '../../../lab/state/lab-state.js';
import {isLogged} from '../../../lab/logged-search.js';
import {isRace} from '../../../lab/state/racers.js';
import {findResults, whatChanged} from '../../../lab/words/what-changed.js';
import type {WhatIf} from '../../../lab/state/what-if-state.js';
import type {Rules} from '../../../maze/maze-rules.js';
import {typeOf} from '../../../maze/rooms.js';
import type {Notice} from '../../../support/notice.js';
import {useTask} from '../../hooks/use-task.js';

/** What a change of the maze did to the searches or, before any change, how to make one. */
export function useWhatIfNotice({problem, racers, lanes, playback, whatIf, quiz}: LabState): Notice | undefined {
	const {compared, isEditing, hasNews} = whatIf;
	const isChanged = problem.rules.maze !== compared.maze && !racers.some(isLogged);
	// The same searches are run on the old maze, once for each choice of searches and not for each change.
	const names = racers.map(({title}) => title).join();
	const [asked, setAsked] = useState<{names: string; compared: Rules}>();
	if (isChanged && (asked?.names !== names || asked.compared !== compared)) setAsked({names, compared});
	const before = useTask(asked, () => findResults(compared, racers, problem.order)).result;

	if (whatIf.isHolding && !isChanged) return {text: 'Carry it with the arrows; Enter puts it down.', tone: 'accent'};
	// A race has no sentence for each step, and a line that came and went would move its boards under the mouse.
	const isWanted = hasNews || (isEditing && isRace(racers)) || (isChanged && playback.isAtEnd && !quiz);
	if (!isWanted) return undefined;
	if (isChanged) return {text: whatChanged(lanes, before ?? []), tone: 'accent'};
	return isEditing ? {text: howTo(whatIf), tone: 'accent'} : undefined;
}

function howTo({editor}: WhatIf): string {
	return `What if? Drag S or G, or draw and rub out: ${typeOf(editor.brush)!.name}. Or use arrows and Enter.`;
}
