import {cellOf} from '../../../maze/cells.js';
import type {Size} from '../../../maze/maze.js';
import {LimitError, type FilePlace} from '../../../support/errors.js';
import {limits} from '../../../support/limits.js';
import {grouped} from '../../../support/text.js';
import type {Line} from '../lines/line.js';

export const roomLimit = (): string => `the limit of ${grouped(limits.rooms)} rooms`;

export const SPACE = 0x20;
export const FIRST_NON_ASCII = 0x80;
const LAST_CODE = 0xff;
/** How many places of each symbol a sheet remembers: enough to point at a second start. */
const SIGHTINGS_KEPT = 2;

const encoder = new TextEncoder();

/**
 * Gives each symbol of a file a code of one byte, so that rows can be measured and kept small. An ASCII symbol keeps
 * its own code, and any other, such as an emoji, gets the next free one from 128 up.
 */
export class Alphabet {
	private readonly nonAscii: string[] = ['█'];
	/** By symbol: what `encode` puts in its place. A grid has millions of rooms but few symbols. */
	private readonly characters = new Map<string, string>();

	/** The text with one character for each symbol, whose code is that symbol's. */
	encode(text: string): string {
		return text.replaceAll(/[^\p{ASCII}]\uFE0F?/gu, symbol => this.characterFor(symbol));
	}

	/** -1 for a symbol that has not been met. */
	codeOf(symbol: string): number {
		const codePoint = cellOf(symbol);
		if (codePoint < FIRST_NON_ASCII) return codePoint;
		const index = this.nonAscii.indexOf(String.fromCodePoint(codePoint));
		return index < 0 ? -1 : FIRST_NON_ASCII + index;
	}

	symbolOf(code: number): string {
		if (code < FIRST_NON_ASCII) return String.fromCharCode(code);
		return this.nonAscii[code - FIRST_NON_ASCII] ?? String.fromCodePoint(code);
	}

	private characterFor(symbol: string): string {
		let character = this.characters.get(symbol);
		if (character === undefined) {
			character = String.fromCodePoint(this.learn(symbol));
			this.characters.set(symbol, character);
		}
		return character;
	}

	/** The code of a symbol, which is given one if it is new. Once the codes run out, new symbols share the last. */
	private learn(symbol: string): number {
		const known = this.codeOf(symbol);
		if (known >= 0) return known;
		const code = FIRST_NON_ASCII + this.nonAscii.length;
		if (code > LAST_CODE) return LAST_CODE;
		this.nonAscii.push(String.fromCodePoint(cellOf(symbol)));
		return code;
	}
}

/** A place where a symbol occurs: its room, and its index in a line of the file. */
export type Sighting = {readonly symbol: string; readonly room: number; readonly line: Line; readonly index: number};

/** A grid of a file's own symbols, before it is known what they mean. It counts them as they are put in. */
export class Sheet {
	rows = 0;
	cols = 0;
	floors = 1;
	/** For each room, the alphabet's code for its symbol. */
	codes: Uint8Array;
	/** Whether two characters were guessed to be one room. */
	isWidthGuessed = false;
	/** What was guessed in laying it out. */
	readonly notes: string[] = [];
	/** The lines after it. */
	rest: readonly Line[] = [];
	/** Where a fault of the whole grid is pointed at. */
	readonly top: FilePlace;
	/** The first two places of each symbol, in reading order. */
	readonly sightings: Sighting[] = [];
	private readonly counts = new Int32Array(LAST_CODE + 1);

	/** The codes are kept in `scratch` if that is large enough. */
	constructor(
		top: Line,
		rooms: number,
		scratch?: Uint8Array,
		readonly alphabet = new Alphabet(),
	) {
		if (rooms > limits.rooms) {
			throw top.error(`${grouped(rooms)} rooms are more than ${roomLimit()}`, undefined, LimitError);
		}
		this.top = top.placeAt();
		this.codes = scratch && scratch.length >= rooms ? scratch.subarray(0, rooms) : new Uint8Array(rooms);
	}

	setSize({rows, cols, floors}: Size): void {
		this.rows = rows;
		this.cols = cols;
		this.floors = floors;
	}

	/** Puts in a room the symbol that stands at an index of a line. */
	put(room: number, code: number, line: Line, index: number): void {
		this.codes[room] = code;
		this.counts[code]! += 1;
		if (this.counts[code]! <= SIGHTINGS_KEPT) {
			this.sightings.push({symbol: this.alphabet.symbolOf(code), room, line, index});
		}
	}

	/** The same for every `stride`th character of a run of ASCII. This loop is most of reading a large grid. */
	putRun(firstRoom: number, line: Line, start: number, end: number, stride = 1): void {
		const {codes, counts} = this;
		const bytes = encoder.encode(line.text.slice(start, end));
		let room = firstRoom;
		for (let index = 0; index < bytes.length; index += stride) {
			const code = bytes[index]!;
			if (counts[code]! < SIGHTINGS_KEPT) {
				this.put(room, code, line, start + index);
			} else {
				codes[room] = code;
				counts[code]! += 1;
			}
			room += 1;
		}
	}

	/** Each symbol once, in the order in which they first occur. */
	get symbols(): string[] {
		return [...new Set(this.sightings.map(({symbol}) => symbol))];
	}

	/** The symbol must occur. */
	firstSighting(symbol: string): Sighting {
		return this.sightings.find(sighting => sighting.symbol === symbol)!;
	}

	/** How many rooms have any of these symbols. */
	count(symbols: string): number {
		let total = 0;
		for (const symbol of symbols) total += this.counts[this.alphabet.codeOf(symbol)] ?? 0;
		return total;
	}

	/** Whether any of these symbols occurs. */
	has(symbols: string): boolean {
		return this.count(symbols) > 0;
	}
}
