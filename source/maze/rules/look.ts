import type {Action} from '../moves.js';

/** The colours that a room can have. Each theme chooses its own shade of each. */
export type Paint =
	'red' | 'orange' | 'yellow' | 'lime' | 'green' | 'teal' | 'sky' | 'blue' | 'violet' | 'pink' | 'brown' | 'silver';

/**
 * A `token`, `beast` or `bull` moves about, a `sign` marks a mistake, and a `ring` is the cursor. The rest are built in: a
 * `door` or `slab` is shut, a `doorway` is open, and a `sheet` covers the floor.
 */
export type Shape =
	| 'token'
	| 'beast'
	| 'bull'
	| 'sign'
	| 'ring'
	| 'flag'
	| 'plate'
	| 'gem'
	| 'belt'
	| 'frame'
	| 'doorway'
	| 'door'
	| 'slab'
	| 'sheet';

/** How something in a room is drawn, on the board and in SVG. Each has its own glyph, so nothing is told by colour alone. */
export type Look = {
	/** One or two characters. */
	readonly glyph: string;
	/** Three characters, for a room that has a middle column. */
	readonly wide?: string;
	readonly hue: Paint;
	readonly shape: Shape;
	/** For SVG: the direction that it points in. */
	readonly heading?: Action;
	/** For SVG: a path in a square of 24, drawn in place of the room's symbol. */
	readonly outline?: string;
};
