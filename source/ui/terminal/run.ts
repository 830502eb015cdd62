import {printError} from '../../io/output.js';
import {printable} from '../../support/text.js';
import type {App} from '../app.js';
import {InputDecoder} from './keyboard.js';
import {Painter} from './painter.js';
import {Terminal} from './terminal.js';

/** Long work runs this long before keys are looked at again. */
const WORK_MILLISECONDS = 3;
const FRAME_MILLISECONDS = 25;
const PROGRESS_MILLISECONDS = 100;
const REST_MILLISECONDS = 400;
const LONGEST_UNSAVED_MILLISECONDS = 2000;

/** Ties an app to the real terminal and clock. Nothing is written, and no timer runs, while nothing happens. */
class Loop {
	private readonly painter: Painter;
	private readonly terminal: Terminal;
	private frameTimer: NodeJS.Timeout | undefined;
	private restTimer: NodeJS.Timeout | undefined;
	private restlessSince: number | undefined;
	private isFrameDue = false;
	private isTurnQueued = false;
	private paintedAt = 0;
	private ticked: App['playback'];
	private tickedAt = performance.now();

	constructor(private readonly app: App) {
		this.painter = new Painter(app.settings.theme.depth);
		this.terminal = new Terminal({
			onReturn: () => {
				this.tickedAt = performance.now();
				this.repaint();
			},
			save: () => app.quit(),
			sayFarewell: () => {
				for (const line of app.farewells) printError(printable(line));
			},
		});
	}

	start(): void {
		process.stdout.on('resize', () => this.repaint());
		const decoder = new InputDecoder(input => {
			if ('key' in input) return this.press(input.key);
			this.app.paste(input.paste);
			this.requestFrame();
			this.restSoon();
		});
		process.stdin.setEncoding('utf8').on('data', (text: string) => decoder.feed(text));
		this.terminal.hold();
	}

	private press(key: string): void {
		if (!this.terminal.isHeld) this.terminal.hold();
		else if (key === 'ctrl+z') {
			this.app.rest();
			this.terminal.suspend();
		} else if (key === 'ctrl+l') this.repaint();
		else {
			this.tick();
			this.app.press(key);
			if (this.app.isOver) process.exit(0);
			this.requestFrame();
			this.restSoon();
		}
	}

	/** Saves when the keys pause, and every so often if they do not. */
	private restSoon(): void {
		this.restlessSince ??= performance.now();
		if (performance.now() - this.restlessSince > LONGEST_UNSAVED_MILLISECONDS) return;
		clearTimeout(this.restTimer);
		this.restTimer = setTimeout(() => {
			this.restlessSince = undefined;
			this.app.rest();
			this.requestFrame();
		}, REST_MILLISECONDS);
	}

	private repaint(): void {
		this.painter.forget();
		this.requestFrame();
	}

	/** However many keys come in one read, they are drawn once. */
	private requestFrame(): void {
		this.isFrameDue = true;
		this.queueTurn();
	}

	private queueTurn(): void {
		if (this.isTurnQueued) return;
		this.isTurnQueued = true;
		setImmediate(() => this.turn());
	}

	private turn(): void {
		const {app} = this;
		this.isTurnQueued = false;
		if (!this.terminal.isHeld) return;
		if (!this.isFrameDue) {
			const until = performance.now() + WORK_MILLISECONDS;
			while (app.isBusy && performance.now() < until) app.work();
			if (app.isOver) process.exit(0);
			this.isFrameDue = !app.isBusy || until - this.paintedAt > PROGRESS_MILLISECONDS;
		}
		if (this.isFrameDue) this.paint();
		if (app.isBusy) this.queueTurn();
	}

	private tick(): void {
		const now = performance.now();
		// An animation that has only just begun must not be charged for the wait before it.
		if (this.app.playback === this.ticked) this.ticked?.tick(now - this.tickedAt);
		this.ticked = this.app.playback;
		this.tickedAt = now;
	}

	private paint(): void {
		this.tick();
		const {columns, rows} = process.stdout;
		const output = this.painter.paint(this.app.draw(columns || 80, rows || 24));
		if (output !== '') process.stdout.write(output);
		this.isFrameDue = false;
		this.paintedAt = performance.now();
		clearTimeout(this.frameTimer);
		const wait = this.app.playback?.millisecondsToNextStep;
		if (wait !== undefined)
			this.frameTimer = setTimeout(() => this.requestFrame(), Math.min(60_000, Math.max(FRAME_MILLISECONDS, wait)));
	}
}

/** Runs the app until it is left, which ends the process. */
export function runInTerminal(app: App): Promise<never> {
	new Loop(app).start();
	return new Promise(() => {});
}
