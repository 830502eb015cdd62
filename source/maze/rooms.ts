import {Action} from './moves.js';

/** A room is stored as the character code of its symbol in the native file. */
export const Cell = {
	empty: 0x2e, // .
	wall: 0x23, // #
	start: 0x53, // S
	goal: 0x47, // G
	up: 0x5e, // ^
	down: 0x76, // v
	left: 0x3c, // <
	right: 0x3e, // >
	elevator: 0x45, // E
	timed: 0x44, // D
	switch: 0x5a, // Z
	openGate: 0x2a, // *
	shutGate: 0x40, // @
	critter: 0x43, // C
	mud: 0x7e, // ~
	ice: 0x3d, // =
} as const;

export type RoomKind =
	| 'empty'
	| 'wall'
	| 'start'
	| 'goal'
	| 'pad'
	| 'one-way'
	| 'elevator'
	| 'timed'
	| 'switch'
	| 'gate'
	| 'critter'
	| 'mud'
	| 'ice'
	| 'key'
	| 'door';

export type RoomType = {
	readonly kind: RoomKind;
	readonly symbols: string;
	readonly name: string;
	readonly help: string;
	/** Whether the report's X takes the place of the symbol. */
	readonly takesMark: boolean;
	/** Of a move that ends here, if not 1. */
	readonly cost?: number;
};

// prettier-ignore
export const roomTypes: readonly RoomType[] = [
	{kind: 'empty', symbols: '.', name: 'empty room', takesMark: true, help: 'Free to walk through.'},
	{kind: 'wall', symbols: '#', name: 'wall', takesMark: false, help: 'Cannot be entered.'},
	{kind: 'start', symbols: 'S', name: 'start', takesMark: false, help: 'Where you begin.'},
	{kind: 'goal', symbols: 'G', name: 'goal', takesMark: false, help: 'Reach any goal to win.'},
	{kind: 'pad', symbols: '123456789', name: 'pad', takesMark: false, help: 'Step off any pad with the same digit.'},
	{kind: 'one-way', symbols: '^v<>', name: 'one-way', takesMark: true, help: 'Cannot be entered against its arrow.'},
	{kind: 'elevator', symbols: 'E', name: 'elevator', takesMark: false, help: 'Goes to an elevator a floor up or down.'},
	{kind: 'timed', symbols: 'D', name: 'timed wall', takesMark: true, help: 'Can be entered on odd turns only.'},
	{kind: 'switch', symbols: 'Z', name: 'switch', takesMark: false, help: 'Each entry flips every gate.'},
	{kind: 'gate', symbols: '*@', name: 'gate', takesMark: true, help: 'Opened and shut by switches.'},
	{kind: 'critter', symbols: 'C', name: 'critter', takesMark: false, help: 'Moves when you do. You may not meet it.'},
	{kind: 'mud', symbols: '~', name: 'mud', takesMark: true, cost: 5, help: 'A move that ends here costs 5, not 1.'},
	{kind: 'ice', symbols: '=', name: 'ice', takesMark: true, help: 'You slide on until it ends or something stops you.'},
	{kind: 'key', symbols: 'klmn', name: 'key', takesMark: false, help: 'Opens the doors with its letter, for good.'},
	{kind: 'door', symbols: 'KLMN', name: 'door', takesMark: true, help: 'A wall, until you hold the key with its letter.'},
];

const typeByCell = Array.from({length: 256}, (_, cell) =>
	roomTypes.find(type => type.symbols.includes(String.fromCodePoint(cell))),
);

/** Undefined for a byte that is no room. */
export function typeOf(cell: number): RoomType | undefined {
	return typeByCell[cell];
}

export const cellOf = (symbol: string): number => symbol.codePointAt(0)!;
export const symbolOf = (cell: number): string => String.fromCodePoint(cell);

export function cellsOf(kind: RoomKind): number[] {
	return roomTypes.flatMap(type => (type.kind === kind ? type.symbols.split('').map(cellOf) : []));
}

/** Whether a room needs explaining: every maze has the other four kinds. */
export const isSpecial = ({kind}: RoomType): boolean => !['empty', 'wall', 'start', 'goal'].includes(kind);

/** A pad's digit, or 0 for any other room. */
export function padDigit(cell: number): number {
	return cell > 0x30 && cell <= 0x39 ? cell - 0x30 : 0;
}

/** The one-way room that points in each direction. */
export const arrowCells: readonly number[] = [Cell.up, Cell.down, Cell.left, Cell.right];

/** For each cell, a bit for each direction of travel in which it can be entered when it is open. */
export const entryMasks = Uint8Array.from(typeByCell, type =>
	type === undefined || type.kind === 'wall' ? 0 : 0b1111,
);
entryMasks[Cell.up]! &= ~(1 << Action.down);
entryMasks[Cell.down]! &= ~(1 << Action.up);
entryMasks[Cell.left]! &= ~(1 << Action.right);
entryMasks[Cell.right]! &= ~(1 << Action.left);

export const entryCosts = Uint8Array.from(typeByCell, type => type?.cost ?? 1);

/** The latch that says that the gates are the other way round from how they began. The other four are the keys. */
export const FLIPPED = 1;

const latchesOf = (kind: RoomKind): Uint8Array =>
	Uint8Array.from(typeByCell, (_, cell) => (cellsOf(kind).includes(cell) ? 2 << cellsOf(kind).indexOf(cell) : 0));

/** For each cell, the latch that it sets if it is a key, and the one that it needs if it is a door. */
export const [keyLatches, doorLatches] = [latchesOf('key'), latchesOf('door')];

export const isFlipped = (latches: number): boolean => (latches & FLIPPED) > 0;

/** The cells of the keys held. */
export const keysIn = (latches: number): number[] => cellsOf('key').filter(cell => latches & keyLatches[cell]!);
export const keyLetters = (latches: number): string => keysIn(latches).map(symbolOf).join('');

/** Whether a timed wall, gate or door bars the move that follows `turn` moves. */
export function isShut(cell: number, turn: number, latches: number): boolean {
	if (cell === Cell.timed) return turn % 2 === 1;
	return cell === (latches & FLIPPED ? Cell.openGate : Cell.shutGate) || (doorLatches[cell]! & ~latches) > 0;
}
