// Reads a maze from text in any format.
//
//   bytes ─ a clean native file ─────────────────────────────┬▶ guess ▶ rooms ▶ assemble ▶ maze
//         └ lines ▶ tidy ▶ find the maze among other text ───┘
//
// `text/recognise/guesses.ts` decides what the maze is read as, and `assemble.ts` gives it its ends and settings.
import {limits} from '../support/limits.js';
import {withSurroundings} from './assemble.js';
import {sizeOrderOf, type SizeOrder} from './ends/numbered.js';
import type {TextFormat} from './format-names.js';
import {cleanNative} from './native/clean-native.js';
import type {Grid, Pair, Reading, ReadOptions} from './stages.js';
import {Surroundings} from './surroundings.js';
import {decodeLines, tooLarge} from './text/lines/decode.js';
import {formatNamed} from './text/parse/formats.js';
import {skippedRowNotes} from './text/recognise/fences.js';
import {splitFile, type FileParts} from './text/recognise/file-parts.js';
import {recognise, recogniseClean, type Recognised} from './text/recognise/recognise.js';
import {tidy} from './text/tidy/tidy.js';

export type {Reading, ReadOptions} from './stages.js';

/** Reads a maze in any text format. Throws a MazeError that names the place and cause of any fault. */
export function readMaze(input: string | Uint8Array, options: ReadOptions = {}): Reading {
	if (typeof input === 'string') return readMazeInPlace(new TextEncoder().encode(input), options);
	return readIfClean(input, false, options) ?? readText(input, false, options);
}

/** The same, for bytes that the caller no longer needs: the maze may be built in them, which saves memory. */
export function readMazeInPlace(bytes: Uint8Array, options: ReadOptions = {}): Reading {
	return readIfClean(bytes, true, options) ?? readText(bytes, true, options);
}

/** Reads a native file just as amaze writes one, which is quick at any size. Undefined for any other file. */
export function readIfClean(input: Uint8Array, mayOverwrite: boolean, options: ReadOptions): Reading | undefined {
	if (input.length > limits.fileBytes) throw tooLarge();
	const named = formatNamedIn(options);
	if ((named !== undefined && named !== 'native') || options.symbols) return undefined;
	const grid = cleanNative(asPlainArray(input), mayOverwrite);
	if (grid === undefined) return undefined;

	const surroundings = new Surroundings();
	surroundings.read(grid.rest, 'among settings');
	return withSurroundings(named ? grid : recogniseClean(grid, options), surroundings, options);
}

function readText(input: Uint8Array, mayOverwrite: boolean, options: ReadOptions): Reading {
	const bytes = asPlainArray(input);
	const named = formatNamedIn(options);
	const tidied = tidy(decodeLines(bytes), bytes.length, named);
	const parts = splitFile(tidied.lines);
	const surroundings = new Surroundings();
	surroundings.read([...(tidied.code ?? []), ...parts.above], 'above');

	const scratch = mayOverwrite ? bytes : undefined;
	const recognised = recognise(parts, named, {options, hasExactSpaces: tidied.hasExactSpaces, scratch});
	const {grid, size, ends, isNativeFile} = recognised;
	surroundings.read(grid.rest, isNativeFile ? 'among settings' : 'below');
	surroundings.read(parts.below, 'below');
	if (tidied.notes.length > 0 || parts.afterSize) surroundings.hasText = true;

	const sizeOrder = size && sizeOrderOf(grid, size, {mustFit: named === undefined});
	const notes = [
		...tidied.notes,
		...skippedTextNotes(parts, recognised),
		...sizeNotes(grid, size, sizeOrder),
		...grid.notes,
	];
	return withSurroundings({...grid, notes}, surroundings, options, {ends, isWidthFirst: sizeOrder === 'width first'});
}

function formatNamedIn({format}: ReadOptions): TextFormat | undefined {
	return format === undefined ? undefined : formatNamed(format);
}

/** Node reads files into a Buffer, a subclass some of whose methods behave differently. */
function asPlainArray({buffer, byteOffset, byteLength}: Uint8Array): Uint8Array {
	return new Uint8Array(buffer, byteOffset, byteLength);
}

function skippedTextNotes({opening, above, below, afterSize}: FileParts, {grid}: Recognised): string[] {
	if (afterSize) return [`skipped what follows the size on line ${afterSize.number}`];
	const hasHeader = opening === 'native';
	const mayHaveSpecialRooms = grid.format === 'grid' || grid.format === 'native';
	return mayHaveSpecialRooms && !hasHeader ? skippedRowNotes([...above, ...below], grid.cols) : [];
}

function sizeNotes({rows, cols}: Grid, size: Pair | undefined, order: SizeOrder | undefined): string[] {
	if (size === undefined || order === 'height first') return [];
	if (order === 'width first') return ['the size gives the width first'];
	return [`the size on line ${size.line.number} does not fit the ${rows} by ${cols} grid, and is not used`];
}
