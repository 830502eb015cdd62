// Judges whether there is a wall along one side of a cell. For a side that runs across the picture:
//
//          . . . . . . .        the ring of the cell above
//        t = = = = = = = t      the band, where a wall would lie, with a tip at each end
//          . . . . . . .        the ring of the cell below
import type {InkMap} from '../ink/ink-map.js';
import {quantile} from '../statistics.js';
import {Found, type Span} from './grid-fit.js';

/** A side that has ink along part of it is `broken`: neither a wall nor a way. */
export type SideVerdict = Found | 'broken';

/** Where one column or row of a grid's rooms lies, along that axis. */
export type Strip = {
	/** What a place changes by for each pixel along the axis. */
	readonly step: number;
	/** The pixels well inside it. A cell's ring runs round the edge of these. */
	readonly inner: Span;
	/** All its pixels but the soft ones at each end. The first and the last are the tips. */
	readonly whole: Span;
	/** For a strip of wall: all the pixels between the rings on its two sides. */
	readonly band: Span;
	/** Those rings. A border has only one, which is then both. */
	readonly ringBefore: number;
	readonly ringAfter: number;
	readonly isBorder: boolean;
};

/** A side of a cell runs along one strip, and has its thickness across another. */
type Side = {readonly inkMap: InkMap; readonly along: Strip; readonly across: Strip};

/** Shares of a side's length. */
const NEARLY_ALL = 0.85;
const NEARLY_NONE = 0.15;
const WIDEST_ARROW_SHAFT = 0.45;
const WIDEST_PINHOLE = 0.05;
/** In pixels. */
const SOFT_TIP = 0.6;
const SOFT_BORDER = 0.3;

/** The strip between an edge and the next. `spans` has the inner span of every strip. */
export function stripAt(edges: readonly number[], spans: readonly Span[], index: number, step: number): Strip {
	const from = edges[index]!;
	const to = edges[index + 1]!;
	const before = index > 0 ? spans[index - 1] : undefined;
	const after = spans[index + 1];
	const band = {first: before?.end ?? Math.floor(from + SOFT_BORDER), end: after?.first ?? Math.ceil(to - SOFT_BORDER)};
	return {
		step,
		inner: spans[index]!,
		whole: {first: Math.round(from + SOFT_TIP), end: Math.round(to - SOFT_TIP)},
		band,
		ringBefore: before ? band.first - 1 : band.end,
		ringAfter: after ? band.end : band.first - 1,
		isBorder: !before || !after,
	};
}

export function judgeSide(inkMap: InkMap, along: Strip, across: Strip): SideVerdict {
	const side = {inkMap, along, across};
	// The dark rim of a mark is short, where a wall goes from corner to corner.
	const isShort = isBareAt(side, along.whole.first) || isBareAt(side, along.whole.end - 1);
	const {contrasts, paintedLength} = scanSide(side, isShort);

	// Paint that lies along the line, and in neither cell, is a wall of another colour.
	const isPaintedLine = paintedLength > NEARLY_ALL * (along.inner.end - along.inner.first);
	if (isPaintedLine && !across.isBorder) return Found.wall;
	// In the border, a short one is an arrow in a gap.
	if (isPaintedLine && !isShort) return Found.unclear;
	return judgeContrasts(side, contrasts);
}

function judgeContrasts(side: Side, contrasts: readonly number[]): SideVerdict {
	const {threshold, lineThreshold} = side.inkMap;
	const inked = contrasts.filter(contrast => contrast > threshold).length;
	if (inked > NEARLY_ALL * contrasts.length) return hasHole(side) ? 'broken' : Found.wall;
	if (inked <= NEARLY_NONE * contrasts.length) {
		return quantile(contrasts, 0.3) > lineThreshold ? Found.unclear : Found.floor;
	}

	// The shaft of an arrow leaves both ends of a gap clear.
	const hasClearEnds = Math.max(contrasts[0]!, contrasts.at(-1)!) <= lineThreshold;
	if (side.across.isBorder && hasClearEnds && inked < WIDEST_ARROW_SHAFT * contrasts.length) return Found.floor;
	return quantile(contrasts, NEARLY_NONE) > lineThreshold ? Found.unclear : 'broken';
}

/**
 * At each pixel along a side, compares the darkest ink across the band with the floor beside it.
 * `paintedLength` counts the pixels where paint makes such a line.
 */
function scanSide({inkMap, along, across}: Side, isShort: boolean): {contrasts: number[]; paintedLength: number} {
	const {ink, paint, threshold, darknessAt} = inkMap;
	const contrasts: number[] = [];
	let paintedLength = 0;
	for (let position = along.inner.first; position < along.inner.end; position++) {
		const base = position * along.step;
		let darkestInk = 0;
		let darkestPaint = -1;
		for (let offset = across.band.first; offset < across.band.end; offset++) {
			const place = base + offset * across.step;
			darkestInk = Math.max(darkestInk, ink[place]!);
			if (paint[place]! > 0) darkestPaint = Math.max(darkestPaint, darknessAt(place));
		}

		const before = base + across.ringBefore * across.step;
		const after = base + across.ringAfter * across.step;
		const contrast = darkestInk - Math.min(ink[before]!, ink[after]!);
		const isPainted = darkestPaint >= 0;
		const isRimOfMark = isShort && (isPainted || paint[before]! > 0 || paint[after]! > 0);
		const isHiddenByPaint = isPainted && contrast <= threshold;
		if (!isRimOfMark && !isHiddenByPaint) contrasts.push(contrast);
		if (isPainted && darkestPaint > threshold + Math.max(darknessAt(before), darknessAt(after))) paintedLength += 1;
	}
	return {contrasts, paintedLength};
}

/** Whether the band has nothing all the way across, at one pixel along it. */
function isBareAt({inkMap: {ink, paint, lineThreshold}, along, across}: Side, position: number): boolean {
	for (let offset = across.band.first; offset < across.band.end; offset++) {
		const place = position * along.step + offset * across.step;
		if (ink[place]! > lineThreshold || paint[place]! > 0) return false;
	}
	return true;
}

function hasHole(side: Side): boolean {
	const {whole, inner} = side.along;
	let bare = 0;
	for (let position = whole.first; position < whole.end; position++) {
		if (isBareAt(side, position)) bare += 1;
	}
	return bare > Math.max(1, WIDEST_PINHOLE * (inner.end - inner.first));
}
