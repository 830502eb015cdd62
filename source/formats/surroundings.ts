import {LimitError, MazeError, type FilePlace} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped, listed} from '../support/text.js';
import type {Content} from './format.js';
import {MARKED_GRID} from './room-symbols.js';
import {isSetting, Settings} from './settings.js';
import {isAsciiSpace} from './text/characters.js';
import {withRowsBelow} from './text/edge-rows.js';
import {isComment, isFence, isProse, isVerdict} from './text/prose.js';
import type {Line, Source, Span} from './text/source.js';

/** Where the text around a grid lies, which decides what becomes of a line that is not a setting. */
export type Zone = 'above' | 'below' | 'among settings';

/** A line such as `start: 2,1`, `goal = (2, 3)` or `Exit at 4 5`. */
const givesEnd =
	/^["']?(?:(start|begin|entry|entrance|source|src)|goal|end|exit|finish|target|dest|destination)(?:[ _]?(?:pos|position|point|cell))?["']?\s*(?:[:=]|at|is)?[\s([{]*\d+[\s,;]+\d/i;
const MOST_RANGES = 4;

type End = 'start' | 'goal';

/** The lines round a grid: settings are taken, and the rest is skipped but accounted for. */
export class Surroundings {
	readonly settings = new Settings();
	hasText = false;
	/** The first line that gives each end a place, which only a flag can do. */
	readonly ends = new Map<End, FilePlace>();
	/** Of the lines that are all tildes, which are fences but could be meant as mud. */
	readonly tildeWidths = new Set<number>();
	/** The first and last line of each run of text that no comment sign sets apart. */
	private readonly ranges: Array<[first: number, last: number]> = [];

	read(source: Source, span: Span, zone: Zone): void {
		let count = 0;
		let known: {offset: number; line: number} | undefined;
		for (let line = source.lineFrom(span.start, span.end); line; line = source.lineAfter(line, span.end)) {
			const {start, head} = line;
			if (++count > limits.textLines) throw tooMuchText(source, line);
			if (isSetting(head)) {
				this.settings.add(source, start, zone === 'above');
				continue;
			}
			if (isVerdict(head) && zone !== 'above') throw source.error(start, MARKED_GRID);
			const isMarked = isComment(head) || isFence(head) || /^#($|\s+[^#.\s])/.test(head);
			if (/^~+$/.test(head)) this.tildeWidths.add(head.length);
			const given = givesEnd.exec(head);
			const end = given?.[1] ? 'start' : 'goal';
			if (given && !this.ends.has(end)) this.ends.set(end, source.placeAt(start));
			// Below a native grid, other words are most likely a setting gone wrong, which this refuses.
			if (zone === 'among settings' && !isMarked) {
				if (given) throw endInText(end, source.placeAt(start));
				this.settings.add(source, start);
			}
			this.hasText = true;
			if (isMarked || !/\w/.test(head) || /=\s*([[{(]|"""|'{3})$/.test(head)) continue;
			// Counting from the top for each line would take long below a large grid.
			known = {offset: start, line: known ? known.line + source.breaksIn(known.offset, start) : source.lineOf(start)};
			this.skip(known.line);
		}
	}

	get notes(): string[] {
		const ranges = this.ranges.toSorted(([a], [b]) => a - b);
		const names = ranges
			.slice(0, MOST_RANGES)
			.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
		if (ranges.length === 0) return [];
		const noun = ranges.length === 1 && ranges[0]![0] === ranges[0]![1] ? 'line' : 'lines';
		return [`skipped the text on ${noun} ${listed(ranges.length > MOST_RANGES ? [...names, 'more'] : names)}`];
	}

	private skip(line: number): void {
		const range = this.ranges.at(-1);
		if (range && (line === range[1] || line === range[1] + 1)) range[1] = line;
		else this.ranges.push([line, line]);
	}
}

export function endInText(end: End, place: FilePlace): MazeError {
	const message = `a line of text cannot place the ${end}; expected letters in the grid, or --start ROW,COL and --goal ROW,COL`;
	return new MazeError(message, place);
}

/** The content without the settings and words at its foot, for a format that does not say where its grid ends. */
export function aboveFooter({source, start, end}: Content): Span {
	let stop = end;
	for (let count = 0; ; count++) {
		let last = stop;
		while (last > start && isAsciiSpace(source.bytes[last - 1]!)) last--;
		const lineStart = source.lineStart(last);
		const line = source.lineFrom(lineStart, last);
		const isText = line === undefined || isSetting(line.head) || isProse(line.head);
		if (lineStart <= source.skipSpace(start) || !isText) return withRowsBelow(source, {start, end: stop}, end);
		if (count === limits.textLines) throw tooMuchText(source, {start: lineStart, head: ''});
		stop = lineStart;
	}
}

function tooMuchText(source: Source, {start}: Line): Error {
	return source.error(start, `settings and comments pass the limit of ${grouped(limits.textLines)} lines`, LimitError);
}
