// oxlint-disable no-control-regex
import {keyName} from './key-names.js';
import {mouseOf, type Mouse} from './mouse.js';

export type Input =
	| {readonly key: string}
	/** A paste `isUnmarked` if the terminal did not say that it was one. */
	| {readonly paste: string; readonly isUnmarked?: boolean}
	| {readonly mouse: Mouse}
	/** The terminal's answer when it is asked for the colour of its background. */
	| {readonly isLight: boolean};

type Paste = {readonly pieces: string[]; readonly isUnmarked: boolean};

/** How long a lone Esc waits for the rest of a sequence, and an unmarked paste for more of itself. */
const BRIEF_MILLISECONDS = 60;
/** How long a slow connection may stall in the middle of a sequence or a marked paste. */
const STALL_MILLISECONDS = 750;
/** Fewer characters than this before Enter may well have been typed. */
const SHORTEST_UNMARKED_PASTE = 6;
/** The sum of red, green and blue in a middle grey. */
const MIDDLE_BRIGHTNESS = 3 * 127;

const ESCAPE = '\u001B';
const CTRL_C = '\u0003';
const PASTE_START = '\u001B[200~';
const PASTE_END = '\u001B[201~';
const ASK_STATUS = '\u001B[5n';
const STATUS_ANSWER = '\u001B[0n';

/** An old mouse report, a control sequence, an application key, a colour report, Alt with a character, or one character. */
const wholeSequence = /^(\u001B(\[M...|\[\[?[0-?]*[$@-~]|O\d*[@-~]|\]11;[\w:/]*(\u0007|\u001B\\)|[^\u001B])|.)/su;
/** The beginning of one of those, and nothing more. */
const unfinishedSequence = /^\u001B(\[M.?.?|\[\[?[0-?]*|O\d*|\](1|11|11;[\w:/]*\u001B?)?)?$/s;
/** A mouse report or an arrow key without its Esc. Nobody types these in one go. */
const restOfSequence = /^(\[(<\d|M...|[A-D]|\d[\d;]*[A-D~])|O[A-D])/s;
const controlCharacter = /[^\P{Cc}\t\r\n]/u;
/** Where the cursor is. `WidthProbe` asks that and reads the answer, which is no key. */
const cursorAnswer = /^\u001B\[\d+;\d+R/;
const backgroundAnswer = /^\u001B\]11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/;

function inputOf(sequence: string): Input | undefined {
	if (cursorAnswer.test(sequence)) return undefined;

	const mouse = mouseOf(sequence);
	if (mouse) return {mouse};

	const colour = backgroundAnswer.exec(sequence);
	if (colour) {
		const [red, green, blue] = colour.slice(1).map(digits => Number.parseInt(digits, 16));
		return {isLight: red! + green! + blue! > MIDDLE_BRIGHTNESS};
	}

	const key = keyName(sequence);
	return key === undefined ? undefined : {key};
}

/** Whether one read holds lines of text. Moves and Enter, typed ahead or held down, are not that. */
function looksPasted(text: string): boolean {
	if (!/[\r\n]/.test(text) || controlCharacter.test(text)) return false;
	const lines = text.split(/[\r\n]+/).filter(line => line !== '');
	const characters = lines.join('');
	const isAllMoves = /^[hjkluw\t]*$/i.test(characters);
	// On a single line, a key that is held down counts once.
	const length = lines.length > 1 ? characters.length : new Set(characters).size;
	return length >= SHORTEST_UNMARKED_PASTE && !isAllMoves;
}

function isOneKey(text: string): boolean {
	return wholeSequence.exec(text)?.[0] === text && text !== PASTE_END;
}

/**
 * Splits a terminal's input into keys, pastes and clicks, however it is cut into reads.
 * Ink's own `useInput` runs keys together, and knows no mouse or paste.
 */
export class InputDecoder {
	/** What has been read and not yet decoded. */
	private pending = '';
	/** The paste that is coming in, if one is. */
	private paste: Paste | undefined;
	private timer: NodeJS.Timeout | undefined;
	private answersQuestions = false;
	private isButtonDown = false;
	/** The last thing read, if it was an Esc or the start of a sequence that nothing followed in time. */
	private abandoned = '';

	/** `ask` sends the terminal a question, which it answers as input. */
	constructor(
		private readonly listener: (input: Input) => void,
		private readonly ask?: (question: string) => void,
	) {
		ask?.(ASK_STATUS);
	}

	feed(read: string): void {
		const text = this.finishesAbandoned(read) ? this.abandoned + read : read;
		this.abandoned = '';
		this.startOrEndPaste(text);
		const isKeyInPaste = this.paste?.isUnmarked === false && isOneKey(text);

		this.pending += text;
		this.decodePending();

		// Single keys do not keep a paste open, or one whose end never comes would swallow them for ever.
		if (!isKeyInPaste || this.paste === undefined) this.waitForMore();
	}

	private finishesAbandoned(read: string): boolean {
		if (this.abandoned === ESCAPE && restOfSequence.test(read)) return true;
		return cursorAnswer.test(this.abandoned + read);
	}

	private startOrEndPaste(text: string): void {
		if (text === CTRL_C) {
			this.pending = '';
			this.paste = undefined;
		}
		if (this.paste?.isUnmarked && controlCharacter.test(text)) this.endPaste();
		if (this.paste === undefined && this.pending === '' && looksPasted(text)) {
			this.paste = {pieces: [], isUnmarked: true};
		}
	}

	private decodePending(): void {
		let canGoOn = true;
		while (canGoOn && this.pending !== '') {
			canGoOn = this.paste ? this.takePaste(this.paste) : this.takeSequence();
		}
	}

	/** Says what to do with anything unfinished, if no more comes. */
	private waitForMore(): void {
		clearTimeout(this.timer);
		if (this.paste) {
			this.after(this.paste.isUnmarked ? BRIEF_MILLISECONDS : STALL_MILLISECONDS, () => this.endPaste());
		} else if (this.pending === ESCAPE && !this.isButtonDown) {
			this.after(BRIEF_MILLISECONDS, () => this.confirmEscape());
		} else if (this.pending !== '') {
			this.after(STALL_MILLISECONDS, () => this.giveUp());
		}
	}

	private after(milliseconds: number, act: () => void): void {
		this.timer = setTimeout(act, milliseconds);
	}

	/** Gives false if the next sequence is not all here yet. */
	private takeSequence(): boolean {
		if (unfinishedSequence.test(this.pending)) return false;
		const [sequence] = wholeSequence.exec(this.pending)!;
		this.pending = this.pending.slice(sequence.length);

		if (sequence === STATUS_ANSWER) this.answersQuestions = true;
		else if (sequence === PASTE_START) this.paste = {pieces: [], isUnmarked: false};
		else this.emit(inputOf(sequence));
		return true;
	}

	private emit(input: Input | undefined): void {
		if (input === undefined) return;
		if ('mouse' in input) this.isButtonDown = input.mouse.kind === 'press' || input.mouse.kind === 'drag';
		if ('key' in input) this.isButtonDown = false;
		this.listener(input);
	}

	/** Gives false if the paste's end is not here yet. */
	private takePaste({pieces}: Paste): boolean {
		const end = this.pending.indexOf(PASTE_END);
		if (end < 0) {
			// The last few characters are held back, since the end mark may be split between two reads.
			pieces.push(this.pending.slice(0, -PASTE_END.length));
			this.pending = this.pending.slice(-PASTE_END.length);
			return false;
		}
		const rest = this.pending.slice(end + PASTE_END.length);
		this.pending = this.pending.slice(0, end);
		this.endPaste();
		this.pending = rest;
		return true;
	}

	private endPaste(): void {
		const {pieces, isUnmarked} = this.paste!;
		const paste = pieces.join('') + this.pending;
		this.pending = '';
		this.paste = undefined;
		this.listener(isUnmarked ? {paste, isUnmarked} : {paste});
	}

	/**
	 * An Esc alone is the key, or the start of a sequence that a slow connection has split. A terminal's answer to a
	 * question comes behind all that it has sent, so whichever arrives first settles it, in one round trip at most.
	 */
	private confirmEscape(): void {
		if (this.answersQuestions) {
			this.after(STALL_MILLISECONDS, () => this.giveUp());
			this.ask?.(ASK_STATUS);
		} else {
			this.giveUp();
		}
	}

	/** Drops an unfinished sequence. If it was a lone Esc, that was the key. */
	private giveUp(): void {
		this.abandoned = this.pending;
		this.pending = '';
		if (this.abandoned === ESCAPE) this.listener({key: 'escape'});
	}
}
