import type {Action} from '../moves.js';
import type {Shape} from './shapes.js';

/** The colours that a room can have. Each theme chooses its own shade of each. */
export type Paint =
	'red' | 'orange' | 'yellow' | 'lime' | 'green' | 'teal' | 'sky' | 'blue' | 'violet' | 'pink' | 'brown' | 'silver';

/** How something in a room is drawn, on the board and in SVG. No two have the same shapes or glyph, so none needs its colour. */
export type Look = {
	readonly hue: Paint;
	/** From the bottom up. Give the same array each time, since what it comes to at each size is cached. */
	readonly shapes: readonly Shape[];
	/** A few characters written over the shapes, such as a pad's digit. */
	readonly label?: string;
	/** How far across the room the label is, if not in the middle. */
	readonly labelX?: number;
	/** It covers the floor, so the way is drawn over it and not under it. */
	readonly isGround?: boolean;
	/** The direction that it points in. */
	readonly heading?: Action;

	/** One or two characters, which stand for it in a room too small for shapes, and in a plain terminal. */
	readonly glyph: string;
	/** Three characters, for such a room that has a middle column. */
	readonly wide?: string;
	/** There a `badge` is its glyph on a block of its colour, and a `pattern` is its glyph over and over. */
	readonly textStyle?: 'badge' | 'pattern';
};
