// The questions that the editor asks when saving and leaving.

import {basename} from 'node:path';
import type {Screen} from '../../navigation.js';

const EXTENSION = /\.[^./\\]*$/;

export function saveAsDialog(currentPath: string | undefined, onAccept: (path: string) => void): Screen {
	return {
		screen: 'prompt',
		title: 'Save as',
		text: 'The name of the file, from the folder that amaze was started in.',
		initial: currentPath === undefined ? 'my-maze.txt' : `${currentPath.replace(EXTENSION, '')}-edited.txt`,
		faultOf: answer => (answer === '' ? 'Type a file name.' : undefined),
		onAccept,
	};
}

/** `objection` follows the file's name, as in "maze.txt already exists". */
export function overwriteDialog(
	path: string,
	objection: string,
	answers: Record<'saveAs' | 'overwrite', () => void>,
): Screen {
	return {
		screen: 'choice',
		title: 'Overwrite?',
		text: `${basename(path)} ${objection}.`,
		choices: [
			{key: 'a', text: 'save under another name', run: answers.saveAs},
			{key: 'o', text: 'overwrite it with this maze', run: answers.overwrite},
		],
	};
}

export function unsavedDialog(answers: Record<'save' | 'discard', () => void>): Screen {
	return {
		screen: 'choice',
		title: 'Unsaved changes',
		text: 'Save before leaving?',
		choices: [
			{key: 'y', text: 'yes, save and leave', run: answers.save},
			{key: 'n', text: 'no, discard the changes', run: answers.discard},
		],
	};
}
