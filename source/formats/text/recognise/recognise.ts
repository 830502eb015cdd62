// Turns the lines of a maze into a grid of rooms, in the format that the user named or that `guesses.ts` decides on.
import {Cell} from '../../../maze/cells.js';
import type {TextFormat} from '../../format-names.js';
import type {EndLine, Grid, Pair, ReadOptions} from '../../stages.js';
import {parseNamed, toGrid} from '../parse/formats.js';
import {Clues, type Source} from './clues/clues.js';
import type {FileParts} from './file-parts.js';
import {guessKind} from './guesses.js';
import {noNumbers, withoutSizeOfAnyKind} from './numbers.js';

export type Recognised = {
	readonly grid: Grid;
	/** The size and the places of ends that stood round a grid that is not native. */
	readonly size?: Pair;
	readonly ends: readonly EndLine[];
	/** Whether it was read as a native file, in which only settings and comments may follow the grid. */
	readonly isNativeFile: boolean;
};

export function recognise(parts: FileParts, named: TextFormat | undefined, source: Source): Recognised {
	if (named) return readAsNamed(parts, named, source);
	return readAsGuessed(parts.opening === 'native' ? 'sized' : 'rows', new Clues(parts, source));
}

/** A native file that the short cut has read may still have a special room for its walls. */
export function recogniseClean(grid: Grid, options: ReadOptions): Grid {
	const noLines: FileParts = {opening: 'native', above: [], lines: [], below: []};
	return readAsGuessed('native', new Clues(noLines, {options}, grid)).grid;
}

function readAsNamed({opening, lines, wordsUnderSize}: FileParts, format: TextFormat, source: Source): Recognised {
	// A native file reads its own header, and rows of hex digits look like one.
	const hasSizeToTakeOff = opening === 'native' && format !== 'native' && format !== 'hex';
	const numbered = hasSizeToTakeOff ? withoutSizeOfAnyKind(lines, wordsUnderSize) : noNumbers(lines);
	const {size, ends} = numbered;
	const grid = parseNamed(format, {...source, lines: numbered.lines, size, isNamed: true});
	return {grid, size, ends, isNativeFile: format === 'native'};
}

function readAsGuessed(first: 'sized' | 'rows' | 'native', clues: Clues): Recognised {
	const {kind, notes} = guessKind(first, clues);
	if (kind === 'native' || kind === 'other walls') {
		const grid = kind === 'native' ? clues.native : withWallsOf(clues.native, clues.wallSuspect!.cell);
		return {grid: withNotes(grid, notes), ends: [], isNativeFile: true};
	}
	const {size, ends} = clues.numbers;
	return {grid: withNotes(toGrid(clues.laidOutAs(kind)), notes), size, ends, isNativeFile: false};
}

function withWallsOf(grid: Grid, wall: number): Grid {
	return {...grid, format: 'grid', cells: grid.cells.map(cell => (cell === wall ? Cell.wall : cell))};
}

function withNotes(grid: Grid, notes: readonly string[]): Grid {
	return {...grid, notes: [...grid.notes, ...notes]};
}
