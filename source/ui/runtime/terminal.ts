import {dieOf, endingSignals, statusAfter} from '../../io/signals.js';
import {WidthProbe} from './width-probe.js';

/** The alternate screen, no cursor, no wrapping at the last column, and marked pastes; and their undoing. */
const ENTER = '\u001B[?1049h\u001B[?25l\u001B[?7l\u001B[?2004h';
const LEAVE = '\u001B[0m\u001B[?2004l\u001B[?7h\u001B[?25h\u001B[?1049l';
/** Presses, drags and the wheel, reported in SGR's form. */
const TAKE_MOUSE = '\u001B[?1002h\u001B[?1006h';
const FREE_MOUSE = '\u001B[?1006l\u001B[?1002l';
/** A process that still runs this long after it asked to be stopped will not be. */
const STOP_MILLISECONDS = 300;

/** A screen of its own, with or without the mouse; or, for a screen reader, plain lines and no control codes at all. */
export type TerminalMode = 'mouse' | 'keys' | 'lines';

const codes = {
	mouse: {hold: ENTER + TAKE_MOUSE, release: FREE_MOUSE + LEAVE},
	keys: {hold: ENTER, release: LEAVE},
	lines: {hold: '', release: ''},
};

type Callbacks = {
	/** The terminal is held again, and must be painted whole. */
	onReturn(): void;
	/** The process is ending, and any unsaved work must be saved now. */
	save(): void;
	/** The terminal has been given back, and lines printed now will stay on it. */
	sayFarewell(): void;
};

/** Borrows the terminal, and gives it back as it was however the process stops or ends. */
export class Terminal {
	isHeld = false;
	private readonly widthProbe = new WidthProbe();
	private hasEnded = false;
	private stopTimer: NodeJS.Timeout | undefined;

	constructor(
		private readonly callbacks: Callbacks,
		private readonly mode: TerminalMode,
	) {
		process.on('exit', () => this.end());
		for (const signal of endingSignals) {
			process.on(signal, signal === 'SIGHUP' ? this.hangUp : () => this.exit(statusAfter(signal)));
		}
		// Left to Ink, a save past the limit on file size would end the process rather than fail.
		process.on('SIGXFSZ', () => {});
		process.on('disconnect', this.hangUp);
		process.stdin.on('end', this.hangUp);
		process.stdin.on('error', this.hangUp);
		process.stdout.on('error', this.hangUp);
		process.on('SIGTSTP', this.suspend);
		process.on('SIGCONT', () => this.hold());
	}

	hold(): void {
		clearTimeout(this.stopTimer);
		// Node skips a mode it believes is set, but the shell may have changed it while the process was stopped.
		if (this.isHeld) process.stdin.setRawMode(false);
		process.stdin.setRawMode(true);
		process.stdout.write(codes[this.mode].hold);
		this.isHeld = true;
		this.callbacks.onReturn();
	}

	/** Offers text to the clipboard by OSC 52, which works even over ssh. A terminal is free to ignore it. */
	copy(text: string): void {
		this.send(`\u001B]52;c;${Buffer.from(text).toString('base64')}\u001B\\`);
	}

	/** Whether control codes may be written now. */
	get takesCodes(): boolean {
		return this.isHeld && this.mode !== 'lines';
	}

	send(controlCodes: string): void {
		if (this.takesCodes && controlCodes !== '') process.stdout.write(controlCodes);
	}

	/** Calls `onWide` if the terminal turns out to draw symbols two columns wide. It must be asked before any frame. */
	askSymbolWidth(onWide: () => void): void {
		if (this.takesCodes) this.widthProbe.ask(question => this.send(question), process.stdin, onWide);
	}

	exit(status: number): void {
		this.widthProbe.afterAnswer(() => process.exit(status));
	}

	/** What Ctrl-Z does. */
	readonly suspend = (): void => {
		this.widthProbe.afterAnswer(this.stop);
	};

	private readonly stop = (): void => {
		if (process.platform === 'win32') return;
		this.release();
		process.off('SIGTSTP', this.suspend);
		// To the whole group, as the terminal itself would: `npm start` must stop too.
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', this.suspend);
		// With no shell to hand the terminal to, the system ignores the stop.
		this.stopTimer = setTimeout(() => process.stdout.write('amaze is suspended; Enter goes on.\n'), STOP_MILLISECONDS);
	};

	/** The terminal has gone, as when its window is closed. Node aborts if it exits then, so the signal ends it. */
	private readonly hangUp = (): void => {
		if (this.hasEnded) return;
		this.end();
		dieOf('SIGHUP');
	};

	private end(): void {
		if (this.hasEnded) return;
		this.hasEnded = true;
		try {
			// First, because touching a terminal that has gone can fail in many ways.
			this.callbacks.save();
		} finally {
			this.release();
		}
		this.callbacks.sayFarewell();
	}

	private release(): void {
		if (!this.isHeld) return;
		this.isHeld = false;
		try {
			process.stdout.write(codes[this.mode].release);
			process.stdin.setRawMode(false);
		} catch {
			// There is no terminal left to restore.
		}
	}
}
