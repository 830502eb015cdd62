import type {Flags} from './flags.js';
import {oneFile} from './options.js';
import {loadScreens, requireTerminal} from './terminal.js';

export default async function edit(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('edit', input);
	requireTerminal('amaze edit', 'a text editor: a maze file is plain text');
	const {showEditor} = await loadScreens();
	return showEditor(file, flags);
}
