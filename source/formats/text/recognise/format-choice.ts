// The one place that decides which format a text is in. `formatAt` says what a line opens like, which also finds the
// maze among other text. `chooseFormat` has the last word, once the maze's own lines are known.

import {MazeError} from '../../../support/errors.js';
import type {TextFormat} from '../../format-names.js';
import {aliases, ROOMS} from '../../native/native-symbols.js';
import type {ReadOptions} from '../../stages.js';
import {nonBlank, nearestNonBlank, type Line} from '../lines/line.js';
import {isProse, isRuled, isText} from '../lines/prose.js';
import {tableSheet} from '../parse/cells.js';
import {END_LETTERS, hasNumberedEnds} from '../parse/legends.js';
import type {Sheet} from '../parse/sheet.js';
import {gridEnd} from './edge-rows.js';
import {widthBy, withoutNumbers, type Numbered} from './numbers.js';
import {hasDigitWalls, headsFrom, isBorder, startsHexWalls, startsWithSize} from './openings.js';
import {startsTable} from './tables.js';

/** A table has to be laid out before its kind can be told, so its sheet is handed on. */
export type ChosenFormat = Numbered & {readonly format: TextFormat; readonly sheet?: Sheet};

/** `remarked` is the line of words under a size, if there is one. */
export function chooseFormat(
	opening: TextFormat,
	lines: readonly Line[],
	remarked: Line | undefined,
	options: ReadOptions,
): ChosenFormat {
	if (hasDigitWalls(headsFrom(lines, 0))) return {lines, ends: [], format: 'grid'};
	const numbered = withoutNumbers(lines, remarked);
	if (opening === 'native' && !isForeign(numbered, options)) return {lines, ends: [], format: 'native'};
	const claimed = numbered.size ? formatAt(numbered.lines, nearestNonBlank(numbered.lines, 0)) : opening;
	const format = bySymbols(claimed, numbered.lines, options);
	if (format !== 'table' || options.symbols) return {...numbered, format};
	const sheet = tableSheet({lines: numbered.lines});
	return {...numbered, sheet, format: isStatusGrid(sheet, numbered.lines) ? 'status' : 'table'};
}

type Opening = (heads: readonly string[], lines: readonly Line[], start: number) => boolean;

const openings: ReadonlyArray<readonly [TextFormat, Opening]> = [
	['hex', startsHexWalls],
	['grid', hasDigitWalls],
	['native', startsWithSize],
	['table', startsTable],
	// Above words, a line of these signs is the edge of a banner.
	[
		'pacman',
		([first = '', second = '']) =>
			/^[%.\sPGo1-4]+$/i.test(first) && first.includes('%') && !(isRuled(first) && isProse(second)),
	],
	[
		'movingai',
		([first = '', second = '']) =>
			/^(type\s+\w+|(height|width)\s+\d+)$/i.test(first) &&
			(/octile/i.test(first) || /^(height|width)\s/i.test(second)),
	],
	[
		'drawing',
		([first = '', second]) => isBorder(first) || (/^[SGFEAB](\s+[SGFEAB])?$/i.test(first) && isBorder(second)),
	],
];

/** The format that begins on this line, if any does. Most plain grids have no opening of their own. */
export function formatAt(lines: readonly Line[], start: number): TextFormat | undefined {
	const heads = headsFrom(lines, start);
	const [first = '', second = ''] = heads;
	if (/^cell\s*[,;]\s*E\s*[,;]\s*W\s*[,;]\s*N\s*[,;]\s*S$/i.test(first.replaceAll('"', ''))) {
		throw lines[start]!.error("this is pyamaze's list of open sides, a line for each cell; expected a grid of rooms");
	}
	if (/^version [\d.]+$/.test(first) && /\.map\s/.test(second)) {
		throw lines[start]!.error('this is a Moving AI scenario list; expected the .map file that it names');
	}
	return openings.find(([, opens]) => opens(heads, lines, start))?.[0];
}

const stray = new RegExp(String.raw`[^${ROOMS}${aliases.join('')}\s]`, 'g');
/** What may follow a row of a native file on its line. */
const remark = /\s(\/\/|#{1,3}\s+[A-Za-z]|[A-Za-z]{4,}\s*:).*/;

/** Whether the grid under a size is plainly not native. One that is only faulty must still get its error. */
function isForeign({lines, size, ends, isSquare}: Numbered, {symbols, start, goals, unfinished}: ReadOptions): boolean {
	if (size === undefined) return false;
	if (symbols || ends.length > 0 || isSquare) return true;
	// Keys and doors can spell a word, and mud a fence.
	const isRow = (text: string): boolean => [size.first, size.second].includes(text.length) && !text.match(stray);
	const rows = nonBlank(lines).flatMap(({head, text}) =>
		(isText(head) && !isRow(text.trim())) || /^#\s+[^#.\s]+$/.test(head) ? [] : text.replace(remark, ''),
	);
	const has = (pattern: RegExp): boolean => rows.some(row => pattern.test(row));
	if (has(/X/) && has(/#/)) return false;
	// Keys with no door, or doors with no key, may be somebody's letters for the ends that it lacks.
	const hasNoEnds = !has(/[SGF]/i) && start === undefined && !goals?.length && !unfinished;
	if (hasNoEnds && has(/[k-n]/) !== has(/[K-N]/)) return true;
	// Whoever writes F for the goal may mean something else by D or a digit too.
	if (has(/F/i) && !has(/G/i) && has(/[^#.SF\s]/i)) return true;
	let strays = 0;
	if (rows.some(row => (strays += row.match(stray)?.length ?? 0) > 1)) return true;
	const width = widthBy(size, rows.length);
	const hasSpacesForFloor = !has(/\./) && rows.some(row => row.trim().length === width && row.trim().includes(' '));
	const endsInE = !goals?.length && !unfinished && !has(/[GF]/i) && rows.filter(row => /E/.test(row)).length === 1;
	return strays === 0 && (hasSpacesForFloor || endsInE);
}

/** Tells apart the formats that open alike. */
function bySymbols(claimed: TextFormat | undefined, lines: readonly Line[], {symbols}: ReadOptions): TextFormat {
	if (claimed === 'table' || claimed === 'hex') return claimed;
	if (symbols && claimed !== 'movingai') return 'grid';
	const rows = lines.slice(0, gridEnd(lines));
	const has = (pattern: RegExp): boolean => rows.some(({text}) => pattern.test(text));
	// The same walls round an S are somebody's own grid.
	if (claimed === 'pacman') return !has(/p/i) && has(/[sa]/i) ? 'grid' : claimed;
	if (claimed !== undefined && claimed !== 'native' && claimed !== 'grid') return claimed;
	const heads = headsFrom(rows, 0).join('');
	if (/[│┃║]/.test(heads) && /[─━═]/.test(heads)) return 'box';
	return heads.includes('|') && heads.includes('_') && !heads.includes('#') ? 'underscores' : 'grid';
}

function isStatusGrid(sheet: Sheet, lines: readonly Line[]): boolean {
	const {rows, cols, codes} = sheet;
	// A data frame is saved under a row that counts 0, 1, 2, which a status grid would take for rooms.
	const counts = cols > 2 && cols <= 10 && codes.subarray(0, cols).every((code, col) => code === 0x30 + col);
	if (counts && rows > 1 && sheet.count('23456789') === cols - 2)
		throw new MazeError(
			'this row numbers the columns; expected rooms only (--format status reads it as rooms)',
			sheet.top,
		);
	return (
		!sheet.has(END_LETTERS) &&
		((sheet.has('23456') && !hasNumberedEnds(sheet)) || /^mazegrid\b/.test(headsFrom(lines, 0)[0]!))
	);
}
