import {cellsOf, symbolOf} from '../cells.js';
import type {Look, Paint} from './look.js';
import type {Census, HintedWay, Now, Refusal, RoomType, Rule, WorldPart} from './rule.js';
import {box, inked, oval, pair, polygon} from './shapes.js';

const LETTERS = 'klmn';
const hues: readonly Paint[] = ['yellow', 'pink', 'teal', 'blue'];
const locked: Refusal = {name: 'door', words: 'door: locked until you hold its key', brief: 'door locked'};

/** A bow on the left, a shaft and two teeth. */
const keyShapes = [
	oval(0.26, 0.4, 0.27, 0.38),
	box(0.4, 0.3, 1, 0.52),
	box(0.6, 0.5, 0.73, 0.76),
	box(0.86, 0.5, 1, 0.76),
];
const shutDoor = [oval(0.5, 0.4, 0.46, 0.42), box(0.04, 0.4, 0.96, 1)];
const openArch = pair(
	inked('half', polygon([0, 1], [0, 0.2], [0.2, 0], [0.5, 0], [0.5, 0.14], [0.26, 0.16], [0.14, 0.3], [0.14, 1])),
);

export const keyCells = cellsOf({symbols: LETTERS});
export const doorCells = cellsOf({symbols: LETTERS.toUpperCase()});

/** Which of the letters a key or a door has, from 0. Small letters have higher codes than capitals. */
function letterOf(cell: number): number {
	const isKey = cell >= keyCells[0]!;
	return cell - (isKey ? keyCells[0]! : doorCells[0]!);
}

/** A set of keys is a number with one bit for each letter: 1 is `k`, 2 is `l`, and 3 is both. */
function bitOf(cell: number): number {
	return 1 << letterOf(cell);
}

function lettersIn(keys: number): string[] {
	return keyCells.filter(cell => (keys & bitOf(cell)) !== 0).map(symbolOf);
}

/** Every set of the keys that a maze has, beginning with the empty one. */
function keySetsOf(census: Census): number[] {
	const sets = [0];
	for (const cell of keyCells) {
		if (census.count(cell) === 0) continue;
		const withThisKey = sets.map(keys => keys | bitOf(cell));
		sets.push(...withThisKey);
	}
	return sets;
}

/** What this rule remembers: the set of keys that the player holds. */
const held: WorldPart = {
	name: 'keys',
	values: (_maze, census) => keySetsOf(census),
	inWords(keys) {
		const letters = lettersIn(keys);
		if (letters.length === 0) return 'no keys';
		return `${letters.length > 1 ? 'keys' : 'key'} ${letters.join('')}`;
	},
	inBrief: keys => (keys === 0 ? 'none' : lettersIn(keys).join(' ')),
	tag: keys => (keys === 0 ? '' : `+${lettersIn(keys).join('')}`),
	toJson: keys => ({keys: lettersIn(keys).join('')}),
	isInHeader: true,
};

function holdsKey(cell: number, now: Now): boolean {
	return (now.valueIn(held) & bitOf(cell)) !== 0;
}

export const key: RoomType = {
	symbols: LETTERS,
	name: 'key',
	help: 'Opens the doors with its letter, for good.',
	takesMark: false,
	does: {afterEntry: (cell, keys) => keys | bitOf(cell)},
	look({cell}): Look {
		const letter = symbolOf(cell);
		const hue = hues[letterOf(cell)]!;
		return {hue, shapes: keyShapes, label: letter, labelX: 0.25, glyph: `${letter}╖`, wide: `${letter}═╖`};
	},
	isUsedUp: holdsKey,
};

export const door: RoomType = {
	symbols: LETTERS.toUpperCase(),
	name: 'door',
	help: 'A wall, until you hold the key with its letter.',
	takesMark: true,
	does: {shuts: (cell, now) => (holdsKey(cell, now) ? undefined : locked)},
	look({cell, isShut}): Look {
		const letter = symbolOf(cell);
		const hue = hues[letterOf(cell)]!;
		if (isShut)
			return {hue, shapes: shutDoor, label: letter, glyph: `${letter}║`, wide: `║${letter}║`, textStyle: 'badge'};
		return {hue, shapes: openArch, label: letter, glyph: '[]', wide: `[${letter}]`};
	},
};

/** Each key that has no door, and each door that has no key. */
function unmatchedIn(census: Census): string[] {
	const problems: string[] = [];
	for (const [letter, keyCell] of keyCells.entries()) {
		const doorCell = doorCells[letter]!;
		const hasKey = census.count(keyCell) > 0;
		const hasDoor = census.count(doorCell) > 0;
		if (hasKey && !hasDoor) problems.push(`key ${symbolOf(keyCell)} has no door ${symbolOf(doorCell)}`);
		if (hasDoor && !hasKey) problems.push(`door ${symbolOf(doorCell)} has no key ${symbolOf(keyCell)}`);
	}
	return problems;
}

/** Such as "takes key m, then k". */
function keysTakenOn({maze, moves, now}: HintedWay): string | undefined {
	// That a lone key must be fetched is plain from the board.
	const keysInMaze = keyCells.filter(cell => maze.cells.includes(cell));
	if (keysInMaze.length < 2) return undefined;

	const cellsEntered = new Set(moves.map(({to}) => maze.cells[to.room]!));
	const taken = [...cellsEntered].filter(cell => keyCells.includes(cell) && !holdsKey(cell, now));
	return taken.length > 0 ? `takes key ${taken.map(symbolOf).join(', then ')}` : undefined;
}

/** A door is a wall until the key with its letter has been taken. A key is kept for good. */
export const keysAndDoors = {
	name: 'keys',
	rooms: [key, door],
	part: held,
	inFull:
		'A small letter is a key, and its capital is its door. Ending a move on a key takes it for good. A door is a wall until you hold its key.',
	changes: 'the keys',
	problems: (_maze, census) => unmatchedIn(census),
	hint: keysTakenOn,
} as const satisfies Rule;
