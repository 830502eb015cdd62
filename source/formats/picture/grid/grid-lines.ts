// Guesses at where a grid's lines lie. Redrawing the picture then decides among the guesses.
import {quantile, sumOf} from '../statistics.js';
import type {AxisEdges, Edge, Edges} from './edges.js';
import type {GridLines} from './grid-fit.js';

/** Gives the sets of lines along one axis that go with some spacings. */
type LineGuesser = (edges: AxisEdges, spacings: readonly number[]) => number[][];

/** Shares of the heaviest edge's weight, below which edges are left out. */
const Strength = {strong: 0.3, fair: 0.15, weak: 0.1, faint: 0.02} as const;
/** The share of the spacing by which a line may be from where the one before it would put it. */
const SLACK = 0.27;
/** The share of the spacing by which one step may differ from the mean. */
const MOST_UNEVEN = 0.2;
/** The share of the spacing within which an edge counts as on a line. */
const ON_THE_LINE = 0.12;
/** In pixels. Small grids are allowed this much, whatever the shares come to. */
const ROUNDING = 1.5;
/** In pixels. Edges that are closer are the same edge. */
const SAME_EDGE = 1.4;
const FINEST_SPACING = 1.8;
/** The weight of the place where a line is expected, which decides only if no edge is near. */
const NEXT_TO_NOTHING = 1e-6;

/** Grids of lines and corridors by turns that are worth trying, coarsest first. */
export function guessCellGrids(edges: Edges): GridLines[] {
	return guessGrids(edges, cellLines);
}

/** Grids of equal blocks that are worth trying, coarsest first. */
export function guessBlockGrids(edges: Edges): GridLines[] {
	return guessGrids(edges, blockLines);
}

function guessGrids({across, down}: Edges, guessLines: LineGuesser): GridLines[] {
	// An axis with few walls may show its spacing only through the other's.
	const spacingsAcross = spacingsOf(across);
	const spacingsDown = spacingsOf(down);
	const allXs = guessLines(across, [...spacingsAcross, ...spacingsDown]);
	const allYs = guessLines(down, [...spacingsDown, ...spacingsAcross]);
	const grids = allXs.flatMap(xs => allYs.map(ys => ({xs, ys})));
	return grids.toSorted((a, b) => a.xs.length * a.ys.length - b.xs.length * b.ys.length);
}

function atLeast(strength: number, edges: readonly Edge[]): Edge[] {
	const heaviest = edges.reduce((most, {weight}) => Math.max(most, weight), 0);
	return edges.filter(({weight}) => weight >= strength * heaviest);
}

/** Spacings are measured among the strong edges alone, and then with more and more of the weak. */
function spacingsOf(edges: AxisEdges): number[] {
	const spacings = [Strength.strong, Strength.weak, Strength.faint].flatMap(strength => {
		const rises = atLeast(strength, edges.rises);
		const falls = atLeast(strength, edges.falls);
		return [commonSpacing(rises), commonSpacing(falls), commonSpacing([...rises, ...falls])];
	});
	return spacings.filter(Number.isFinite);
}

/** The shortest spacing that is common, made exact by the mean of those like it. It is NaN if there is none. */
function commonSpacing(edges: readonly Edge[]): number {
	const places = edges.map(({at}) => at).toSorted((a, b) => a - b);
	const steps = stepsBetween(places).filter(step => step > SAME_EDGE);
	const short = quantile(steps, 0.2);
	const alike = steps.filter(step => step > 0.7 * short && step < Math.max(1.3 * short, short + 1.1));
	return sumOf(alike) / alike.length;
}

function stepsBetween(places: readonly number[]): number[] {
	return places.slice(1).map((at, index) => at - places[index]!);
}

/** The edges of blocks that are all one size. */
function blockLines({rises, falls, from, to}: AxisEdges, spacings: readonly number[]): number[][] {
	const first = Math.min(rises[0]?.at ?? from, from + 1);
	const last = Math.max(falls.at(-1)?.at ?? to, to - 1);
	// From one wall to the next is two blocks.
	const halves = spacings.map(spacing => spacing / 2);
	return evenLineSets([...rises, ...falls], first, last, [...spacings, ...halves]);
}

/** The edges of walls and corridors by turns. The border is the first strong line and the last, and may be thicker. */
function cellLines({rises, falls}: AxisEdges, spacings: readonly number[]): number[][] {
	const strongRises = atLeast(Strength.strong, rises);
	const strongFalls = atLeast(Strength.strong, falls);
	if (strongRises.length < 2 || strongFalls.length < 2) return [];
	const outerFirst = strongRises[0]!.at;
	const outerLast = strongFalls.at(-1)!.at;

	// The inner face of a border is weaker, being broken by the walls that meet it.
	const innerFirst = atLeast(Strength.fair, falls).find(({at}) => at > outerFirst)?.at;
	const innerLast = atLeast(Strength.fair, rises).findLast(({at}) => at < outerLast)?.at;
	if (innerFirst === undefined || innerLast === undefined || innerFirst >= innerLast) return [];

	const wall = usualThickness(atLeast(Strength.weak, rises), atLeast(Strength.weak, falls));
	const border = Math.max(innerFirst - outerFirst, outerLast - innerLast);
	const roomySpacings = spacings.filter(spacing => spacing > Math.max(wall + 0.9, border));
	const middles = [
		...rises.map(({at, weight}) => ({at: at + wall / 2, weight})),
		...falls.map(({at, weight}) => ({at: at - wall / 2, weight})),
	];
	return evenLineSets(middles, innerFirst - wall / 2, innerLast + wall / 2, roomySpacings).map(lines => {
		const faces = lines.flatMap(middle => [middle - wall / 2, middle + wall / 2]);
		return [outerFirst, ...faces.slice(1, -1), outerLast];
	});
}

/** The usual distance from where ink begins to where it next ends. */
function usualThickness(rises: readonly Edge[], falls: readonly Edge[]): number {
	const thicknesses: number[] = [];
	let next = 0;
	for (const {at} of rises) {
		while (next < falls.length && falls[next]!.at <= at) next += 1;
		if (next < falls.length) thicknesses.push(falls[next]!.at - at);
	}
	return quantile(thicknesses, 0.3);
}

/** One set of lines for each count of lines that the spacings give, fewest first. */
function evenLineSets(edges: readonly Edge[], first: number, last: number, spacings: readonly number[]): number[][] {
	const inOrder = edges.toSorted((a, b) => a.at - b.at);
	const byCount = new Map<number, number[]>();
	for (const spacing of new Set(spacings)) {
		if (spacing < FINEST_SPACING) continue;
		const lines = evenLines(inOrder, first, last, spacing);
		if (lines && lines.length > 2 && !byCount.has(lines.length)) byCount.set(lines.length, lines);
	}
	return [...byCount.values()].toSorted((a, b) => a.length - b.length);
}

/** Evenly spaced lines from `first` to `last`, each moved onto the edges near it. Undefined if they do not come out even. */
function evenLines(edges: readonly Edge[], first: number, last: number, spacing: number): number[] | undefined {
	const lines = [first];
	let step = spacing;
	let next = 0;
	while (last - lines.at(-1)! > 1.5 * step) {
		const expected = lines.at(-1)! + step;
		const slack = Math.max(0.7, SLACK * step);
		while (next < edges.length && edges[next]!.at < expected - slack) next += 1;
		const firstNear = next;
		while (next < edges.length && edges[next]!.at <= expected + slack) next += 1;
		lines.push(weightedMiddle(edges.slice(firstNear, next), expected));
		// The mean of the steps so far, in which the first guess counts as three.
		step = (3 * spacing + lines.at(-1)! - first) / (lines.length + 2);
	}

	const lastStep = last - lines.at(-1)!;
	if (Math.abs(lastStep - step) > Math.max(1, SLACK * step)) return undefined;
	lines.push(last);
	const explainsMost = shareOnLines(edges, lines, Math.max(ROUNDING, ON_THE_LINE * step)) > 0.5;
	return isEven(lines) && explainsMost ? lines : undefined;
}

function weightedMiddle(edges: readonly Edge[], expected: number): number {
	let sum = expected * NEXT_TO_NOTHING;
	let totalWeight = NEXT_TO_NOTHING;
	for (const {at, weight} of edges) {
		sum += at * weight ** 2;
		totalWeight += weight ** 2;
	}
	return sum / totalWeight;
}

function isEven(lines: readonly number[]): boolean {
	const mean = (lines.at(-1)! - lines[0]!) / (lines.length - 1);
	return stepsBetween(lines).every(step => Math.abs(step - mean) <= Math.max(ROUNDING, MOST_UNEVEN * mean));
}

/** The share of the edges' weight that lies on the lines. */
function shareOnLines(edges: readonly Edge[], lines: readonly number[], slack: number): number {
	let onLines = 0;
	let all = 0;
	let line = 0;
	for (const {at, weight} of edges) {
		if (at < lines[0]! - slack || at > lines.at(-1)! + slack) continue;
		while (lines[line]! < at - slack) line += 1;
		all += weight;
		if (lines[line]! <= at + slack) onLines += weight;
	}
	return onLines / all;
}
