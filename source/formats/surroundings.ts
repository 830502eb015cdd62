import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import type {Content} from './format.js';
import {MARKED_GRID} from './room-symbols.js';
import {isSetting, type Settings} from './settings.js';
import {isAsciiSpace} from './text/characters.js';
import {isComment, isFence, isProse, isVerdict} from './text/prose.js';
import type {Line, Source, Span} from './text/source.js';

/** Lines that are neither grid nor setting. `unmarked` counts those that no comment sign sets apart. */
export type Skipped = {total: number; unmarked: number};

/** Where the text around a grid lies, which decides what becomes of a line that is not a setting. */
export type Zone = 'above' | 'below' | 'among settings';

export function readSurroundings(source: Source, span: Span, zone: Zone, settings: Settings, skipped: Skipped): void {
	let count = 0;
	for (let line = source.lineFrom(span.start, span.end); line; line = source.lineAfter(line, span.end)) {
		const {start, head} = line;
		if (++count > limits.textLines) throw tooMuchText(source, line);
		if (isSetting(head)) {
			settings.add(start, zone === 'above');
			continue;
		}
		if (isVerdict(head) && zone !== 'above') throw source.error(start, MARKED_GRID);
		const isMarked = isComment(head) || isFence(head) || /^#($|\s+[^#.\s])/.test(head);
		// Below a native grid, other words are most likely a setting gone wrong, which this refuses.
		if (zone === 'among settings' && !isMarked) settings.add(start);
		else {
			skipped.total++;
			if (!isMarked && /\w/.test(head)) skipped.unmarked++;
		}
	}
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
		if (lineStart <= source.skipSpace(start) || !isText) return {start, end: stop};
		if (count === limits.textLines) throw tooMuchText(source, {start: lineStart, head: ''});
		stop = lineStart;
	}
}

function tooMuchText(source: Source, {start}: Line): Error {
	return source.error(start, `settings and comments pass the limit of ${grouped(limits.textLines)} lines`, LimitError);
}
