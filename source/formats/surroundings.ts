import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped, listed} from '../support/text.js';
import type {End} from './ends/numbered.js';
import {Settings} from './settings.js';
import type {Pair} from './stages.js';
import {nonBlank, type Line} from './text/lines/line.js';
import {givesEnd, isComment, isFence, isSetting, isVerdict, MARKED_GRID} from './text/lines/prose.js';

/** Where the text around a grid lies, which decides what becomes of a line that is not a setting. */
export type Zone = 'above' | 'below' | 'among settings';

const MOST_RANGES = 4;

/** The lines round a grid: settings and the places of ends are taken, and the rest is skipped but accounted for. */
export class Surroundings {
	readonly settings = new Settings();
	hasText = false;
	readonly ends: Array<readonly [End, Pair]> = [];
	/** The lines of text that no comment sign sets apart. */
	private readonly skipped: number[] = [];

	read(lines: readonly Line[], zone: Zone): void {
		for (const [count, line] of nonBlank(lines).entries()) {
			const {head} = line;
			if (count === limits.textLines)
				throw line.error(
					`settings and comments pass the limit of ${grouped(limits.textLines)} lines`,
					undefined,
					LimitError,
				);
			if (isSetting(head)) {
				this.settings.add(line);
				continue;
			}
			if (isVerdict(head) && zone !== 'above') throw line.error(MARKED_GRID);
			const isMarked = isComment(head) || isFence(head) || /^#($|\s+[^#.\s])/.test(head);
			const given = givesEnd.exec(head);
			if (given) this.addEnd(line, given);
			// Below a native grid, other words are most likely a setting gone wrong, which this refuses.
			else if (zone === 'among settings' && !isMarked) this.settings.add(line);
			this.hasText = true;
			if (!given && !isMarked && /\w/.test(head) && !/=\s*([[{(]|"{3}|'{3})$/.test(head))
				this.skipped.push(line.number);
		}
	}

	private addEnd(line: Line, [taken, start, first, second]: RegExpExecArray): void {
		const after = line.slice(line.indent + taken.length);
		const rest = after.text.split(/#|\/\//)[0]!;
		const surplus = /\d/.test(rest) ? after.placeAt(rest.search(/\w/)) : undefined;
		this.ends.push([start ? 'start' : 'goal', {first: Number(first), second: Number(second), line, surplus}]);
		if (/[\p{L}\d]/u.test(rest)) this.skipped.push(line.number);
	}

	get notes(): string[] {
		const numbers = [...new Set(this.skipped)].toSorted((a, b) => a - b);
		const firsts = numbers.filter((number, index) => number - 1 !== numbers[index - 1]);
		const lasts = numbers.filter((number, index) => number + 1 !== numbers[index + 1]);
		const ranges = firsts
			.slice(0, MOST_RANGES)
			.map((first, index) => (first === lasts[index] ? `${first}` : `${first}-${lasts[index]}`));
		return numbers.length === 0
			? []
			: [
					`skipped the text on line${numbers.length > 1 ? 's' : ''} ${listed(firsts.length > MOST_RANGES ? [...ranges, 'more'] : ranges)}`,
				];
	}
}
