import {cellOf} from '../cells.js';
import {countingHint, type RoomType, type Rule} from './rule.js';
import {inked, oval, wholeRoom} from './shapes.js';

export const MUD = cellOf('~');
const COST = 5;

const puddle = [
	inked('faint', wholeRoom),
	inked('half', oval(0.5, 0.52, 0.48, 0.3)),
	inked('half', oval(0.36, 0.26, 0.24, 0.2)),
	inked('half', oval(0.66, 0.76, 0.26, 0.2)),
];

export const mudRoom: RoomType = {
	symbols: '~',
	name: 'mud',
	help: `A move that ends here costs ${COST}, not 1.`,
	detail: `, costs ${COST}`,
	takesMark: true,
	does: {cost: COST},
	look: () => ({hue: 'brown', shapes: puddle, label: '~~~', isGround: true, glyph: '~~', wide: '~~~'}),
};

/** Mud makes a move cost more, so the cheapest way need not be the one with the fewest steps. */
export const mud = {
	name: 'mud',
	rooms: [mudRoom],
	inFull: `A puddle marked ~ is mud. A move that ends there, waiting included, costs ${COST}, where any other costs 1. It is still one step and one turn.`,
	hint: countingHint('crosses mud', ({to}, _step, {maze}) => maze.cells[to.room] === MUD),
} as const satisfies Rule;
