import type {Progress} from '../io/progress.js';
import type {Playback} from '../play/playback.js';
import {Surface} from '../render/surface.js';
import {toAscii, type Theme} from '../render/theme.js';
import type {Algorithm} from '../search/algorithms.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {Canvas} from './canvas.js';
import {drawTooSmall, SMALLEST} from './frame.js';
import {runKey} from './keys.js';
import type {Screen} from './screen.js';
import {ChoiceDialog} from './screens/dialogs.js';

export type Settings = {
	readonly theme: Theme;
	readonly progress: Progress;
	readonly speed?: number;
	readonly fog?: boolean;
	readonly seed?: number;
	/** What the player's lab opens with. */
	readonly algorithm?: Algorithm;
};

/** A stack of screens: keys go to the top one. It knows nothing of the terminal or the clock. */
export class App {
	/** Lines to print after the terminal is restored. */
	readonly farewells: string[] = [];
	private readonly stack: Screen[] = [];

	constructor(readonly settings: Settings) {}

	get isOver(): boolean {
		return this.stack.length === 0;
	}

	get isBusy(): boolean {
		return this.top?.jobs?.isBusy ?? false;
	}

	get playback(): Playback | undefined {
		return this.top?.playback;
	}

	/** The word for what Esc does on this screen. */
	escapeHint(screen: Screen): string {
		return this.stack[0] === screen ? 'leave' : 'back';
	}

	open(screen: Screen): void {
		this.stack.push(screen);
	}

	close(): void {
		this.dropTop();
		this.top?.resume?.();
	}

	replace(screen: Screen): void {
		this.dropTop();
		this.open(screen);
	}

	quit(): void {
		while (!this.isOver) this.dropTop();
	}

	press(key: string): void {
		const {top} = this;
		if (key === 'ctrl+c') return this.quit();
		if (top === undefined || top.intercept?.(key)) return;
		try {
			runKey(top.bindings(), key);
		} catch (thrown) {
			// Such as a folder that has gone, or too little memory: no reason to lose the game or the drawing.
			const error = mazeErrorOrThrow(thrown);
			this.open(new ChoiceDialog(this, 'That could not be done', error.message, () => []));
		}
	}

	paste(text: string): void {
		this.top?.paste?.(text);
	}

	/** Does one slice of the top screen's long work. */
	work(): void {
		this.top?.jobs?.work();
	}

	rest(): void {
		for (const screen of this.stack) screen.rest?.();
	}

	draw(width: number, height: number): Surface {
		const {theme} = this.settings;
		const canvas = new Canvas(new Surface(width, height), theme);
		if (width < SMALLEST.width || height < SMALLEST.height) drawTooSmall(canvas);
		else for (const screen of this.stack.slice(this.stack.findLastIndex(each => !each.isOverlay))) screen.draw(canvas);
		const {glyphs} = canvas.surface;
		if (theme.ascii) for (let index = 0; index < glyphs.length; index++) glyphs[index] = toAscii(glyphs[index]!);
		return canvas.surface;
	}

	private get top(): Screen | undefined {
		return this.stack.at(-1);
	}

	private dropTop(): void {
		const farewell = this.stack.pop()?.close?.();
		if (farewell) this.farewells.push(farewell);
	}
}
