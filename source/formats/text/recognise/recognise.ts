import type {TextFormat} from '../../format-names.js';
import type {ReadOptions} from '../../stages.js';
import {nonBlank, type Line} from '../lines/line.js';
import {gridEnd} from './edge-rows.js';
import {chooseFormat, type ChosenFormat} from './format-choice.js';
import {locate} from './locate.js';
import {widthBy, withoutNumbers, wordsUnderSize, type Numbered} from './numbers.js';
import {hasRemark, headerIn, headsFrom} from './openings.js';

/** A file in three parts, with the format of the middle one. */
export type Recognised = ChosenFormat & {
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

	return {...parts, ...chooseFormat(opening, lines, words[0], options)};
}

/** What follows a size on its line cannot be a row if all the rows that the size promises are below it. */
function withoutLegend(lines: Line[], opening: TextFormat): [lines: Line[], legend?: Line] {
	const header = opening === 'native' ? headerIn(headsFrom(lines, 0)) : undefined;
	const [top, ...rest] = lines;
	const glued = /^\d+[\sx×,]+\d+(?=[^\w\s,;×.])/.exec(top!.head)?.[0];
	if (!glued && (!header?.after.trim() || header.lineCount > 1 || hasRemark(header))) return [lines];
	const cut = top!.indent + (glued?.length ?? top!.head.length - header!.after.length);
	const rows = nonBlank(rest.slice(0, gridEnd(rest))).length;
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
	const fits = widthBy(numbered.size, nonBlank(numbered.lines.slice(0, gridEnd(numbered.lines))).length) !== undefined;
	if (fits && !isRow) return numbered;
	if (header === undefined || heads.length < 2 || isRow || header.lineCount > 1) return {};
	return {lines: [lines[0]!.slice(lines[0]!.end - header.after.length), ...lines.slice(1)], size: numbered.size};
}
