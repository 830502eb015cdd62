import type {EditorSession} from '../../../editor/editor-session.js';
import type {BrushShape} from '../../../editor/shapes.js';
import {cellOf} from '../../../maze/cells.js';
import {Action} from '../../../maze/moves.js';
import {roomTypes} from '../../../maze/rooms.js';
import {CRITTER} from '../../../maze/rules/critters.js';
import {arrowKeys, ARROWS, offsetOf, shiftArrowKeys, type Binding} from '../../runtime/keys.js';
import type {Files} from './use-saving.js';

/** `l` and `m` have other jobs, so those two keys come by typing `k` again, or from the palette. */
const symbols = roomTypes.flatMap(type => type.symbols.split('')).filter(symbol => symbol !== 'l' && symbol !== 'm');
/** Other keys that type a room, by the symbol they stand for. */
const aliases = {space: '.', backspace: '.', delete: '.', s: 'S', g: 'G', e: 'E', d: 'D', z: 'Z', c: 'C', V: 'v'};
const typed = [...symbols, ...Object.values(aliases)];
const shapes: readonly BrushShape[] = ['line', 'box', 'filled box'];

type Actions = Files & {
	readonly tryIt: () => void;
	readonly openSettings: () => void;
	readonly openPalette: () => void;
	readonly share: () => void;
};

/** In the footer's order. */
export function drawingKeys(
	session: EditorSession,
	{saving, save, saveAs, tryIt, openSettings, openPalette, share}: Actions,
): Binding[] {
	const {editor, shape, isPenDown} = session;
	const {recovery} = saving;
	return [
		{
			keys: ['enter'],
			hint: 'recover',
			group: 'The maze',
			help: 'bring back rescued work',
			when: recovery !== undefined,
			run: () => saving.recover(recovery!),
		},
		{
			keys: arrowKeys,
			label: ARROWS,
			hint: shape ? 'stretch' : undefined,
			group: 'Draw',
			help: 'move the cursor, or click',
			isBatched: true,
			run: index => session.move(...offsetOf(index)),
		},
		{
			keys: [...symbols, ...Object.keys(aliases)],
			label: '# . S G',
			hint: shape ? 'draw it' : 'type',
			group: 'Draw',
			help: 'type a room; space clears',
			isBatched: true,
			run: index => session.typeKey(cellOf(typed[index]!)),
		},
		{keys: ['tab'], hint: 'palette', isPinned: true, group: 'Draw', help: 'choose from every room', run: openPalette},
		{
			keys: ['r'],
			hint: editor.maze.cells[editor.room] === CRITTER ? 'route' : undefined,
			group: 'Draw',
			help: "record a critter's route",
			run: () => session.startRoute(),
		},
		{keys: ['t'], hint: 'try', when: !shape, group: 'The maze', help: 'try it; esc comes back', run: tryIt},
		{
			keys: ['u', 'U'],
			label: 'u',
			hint: 'undo',
			when: !shape,
			group: 'Draw',
			help: 'undo; U redoes',
			run: index => session.travel(index === 0 ? 'undo' : 'redo'),
		},
		{
			keys: ['m'],
			hint: 'settings',
			when: !shape,
			group: 'The maze',
			help: 'title, size, floors, rules',
			run: openSettings,
		},
		{
			keys: [']', '[', 'pageup', 'pagedown'],
			label: '[ ]',
			hint: editor.maze.floors > 1 ? 'floor' : undefined,
			group: 'Draw',
			help: 'floor down, up',
			run: index => editor.moveBy(0, 0, index % 2 === 0 ? 1 : -1),
		},
		{
			keys: ['p'],
			hint: isPenDown ? 'lift pen' : 'pen',
			isPinned: isPenDown,
			group: 'Draw',
			help: 'pen: arrows draw too',
			run: () => session.togglePen(),
		},
		{
			keys: ['l', 'b', 'f'],
			hint: 'line, box, fill',
			group: 'Draw',
			help: 'line, box, filled box',
			run: index => session.startShape(shapes[index]!),
		},
		{
			keys: shiftArrowKeys,
			label: 'shift-→',
			group: 'Draw',
			help: 'draw the last room; or drag',
			isBatched: true,
			run: index => session.move(...offsetOf(index), true),
		},
		{
			keys: ['home', 'end', '0', '$'],
			label: 'home end',
			group: 'Draw',
			help: 'first, last column',
			run: index => editor.moveBy(0, index % 2 === 0 ? -Infinity : Infinity),
		},
		{
			keys: ['w', 'ctrl+s'],
			label: 'w',
			hint: 'save',
			isPinned: true,
			when: !shape,
			group: 'The maze',
			help: 'save; also ctrl-s',
			run: save,
		},
		{keys: ['a'], hint: 'save as', when: !shape, group: 'The maze', help: 'save under another name', run: saveAs},
		{keys: ['i'], when: !shape, group: 'The maze', help: 'share it as one word', run: share},
		{keys: ['x'], group: 'Look', help: 'hide or show the way', run: () => session.toggleWay()},
	];
}

export function routeKeys(session: EditorSession): Binding[] {
	return [
		{
			keys: arrowKeys,
			label: ARROWS,
			hint: 'walk',
			help: 'walk the route',
			run: index => session.extendRoute(index as Action),
		},
		{
			keys: ['.', 'space'],
			label: '.',
			hint: 'pause',
			help: 'pause for a turn',
			run: () => session.extendRoute(Action.wait),
		},
		{
			keys: ['u', 'backspace'],
			label: 'u',
			hint: 'undo',
			help: 'take a move back',
			run: () => session.recorder?.takeBack(),
		},
		{keys: ['enter', 'r'], label: 'enter', hint: 'finish', help: 'finish the route', run: () => session.finishRoute()},
	];
}
