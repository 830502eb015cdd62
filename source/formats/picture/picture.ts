import {Cell} from '../../maze/cells.js';
import {MazeError} from '../../support/errors.js';
import type {Grid} from '../stages.js';

/** Four bytes a pixel: red, green, blue and opacity. */
export type Picture = {readonly width: number; readonly height: number; readonly data: Uint8Array};

/** Where each column and row of rooms begins in a picture, and then where the last one ends. */
export type Ruling = {readonly xs: readonly number[]; readonly ys: readonly number[]};

/** The share of pixels that may disagree with their room. */
const MOST_MISFITS = 0.04;
const LEAST_CONTRAST = 60;
/** Up to this size, any two-tone picture is taken for one pixel a room. */
const TINY = 64;

const notAMaze = (why: string): MazeError =>
	new MazeError(
		`this picture is no grid maze: ${why}; expected dark walls on light, square to its edges, with only a blank margin round them`,
	);

/** A 1 for each dark pixel. A bright colour, as of a drawn way, is light, unless the walls are of no darker one. */
function darkPixels({data}: Picture): {dark: Uint8Array; isTwoTone: boolean} {
	const shades = new Uint8Array(data.length / 4);
	const shadeBy = (brightness: (red: number, green: number, blue: number) => number): Int32Array => {
		const counts = new Int32Array(256);
		for (let pixel = 0, at = 0; pixel < shades.length; pixel++, at += 4) {
			// What shows through is white.
			counts[
				(shades[pixel] =
					(255 - (((255 - brightness(data[at]!, data[at + 1]!, data[at + 2]!)) * data[at + 3]!) / 255 + 0.5)) >> 0)
			]!++;
		}
		return counts;
	};
	const darkOf = (counts: Int32Array): number => counts.subarray(0, 110).reduce((sum, count) => sum + count);
	let counts = shadeBy(Math.max);
	if (darkOf(counts) < shades.length / 200)
		counts = shadeBy((red, green, blue) => 0.3 * red + 0.59 * green + 0.11 * blue);
	const [darkest, lightest] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
	if (lightest - darkest < LEAST_CONTRAST) throw notAMaze('it is all of one shade');
	const [middle, third] = [(darkest + lightest) / 2, (lightest - darkest) / 3];
	const greys = counts.subarray(darkest + third, lightest - third).reduce((sum, count) => sum + count, 0);
	return {dark: shades.map(shade => Number(shade < middle)), isTwoTone: greys < shades.length / 50};
}

/** The dark part of a picture along one axis: its extent, where walls begin and end, and how long runs are. */
type Profile = {
	start: number;
	end: number;
	rises: Int32Array;
	falls: Int32Array;
	darkRuns: Int32Array;
	lightRuns: Int32Array;
};

function profileOf(dark: Uint8Array, length: number, lines: number, step: number, lineStep: number): Profile {
	const [rises, falls, darkRuns, lightRuns] = Array.from({length: 4}, () => new Int32Array(length + 1)) as [
		Int32Array,
		Int32Array,
		Int32Array,
		Int32Array,
	];
	for (let line = 0; line < lines; line++) {
		for (let at = 0, was = 0, since = -1; at <= length; at++) {
			const is = at < length ? dark[line * lineStep + at * step]! : 0;
			if (is === was) continue;
			(is ? rises : falls)[at]!++;
			if (since >= 0) (was ? darkRuns : lightRuns)[at - since]!++;
			[was, since] = [is, at];
		}
	}
	return {start: rises.findIndex(Boolean), end: falls.findLastIndex(Boolean), rises, falls, darkRuns, lightRuns};
}

/** The mean of the shortest length that is common, and of its neighbours. */
function typical(runs: Int32Array): number {
	const most = runs.reduce((so, count) => Math.max(so, count));
	const shortest = runs.findIndex(count => count > most / 3);
	const near =
		shortest === 1 && runs[2]! < 3 * runs[1]!
			? [1]
			: [shortest - 1, shortest, shortest + 1].filter(length => length === shortest || shortest > 2);
	return (
		near.reduce((sum, length) => sum + length * (runs[length] ?? 0), 0) /
		near.reduce((sum, length) => sum + (runs[length] ?? 0), 0)
	);
}

/** How many equal parts of a span put their ends nearest to the edges that were found. */
function partsOf(edges: Int32Array, start: number, span: number, about: number): number {
	let [best, bestFit] = [1, -Infinity];
	for (
		let parts = Math.max(1, Math.floor((0.75 * span) / about));
		parts <= Math.min(span, (1.3 * span) / about + 1);
		parts++
	) {
		const fit = edges.reduce(
			(sum, count, at) => (count > 0 ? sum + count * Math.cos((2 * Math.PI * parts * (at - start)) / span) : sum),
			0,
		);
		if (fit > bestFit) [best, bestFit] = [parts, fit];
	}
	return best;
}

function blockEdges({start, end, rises, falls}: Profile, unit: number): number[] {
	const parts =
		unit === 1
			? end - start
			: partsOf(
					rises.map((count, at) => count + falls[at]!),
					start,
					end - start,
					unit,
				);
	return Array.from({length: parts + 1}, (_, part) => start + (part * (end - start)) / parts);
}

function latticeEdges({start, end, rises}: Profile, wall: number, corridor: number): number[] {
	const span = end - start - wall;
	const cells = partsOf(rises, start, span, wall + corridor);
	return Array.from({length: 2 * cells + 2}, (_, edge) => start + ((edge >> 1) * span) / cells + (edge % 2) * wall);
}

/** Dark walls on light: as blocks of one size, down to a pixel, or as thin walls between wide corridors. */
export function parsePicture(picture: Picture): Grid & {ruling: Ruling} {
	const {width, height} = picture;
	const {dark, isTwoTone} = darkPixels(picture);
	const profiles = [profileOf(dark, width, height, 1, width), profileOf(dark, height, width, width, 1)];
	const [darkRuns, lightRuns] = (['darkRuns', 'lightRuns'] as const).map(name =>
		Int32Array.from(
			{length: Math.max(width, height) + 1},
			(_, length) => (profiles[0]![name][length] ?? 0) + (profiles[1]![name][length] ?? 0),
		),
	) as [Int32Array, Int32Array];
	const [wall, corridor] = [typical(darkRuns), typical(lightRuns)];
	const isPixels = isTwoTone && (corridor === 1 || (Math.max(width, height) <= TINY && lightRuns[1]! > 0));
	if (!isPixels && !(corridor > 1)) throw notAMaze('it has no corridors');

	if (!isPixels && wall > 2.5 * corridor) throw notAMaze('its thin lines are the light ones');
	const ratio = corridor / wall;
	// Blocks may happen to come in pairs, so both readings are tried, the likelier first.
	const kinds = isPixels ? [false] : ratio > 0.8 && ratio < 1.25 ? [false, true] : ratio > 2.5 ? [true] : [true, false];
	for (const hasCells of kinds) {
		const unit = isPixels ? 1 : ratio > 0.8 && ratio < 1.25 ? (wall + corridor) / 2 : Math.min(wall, corridor);
		if (unit < 2 && !isPixels && !hasCells) continue;
		const [xs, ys] = profiles.map(profile =>
			hasCells ? latticeEdges(profile, wall, corridor) : blockEdges(profile, unit),
		) as [number[], number[]];
		const cells = xs.length > 3 && ys.length > 3 ? roomsOf(dark, width, {xs, ys}, hasCells) : undefined;
		const hasMargin = xs[0]! > 0 || ys[0]! > 0 || xs.at(-1)! < width - 0.5 || ys.at(-1)! < height - 0.5;
		const size = `${(ys.length - 1) >> Number(hasCells)}x${(xs.length - 1) >> Number(hasCells)} ${hasCells ? 'cells' : 'rooms'}`;
		if (cells)
			return {
				format: 'picture',
				rows: ys.length - 1,
				cols: xs.length - 1,
				floors: 1,
				cells,
				start: -1,
				hasGoal: false,
				rest: [],
				notes: [hasMargin ? `${size} within a margin` : size],
				hasCells,
				ruling: {xs, ys},
			};
	}
	throw notAMaze('its walls do not keep to evenly spaced lines');
}

/** The pixels of a block that are clear of its soft edges. */
function insideOf(edges: readonly number[], index: number): [first: number, end: number] {
	const [from, to] = [edges[index]!, edges[index + 1]!];
	const inset = to - from >= 4 ? 1 : 0;
	return [Math.round(from) + inset, Math.max(Math.round(from) + 1, Math.round(to) - inset)];
}

/** Each block is what most of its pixels are. Undefined if too many are not, or too many thin walls are in doubt. */
function roomsOf(dark: Uint8Array, width: number, {xs, ys}: Ruling, hasCells: boolean): Uint8Array | undefined {
	const [rows, cols] = [ys.length - 1, xs.length - 1];
	const cells = new Uint8Array(rows * cols);
	const spans = Array.from({length: cols}, (_, col) => insideOf(xs, col));
	let misfits = 0;
	for (let row = 0; row < rows; row++) {
		for (let col = 0; col < cols; col++) {
			let [[top, bottom], [left, right]] = [insideOf(ys, row), spans[col]!];
			const [isLevel, isUpright] = [hasCells && row % 2 === 0, hasCells && col % 2 === 0];
			// A thin wall may lie a pixel to either side, so a place along it counts if it is dark anywhere across.
			if (isLevel) [top, bottom] = [Math.round(ys[row]!) - 1, Math.round(ys[row + 1]!) + 1];
			if (isUpright) [left, right] = [Math.round(xs[col]!) - 1, Math.round(xs[col + 1]!) + 1];
			const share = darkShare(dark, width, [top, bottom, left, right], isLevel, isUpright);
			const isWall = hasCells && isLevel === isUpright ? isLevel : share > 0.5;
			cells[row * cols + col] = isWall ? Cell.wall : Cell.empty;
			if (!(isLevel && isUpright)) misfits += isWall ? 1 - share : share;
		}
	}
	// Words or arrows beside a drawing would pass for cells with no border.
	const sides = [
		cells.subarray(0, cols),
		cells.subarray(-cols),
		...[0, cols - 1].map(col => cells.filter((_, room) => room % cols === col)),
	];
	const isBordered =
		!hasCells || sides.every(side => side.filter(cell => cell !== Cell.wall).length <= Math.max(2, side.length / 8));
	return isBordered && misfits <= MOST_MISFITS * cells.length ? cells : undefined;
}

function darkShare(
	dark: Uint8Array,
	width: number,
	[top, bottom, left, right]: readonly [number, number, number, number],
	isLevel: boolean,
	isUpright: boolean,
): number {
	const places = isLevel || isUpright ? new Set<number>() : undefined;
	let count = 0;
	for (let y = Math.max(0, top); y < bottom; y++) {
		for (let x = Math.max(0, left); x < Math.min(width, right); x++) {
			if (dark[y * width + x] !== 1) continue;
			if (places) places.add(isLevel ? x : y);
			else count++;
		}
	}
	return isLevel
		? places!.size / (right - left)
		: isUpright
			? places!.size / (bottom - top)
			: count / ((bottom - top) * (right - left));
}
