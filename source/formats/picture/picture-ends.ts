// Where the way through a picture starts and ends.
import {Cell} from '../../maze/cells.js';
import {MazeError} from '../../support/errors.js';
import type {ReadOptions} from '../stages.js';
import {wayBetween} from './distances.js';
import {ownPixel, pixelOfRoom, type FloorPlan} from './floor-plan.js';
import type {Spot} from './ink/marks.js';
import {apart, type Pixel} from './raster.js';

type Candidate = {readonly room: number; readonly what: string};

export type PictureEnds = {
	readonly start?: Candidate;
	readonly goal?: Candidate;
	/** What the picture has that could be an end, in words. */
	readonly seen: string;
};

const rank = {green: 0, other: 1, red: 2} as const;

/** The ends that the picture itself shows. If it shows only one, that is both. */
export function shownEnds(plan: FloorPlan, spots: readonly Spot[]): PictureEnds {
	const marks = spots
		.map(spot => ({
			room: plan.roomAt({x: Math.floor(spot.x), y: Math.floor(spot.y)}),
			what: `the ${spot.colour === 'other' ? 'coloured' : spot.colour} mark`,
			spot,
		}))
		.filter(({room}) => room >= 0)
		.toSorted((a, b) => rank[a.spot.colour] - rank[b.spot.colour] || a.room - b.room);
	const gaps = plan.gaps.map(room => ({room, what: 'a gap in the border'}));
	const count = (things: readonly unknown[], name: string): string =>
		`${things.length || 'no'} ${name}${things.length === 1 ? '' : 's'}`;
	const seen = `${count(gaps, 'gap')} in its border and ${count(marks, 'coloured mark')}`;

	if (marks.length === 2) return {start: marks[0], goal: marks[1], seen};
	if (gaps.length === 2) return {start: gaps[0], goal: {...gaps[1]!, what: 'the other'}, seen};
	if (gaps.length > 2 || marks.length > 2) return {seen};
	const [gap, mark] = [gaps[0], marks[0]];
	if (gap === undefined) return {start: mark, goal: mark, seen};
	// A mark at the only gap is the same end twice.
	if (mark && !isNear(plan, mark.room, gap.room))
		return mark.spot.colour === 'green' ? {start: mark, goal: gap, seen} : {start: gap, goal: mark, seen};
	const chamber = plan.chamber() ?? -1;
	const floor = {width: plan.cols, height: plan.rows, values: plan.cells.map(cell => Number(cell === Cell.empty))};
	// A chamber with no way in may be a mere hole, and the true goal something that was missed.
	const isGoal = chamber >= 0 && wayBetween(floor, gap.room, chamber).length > 0;
	return {start: gap, goal: isGoal ? {room: chamber, what: 'the chamber in the middle'} : gap, seen};
}

const isNear = ({overlay}: FloorPlan, a: number, b: number): boolean =>
	apart(pixelOfRoom(overlay, a), pixelOfRoom(overlay, b)) < overlay.corridor * (overlay.clearance ? 1.5 : 0.9);

/** The rooms that the flags name, and for the rest those that the picture shows. */
export function chosenEnds(plan: FloorPlan, shown: PictureEnds, options: ReadOptions): PictureEnds {
	const given = (end: 'start' | 'goal'): Candidate | undefined => {
		const [place, pixel] =
			end === 'start' ? [options.start, options.startPixel] : [options.goals?.[0], options.goalPixel];
		if (place && pixel) throw new MazeError(`expected --${end} or --${end}-pixel, not both`);
		if (place) return {room: place.row * plan.cols + place.col, what: ''};
		return pixel && {room: roomPointedAt(plan, pixel, `--${end}-pixel`), what: ''};
	};
	const [start, goal] = [given('start'), given('goal')];
	const named = start ?? goal;
	if (named === undefined) return shown.start === shown.goal ? {seen: shown.seen} : shown;
	// Naming the picture's goal as the start turns the way round.
	const others = (start ? [shown.goal, shown.start] : [shown.start, shown.goal]).filter(
		end => end && !(plan.cells[named.room] === Cell.empty && isNear(plan, end.room, named.room)),
	);
	const other = others[0] && {...others[0], what: others[0].what.replace('the other', 'a gap in the border')};
	return {start: start ?? other, goal: goal ?? other, seen: shown.seen};
}

/** A pixel just outside a gap, as on an arrow or a word, stands for the gap. */
function roomPointedAt(plan: FloorPlan, own: Pixel, flag: string): number {
	const {overlay, gaps} = plan;
	const {zoom = 1, corridor} = overlay;
	const pixel = {x: Math.round(own.x * zoom), y: Math.round(own.y * zoom)};
	const room = plan.roomAt(pixel);
	if (room >= 0) return room;
	const away = (each: number): number => apart(pixelOfRoom(overlay, each), pixel);
	const [gap] = gaps.toSorted((a, b) => away(a) - away(b));
	if (gap !== undefined && plan.isOutside(pixel) && away(gap) < 4 * corridor) return gap;
	const nearest = plan.cells.reduce(
		(best, cell, each) => (cell === Cell.empty && (best < 0 || away(each) < away(best)) ? each : best),
		-1,
	);
	const {x, y} = ownPixel(overlay, pixelOfRoom(overlay, nearest));
	throw new MazeError(
		`${flag} ${own.x},${own.y} is ${plan.isOutside(pixel) ? 'outside the maze' : 'on a wall'}; expected a pixel of floor, such as ${x},${y}`,
	);
}
