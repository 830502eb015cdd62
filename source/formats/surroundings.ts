import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped, listed} from '../support/text.js';
import {Settings} from './settings.js';
import type {EndLine} from './stages.js';
import {nonBlank, type Line} from './text/lines/line.js';
import {givesEnd, isComment, isFence, isSetting, isVerdict, MARKED_GRID} from './text/lines/prose.js';

/** Where the text around a grid lies. What is under a native grid is "among settings". */
type Zone = 'above' | 'below' | 'among settings';

/** The most ranges of skipped lines that a note lists. */
const MOST_RANGES = 4;
/** A `#` alone, or with anything but a row after it. */
const hashComment = /^#($|\s+[^#.\s])/;
/** Code that only leads up to the grid, such as `maze = [`. */
const opensValue = /=\s*([[{(]|"{3}|'{3})$/;

/** The lines round a grid. Settings and the places of ends are taken, and the rest is skipped but accounted for. */
export class Surroundings {
	readonly settings = new Settings();
	/** The lines such as `start: 2,1`. */
	readonly ends: EndLine[] = [];
	/** Whether there is any text but settings. */
	hasText = false;
	/** The numbers of the lines of text that no comment sign sets apart. */
	private readonly skipped = new Set<number>();

	read(lines: readonly Line[], zone: Zone): void {
		for (const [count, line] of nonBlank(lines).entries()) {
			if (count === limits.textLines) {
				const message = `settings and comments pass the limit of ${grouped(limits.textLines)} lines`;
				throw line.error(message, undefined, LimitError);
			}
			if (isSetting(line.head)) this.settings.add(line);
			else this.readText(line, zone);
		}
	}

	get notes(): string[] {
		if (this.skipped.size === 0) return [];
		const ranges = rangesOf([...this.skipped].sort((a, b) => a - b));
		const shown = ranges.length > MOST_RANGES ? [...ranges.slice(0, MOST_RANGES), 'more'] : ranges;
		return [`skipped the text on ${this.skipped.size > 1 ? 'lines' : 'line'} ${listed(shown)}`];
	}

	private readText(line: Line, zone: Zone): void {
		const {head} = line;
		if (isVerdict(head) && zone !== 'above') throw line.error(MARKED_GRID);
		this.hasText = true;
		const endMatch = givesEnd.exec(head);
		if (endMatch) {
			this.addEnd(line, endMatch);
			return;
		}
		if (isComment(head) || isFence(head) || hashComment.test(head)) return;
		// Below a native grid, other words are most likely a setting gone wrong, and `add` refuses them as that.
		if (zone === 'among settings') this.settings.add(line);
		if (/\w/.test(head) && !opensValue.test(head)) this.skipped.add(line.number);
	}

	private addEnd(line: Line, match: RegExpExecArray): void {
		const {start, first, second} = match.groups!;
		const after = line.slice(line.indent + match[0].length);
		const beforeComment = after.text.split(/#|\/\//)[0]!;
		const surplus = /\d/.test(beforeComment) ? after.placeAt(beforeComment.search(/\w/)) : undefined;
		this.ends.push({end: start ? 'start' : 'goal', first: Number(first), second: Number(second), line, surplus});
		if (/[\p{L}\d]/u.test(beforeComment)) this.skipped.add(line.number);
	}
}

/** 1, 4, 5, 6 gives "1" and "4-6". */
function rangesOf(sorted: readonly number[]): string[] {
	const ranges: Array<{first: number; last: number}> = [];
	for (const number of sorted) {
		const range = ranges.at(-1);
		if (range?.last === number - 1) range.last = number;
		else ranges.push({first: number, last: number});
	}
	return ranges.map(({first, last}) => (first === last ? `${first}` : `${first}-${last}`));
}
