import {pointing, polygon} from '../../source/maze/rules/shapes.js';
// A made-up rule, just as it would be written in source/maze/rules/.

import {cellsOf} from '../../source/maze/cells.js';
import type {Action} from '../../source/maze/moves.js';
import type {Refusal, RoomType, Rule} from '../../source/maze/rules/rule.js';

const belts = ([0, 1, 2, 3] as const).map(direction => [pointing(direction, polygon([0, 0.2], [1, 0.5], [0, 0.8]))]);

const endless: Refusal = {name: 'endless-belt', words: 'conveyor: it would carry you round for ever', brief: 'a loop'};

const directionOf = (cell: number): Action => cellsOf(belt).indexOf(cell) as Action;

const belt: RoomType = {
	// Up, down, left and right.
	symbols: 'UJHR',
	name: 'conveyor',
	help: 'Carries you on along its arrow, for free.',
	takesMark: true,
	does: {slides: {endless}, steers: directionOf},
	look: ({cell}) => ({
		glyph: '⇑⇓⇐⇒'[directionOf(cell)]!,
		hue: 'yellow',
		shapes: belts[directionOf(cell)]!,
		heading: directionOf(cell),
	}),
};

export const conveyors = {name: 'conveyors', rooms: [belt]} as const satisfies Rule;
