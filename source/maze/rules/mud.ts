import {cellOf} from '../cells.js';
import {countingHint, type RoomType, type Rule} from './rule.js';

export const MUD = cellOf('~');
const COST = 5;

export const mudRoom: RoomType = {
	symbols: '~',
	name: 'mud',
	help: `A move that ends here costs ${COST}, not 1.`,
	detail: `, costs ${COST}`,
	takesMark: true,
	does: {cost: COST},
	look: () => ({
		glyph: '~~',
		wide: '~~~',
		hue: 'brown',
		shape: 'sheet',
		outline: 'M3 8q3-4 6 0t6 0t6 0M3 16q3-4 6 0t6 0t6 0',
	}),
};

/** Mud makes a move cost more, so the cheapest way need not be the one with the fewest steps. */
export const mud = {
	name: 'mud',
	rooms: [mudRoom],
	inFull: `Waves are mud. A move that ends there, waiting included, costs ${COST}, where any other costs 1. It is still one step and one turn.`,
	hint: countingHint('crosses mud', ({to}, _step, {maze}) => maze.cells[to.room] === MUD),
} as const satisfies Rule;
