import type {Editor} from '../../../editor/editor.js';
import {limits} from '../../../support/limits.js';
import {grouped} from '../../../support/text.js';
import type {Choice, Navigation, Screen} from '../../navigation.js';

const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');

function parseSize(text: string): [rows: number, cols: number] | undefined {
	const [rows, cols] = (/^(\d+)\s*[x\u00D7, ]\s*(\d+)$/i.exec(text) ?? []).slice(1).map(Number);
	return rows && cols ? [rows, cols] : undefined;
}

/** The menu of everything about a maze that is not a room. */
export function settingsDialog(editor: Editor, {open}: Navigation): Screen {
	const askTitle = (): void =>
		open({
			screen: 'prompt',
			title: 'Title',
			text: "Shown in the player. Without one, the file's name is.",
			initial: editor.maze.title ?? '',
			onAccept: title => editor.configure({title: title || undefined}),
		});
	const askSize = (): void =>
		open({
			screen: 'prompt',
			title: 'Size',
			text: 'ROWSxCOLS. The top left corner stays, and u undoes it.',
			initial: `${editor.maze.rows}x${editor.maze.cols}`,
			faultOf(answer) {
				const size = parseSize(answer);
				if (size === undefined) return 'Expected ROWSxCOLS, such as 11x19.';
				return size[0] * size[1] * editor.maze.floors > limits.editedRooms
					? `The editor stops at ${grouped(limits.editedRooms)} rooms.`
					: undefined;
			},
			onAccept: answer => editor.resize(...parseSize(answer)!),
		});

	const choices = (): Choice[] => {
		const {title, wrap, wait, rows, cols, floors, cells} = editor.maze;
		const canGrow = cells.length + rows * cols <= limits.editedRooms;
		return [
			{key: 't', text: `title: ${title ?? '(none)'}`, run: askTitle},
			{key: 's', text: `size: ${rows}x${cols}`, run: askSize},
			{key: 'e', text: `edges wrap: ${yesOrNo(wrap)}`, staysOpen: true, run: () => editor.configure({wrap: !wrap})},
			{
				key: 'w',
				text: `waiting allowed: ${yesOrNo(wait)}`,
				staysOpen: true,
				run: () => editor.configure({wait: !wait}),
			},
			...(canGrow ? [{key: 'f', text: 'add a floor on top', run: () => editor.addFloor()}] : []),
			...(floors > 1 ? [{key: 'd', text: `delete floor ${editor.cursor.floor}`, run: () => editor.removeFloor()}] : []),
		];
	};
	return {screen: 'choice', title: 'Settings', text: '', choices};
}
