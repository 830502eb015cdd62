import {loadScreens, requireTerminal} from './running/terminal.js';
import type {Flags} from './usage/flags.js';
import {oneFile} from './usage/options.js';

export default async function edit(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('edit', input);
	requireTerminal('amaze edit', 'a text editor: a maze file is plain text', flags);
	const {showEditor} = await loadScreens();
	return showEditor(file, flags);
}
