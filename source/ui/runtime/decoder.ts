// oxlint-disable no-control-regex
import {EventEmitter} from 'node:events';
import {emitKeypressEvents, type Key} from 'node:readline';
import {isCharacter} from './keys.js';
import {mouseOf, type Mouse} from './mouse.js';

/** `isLight` is the terminal's answer on its own background. A paste `isBare` if the terminal did not mark it as one. */
export type Input =
	| {readonly key: string}
	| {readonly paste: string; readonly isBare?: boolean}
	| {readonly mouse: Mouse}
	| {readonly isLight: boolean};

/** How long a lone Esc waits for the rest of a sequence, and a bare paste for more of itself. */
const BRIEF_MILLISECONDS = 60;
/** How long a slow line may stall in the middle of a sequence or a marked paste. */
const STALL_MILLISECONDS = 750;

const [ESCAPE, PASTE_START, PASTE_END, CTRL_C] = ['\u001B', '\u001B[200~', '\u001B[201~', '\u0003'];
const [ASK_STATUS, STATUS] = ['\u001B[5n', '\u001B[0n'];
const unfinished = /^\u001B(\[M.?.?|\[\[?[0-?]*|O\d*|\](1|11|11;[\w:/]*\u001B?)?)?$/s;
/** The rest of a mouse report or an arrow key. Nobody types these in one go. */
const tail = /^(\[(<\d|M...|[A-D]|\d[\d;]*[A-D~])|O[A-D])/s;
const controlKey = /[^\P{Cc}\t\r\n]/u;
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

/** Lines of text that came in one read. Moves and Enter, typed ahead or held down, are not that. */
function isBarePaste(text: string): boolean {
	const lines = text.split(/[\r\n]+/).filter(Boolean);
	const characters = lines.join('');
	const isLong = lines.length > 1 ? characters.length >= 6 : new Set(characters).size >= 6;
	return isLong && /[\r\n]/.test(text) && !controlKey.test(text) && /[^hjkluw\t]/i.test(characters);
}

/** Parts a terminal's input into keys, pastes and clicks. Ink's `useInput` runs keys together and knows only keys. */
export class InputDecoder {
	private pending = '';
	private paste: {readonly pieces: string[]; readonly isBare: boolean} | undefined;
	private timer: NodeJS.Timeout | undefined;
	private isAnswered = false;
	private isButtonDown = false;
	/** The last thing read was an Esc that nothing followed in time. */
	private wasEscapeAssumed = false;

	constructor(
		private readonly listener: (input: Input) => void,
		private readonly ask?: (question: string) => void,
	) {
		ask?.(ASK_STATUS);
	}

	feed(read: string): void {
		const text = this.wasEscapeAssumed && tail.test(read) ? ESCAPE + read : read;
		this.wasEscapeAssumed = false;
		if (text === CTRL_C) [this.pending, this.paste] = ['', undefined];
		if (this.paste?.isBare && controlKey.test(text)) this.endPaste();
		if (!this.paste && this.pending === '' && isBarePaste(text)) this.paste = {pieces: [], isBare: true};
		// Single keys do not keep an open paste alive, or one whose end never comes would swallow them for ever.
		const isKeyInPaste = this.paste?.isBare === false && token.exec(text)?.[0] === text && text !== PASTE_END;
		if (!isKeyInPaste) clearTimeout(this.timer);
		this.pending += text;
		while (this.pending !== '' && (this.paste ? this.takePaste(this.paste.pieces) : this.takeKey()));
		if (isKeyInPaste && this.paste) return;
		if (this.paste) this.after(this.paste.isBare ? BRIEF_MILLISECONDS : STALL_MILLISECONDS, () => this.endPaste());
		else if (this.pending === ESCAPE && !this.isButtonDown) this.after(BRIEF_MILLISECONDS, () => this.confirmEscape());
		else if (this.pending !== '') this.after(STALL_MILLISECONDS, () => this.giveUp());
		else clearTimeout(this.timer);
	}

	private after(milliseconds: number, act: () => void): void {
		clearTimeout(this.timer);
		this.timer = setTimeout(act, milliseconds);
	}

	private takeKey(): boolean {
		if (unfinished.test(this.pending)) return false;
		const [sequence] = token.exec(this.pending)!;
		this.pending = this.pending.slice(sequence.length);
		const input = inputOf(sequence);
		if (input && 'mouse' in input) this.isButtonDown = ['press', 'drag'].includes(input.mouse.kind);
		else if (input && 'key' in input) this.isButtonDown = false;
		if (sequence === STATUS) this.isAnswered = true;
		else if (sequence === PASTE_START) this.paste = {pieces: [], isBare: false};
		else if (input) this.listener(input);
		return true;
	}

	private takePaste(pieces: string[]): boolean {
		const end = this.pending.indexOf(PASTE_END);
		// The end mark may be split between two reads.
		const length = end < 0 ? Math.max(0, this.pending.length - PASTE_END.length) : end;
		pieces.push(this.pending.slice(0, length));
		const rest = this.pending.slice(end < 0 ? length : end + PASTE_END.length);
		this.pending = '';
		if (end >= 0) this.endPaste();
		this.pending = rest;
		return end >= 0;
	}

	private endPaste(): void {
		const {pieces, isBare} = this.paste!;
		const paste = pieces.join('') + this.pending;
		[this.pending, this.paste] = ['', undefined];
		this.listener(isBare ? {paste, isBare} : {paste});
	}

	/**
	 * An Esc alone is the key, or the head of a sequence that a slow line has split. A terminal's answer to a question
	 * comes behind all that it has sent, so whichever arrives first settles it, in no more than one round trip.
	 */
	private confirmEscape(): void {
		if (!this.isAnswered) return this.giveUp();
		this.after(STALL_MILLISECONDS, () => this.giveUp());
		this.ask?.(ASK_STATUS);
	}

	private giveUp(): void {
		this.wasEscapeAssumed = this.pending === ESCAPE;
		this.pending = '';
		if (this.wasEscapeAssumed) this.listener({key: 'escape'});
	}
}
