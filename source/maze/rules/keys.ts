import {cellsOf, symbolOf} from '../cells.js';
import type {Paint} from './look.js';
import type {Now, Refusal, RoomType, Rule, WorldPart} from './rule.js';

const LETTERS = 'klmn';
const hues: readonly Paint[] = ['orange', 'pink', 'teal', 'silver'];
const locked: Refusal = {name: 'door', words: 'door: locked until you hold its key', brief: 'door locked'};

/** Which of the letters a key or a door has. Capital and small letters have the same five lowest bits. */
const letterOf = (cell: number): number => (cell - LETTERS.codePointAt(0)!) & 0b11111;
const bitOf = (cell: number): number => 1 << letterOf(cell);
const lettersIn = (bits: number): string =>
	keyCells
		.filter(cell => bits & bitOf(cell))
		.map(symbolOf)
		.join('');

/** A bit for each key. */
const held: WorldPart = {
	name: 'keys',
	values: (_maze, census) =>
		keyCells
			.filter(cell => census.count(cell) > 0)
			.reduce((sets, cell) => [...sets, ...sets.map(bits => bits | bitOf(cell))], [0]),
	inWords: bits => (bits === 0 ? 'no keys' : `${lettersIn(bits).length > 1 ? 'keys' : 'key'} ${lettersIn(bits)}`),
	inBrief: bits => lettersIn(bits).split('').join(' ') || 'none',
	tag: bits => (bits > 0 ? `+${lettersIn(bits)}` : ''),
	toJson: bits => ({keys: lettersIn(bits)}),
	isInHeader: true,
};

const holdsKey = (cell: number, now: Now): boolean => (now.valueIn(held) & bitOf(cell)) > 0;

export const key: RoomType = {
	symbols: LETTERS,
	name: 'key',
	help: 'Opens the doors with its letter, for good.',
	takesMark: false,
	does: {afterEntry: (cell, bits) => bits | bitOf(cell)},
	look: ({cell}) => ({
		glyph: `${symbolOf(cell)}♦`,
		wide: `♦${symbolOf(cell)}♦`,
		hue: hues[letterOf(cell)]!,
		shape: 'gem',
	}),
	isUsedUp: holdsKey,
};

export const door: RoomType = {
	symbols: LETTERS.toUpperCase(),
	name: 'door',
	help: 'A wall, until you hold the key with its letter.',
	takesMark: true,
	does: {shuts: (cell, now) => (holdsKey(cell, now) ? undefined : locked)},
	look: ({cell, isShut}) => ({
		hue: hues[letterOf(cell)]!,
		...(isShut
			? {glyph: `${symbolOf(cell)}║`, wide: `║${symbolOf(cell)}║`, shape: 'slab'}
			: {glyph: '[]', wide: `[${symbolOf(cell)}]`, shape: 'doorway'}),
	}),
};

export const keyCells = cellsOf(key);
export const doorCells = cellsOf(door);

export const keysAndDoors = {
	name: 'keys',
	rooms: [key, door],
	part: held,
	changes: 'the keys',
	problems: (_maze, census) =>
		keyCells.flatMap((cell, letter) => {
			const [hasKey, hasDoor] = [census.count(cell) > 0, census.count(doorCells[letter]!) > 0];
			const [keyName, doorName] = [`key ${key.symbols[letter]}`, `door ${door.symbols[letter]}`];
			return hasKey === hasDoor ? [] : hasKey ? `${keyName} has no ${doorName}` : `${doorName} has no ${keyName}`;
		}),
	hint({maze, strides, now}) {
		const cells = new Set(strides.map(({to}) => maze.cells[to]!));
		const taken = [...cells].filter(cell => keyCells.includes(cell) && !holdsKey(cell, now));
		// That a lone key must be fetched is plain from the board.
		const isChoice = keyCells.filter(cell => maze.cells.includes(cell)).length > 1;
		return taken.length > 0 && isChoice ? `takes key ${taken.map(symbolOf).join(', then ')}` : undefined;
	},
} as const satisfies Rule;
