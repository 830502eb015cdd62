import {EventEmitter} from 'node:events';
import {emitKeypressEvents, type Key} from 'node:readline';
import {isCharacter} from './keys.js';

/** In application mode, the keypad sends one of these letters for each digit from 0. */
const KEYPAD_LETTERS = 'pqrstuvwxy';

/** Keys that Node's decoder has no name for: the Linux console's Shift-Tab and 5, and the application keypad. */
const otherKeys = new Map([
	['\u001B', 'escape'],
	['\u001B\t', 'shift+tab'],
	['\u001B[G', 'clear'],
	['\u001BOM', 'enter'],
	...Array.from(KEYPAD_LETTERS, (letter, digit) => [`\u001BO${letter}`, String(digit)] as const),
]);

/** Each sequence gets a decoder of its own, so that an odd one cannot spoil the next. */
function decodeWithNode(sequence: string): Key {
	let key: Key = {};
	const decoder = new EventEmitter();
	emitKeypressEvents(decoder as NodeJS.ReadableStream);
	decoder.on('keypress', (_text: unknown, decoded: Key) => {
		key = decoded;
	});
	decoder.emit('data', sequence);
	return key;
}

/** The name that tables of keys use for what one keypress sends: a character, or such as `up`, `shift+tab`, `ctrl+s`. */
export function keyName(sequence: string): string | undefined {
	if (sequence === ' ') return 'space';
	if (isCharacter(sequence)) return sequence;
	if (otherKeys.has(sequence)) return otherKeys.get(sequence);

	const {name, ctrl, meta, shift} = decodeWithNode(sequence);
	if (name === undefined) return undefined;
	if (ctrl) return name.length === 1 ? `ctrl+${name}` : undefined;
	if (meta) return undefined;
	const plainName = name === 'return' ? 'enter' : name;
	return shift ? `shift+${plainName}` : plainName;
}
