import type {Size} from '../maze/maze.js';
import {Cell, cellOf, symbolOf} from '../maze/rooms.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import type {Content, Draft} from './format.js';
import type {Body} from './text/body.js';

/** How often each symbol occurs in a body, and where it does the first two times. */
export class Tally {
	private readonly counts = new Int32Array(256);
	private readonly firstTwo: number[][] = [];

	add(symbol: number, offset: number): void {
		if (this.counts[symbol]!++ < 2) (this.firstTwo[symbol] ??= []).push(offset);
	}

	count(symbols: string): number {
		let count = 0;
		for (const symbol of symbols) count += this.counts[cellOf(symbol)]!;
		return count;
	}

	has(symbols: string): boolean {
		return this.count(symbols) > 0;
	}

	/** The earliest offsets of the symbols that pass a test, in order. */
	offsets(isWanted: (symbol: number) => boolean): number[] {
		return this.firstTwo.flatMap((offsets, symbol) => (isWanted(symbol) ? offsets : [])).toSorted((a, b) => a - b);
	}
}

/** A grid of a file's own symbols, not yet rooms. */
export type Sheet = Size & {
	readonly body: Body;
	readonly symbols: Uint8Array;
	readonly tally: Tally;
	/** The offset in the file at which it ends. */
	readonly end: number;
};

/** Symbols, and the room that they stand for. Where a symbol comes twice the first counts. */
export type Legend = ReadonlyArray<readonly [symbols: string, cell: number]>;

export const roomLimit = (): string => `the limit of ${grouped(limits.rooms)} rooms`;

export function blankSymbols(body: Body, rooms: number): Uint8Array {
	if (rooms > limits.rooms) throw body.error(0, `${grouped(rooms)} rooms are more than ${roomLimit()}`, LimitError);
	return new Uint8Array(rooms);
}

/** The letters that a grid uses for its ends: S with G, F or E, or A with B, in either case. */
export function endLetters(tally: Tally, goals = ['Gg', 'Ff', 'Ee', 'Bb']): {legend: Legend; notes: string[]} {
	const start = tally.has('Aa') && !tally.has('Ss') ? 'Aa' : 'Ss';
	const goal = goals.find(letters => tally.has(letters)) ?? 'Gg';
	const meanings = [
		...(start === 'Ss' ? [] : ['A is the start']),
		...(goal === 'Gg' ? [] : [`${goal[0]} is the goal`]),
	];
	return {
		legend: [
			[start, Cell.start],
			[goal, Cell.goal],
		],
		notes: meanings.length > 0 ? [meanings.join(', ')] : [],
	};
}

/** Turns a sheet's symbols into rooms, in place. `fault` words the error for a symbol that the legend lacks. */
export function translate(
	{source, start: contentStart}: Content,
	{rows, cols, floors, body, symbols, tally, end}: Sheet,
	legend: Legend,
	fault: (quoted: string, offset: number) => string,
): Omit<Draft, 'format' | 'notes'> {
	const cellFor = new Uint8Array(256);
	for (const [letters, cell] of legend) for (const letter of letters) cellFor[cellOf(letter)] ||= cell;
	const unknowns = tally.offsets(symbol => cellFor[symbol] === 0);
	// F is wrong only beside a G, so a symbol that is never a room tells more.
	const unknown = unknowns.find(offset => !/F/i.test(symbolOf(body.bytes[offset]!))) ?? unknowns[0];
	if (unknown !== undefined) throw body.error(unknown, fault(body.quotedAt(unknown), body.fileOffset(unknown)));
	for (let room = 0; room < symbols.length; room++) symbols[room] = cellFor[symbols[room]!]!;
	const [, second] = tally.offsets(symbol => cellFor[symbol] === Cell.start);
	return {
		rows,
		cols,
		floors,
		cells: symbols,
		start: symbols.indexOf(Cell.start),
		hasGoal: symbols.includes(Cell.goal),
		secondStart: second === undefined ? undefined : source.placeAt(body.fileOffset(second)),
		top: source.placeAt(source.skipSpace(contentStart)),
		end,
	};
}
