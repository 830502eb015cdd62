// oxlint-disable no-control-regex
import {EventEmitter} from 'node:events';
import {emitKeypressEvents, type Key} from 'node:readline';
import {isCharacter} from './keys.js';
import {mouseOf, type Mouse} from './mouse.js';

/** `isLight` is the terminal's answer on its own background. */
export type Input =
	{readonly key: string} | {readonly paste: string} | {readonly mouse: Mouse} | {readonly isLight: boolean};

/** How long Esc, or Alt with a key that also begins sequences, waits for the rest of one. */
const KEY_MILLISECONDS = 60;
/** How long anything longer does, which no single key could have sent. */
const SEQUENCE_MILLISECONDS = 500;

const [PASTE_START, PASTE_END, CTRL_C] = ['\u001B[200~', '\u001B[201~', '\u0003'];
const unfinished = /^\u001B(\[M.?.?|\[\[?[0-?]*|O\d*|\](1|11|11;[\w:/]*\u001B?)?)?$/s;
/** An old mouse report, a control sequence, an application key, a colour report, Alt with a character, or one character. */
const token = /^(\u001B(\[M...|\[\[?[0-?]*[$@-~]|O\d*[@-~]|\]11;[\w:/]*(\u0007|\u001B\\)|[^\u001B])|.)/su;

/** Keys that Node's decoder has no name for: the Linux console's Shift-Tab and 5, and the application keypad. */
const otherKeys = new Map([
	['\u001B', 'escape'],
	['\u001B\t', 'shift+tab'],
	['\u001B[G', 'clear'],
	['\u001BOM', 'enter'],
	...Array.from('pqrstuvwxy', (letter, digit) => [`\u001BO${letter}`, String(digit)] as const),
]);

/** The name that bindings use for one whole keypress. */
function keyName(sequence: string): string | undefined {
	if (sequence === ' ') return 'space';
	if (isCharacter(sequence)) return sequence;
	if (otherKeys.has(sequence)) return otherKeys.get(sequence);
	let key: Key = {};
	// A decoder of its own, so that one odd sequence cannot spoil the next.
	const decoder = new EventEmitter();
	emitKeypressEvents(decoder as NodeJS.ReadableStream);
	decoder.on('keypress', (_text: unknown, decoded: Key) => (key = decoded)).emit('data', sequence);
	const {name, ctrl, meta, shift} = key;
	if (ctrl && name?.length === 1) return `ctrl+${name}`;
	if (name === undefined || meta || ctrl) return undefined;
	return `${shift ? 'shift+' : ''}${name === 'return' ? 'enter' : name}`;
}

function inputOf(sequence: string): Input | undefined {
	const mouse = mouseOf(sequence);
	if (mouse) return {mouse};
	const colour = /^\u001B\]11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(sequence);
	if (colour) return {isLight: colour.slice(1).reduce((sum, digits) => sum + Number.parseInt(digits, 16), 0) > 3 * 127};
	const key = keyName(sequence);
	return key === undefined ? undefined : {key};
}

/** Parts a terminal's input into keys, pastes and clicks. Ink's `useInput` runs keys together and knows only keys. */
export class InputDecoder {
	private pending = '';
	private pasted: string[] | undefined;
	private timer: NodeJS.Timeout | undefined;

	constructor(private readonly listener: (input: Input) => void) {}

	feed(text: string): void {
		clearTimeout(this.timer);
		// The way out of a paste whose end never comes.
		if (text === CTRL_C) [this.pending, this.pasted] = ['', undefined];
		this.pending += text;
		while (this.pending !== '' && (this.pasted ? this.takePaste(this.pasted) : this.takeKey()));
	}

	private takeKey(): boolean {
		if (unfinished.test(this.pending)) {
			this.timer = setTimeout(() => this.giveUp(), this.pending.length > 2 ? SEQUENCE_MILLISECONDS : KEY_MILLISECONDS);
			return false;
		}
		const [sequence] = token.exec(this.pending)!;
		this.pending = this.pending.slice(sequence.length);
		const input = inputOf(sequence);
		if (sequence === PASTE_START) this.pasted = [];
		else if (input) this.listener(input);
		return true;
	}

	private takePaste(pieces: string[]): boolean {
		const end = this.pending.indexOf(PASTE_END);
		// The end mark may be split between two reads.
		const length = end < 0 ? Math.max(0, this.pending.length - PASTE_END.length) : end;
		pieces.push(this.pending.slice(0, length));
		this.pending = this.pending.slice(end < 0 ? length : end + PASTE_END.length);
		if (end < 0) return false;
		this.pasted = undefined;
		this.listener({paste: pieces.join('')});
		return true;
	}

	private giveUp(): void {
		const isEscape = this.pending === '\u001B';
		this.pending = '';
		if (isEscape) this.listener({key: 'escape'});
	}
}
