import {basename} from 'node:path';
import {say, stress, type Phrase} from '../../../board/paint/phrase.js';
import type {EditorSession} from '../../../editor/editor-session.js';
import type {Recovered} from '../../../io/saved/recovery.js';
import {typeOf} from '../../../maze/rooms.js';
import {CRITTER} from '../../../maze/rules/critters.js';
import {plural} from '../../../support/text.js';

/** The one thing most worth saying now. */
export function editorMessage(
	{editor, notice, recorder, shape}: EditorSession,
	problems: readonly string[],
	recovery?: Recovered,
): Phrase[] {
	if (notice) return [notice];
	if (recorder?.letters === '') return [say('Walk the route with the arrows. Enter now makes it pace.', 'accent')];
	if (recorder)
		return [
			say(
				`Route ${recorder.letters.slice(-40)}  Enter ${recorder.isClosed ? 'keeps it' : 'adds the way back'}.`,
				'accent',
			),
		];
	if (shape) return [say(`Stretch the ${shape.kind} with the arrows, then type the room to draw it with.`, 'accent')];
	if (recovery)
		return [
			say(
				`Unsaved work was kept in ${basename(recovery.path)}${recovery.isOlder ? ', before the last save' : ''}. Enter brings it back.`,
				'accent',
			),
		];
	if (editor.routesDropped > 0)
		return [
			say(`That broke ${plural(editor.routesDropped, 'critter route')}, now pacing instead; u undoes.`, 'warning'),
		];
	if (problems.length > 0)
		return [stress(problems.length > 1 ? 'Problems: ' : 'Problem: ', 'bad'), say(problems.join('; '))];
	const cell = editor.maze.cells[editor.room]!;
	if (cell === CRITTER)
		return [
			say(
				`This critter ${editor.maze.routes.has(editor.room) ? 'walks' : 'paces'} the dotted rooms. r records a route.`,
			),
		];
	const {name, help} = typeOf(cell)!;
	return [say(`${name}: ${help}`, 'muted')];
}
