// Where the way through a picture starts and ends.
import {Cell} from '../../maze/cells.js';
import {MazeError} from '../../support/errors.js';
import {plural} from '../../support/text.js';
import type {ReadOptions} from '../stages.js';
import {wayBetween} from './flood-fill.js';
import {openRoomsOf, pixelInWords, pixelOfRoom, type FloorPlan} from './floor-plan.js';
import type {Mark} from './ink/marks.js';
import {distanceBetween, type Pixel} from './raster.js';
import {minBy} from './statistics.js';

export type End = {
	readonly room: number;
	/** What shows it in the picture, in words. An end that the user named has none. */
	readonly what?: string;
};

export type PictureEnds = {
	readonly start?: End;
	readonly goal?: End;
	/** What the picture has that could be an end, in words. */
	readonly seen: string;
};

type MarkedEnd = End & {readonly colour: Mark['colour']};

const GAP = 'a gap in the border';
const OTHER_GAP = 'the other';
/** Of two marks, the one that is earlier here is the start. */
const COLOUR_ORDER = ['green', 'other', 'red'];
/** In corridors: things that are closer than this are at the same end. Without a grid, their rooms are less exact. */
const SAME_END = {onGrid: 0.9, offGrid: 1.5};
/** In corridors: things that are farther apart than this are surely not at the same end. */
const ELSEWHERE = 3;
/** In corridors: how far outside a gap a pixel may be and stand for it. Among many gaps it must be closer. */
const OUTSIDE_GAP = {ofTwo: 4, ofMany: 1};

/** The ends that the picture itself shows. If it shows only one, that is both. */
export function shownEnds(plan: FloorPlan, marks: readonly Mark[], findFigures: () => Pixel[]): PictureEnds {
	const marked = markedEnds(plan, marks);
	const gaps = plan.gaps.map(room => ({room, what: GAP}));
	const seen = `${counted(gaps, 'gap')} in its border and ${counted(marked, 'coloured mark')}`;
	if (gaps.length === 2 && marked.length !== 2) return {start: gaps[0], goal: {...gaps[1]!, what: OTHER_GAP}, seen};

	const {start, goal} = likeliestEnds(plan, gaps, marked);
	if (start === undefined || goal === undefined || start === goal) return {start, goal, seen};

	// A mark may be a robot or a prize. So it is an end only if nothing else in the picture has as good a claim.
	const corridorsFromEnds = (pixel: Pixel): number =>
		Math.min(corridorsTo(plan, start, pixel), corridorsTo(plan, goal, pixel));
	const figure = findFigures().find(pixel => corridorsFromEnds(pixel) > 1);
	if (figure) {
		const near = pixelInWords(plan.overlay, {x: Math.round(figure.x), y: Math.round(figure.y)});
		return {seen: `${seen}, and a figure near pixel ${near}`};
	}
	const hasEndInGap = gaps.some(gap => isNear(plan, gap, start) || isNear(plan, gap, goal));
	const hasUnusedGap = gaps.some(gap => corridorsFromEnds(pixelOfRoom(plan.overlay, gap.room)) > ELSEWHERE);
	return gaps.length === 2 && hasEndInGap && hasUnusedGap ? {seen} : {start, goal, seen};
}

function counted(things: readonly unknown[], name: string): string {
	return things.length === 0 ? `no ${name}s` : plural(things.length, name);
}

/** The marks that are on the floor, with the likeliest start first. */
function markedEnds(plan: FloorPlan, marks: readonly Mark[]): MarkedEnd[] {
	const ends = marks.map(({x, y, colour}) => ({
		room: plan.roomAt({x: Math.floor(x), y: Math.floor(y)}),
		what: colour === 'other' ? 'the coloured mark' : `the ${colour} mark`,
		colour,
	}));
	return ends
		.filter(({room}) => room >= 0)
		.toSorted((a, b) => COLOUR_ORDER.indexOf(a.colour) - COLOUR_ORDER.indexOf(b.colour) || a.room - b.room);
}

/** Two marks, or else a gap and a mark, or else a gap and a chamber. */
function likeliestEnds(plan: FloorPlan, gaps: readonly End[], marks: readonly MarkedEnd[]): {start?: End; goal?: End} {
	if (marks.length === 2) return {start: marks[0], goal: marks[1]};
	if (gaps.length > 1 || marks.length > 1) return {};
	const gap = gaps[0];
	const mark = marks[0];
	if (gap === undefined) return {start: mark, goal: mark};
	// A mark at the only gap is the same end twice.
	if (mark === undefined || isNear(plan, mark, gap)) return {start: gap, goal: chamberFrom(plan, gap) ?? gap};
	return mark.colour === 'green' ? {start: mark, goal: gap} : {start: gap, goal: mark};
}

/** A chamber with no way in may be a mere hole, and the true goal something that was missed. */
function chamberFrom(plan: FloorPlan, gap: End): End | undefined {
	const room = plan.chamber() ?? -1;
	if (room < 0 || isNear(plan, gap, {room})) return undefined;
	const canBeReached = wayBetween(openRoomsOf(plan), gap.room, room).length > 0;
	return canBeReached ? {room, what: 'the chamber in the middle'} : undefined;
}

function corridorsTo({overlay}: FloorPlan, end: End, pixel: Pixel): number {
	return distanceBetween(pixelOfRoom(overlay, end.room), pixel) / overlay.corridor;
}

function isNear(plan: FloorPlan, a: End, b: End): boolean {
	const farthest = plan.kind === 'no grid' ? SAME_END.offGrid : SAME_END.onGrid;
	return corridorsTo(plan, a, pixelOfRoom(plan.overlay, b.room)) < farthest;
}

/** The rooms that the flags name, and for the rest those that the picture shows. */
export function chosenEnds(plan: FloorPlan, shown: PictureEnds, options: ReadOptions): PictureEnds {
	const {seen} = shown;
	const start = namedEnd(plan, 'start', options.start, options.startPixel);
	const goal = namedEnd(plan, 'goal', options.goals?.[0], options.goalPixel);
	if (start && goal) return {start, goal, seen};
	// Naming the picture's goal as the start turns the way round.
	if (start) return {start, goal: otherEnd(plan, start, [shown.goal, shown.start]), seen};
	if (goal) return {start: otherEnd(plan, goal, [shown.start, shown.goal]), goal, seen};
	return shown.start === shown.goal ? {seen} : shown;
}

function namedEnd(
	plan: FloorPlan,
	name: 'start' | 'goal',
	place: ReadOptions['start'],
	pixel?: Pixel,
): End | undefined {
	if (place && pixel) throw new MazeError(`expected --${name} or --${name}-pixel, not both`);
	if (place) return {room: place.row * plan.cols + place.col};
	if (pixel) return {room: roomPointedAt(plan, pixel, `--${name}-pixel`)};
	return undefined;
}

/** The first of the picture's ends that is not the one that was named. */
function otherEnd(plan: FloorPlan, named: End, shown: ReadonlyArray<End | undefined>): End | undefined {
	const isNamed = (end: End): boolean => plan.cells[named.room] === Cell.empty && isNear(plan, end, named);
	const other = shown.find(end => end !== undefined && !isNamed(end));
	return other?.what === OTHER_GAP ? {...other, what: GAP} : other;
}

/** `given` is in the picture's own pixels. */
function roomPointedAt(plan: FloorPlan, given: Pixel, flag: string): number {
	const {zoom = 1} = plan.overlay;
	const pixel = {x: Math.round(given.x * zoom), y: Math.round(given.y * zoom)};
	const room = plan.roomAt(pixel);
	if (room >= 0) return room;

	const nearestFloor = pixelOfRoom(plan.overlay, nearestOpenRoom(plan, pixel));
	const isOutside = plan.isOutside(pixel);
	const gap = isOutside ? gapInFrontOf(plan, pixel, nearestFloor) : undefined;
	if (gap !== undefined) return gap;
	const where = isOutside ? 'outside the maze' : 'on a wall';
	const example = pixelInWords(plan.overlay, nearestFloor);
	throw new MazeError(`${flag} ${given.x},${given.y} is ${where}; expected a pixel of floor, such as ${example}`);
}

function nearestOpenRoom({cells, overlay}: FloorPlan, pixel: Pixel): number {
	const distanceTo = (room: number): number =>
		cells[room] === Cell.empty ? distanceBetween(pixelOfRoom(overlay, room), pixel) : Infinity;
	return minBy(cells.keys(), distanceTo)!;
}

/** A pixel just outside a gap, as on an arrow or a word, stands for the gap, if nothing else could be meant. */
function gapInFrontOf({gaps, overlay}: FloorPlan, pixel: Pixel, nearestFloor: Pixel): number | undefined {
	const {corridor} = overlay;
	const reach = corridor * (gaps.length <= 2 ? OUTSIDE_GAP.ofTwo : OUTSIDE_GAP.ofMany);
	const farthest = Math.min(reach, distanceBetween(pixel, nearestFloor) + corridor);
	const near = gaps.filter(gap => distanceBetween(pixelOfRoom(overlay, gap), pixel) < farthest);
	return near.length === 1 ? near[0] : undefined;
}
