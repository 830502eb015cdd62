// The keys for changing the maze in the lab. They come before the lab's own, and so take their place while editing.

import type {LabState} from '../../../lab/state/lab-state.js';
import type {WhatIf} from '../../../lab/state/what-if-state.js';
import {cellOf} from '../../../maze/cells.js';
import {ARROWS, under, type KeyLine} from '../../runtime/keys.js';

export type WhatIfCommand =
	| 'toggleWhatIf'
	| 'drawingUp'
	| 'drawingDown'
	| 'drawingLeft'
	| 'drawingRight'
	| 'drawingFloorUp'
	| 'drawingFloorDown'
	| 'pressAtCursor'
	| 'typeRoom'
	| 'openPalette'
	| 'undoEdit'
	| 'redoEdit'
	| 'saveMaze'
	| 'saveMazeAs';

type Line = KeyLine<WhatIfCommand>;

const GROUP = 'What if?';

const enterKey: Line = {
	commands: {toggleWhatIf: ['e']},
	hint: 'what if',
	group: GROUP,
	help: 'change the maze',
	isPinned: true,
};

/** The footer offers these to the mouse. The palette has every other room. */
const brushes = [
	{symbols: '#', label: '#', hint: 'wall'},
	{symbols: '~', label: '~', hint: 'mud'},
	{symbols: '><^v', label: '> < ^ v', hint: 'arrow'},
	{symbols: '123456789', label: '1 2', hint: 'pad'},
];

function brushKeys(brush: number): Line[] {
	return brushes.map(({symbols, label, hint}) => {
		const keys = symbols.split('');
		const isOn = keys.some(key => cellOf(key) === brush);
		return {commands: {typeRoom: keys}, label, hint, isOn, help: `draw: ${hint}`};
	});
}

/** The lab's keys with those of "What if?". While editing, the footer is given over to drawing. */
export function withWhatIfKeys<Command extends string>(
	{whatIf, cursor}: LabState,
	labLines: ReadonlyArray<KeyLine<Command>>,
): Array<KeyLine<Command | WhatIfCommand>> {
	type Either = KeyLine<Command | WhatIfCommand>;
	if (!whatIf.isEditing) return [...labLines, enterKey] as Either[];
	const own = editingKeys(whatIf, cursor !== undefined);
	const taken = new Set(own.filter(({when}) => when !== false).flatMap(keysOf));
	const stillFree = labLines.filter(line => !keysOf(line).some(key => taken.has(key)));
	return [...own, ...stillFree.map(line => ({...line, hint: undefined}))] as Either[];
}

function keysOf({commands}: KeyLine<string>): string[] {
	return Object.values(commands).flatMap(keys => keys ?? []);
}

function editingKeys({editor, isHolding}: WhatIf, hasCursor: boolean): Line[] {
	return under<Line>(GROUP, [
		{
			commands: {pressAtCursor: ['enter']},
			hint: hasCursor ? enterHint(isHolding) : undefined,
			help: 'draw, rub out, lift S or G',
		},
		...brushKeys(editor.brush),
		{commands: {typeRoom: ['S', 'G']}, help: 'put the start, add a goal'},
		{commands: {openPalette: ['tab']}, hint: hasCursor ? undefined : 'more', help: 'choose from every room'},
		{
			commands: {drawingUp: ['up'], drawingDown: ['down'], drawingLeft: ['left'], drawingRight: ['right']},
			label: ARROWS,
			help: 'move the cursor',
			isBatched: true,
		},
		{
			commands: {drawingFloorDown: ['['], drawingFloorUp: [']']},
			help: 'floor down, up',
			when: editor.draft.maze.floors > 1,
		},
		{commands: {undoEdit: ['u'], redoEdit: ['U']}, label: 'u', hint: 'undo', help: 'undo; U redoes', isPinned: true},
		{commands: {saveMaze: ['w', 'ctrl+s']}, label: 'w', hint: 'save', help: 'save to the file', isPinned: true},
		{commands: {saveMazeAs: ['a']}, help: 'save under another name'},
		{commands: {toggleWhatIf: ['e']}, help: 'stop changing the maze'},
	]);
}

function enterHint(isHolding: boolean): string {
	return isHolding ? 'drop' : 'draw';
}
