import {emitKeypressEvents, type Interface, type Key} from 'node:readline';
import {isCharacter} from '../keys.js';

/** How long a lone Esc waits for the rest of a sequence. */
const ESCAPE_MILLISECONDS = 60;

/** The names that bindings use for one keypress. Two quick Escs arrive as one. */
function keyNames({name, sequence = '', ctrl, meta, shift}: Key): string[] {
	if (name === 'escape') return Array.from(sequence, () => 'escape');
	if (name === 'space') return ['space'];
	if (isCharacter(sequence)) return [sequence];
	if (ctrl && name?.length === 1) return [`ctrl+${name}`];
	if (name === undefined || meta || ctrl) return [];
	return [`${shift ? 'shift+' : ''}${name === 'return' ? 'enter' : name}`];
}

/** Ink's own `useInput` runs keys together and splits escape sequences, so Node's decoder is used instead. */
export function onKeys(input: NodeJS.ReadableStream, listener: (key: string) => void): void {
	emitKeypressEvents(input, {escapeCodeTimeout: ESCAPE_MILLISECONDS} as unknown as Interface);
	input.on('keypress', (_text: unknown, key: Key) => {
		for (const name of keyNames(key)) listener(name);
	});
}
