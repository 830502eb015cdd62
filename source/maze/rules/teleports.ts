import {cellsOf, symbolOf} from '../cells.js';
import {roomName} from '../maze.js';
import type {Paint} from './look.js';
import {countingHint, type RoomType, type Rule} from './rule.js';

const hues: readonly Paint[] = ['pink', 'sky', 'lime', 'orange', 'violet', 'teal', 'red', 'yellow', 'silver'];

export const pad: RoomType = {
	symbols: '123456789',
	name: 'pad',
	help: 'Step off any pad with the same digit.',
	takesMark: false,
	does: {sharesExits: true},
	look: ({cell}) => ({glyph: symbolOf(cell), hue: hues[padCells.indexOf(cell)]!, shape: 'frame'}),
};

export const padCells = cellsOf(pad);

export const teleports = {
	name: 'teleports',
	alias: 'pads',
	rooms: [pad],
	problems: (maze, census) =>
		padCells
			.filter(cell => census.count(cell) === 1)
			.map(cell => `lone pad ${symbolOf(cell)} at ${roomName(maze, census.rooms(cell)[0]!)}`),
	hint: countingHint('jumps between pads', ({off}, step, {rooms}) => off !== rooms[step]),
} as const satisfies Rule;
