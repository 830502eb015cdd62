import type {Rules} from '../maze/maze-rules.js';
import type {Position, Route} from '../maze/moves.js';
import type {Mark} from '../solve/marks.js';

/** All that goes into one SVG picture of a maze. */
export type Drawing = {
	readonly rules: Rules;
	readonly title: string;
	readonly captions: readonly string[];
	/** Makes the page as wide as the longest caption of any step. */
	readonly isSlide?: boolean;
	/** The turn and gates to draw. */
	readonly moment: Position;
	/** A way to draw as a line. */
	readonly route?: Route;
	readonly markAt?: (room: number) => Mark | undefined;
	/** A number to write in a room. A second line, after `\n`, is written small beneath it. */
	readonly labelAt?: (room: number) => string | undefined;
	/** Gives every room its groups, with ids, and the way an empty path, for a page to fill in. */
	readonly isLive?: boolean;
};

/** All that decides what is in a room. */
export type RoomsDrawing = Pick<Drawing, 'rules' | 'moment' | 'markAt' | 'labelAt'>;
