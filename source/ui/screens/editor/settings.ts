import type {MazeChange} from '../../../editor/draft.js';
import type {Maze} from '../../../maze/maze.js';
import {limits} from '../../../support/limits.js';
import {grouped} from '../../../support/text.js';
import type {Choice, Navigation, Screen} from '../../navigation.js';

type OnChange = (change: MazeChange) => void;

/** Such as `11x19`, `11×19`, `11,19` or `11 19`. */
const SIZE = /^(\d+)\s*[x\u00D7, ]\s*(\d+)$/i;

/** The editor's menu of everything about a maze that is not a room. `floor` is the cursor's. */
export function settingsDialog(maze: Maze, floor: number, onChange: OnChange, navigation: Navigation): Screen {
	const {title, wrap, wait, rows, cols, floors} = maze;

	/** The menu stays open, and shows the new setting. */
	function set(settings: {wrap: boolean} | {wait: boolean}): void {
		onChange({type: 'configure', settings});
		navigation.update(settingsDialog({...maze, ...settings}, floor, onChange, navigation));
	}

	const choices: Choice[] = [
		{key: 't', text: `title: ${title ?? '(none)'}`, run: () => navigation.open(titleDialog(maze, onChange))},
		{key: 's', text: `size: ${rows}x${cols}`, run: () => navigation.open(sizeDialog(maze, onChange))},
		{key: 'e', text: `edges wrap: ${yesOrNo(wrap)}`, staysOpen: true, run: () => set({wrap: !wrap})},
		{key: 'w', text: `waiting allowed: ${yesOrNo(wait)}`, staysOpen: true, run: () => set({wait: !wait})},
	];
	if (rows * cols * (floors + 1) <= limits.editedRooms) {
		choices.push({key: 'f', text: 'add a floor on top', run: () => onChange({type: 'addFloor'})});
	}
	if (floors > 1) {
		choices.push({key: 'd', text: `delete floor ${floor}`, run: () => onChange({type: 'removeFloor'})});
	}
	return {screen: 'choice', title: 'Settings', text: '', choices};
}

function yesOrNo(value: boolean): string {
	return value ? 'yes' : 'no';
}

function titleDialog(maze: Maze, onChange: OnChange): Screen {
	return {
		screen: 'prompt',
		title: 'Title',
		text: "Shown in the player. Without one, the file's name is.",
		initial: maze.title ?? '',
		onAccept: answer => onChange({type: 'configure', settings: {title: answer === '' ? undefined : answer}}),
	};
}

function sizeDialog(maze: Maze, onChange: OnChange): Screen {
	return {
		screen: 'prompt',
		title: 'Size',
		text: 'ROWSxCOLS. The top left corner stays, and u undoes it.',
		initial: `${maze.rows}x${maze.cols}`,
		faultOf: answer => faultOfSize(answer, maze.floors),
		onAccept: answer => onChange({type: 'resize', ...parseSize(answer)!}),
	};
}

function faultOfSize(answer: string, floors: number): string | undefined {
	const size = parseSize(answer);
	if (size === undefined) return 'Expected ROWSxCOLS, such as 11x19.';
	const isTooLarge = size.rows * size.cols * floors > limits.editedRooms;
	return isTooLarge ? `The editor stops at ${grouped(limits.editedRooms)} rooms.` : undefined;
}

function parseSize(text: string): {rows: number; cols: number} | undefined {
	const match = SIZE.exec(text);
	if (match === null) return undefined;
	const rows = Number(match[1]);
	const cols = Number(match[2]);
	return rows > 0 && cols > 0 ? {rows, cols} : undefined;
}
