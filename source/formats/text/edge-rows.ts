import {isFence, isProse} from './prose.js';
import type {Line, Source, Span} from './source.js';

/** Rooms with a remark after them. */
const remarked = /^[#█%*.\dSGEFAB<>^v,; \t]*[#█%*.01SG](?=\s|<-|\/\/)/;

/** Widens a span over the lines above it that pass for text, yet could be rows of its grid. */
export function withRowsAbove(source: Source, span: Span): Span {
	const edge = source.lineFrom(span.start, span.end);
	let {start} = span;
	for (let inner = edge; edge && inner;) {
		const line = source.lineBefore(source.lineStart(inner.start), 0);
		if (!line || isUnderline(source, line) || !couldBeRow(source, line, edge, areTouching(source, line, inner))) break;
		[start, inner] = [source.lineStart(line.start), line];
	}
	return {start, end: span.end};
}

/** The same below it, as far as `limit`. */
export function withRowsBelow(source: Source, span: Span, limit: number): Span {
	if (source.skipSpace(span.end, limit) === limit) return span;
	const edge = source.lineBefore(span.end, span.start);
	let {end} = span;
	for (let inner = edge; edge && inner;) {
		const line = source.lineAfter(inner, limit);
		if (!line || !couldBeRow(source, line, edge, areTouching(source, inner, line))) break;
		[end, inner] = [source.lineEnd(line.start), line];
	}
	return {start: span.start, end};
}

const areTouching = (source: Source, upper: Line, lower: Line): boolean =>
	source.breaksIn(upper.start, lower.start) === 1;

function isUnderline(source: Source, line: Line): boolean {
	return /^([-=_~])\1+$/.test(line.head) && isProse(source.lineBefore(source.lineStart(line.start), 0)?.head ?? '');
}

function couldBeRow(source: Source, line: Line, edge: Line, isTouching: boolean): boolean {
	const {head} = line;
	const width = edge.head.length;
	if (isFence(head) || /^(\/[/*]|["']{3}|[[{(])|^\w+\s*:/.test(head) || /^[[{(]/.test(edge.head)) return false;
	const isAsWide =
		head.length === width || source.columnOf(line.start) + head.length === source.columnOf(edge.start) + width;
	if (isAsWide && !hasWords(head, isTouching) && (isTouching || /\w/.test(head))) return true;
	if (!isTouching) return false;
	// The first row of a string in code.
	if (/["'`]([#█%*.SG]+)$/.exec(head)?.[1]?.length === width) return true;
	const [rooms = ''] = remarked.exec(head.slice(0, width + 2)) ?? [];
	// Up to three # make a heading or a comment.
	if (/^(#{1,3}|%{1,2})\s+[^\s#%<]/.test(head) && !/^.+\s.*[#█%]$/.test(rooms)) return false;
	return rooms.length === width || (/^[#.SG]{2,}$/.test(rooms) && rooms.includes('.'));
}

/** A word has a vowel and varied letters, where a row repeats a few. Right beside a grid, capitals are rooms. */
function hasWords(line: string, isTouching: boolean): boolean {
	if (/[\u00C0-\u1FFF\u3040-\uD7FF]/.test(line)) return true;
	return (line.match(/[A-Za-z]{2,}/g) ?? []).some(
		run =>
			(isTouching ? /[aeiouy]|^[AEIOU][a-z]/ : /[aeiouy]/i).test(run) && new Set(run).size >= Math.min(4, run.length),
	);
}
