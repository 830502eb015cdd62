import type {Jobs} from '../play/jobs.js';
import type {Playback} from '../play/playback.js';
import type {LegendItem} from '../render/legend.js';
import type {Canvas} from './canvas.js';
import type {Binding} from './keys.js';

/** One screen of the app. Its state lives here, outside React, so every key acts on the state the last one left. */
export type Screen = {
	/** All its keys, the footer's most useful first. */
	bindings(): Binding[];
	draw(canvas: Canvas): void;
	/** Drawn over the screen below it. */
	readonly isOverlay?: boolean;
	/** For the help: the marks that this screen draws. */
	readonly marks?: readonly LegendItem[];
	readonly jobs?: Jobs;
	readonly playback?: Playback | undefined;
	/** Sees every key first, and returns true to keep it from the bindings. */
	intercept?(key: string): boolean;
	/** Without this, a paste does nothing. */
	paste?(text: string): void;
	/** The screen above it has closed. */
	resume?(): void;
	/** No key has come for a moment: a good time to save. */
	rest?(): void;
	/** It is closing, or the process is. May return a line to print once the terminal is restored. */
	close?(): string | undefined;
};
