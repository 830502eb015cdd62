import {loadScreens, requireTerminal} from './running/terminal.js';
import type {Flags} from './usage/flags.js';
import {oneFile} from './usage/options.js';

/** `amaze edit`: opens the editor on a file, which need not exist yet. */
export default async function editCommand(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('edit', input);
	requireTerminal('amaze edit', 'a text editor: a maze file is plain text', flags);
	const {showEditor} = await loadScreens();
	return showEditor(file, flags);
}
