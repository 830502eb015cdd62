import {Writable} from 'node:stream';
import {toAscii} from '../../board/paint/ascii.js';
import {Surface, type Extent, type Point} from '../../board/paint/surface.js';
import type {Theme} from '../../board/paint/theme.js';
import {drawAnsi} from './ansi-cells.js';
import {screenLineOf} from './area.js';

/** What one `<Cells>` has drawn, and where on the screen it goes. */
export type Slot = {readonly corner: Point; readonly surface: Surface};

/** Stands in for standard output. It lays each of Ink's frames over the cells that `<Cells>` have drawn. */
export class Compositor extends Writable {
	private readonly slots = new Set<Slot>();
	private theme: Theme | undefined;
	/** The last text that Ink wrote. */
	private frame = '';
	private isFrameDue = false;

	constructor(
		private readonly sizeOf: () => Extent,
		private readonly onScreen: (screen: Surface) => void,
	) {
		super({decodeStrings: false});
	}

	/** Ink lays out to this width. */
	get columns(): number {
		return this.sizeOf().width;
	}

	override _write(frame: string, _encoding: string, done: () => void): void {
		this.frame = frame;
		this.requestFrame();
		done();
	}

	setTheme(theme: Theme): void {
		this.theme = theme;
	}

	/** Shows some cells until the function that it gives is called. */
	show(slot: Slot): () => void {
		this.slots.add(slot);
		this.requestFrame();
		return () => {
			this.slots.delete(slot);
		};
	}

	/** However many commits come in one turn of the event loop, they are shown once. */
	requestFrame(): void {
		if (this.isFrameDue) return;
		this.isFrameDue = true;
		setImmediate(() => {
			this.isFrameDue = false;
			if (this.theme) this.onScreen(this.layTogether(this.theme));
		});
	}

	private layTogether({colours, ascii}: Theme): Surface {
		const {width, height} = this.sizeOf();
		const screen = new Surface(width, height, colours.paper);
		for (const {corner, surface} of this.slots) screen.place(surface, corner);

		const lines = this.frame.split('\n');
		for (const [y, line] of lines.entries()) {
			drawAnsi(screen, screenLineOf(y, lines.length, height), line, colours);
		}

		if (ascii) {
			const {glyphs} = screen;
			for (let index = 0; index < glyphs.length; index++) glyphs[index] = toAscii(glyphs[index]!);
		}
		return screen;
	}
}
