// Traces a maze whose rooms are blocks of one size, with or without lines ruled between them.
import {MazeError} from '../../../support/errors.js';
import type {Inking} from '../ink/inking.js';
import {scattered, type Bounds} from '../raster.js';
import {Found, stretchesOf, type Stretch, type Tracing} from './tracing.js';

/** The share of blocks that may be neither all wall nor all floor. */
const BLEMISHED = 0.01;
const TRIAL = 400;

export const ruledTable = (): MazeError =>
	new MazeError(
		'this picture is a ruled table, whose lines may not be walls; expected walls as dark tiles, or as lines with gaps',
	);

export function traceBlocks(
	inking: Inking,
	strong: number,
	xs: readonly number[],
	ys: readonly number[],
): Tracing | undefined {
	const [rows, cols] = [ys.length - 1, xs.length - 1];
	const [across, down] = [stretchesOf(xs), stretchesOf(ys)];
	// A few blocks are enough to turn down most guesses.
	const trial = rows * cols > TRIAL ? scattered({left: 0, top: 0, right: cols, bottom: rows}, TRIAL) : [];
	if (
		trial.filter(({x, y}) => judgeBlock(inking, strong, across[x]!, down[y]!) === 'mixed').length >
		2.5 * BLEMISHED * TRIAL
	)
		return undefined;
	const found = new Uint8Array(rows * cols);
	let blemishes = 0;
	for (let room = 0; room < found.length; room++) {
		const verdict = judgeBlock(inking, strong, across[room % cols]!, down[Math.floor(room / cols)]!);
		found[room] = verdict === 'mixed' ? Found.unclear : verdict;
		if (verdict === 'mixed' && ++blemishes > BLEMISHED * found.length) return undefined;
	}
	const {lined, open} = countLinks(inking, found, across, down);
	// Lines between all the floors only rule the tiles. Lines between some of them are walls that blocks cannot hold.
	if (lined > 0 && open > 0) return undefined;
	return {xs, ys, found, blemishes, kind: lined > 0 ? 'tiles' : 'rooms'};
}

function judgeBlock(
	{width, ink, faint}: Inking,
	strong: number,
	[left, right]: Stretch,
	[top, bottom]: Stretch,
): number | 'mixed' {
	let [sum, least, most, rimMost] = [0, 255, 0, 0];
	for (let y = top; y < bottom; y++) {
		for (let x = left; x < right; x++) {
			const value = ink[y * width + x]!;
			sum += value;
			least = Math.min(least, value);
			most = Math.max(most, value);
			if (y === top || y === bottom - 1 || x === left || x === right - 1) rimMost = Math.max(rimMost, value);
		}
	}
	const mean = sum / ((right - left) * (bottom - top));
	// The neighbours of a small soft block bleed into all of it.
	const bleed = Math.max(faint, (Math.min(right - left, bottom - top) < 4 ? 0.4 : 0.25) * strong);
	if (least > 0.45 * strong && mean > 0.6 * strong) return Found.wall;
	if (least > faint && most - least <= faint && mean > 0.3 * strong && right - left > 2) return Found.unclear;
	if (rimMost <= bleed) return least > faint && right - left > 2 && bottom - top > 2 ? Found.unclear : Found.floor;
	return 'mixed';
}

/** Counts the pairs of floors side by side that have a line between them, and those that have none. */
function countLinks(
	{width, ink, paint, faint}: Inking,
	found: Uint8Array,
	across: readonly Stretch[],
	down: readonly Stretch[],
): {lined: number; open: number} {
	const counts = {lined: 0, open: 0};
	const look = (from: number, to: number, step: number): void => {
		if (paint[from]! > 0 || paint[to]! > 0) return;
		let darkest = 0;
		for (let at = from; at < to; at += step) darkest = Math.max(darkest, ink[at]!);
		counts[darkest > faint + Math.max(ink[from]!, ink[to]!) ? 'lined' : 'open']++;
	};
	for (const [row, [top, bottom]] of down.entries()) {
		for (const [col, [left, right]] of across.entries()) {
			const room = row * across.length + col;
			if (found[room] !== Found.floor) continue;
			const [x, line] = [(left + right) >> 1, ((top + bottom) >> 1) * width];
			if (col + 1 < across.length && found[room + 1] === Found.floor)
				look(line + right - 1, line + across[col + 1]![0], 1);
			if (found[room + across.length] === Found.floor)
				look((bottom - 1) * width + x, down[row + 1]![0] * width + x, width);
		}
	}
	return counts;
}

/** A room for each pixel. Undefined if there are greys, which mean that a larger picture was shrunk. */
export function tracePixels({width, ink, faint}: Inking, {left, top, right, bottom}: Bounds): Tracing | undefined {
	const edges = (from: number, to: number): number[] => Array.from({length: to - from + 1}, (_, index) => from + index);
	const darkest = ink.reduce((most, value) => Math.max(most, value));
	const found = new Uint8Array((right - left) * (bottom - top));
	let greys = 0;
	for (let y = top, room = 0; y < bottom; y++) {
		for (let x = left; x < right; x++, room++) {
			const value = ink[y * width + x]!;
			if (value > 0.7 * darkest) found[room] = Found.wall;
			else if (value > Math.max(faint, 0.2 * darkest)) {
				found[room] = Found.unclear;
				greys++;
			}
		}
	}
	if (greys > 2 + BLEMISHED * found.length) return undefined;
	return {xs: edges(left, right), ys: edges(top, bottom), found, blemishes: greys, kind: 'rooms'};
}
