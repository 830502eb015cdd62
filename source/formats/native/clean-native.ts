import {Cell} from '../../maze/cells.js';
import {skipPlain} from '../../maze/fast/plain-rooms.js';
import type {Size} from '../../maze/maze.js';
import {typeOf} from '../../maze/rooms.js';
import type {AnyRoomType} from '../../maze/rules/basics.js';
import {limits} from '../../support/limits.js';
import type {Grid} from '../stages.js';
import {decodeLines} from '../text/lines/decode.js';
import {Line} from '../text/lines/line.js';
import {refuseExtraRow} from './native-errors.js';

type Header = Size & {readonly text: string; readonly countsFloors: boolean};

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const LONGEST_HEADER = 40;
/** A row shorter than this is quicker to copy byte by byte than with a call. */
const SHORT_ROW = 16;

const isLineEnd = (byte: number | undefined): boolean => byte === LINE_FEED || byte === CARRIAGE_RETURN;

/**
 * The short cut for a native file just as amaze writes it, which may be huge. Its rows never become strings, and with
 * `mayOverwrite` they are moved together within the file's own bytes. Undefined for any other file, which is untouched.
 */
export function cleanNative(bytes: Uint8Array, mayOverwrite: boolean): Grid | undefined {
	const header = cleanHeader(bytes);
	if (header === undefined) return undefined;
	const scanner = new RowScanner(bytes, header);
	if (!scanner.scanRows() || scanner.start < 0 || !scanner.hasGoal) return undefined;

	const {rows, cols, floors} = header;
	const rest = decodeLines(bytes.subarray(scanner.offset), scanner.lineNumber);
	refuseExtraRow(header, rest);
	return {
		format: 'native',
		rows,
		cols,
		floors,
		cells: rowsJoined(bytes, header, mayOverwrite),
		start: scanner.start,
		hasGoal: true,
		top: new Line(header.text, 1).placeAt(),
		rest,
		notes: [],
		isSurelyNative: header.countsFloors,
	};
}

function cleanHeader(bytes: Uint8Array): Header | undefined {
	const opening = String.fromCodePoint(...bytes.subarray(0, LONGEST_HEADER));
	const match = /^([1-9]\d*) ([1-9]\d*)(?: ([1-9]\d*))?(?=[\r\n])/.exec(opening);
	if (match === null) return undefined;
	const [text, rows, cols, floors] = match;
	const size = {rows: Number(rows), cols: Number(cols), floors: Number(floors ?? 1)};
	if (size.rows * size.cols * size.floors > limits.rooms) return undefined;
	return {...size, text, countsFloors: floors !== undefined};
}

/** Checks the rows without changing a byte, and finds the ends. */
class RowScanner {
	/** The index of the next byte to look at, and the line that it is on. */
	offset: number;
	lineNumber = 1;
	start = -1;
	hasGoal = false;
	private readonly view: DataView;
	/** The kinds of room met so far of which a maze may have only one. */
	private readonly singlesMet = new Set<AnyRoomType>();

	constructor(
		private readonly bytes: Uint8Array,
		private readonly header: Header,
	) {
		this.offset = header.text.length;
		this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
	}

	/** Whether every row is on a line of its own, has the right length and holds only rooms. */
	scanRows(): boolean {
		const {bytes} = this;
		const {rows, cols, floors} = this.header;
		for (let row = 0; row < rows * floors; row++) {
			this.skipLineEnds();
			const end = this.offset + cols;
			if (end !== bytes.length && !isLineEnd(bytes[end])) return false;
			if (!this.scanRooms(row * cols, end)) return false;
			this.offset = end;
		}
		return true;
	}

	/** Checks the rooms of one row that are neither floor nor wall. `end` is the index after the row. */
	private scanRooms(firstRoom: number, end: number): boolean {
		const {bytes, view, offset} = this;
		for (let index = skipPlain(view, offset, end); index < end; index = skipPlain(view, index + 1, end)) {
			const cell = bytes[index]!;
			const type = typeOf(cell);
			if (type === undefined) return false;
			if (cell === Cell.goal) this.hasGoal = true;
			if (type.isSingle && !this.acceptSingle(type, cell, firstRoom + index - offset)) return false;
		}
		return true;
	}

	private skipLineEnds(): void {
		const {bytes} = this;
		while (isLineEnd(bytes[this.offset])) {
			const isFirstHalfOfCrlf = bytes[this.offset] === CARRIAGE_RETURN && bytes[this.offset + 1] === LINE_FEED;
			if (!isFirstHalfOfCrlf) this.lineNumber += 1;
			this.offset += 1;
		}
	}

	/** Takes note of a room of which a maze may have only one. False if it is the second. */
	private acceptSingle(type: AnyRoomType, cell: number, room: number): boolean {
		if (this.singlesMet.has(type)) return false;
		this.singlesMet.add(type);
		if (cell === Cell.start) this.start = room;
		return true;
	}
}

/** The rows with no line ends between them. */
function rowsJoined(bytes: Uint8Array, {rows, cols, floors, text}: Header, mayOverwrite: boolean): Uint8Array {
	const roomCount = rows * cols * floors;
	const cells = mayOverwrite ? bytes.subarray(0, roomCount) : new Uint8Array(roomCount);
	let from = text.length;
	for (let room = 0; room < roomCount; room += cols) {
		while (isLineEnd(bytes[from])) from += 1;
		if (cols < SHORT_ROW) {
			for (let col = 0; col < cols; col++) cells[room + col] = bytes[from + col]!;
		} else if (mayOverwrite) {
			bytes.copyWithin(room, from, from + cols);
		} else {
			cells.set(bytes.subarray(from, from + cols), room);
		}
		from += cols;
	}
	return cells;
}
