import {cellsOf, symbolOf} from '../cells.js';
import {roomName} from '../maze.js';
import {hasJumped} from '../outcome.js';
import type {Paint} from './look.js';
import {countingHint, type RoomType, type Rule} from './rule.js';
import {detail, inked, oval} from './shapes.js';

const hues: readonly Paint[] = ['pink', 'sky', 'lime', 'violet', 'teal', 'red', 'yellow', 'blue', 'brown'];
const rings = [oval(0.5, 0.5, 0.49), detail(inked('faint', oval(0.5, 0.5, 0.37))), detail(oval(0.5, 0.5, 0.23))];

export const pad: RoomType = {
	symbols: '123456789',
	name: 'pad',
	help: 'Step off any pad with the same digit.',
	detail: ' may jump to its twin',
	takesMark: false,
	does: {sharesExits: true},
	look: ({cell}) => ({
		hue: hues[padCells.indexOf(cell)]!,
		shapes: rings,

		label: symbolOf(cell),
		glyph: symbolOf(cell),
		textStyle: 'badge',
	}),
};

export const padCells = cellsOf(pad);

/** Pads with the same digit share their exits: from any of them, a move may step off any other. */
export const teleports = {
	name: 'teleports',
	alias: 'pads',
	rooms: [pad],
	inFull:
		'A digit is a pad. Pads with the same digit are joined: from a pad, one move goes to a room beside it, or to a room beside another pad with its digit. The jump itself is no step.',
	problems(maze, census) {
		const loneCells = padCells.filter(cell => census.count(cell) === 1);
		return loneCells.map(cell => `lone pad ${symbolOf(cell)} at ${roomName(maze, census.rooms(cell)[0]!)}`);
	},
	hint: countingHint('jumps between pads', hasJumped),
} as const satisfies Rule;
