// Guesses at where a grid's lines lie along one axis. Redrawing the picture decides among them.
import type {Inking} from '../ink/inking.js';
import {heightOf, quantile, widthOf, type Bounds} from '../raster.js';

/** A place where much ink begins or ends, and how much. */
type InkEdge = {readonly at: number; readonly weight: number};

export type AxisEdges = {
	readonly rises: readonly InkEdge[];
	readonly falls: readonly InkEdge[];
	readonly from: number;
	readonly to: number;
};

/** Edges are tried with all but the strongest left out, and then with more and more of the weak. */
const STRENGTHS = [0.3, 0.1, 0.02];
/** The share of the spacing by which a line may be out of its place. */
const SLACK = 0.27;
/** The most pixels that an edge is spread to each side. */
const SOFTEST = 16;

export function edgesIn({width, ink, trace}: Inking, bounds: Bounds): [across: AxisEdges, down: AxisEdges] {
	const {left, top, right, bottom} = bounds;
	const [risesX, fallsX] = [new Float64Array(widthOf(bounds) + 1), new Float64Array(widthOf(bounds) + 1)];
	const [risesY, fallsY] = [new Float64Array(heightOf(bounds) + 1), new Float64Array(heightOf(bounds) + 1)];
	const inkAt = (x: number, y: number): number =>
		x >= left && x < right && y >= top && y < bottom ? ink[y * width + x]! : 0;
	for (let y = top; y <= bottom; y++) {
		for (let x = left; x <= right; x++) {
			const here = inkAt(x, y);
			const across = here - inkAt(x - 1, y);
			const down = here - inkAt(x, y - 1);
			if (across > trace) risesX[x - left]! += across;
			else if (across < -trace) fallsX[x - left]! -= across;
			if (down > trace) risesY[y - top]! += down;
			else if (down < -trace) fallsY[y - top]! -= down;
		}
	}
	return [
		{rises: peaksOf(risesX, left), falls: peaksOf(fallsX, left), from: left, to: right},
		{rises: peaksOf(risesY, top), falls: peaksOf(fallsY, top), from: top, to: bottom},
	];
}

/** A soft edge is a hump of several pixels, whose shares place it to less than one. */
function peaksOf(sums: Float64Array, offset: number): InkEdge[] {
	const peaks: InkEdge[] = [];
	for (const [at, sum] of sums.entries()) {
		let [first, last] = [at, at];
		const isSlope = (value = 0): boolean => value > 0.6 * sum && value <= sum;
		while (isSlope(sums[first - 1]) && sums[first - 1] !== sum && at - first < SOFTEST) first--;
		while (isSlope(sums[last + 1]) && last - at < SOFTEST) last++;
		if ((sums[first - 1] ?? 0) >= sum || (sums[last + 1] ?? 0) > sum || sum === 0) continue;
		let [weight, moment] = [0, 0];
		for (let near = first - 1; near <= last + 1; near++) {
			weight += sums[near] ?? 0;
			moment += near * (sums[near] ?? 0);
		}
		peaks.push({at: offset + moment / weight, weight});
	}
	return peaks;
}

function strongOf(edges: readonly InkEdge[], strength: number): InkEdge[] {
	const most = edges.reduce((so, {weight}) => Math.max(so, weight), 0);
	return edges.filter(({weight}) => weight >= strength * most);
}

/** The shortest spacing that is common, made exact by the mean of those like it. */
function spacingOf(edges: readonly InkEdge[]): number {
	const places = edges.map(({at}) => at).toSorted((a, b) => a - b);
	const steps = places
		.slice(1)
		.map((at, index) => at - places[index]!)
		.filter(step => step > 1.4);
	const short = quantile(steps, 0.2);
	const alike = steps.filter(step => step > 0.7 * short && step < Math.max(1.3 * short, short + 1.1));
	return alike.reduce((sum, step) => sum + step, 0) / alike.length;
}

export function spacingsOf({rises, falls}: AxisEdges): number[] {
	return STRENGTHS.flatMap(strength => {
		const [up, down] = [strongOf(rises, strength), strongOf(falls, strength)];
		return [spacingOf(up), spacingOf(down), spacingOf([...up, ...down])];
	}).filter(Number.isFinite);
}

/** Evenly spaced lines from one place to another, each moved onto the edges near it. Undefined if they do not come out even. */
function evenLines(edges: readonly InkEdge[], first: number, last: number, spacing: number): number[] | undefined {
	const lines = [first];
	let [step, next] = [spacing, 0];
	while (last - lines.at(-1)! > 1.5 * step) {
		const expected = lines.at(-1)! + step;
		const slack = Math.max(0.7, SLACK * step);
		while (next < edges.length && edges[next]!.at < expected - slack) next++;
		let [sum, total] = [expected * 1e-6, 1e-6];
		for (; next < edges.length && edges[next]!.at <= expected + slack; next++) {
			sum += edges[next]!.at * edges[next]!.weight ** 2;
			total += edges[next]!.weight ** 2;
		}
		lines.push(sum / total);
		step = (3 * spacing + lines.at(-1)! - first) / (lines.length + 2);
	}
	if (Math.abs(last - lines.at(-1)! - step) > Math.max(1, SLACK * step)) return undefined;
	lines.push(last);
	const mean = (last - first) / (lines.length - 1);
	if (lines.some((line, index) => index > 0 && Math.abs(line - lines[index - 1]! - mean) > Math.max(1.5, 0.2 * mean)))
		return undefined;
	return shareOnLines(edges, lines, Math.max(1.5, 0.12 * step)) > 0.5 ? lines : undefined;
}

function shareOnLines(edges: readonly InkEdge[], lines: readonly number[], slack: number): number {
	let [on, all, line] = [0, 0, 0];
	for (const {at, weight} of edges) {
		if (at < lines[0]! - slack || at > lines.at(-1)! + slack) continue;
		while (lines[line]! < at - slack) line++;
		all += weight;
		if (lines[line]! <= at + slack) on += weight;
	}
	return on / all;
}

/** One set of lines for each count that the spacings give, fewest first. */
function linesFor(edges: readonly InkEdge[], first: number, last: number, spacings: readonly number[]): number[][] {
	const inOrder = edges.toSorted((a, b) => a.at - b.at);
	const byCount = new Map<number, number[]>();
	for (const spacing of new Set(spacings)) {
		const lines = spacing >= 1.8 ? evenLines(inOrder, first, last, spacing) : undefined;
		if (lines && lines.length > 2 && !byCount.has(lines.length)) byCount.set(lines.length, lines);
	}
	return [...byCount.values()].toSorted((a, b) => a.length - b.length);
}

/** The edges of blocks that are all one size. */
export function blockRulings({rises, falls, from, to}: AxisEdges, spacings: readonly number[]): number[][] {
	const [first, last] = [Math.min(rises[0]?.at ?? from, from + 1), Math.max(falls.at(-1)?.at ?? to, to - 1)];
	const halves = spacings.map(spacing => spacing / 2);
	return linesFor([...rises, ...falls], first, last, [...spacings, ...halves]);
}

/** The edges of walls and corridors by turns. The border is the first strong line and the last, and may be thicker. */
export function cellRulings({rises, falls}: AxisEdges, spacings: readonly number[]): number[][] {
	const [up, down] = [strongOf(rises, 0.3), strongOf(falls, 0.3)];
	if (up.length < 2 || down.length < 2) return [];
	const wall = thicknessOf(strongOf(rises, 0.1), strongOf(falls, 0.1));
	const middles = [
		...rises.map(({at, weight}) => ({at: at + wall / 2, weight})),
		...falls.map(({at, weight}) => ({at: at - wall / 2, weight})),
	];
	// The inner face of a border is much broken by the walls that meet it.
	const innerFirst = strongOf(falls, 0.15).find(({at}) => at > up[0]!.at)?.at ?? Infinity;
	const innerLast = strongOf(rises, 0.15).findLast(({at}) => at < down.at(-1)!.at)?.at ?? -Infinity;
	if (innerFirst >= innerLast) return [];
	const border = Math.max(innerFirst - up[0]!.at, down.at(-1)!.at - innerLast);
	const wider = spacings.filter(spacing => spacing > Math.max(wall + 0.9, border));
	return linesFor(middles, innerFirst - wall / 2, innerLast + wall / 2, wider).map(lines =>
		lines
			.flatMap(middle => [middle - wall / 2, middle + wall / 2])
			.with(0, up[0]!.at)
			.with(-1, down.at(-1)!.at),
	);
}

/** The usual distance from where ink begins to where it next ends. */
function thicknessOf(rises: readonly InkEdge[], falls: readonly InkEdge[]): number {
	let next = 0;
	const thicknesses = rises.flatMap(({at}) => {
		while (next < falls.length && falls[next]!.at <= at) next++;
		return next < falls.length ? [falls[next]!.at - at] : [];
	});
	return quantile(thicknesses, 0.3);
}
