import type {TextFormat} from '../../format-names.js';
import {aliases, ROOMS} from '../../native/native-symbols.js';
import type {ReadOptions} from '../../stages.js';
import {inked, nearestInked, type Line} from '../lines/line.js';
import {isText} from '../lines/prose.js';
import {gridEnd} from './edge-rows.js';
import {locate} from './locate.js';
import {widthBy, withoutNumbers, wordsUnderSize, type Numbered} from './numbers.js';
import {formatAt, hasDigitWalls, hasRemark, headerIn, headsFrom} from './openings.js';

/** A file in three parts, with the format of the middle one. */
export type Recognised = Numbered & {
	readonly format: TextFormat;
	readonly hasHeader: boolean;
	readonly above: readonly Line[];
	readonly below: readonly Line[];
	/** Other signs on the line of the size, such as those that a contest lists there. */
	readonly legend?: Line;
};

export function recognise(file: readonly Line[], named: TextFormat | undefined, options: ReadOptions): Recognised {
	const {opening, start, end} = locate(file);
	// The top of a maze of underscores passes for an underline.
	const top = start - Number(/^_+$/.test(file[start - 1]?.head ?? '') && file[start]!.head.startsWith('|'));
	const body = file.slice(top, end);
	const words = opening === 'native' ? wordsUnderSize(body) : [];
	const isWords = new Set(words);
	const [lines, legend] = withoutLegend(
		body.filter(line => !isWords.has(line)),
		opening,
	);
	const above = [...file.slice(0, top), ...words];
	const parts = {above, below: file.slice(end), hasHeader: opening === 'native', legend};
	const whole = {...parts, lines, ends: []};
	if (named === 'native' || named === 'hex' || (opening !== 'native' && (named ?? opening) === 'hex'))
		return {...whole, format: named ?? opening};
	if (named) return {...whole, ...(opening === 'native' && belowSize(lines, words[0])), format: named};

	if (hasDigitWalls(headsFrom(lines, 0))) return {...whole, format: 'grid'};
	const numbered = withoutNumbers(lines, words[0]);
	if (opening === 'native' && !isForeign(numbered, options)) return {...whole, format: 'native'};
	const claimed = numbered.size ? formatAt(numbered.lines, nearestInked(numbered.lines, 0)) : opening;
	return {...parts, ...numbered, format: bySymbols(claimed, numbered.lines, options)};
}

/** What follows a size on its line cannot be a row if all the rows that the size promises are below it. */
function withoutLegend(lines: Line[], opening: TextFormat): [lines: Line[], legend?: Line] {
	const header = opening === 'native' ? headerIn(headsFrom(lines, 0)) : undefined;
	const [top, ...rest] = lines;
	const glued = /^\d+[\sx×,]+\d+(?=[^\w\s,;×.])/.exec(top!.head)?.[0];
	if (!glued && (!header?.after.trim() || header.lineCount > 1 || hasRemark(header))) return [lines];
	const cut = top!.indent + (glued?.length ?? top!.head.length - header!.after.length);
	const rows = inked(rest.slice(0, gridEnd(rest))).length;
	const size = top!.text.slice(0, cut).match(/\d+/g)!.map(Number);
	return size.length === 2 && size[0] === rows ? [[top!.slice(0, cut), ...rest], top!.slice(cut)] : [lines];
}

/** With another format named, a size need not fit, and may give floors or have the grid on its own line. */
function belowSize(lines: readonly Line[], words?: Line): Partial<Numbered> {
	const numbered = withoutNumbers(lines, words);
	const heads = headsFrom(lines, 0);
	const header = headerIn(heads);
	const cellsIn = (text = ''): number => text.split(/[\s,;]+/).length;
	const isRow = !words && /^[0-6]([\s,;]+[0-6])*$/.test(heads[0]!) && cellsIn(heads[1]) === cellsIn(heads[0]);
	const fits = widthBy(numbered.size, inked(numbered.lines.slice(0, gridEnd(numbered.lines))).length) !== undefined;
	if (fits && !isRow) return numbered;
	if (header === undefined || heads.length < 2 || isRow || header.lineCount > 1) return {};
	return {lines: [lines[0]!.slice(lines[0]!.end - header.after.length), ...lines.slice(1)], size: numbered.size};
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
	const rows = inked(lines).flatMap(({head, text}) =>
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
