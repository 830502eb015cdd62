import {cellOf} from '../../../maze/cells.js';
import {LimitError, type FilePlace} from '../../../support/errors.js';
import {limits} from '../../../support/limits.js';
import {grouped} from '../../../support/text.js';
import type {Line} from '../lines/line.js';

export const roomLimit = (): string => `the limit of ${grouped(limits.rooms)} rooms`;

const encoder = new TextEncoder();

export const SPACE = 0x20;
const [FIRST_FOREIGN, LAST_FOREIGN] = [0x80, 0xff];

/** Gives each symbol of a file a code of one byte, so that rows can be measured and kept small. */
export class Alphabet {
	private readonly foreign: string[] = ['█'];

	/** Text with one character, below 256, for each symbol. */
	narrowed(text: string): string {
		return text.replaceAll(/[^\p{ASCII}]\uFE0F?/gu, symbol => {
			if (this.codeOf(symbol) < 0 && this.foreign.length <= LAST_FOREIGN - FIRST_FOREIGN)
				this.foreign.push(String.fromCodePoint(cellOf(symbol)));
			return String.fromCodePoint(this.codeOf(symbol) & LAST_FOREIGN);
		});
	}

	/** -1 for a symbol that has not been met. */
	codeOf(symbol: string): number {
		const index = this.foreign.indexOf(String.fromCodePoint(cellOf(symbol)));
		return cellOf(symbol) < FIRST_FOREIGN ? cellOf(symbol) : index < 0 ? -1 : FIRST_FOREIGN + index;
	}

	symbolOf(code: number): string {
		return this.foreign[code - FIRST_FOREIGN] ?? String.fromCodePoint(code);
	}
}

export type Sighting = {readonly symbol: string; readonly room: number; readonly line: Line; readonly index: number};

/** A grid of a file's own symbols, not yet rooms, with how often each occurs and where it does the first two times. */
export class Sheet {
	rows = 0;
	cols = 0;
	floors = 1;
	isWidthGuessed = false;
	codes: Uint8Array;
	readonly notes: string[] = [];
	/** The lines after it. */
	rest: readonly Line[] = [];
	readonly top: FilePlace;
	readonly sightings: Sighting[] = [];
	private readonly counts = new Int32Array(256);

	constructor(
		top: Line,
		rooms: number,
		scratch?: Uint8Array,
		readonly alphabet = new Alphabet(),
	) {
		if (rooms > limits.rooms)
			throw top.error(`${grouped(rooms)} rooms are more than ${roomLimit()}`, undefined, LimitError);
		this.top = top.placeAt();
		this.codes = scratch && scratch.length >= rooms ? scratch.subarray(0, rooms) : new Uint8Array(rooms);
	}

	put(room: number, code: number, line: Line, index: number): void {
		this.codes[room] = code;
		if (this.counts[code]!++ < 2) this.sightings.push({symbol: this.alphabet.symbolOf(code), room, line, index});
	}

	/** The same for a run of ASCII from `start`, at every `stride`th character. It is most of reading a large grid. */
	putRun(first: number, line: Line, start: number, end: number, stride = 1): void {
		const {codes, counts} = this;
		const bytes = encoder.encode(line.text.slice(start, end));
		for (let index = 0, room = first; index < bytes.length; index += stride, room++) {
			const code = (codes[room] = bytes[index]!);
			if (counts[code]! < 2) this.put(room, code, line, start + index);
			else counts[code]!++;
		}
	}

	/** Each once, as they first occur. */
	get symbols(): string[] {
		return [...new Set(this.sightings.map(({symbol}) => symbol))];
	}

	count(symbols: string): number {
		return Array.from(symbols).reduce((sum, symbol) => sum + (this.counts[this.alphabet.codeOf(symbol)] ?? 0), 0);
	}

	has(symbols: string): boolean {
		return this.count(symbols) > 0;
	}
}
