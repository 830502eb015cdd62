import {basename} from 'node:path';
import {plainText, say, stress, type Phrase} from '../../../board/paint/phrase.js';
import {isLoop, lettersOf, type CritterRoute} from '../../../editor/critter-route.js';
import {cursorCell, cursorRoom, type Draft} from '../../../editor/draft.js';
import type {EditorState} from '../../../editor/editor-state.js';
import type {Recovered} from '../../../io/saved/recovery.js';
import {roomName} from '../../../maze/maze.js';
import {typeOf} from '../../../maze/rooms.js';
import {CRITTER} from '../../../maze/rules/critters.js';
import {plural} from '../../../support/text.js';

/** Of a longer route, only the end is shown. */
const MOST_ROUTE_LETTERS = 40;

/** The line under the editor's board: the one thing most worth saying now. */
export function editorMessage(state: EditorState, problems: readonly string[], recovered?: Recovered): Phrase[] {
	const {draft, notice, route, shape} = state;
	if (notice) return [notice];
	if (route) return [say(aboutRoute(route), 'accent')];
	if (shape) return [say(`Stretch the ${shape.kind} with the arrows, then type the room to draw it with.`, 'accent')];
	if (recovered) return [say(aboutRecovered(recovered), 'accent')];
	if (draft.routesDropped > 0) {
		const routes = plural(draft.routesDropped, 'critter route');
		return [say(`That broke ${routes}, now pacing instead; u undoes.`, 'warning')];
	}
	if (problems.length > 0) {
		return [stress(problems.length > 1 ? 'Problems: ' : 'Problem: ', 'bad'), say(problems.join('; '))];
	}
	return [aboutCursorRoom(draft)];
}

/** For a screen reader: the room under the cursor, and then the message. */
export function editorSpeech(draft: Draft, message: readonly Phrase[]): string {
	const {name} = typeOf(cursorCell(draft))!;
	return `${roomName(draft.maze, cursorRoom(draft))}: ${name}. ${plainText(message)}`;
}

function aboutRoute(route: CritterRoute): string {
	if (route.actions.length === 0) return 'Walk the route with the arrows. Enter now makes it pace.';
	const letters = lettersOf(route.actions.slice(-MOST_ROUTE_LETTERS));
	return `Route ${letters}  Enter ${isLoop(route) ? 'keeps it' : 'adds the way back'}.`;
}

function aboutRecovered({path, isOlder}: Recovered): string {
	const when = isOlder ? ', before the last save' : '';
	return `Unsaved work was kept in ${basename(path)}${when}. Enter brings it back.`;
}

function aboutCursorRoom(draft: Draft): Phrase {
	const cell = cursorCell(draft);
	if (cell === CRITTER) {
		const verb = draft.maze.routes.has(cursorRoom(draft)) ? 'walks' : 'paces';
		return say(`This critter ${verb} the dotted rooms. r records a route.`);
	}
	const {name, help} = typeOf(cell)!;
	return say(`${name}: ${help}`, 'muted');
}
