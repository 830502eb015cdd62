// The editor's keys, each table in the footer's order. handlers.ts says what the commands do.

import {cursorCell} from '../../../editor/draft.js';
import type {EditorState} from '../../../editor/editor-state.js';
import {cellOf} from '../../../maze/cells.js';
import {roomTypes} from '../../../maze/rooms.js';
import {CRITTER} from '../../../maze/rules/critters.js';
import {ARROWS, type KeyLine} from '../../runtime/keys.js';

export type CursorCommand =
	'moveUp' | 'moveDown' | 'moveLeft' | 'moveRight' | 'firstColumn' | 'lastColumn' | 'floorUp' | 'floorDown';

export type DrawingCommand =
	| 'typeRoom'
	| 'drawUp'
	| 'drawDown'
	| 'drawLeft'
	| 'drawRight'
	| 'togglePen'
	| 'startLine'
	| 'startBox'
	| 'startFilledBox'
	| 'undo'
	| 'redo'
	| 'toggleWay';

export type RouteCommand =
	'startRoute' | 'walkUp' | 'walkDown' | 'walkLeft' | 'walkRight' | 'pauseRoute' | 'takeBackMove' | 'finishRoute';

/** These open another screen. */
export type OpeningCommand = 'openPalette' | 'openSettings' | 'tryMaze' | 'share';

export type EditorCommand =
	CursorCommand | DrawingCommand | RouteCommand | OpeningCommand | 'save' | 'saveAs' | 'recover';

type Line = KeyLine<EditorCommand>;

export const roomSymbols = roomTypes.flatMap(type => type.symbols.split(''));

/** `l` and `m` are commands, so those two rooms come by typing `k` again, or from the palette. */
const typedSymbols = roomSymbols.filter(symbol => symbol !== 'l' && symbol !== 'm');

/** Other keys that type a room, and the symbol that each stands for. */
const aliases: Readonly<Record<string, string>> = {
	space: '.',
	backspace: '.',
	delete: '.',
	s: 'S',
	g: 'G',
	e: 'E',
	d: 'D',
	z: 'Z',
	c: 'C',
	V: 'v',
};

/** The cell that one of the keys of `typeRoom` stands for. */
export function cellOfKey(key: string): number {
	return cellOf(typedSymbols.includes(key) ? key : aliases[key]!);
}

export function drawingKeys({draft, shape, isPenDown}: EditorState, canRecover: boolean): Line[] {
	const draw = {group: 'Draw'};
	// While a shape is being stretched, the keys for the whole maze wait.
	const wholeMaze = {group: 'The maze', when: !shape};
	return [
		{
			commands: {recover: ['enter']},
			group: 'The maze',
			hint: 'recover',
			help: 'bring back rescued work',
			when: canRecover,
		},
		{
			...draw,
			commands: {moveUp: ['up'], moveDown: ['down'], moveLeft: ['left'], moveRight: ['right']},
			label: ARROWS,
			hint: shape ? 'stretch' : undefined,
			help: 'move the cursor, or click',
			isBatched: true,
		},
		{
			...draw,
			commands: {typeRoom: [...typedSymbols, ...Object.keys(aliases)]},
			label: '# . S G',
			hint: shape ? 'draw it' : 'type',
			help: 'type a room; space clears',
			isBatched: true,
		},
		{...draw, commands: {openPalette: ['tab']}, hint: 'palette', help: 'choose from every room', isPinned: true},
		{
			...draw,
			commands: {startRoute: ['r']},
			hint: cursorCell(draft) === CRITTER ? 'route' : undefined,
			help: "record a critter's route",
		},
		{...wholeMaze, commands: {tryMaze: ['t']}, hint: 'try', help: 'try it; esc comes back'},
		{...draw, commands: {undo: ['u'], redo: ['U']}, label: 'u', hint: 'undo', help: 'undo; U redoes', when: !shape},
		{...wholeMaze, commands: {openSettings: ['m']}, hint: 'settings', help: 'title, size, floors, rules'},
		{
			...draw,
			commands: {floorUp: [']', 'pageup'], floorDown: ['[', 'pagedown']},
			label: '[ ]',
			hint: draft.maze.floors > 1 ? 'floor' : undefined,
			help: 'floor down, up',
		},
		{
			...draw,
			commands: {togglePen: ['p']},
			hint: isPenDown ? 'lift pen' : 'pen',
			help: 'pen: arrows draw too',
			isPinned: isPenDown,
		},
		{
			...draw,
			commands: {startLine: ['l'], startBox: ['b'], startFilledBox: ['f']},
			hint: 'line, box, fill',
			help: 'line, box, filled box',
		},
		{
			...draw,
			commands: {drawUp: ['shift+up'], drawDown: ['shift+down'], drawLeft: ['shift+left'], drawRight: ['shift+right']},
			label: 'shift-→',
			help: 'draw the last room; or drag',
			isBatched: true,
		},
		{
			...draw,
			commands: {firstColumn: ['home', '0'], lastColumn: ['end', '$']},
			label: 'home end',
			help: 'first, last column',
		},
		{
			...wholeMaze,
			commands: {save: ['w', 'ctrl+s']},
			label: 'w',
			hint: 'save',
			help: 'save; also ctrl-s',
			isPinned: true,
		},
		{...wholeMaze, commands: {saveAs: ['a']}, hint: 'save as', help: 'save under another name'},
		{...wholeMaze, commands: {share: ['i']}, help: 'share it as one word'},
		{commands: {toggleWay: ['x']}, group: 'Look', help: 'hide or show the way'},
	];
}

/** These take the place of all the others while a critter's route is being walked out. */
export const routeKeys: readonly Line[] = [
	{
		commands: {walkUp: ['up'], walkDown: ['down'], walkLeft: ['left'], walkRight: ['right']},
		label: ARROWS,
		hint: 'walk',
		help: 'walk the route',
	},
	{commands: {pauseRoute: ['.', 'space']}, label: '.', hint: 'pause', help: 'pause for a turn'},
	{commands: {takeBackMove: ['u', 'backspace']}, label: 'u', hint: 'undo', help: 'take a move back'},
	{commands: {finishRoute: ['enter', 'r']}, label: 'enter', hint: 'finish', help: 'finish the route'},
];
