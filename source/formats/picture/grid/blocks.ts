// Fits a grid to a maze whose rooms are blocks of one size, with or without lines ruled between them.
import type {InkMap} from '../ink/ink-map.js';
import {scattered, wholeOf} from '../raster.js';
import {Found, innerSpans, type GridFit, type GridLines, type Span} from './grid-fit.js';

/** The share of blocks that may be neither all wall nor all floor. */
export const MISFIT_SHARE = 0.01;
/** A few blocks are enough to turn down most guesses, if more than so many of them do not fit. */
const TRIAL = {blocks: 400, mostMisfits: 10};
/** Shares of the walls' ink: what every pixel of a wall has, and what they have on the mean. */
const WALL = {least: 0.45, mean: 0.6};
/** An even grey with more than this share of the walls' ink may be a wall. */
const GREY = 0.3;
/** The share of the walls' ink that may bleed into the rim of a floor. In a small soft block it bleeds into all of it. */
const BLEED = {large: 0.25, small: 0.4};
/** In pixels. */
const SMALL_BLOCK = 4;

type BlockInk = {readonly least: number; readonly most: number; readonly mean: number; readonly mostOnRim: number};

/** The grid as it fits the picture, or undefined if it does not. `wallInk` is how much ink the walls have. */
export function fitBlocks(inkMap: InkMap, wallInk: number, {xs, ys}: GridLines): GridFit | undefined {
	const across = innerSpans(xs);
	const down = innerSpans(ys);
	const cols = across.length;
	const judge = (row: number, col: number): Found | 'mixed' => judgeBlock(inkMap, wallInk, across[col]!, down[row]!);

	if (down.length * cols > TRIAL.blocks) {
		const trial = scattered(wholeOf({width: cols, height: down.length}), TRIAL.blocks);
		if (trial.filter(({x, y}) => judge(y, x) === 'mixed').length > TRIAL.mostMisfits) return undefined;
	}

	const found = new Uint8Array(down.length * cols);
	const misfits: number[] = [];
	for (let room = 0; room < found.length; room++) {
		const verdict = judge(Math.floor(room / cols), room % cols);
		found[room] = verdict === 'mixed' ? Found.unclear : verdict;
		if (verdict === 'mixed') misfits.push(room);
		if (misfits.length > MISFIT_SHARE * found.length) return undefined;
	}

	const {ruled, open} = countLinks(inkMap, found, across, down);
	// Lines between all the floors only rule the tiles. Lines between some of them are walls that blocks cannot hold.
	if (ruled > 0 && open > 0) return undefined;
	return {xs, ys, found, misfits, kind: ruled > 0 ? 'tiles' : 'rooms'};
}

function judgeBlock(inkMap: InkMap, wallInk: number, across: Span, down: Span): Found | 'mixed' {
	const {threshold} = inkMap;
	const {least, most, mean, mostOnRim} = inkOfBlock(inkMap, across, down);
	if (least > WALL.least * wallInk && mean > WALL.mean * wallInk) return Found.wall;

	const width = across.end - across.first;
	const shortSide = Math.min(width, down.end - down.first);
	const isFilled = least > threshold;
	const isEvenGrey = isFilled && most - least <= threshold && mean > GREY * wallInk;
	if (isEvenGrey && width > 2) return Found.unclear;

	const bleed = shortSide < SMALL_BLOCK ? BLEED.small : BLEED.large;
	if (mostOnRim > Math.max(threshold, bleed * wallInk)) return 'mixed';
	return isFilled && shortSide > 2 ? Found.unclear : Found.floor;
}

function inkOfBlock({width, ink}: InkMap, across: Span, down: Span): BlockInk {
	let sum = 0;
	let least = 255;
	let most = 0;
	let mostOnRim = 0;
	for (let y = down.first; y < down.end; y++) {
		const isRimRow = y === down.first || y === down.end - 1;
		for (let x = across.first; x < across.end; x++) {
			const value = ink[y * width + x]!;
			sum += value;
			least = Math.min(least, value);
			most = Math.max(most, value);
			if (isRimRow || x === across.first || x === across.end - 1) mostOnRim = Math.max(mostOnRim, value);
		}
	}
	return {least, most, mostOnRim, mean: sum / ((across.end - across.first) * (down.end - down.first))};
}

/** Counts the pairs of floors side by side that have a line between them, and those that have none. */
function countLinks(
	{width, ink, paint, threshold}: InkMap,
	found: Uint8Array,
	across: readonly Span[],
	down: readonly Span[],
): {ruled: number; open: number} {
	const counts = {ruled: 0, open: 0};
	const countLink = (from: number, to: number, step: number): void => {
		if (paint[from]! > 0 || paint[to]! > 0) return;
		let darkest = 0;
		for (let place = from; place < to; place += step) darkest = Math.max(darkest, ink[place]!);
		if (darkest > threshold + Math.max(ink[from]!, ink[to]!)) counts.ruled += 1;
		else counts.open += 1;
	};

	const cols = across.length;
	for (let room = 0; room < found.length; room++) {
		if (found[room] !== Found.floor) continue;
		const row = Math.floor(room / cols);
		const col = room % cols;
		if (col + 1 < cols && found[room + 1] === Found.floor) {
			const middleRow = middleOf(down[row]!) * width;
			countLink(middleRow + across[col]!.end - 1, middleRow + across[col + 1]!.first, 1);
		}
		if (found[room + cols] === Found.floor) {
			const x = middleOf(across[col]!);
			countLink((down[row]!.end - 1) * width + x, down[row + 1]!.first * width + x, width);
		}
	}
	return counts;
}

function middleOf({first, end}: Span): number {
	return Math.floor((first + end) / 2);
}
