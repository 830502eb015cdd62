// The last check of a way. It is laid over the picture's own pixels, where nothing has been rubbed out or passed over,
// and must keep to the shade of the floor. It may cross only what a pen could go round, such as a letter or a speck.
import {IntList} from '../../support/int-list.js';
import {pixelOfRoom, type Overlay} from './floor-plan.js';
import type {InkMap} from './ink/ink-map.js';
import {distanceBetween, isWithin, neighboursOf, pixelAt, wholeOf, type Pixel} from './raster.js';
import {maxBy} from './statistics.js';

/** The shade of the floor is the lightest that the way meets within this many corridors, both before and after. */
const FLOOR_SPAN = 2;
/** In corridors: how far from an obstacle a way round it may stray. */
const DETOUR = 2;
/** In pixels: how far the colour of paint blurs. */
const PAINT_BLUR = 2;
/** A straight line this faint shows through noise that would hide a speck. */
const FAINTEST_LINE = 7;
/** In pixels: how far a slanting line may be from where it is sought. */
const SOFT_LINE = 0.7;
/** In pixels: a way that passes closer than this to the end of a line does not cross it. */
const LINE_END = 5;
const SLANTS = Array.from({length: 16}, (_, index) => (Math.PI * index) / 16);

export class PixelCheck {
	/** Floor may have this much contrast, from noise and blur. */
	private readonly tolerance: number;
	/** Every pixel of the way. */
	private readonly places: Int32Array;
	/** The darkness of the floor at each of them. */
	private readonly floors: Uint8Array;

	/** `way` is a list of rooms. Of `inkMap`, the cleaned `ink` is never read. */
	constructor(
		private readonly inkMap: Omit<InkMap, 'ink'>,
		private readonly overlay: Overlay,
		way: readonly number[],
	) {
		this.tolerance = 2 * inkMap.threshold;
		// An end may lie inside a letter or a ring, so half a corridor is left off each.
		const trim = Math.ceil(overlay.corridor / 2);
		this.places = this.placesAlong(way).subarray(trim, -trim);
		this.floors = this.floorShades();
	}

	/** Where the way first crosses a line that bars its corridor. */
	firstBarrier(): Pixel | undefined {
		const {places, floors} = this;
		const isOnFloor = (step: number): boolean => this.isPaleOrPainted(places[step]!, floors[step]!, this.tolerance);

		let step = 0;
		while (step < places.length && !isOnFloor(step)) step += 1;
		while (step < places.length) {
			let next = step + 1;
			while (next < places.length && !isOnFloor(next)) next += 1;
			if (next === step + 1 || next === places.length) {
				step = next;
				continue;
			}
			const rejoined = this.goRound(step, next);
			if (rejoined === undefined) return pixelAt(this.inkMap, places[Math.floor((step + next) / 2)]!);
			step = rejoined;
		}
		return undefined;
	}

	/** Where the way first crosses a straight line of at least `shortest` pixels, too faint to have been taken for ink. */
	firstFaintLine(shortest: number): Pixel | undefined {
		const place = this.places.find((each, step) => this.isOnFaintLine(each, this.floors[step]!, shortest));
		return place === undefined ? undefined : pixelAt(this.inkMap, place);
	}

	/** Every pixel from the middle of each room to the middle of the next, but for any off the picture. */
	private placesAlong(way: readonly number[]): Int32Array {
		const picture = wholeOf(this.inkMap);
		const places = new IntList();
		let {x, y} = pixelOfRoom(this.overlay, way[0]!);
		for (const room of way) {
			const middle = pixelOfRoom(this.overlay, room);
			while (x !== middle.x || y !== middle.y) {
				if (isWithin(picture, x, y)) places.push(y * this.inkMap.width + x);
				x += Math.sign(middle.x - x);
				y += Math.sign(middle.y - y);
			}
		}
		return places.toArray();
	}

	/**
	 * The darkness of the floor at each step. It follows a lasting change, as at the edge of a shadow, and not a line:
	 * along `0 0 90 0 0 50 50 50` it is `0 0 0 0 0 50 50 50`.
	 */
	private floorShades(): Uint8Array {
		const shades = new Uint8Array(this.places.length).map((_, step) => this.inkMap.darknessAt(this.places[step]!));
		const span = Math.ceil(FLOOR_SPAN * this.overlay.corridor);
		const before = lightestOfLast(shades, span);
		const after = lightestOfLast(shades.toReversed(), span).toReversed();
		return before.map((shade, step) => Math.max(shade, after[step]!));
	}

	/** How much darker than the floor a pixel is, from 0 to 255, as if the floor were white. */
	private contrastAt(place: number, floor: number): number {
		return (255 * (this.inkMap.darknessAt(place) - floor)) / (256 - floor);
	}

	/** A mark or a drawn way lies on the floor, and so counts as floor. */
	private isPaleOrPainted(place: number, floor: number, mostContrast: number): boolean {
		return this.contrastAt(place, floor) <= mostContrast || this.isByPaint(place);
	}

	private isByPaint(place: number): boolean {
		const {width, paint} = this.inkMap;
		for (let down = -PAINT_BLUR; down <= PAINT_BLUR; down++) {
			for (let across = -PAINT_BLUR; across <= PAINT_BLUR; across++) {
				if (paint[place + down * width + across]! > 0) return true;
			}
		}
		return false;
	}

	/** Looks for a way round what lies between two steps, and gives the step at which it comes back to the way. */
	private goRound(before: number, after: number): number | undefined {
		const {places} = this;
		const floor = this.floors[before + 1]!;
		// An obstacle ends where its contrast has fallen to half of what the way met in it.
		const darkest = maxBy(places.slice(before, after), place => this.contrastAt(place, floor))!;
		const mostContrast = Math.max(this.tolerance, this.contrastAt(darkest, floor) / 2);
		// Any later step will do, since the next may be shut in, as inside an O.
		const ahead = places.slice(after, after + Math.ceil(DETOUR * this.overlay.corridor));
		const stepAt = new Map(Array.from(ahead, (place, index) => [place, after + index]));
		const centre = pixelAt(this.inkMap, places[before]!);
		const farthest = after - before + DETOUR * this.overlay.corridor;

		// A loop over a set also visits what is added on the way, so this is a breadth-first search.
		const reached = new Set([places[before]!]);
		for (const place of reached) {
			if (stepAt.has(place)) return stepAt.get(place);
			for (const next of neighboursOf(this.inkMap, place)) {
				if (reached.has(next) || !this.isPaleOrPainted(next, floor, mostContrast)) continue;
				if (distanceBetween(centre, pixelAt(this.inkMap, next)) <= farthest) reached.add(next);
			}
		}
		return undefined;
	}

	private isOnFaintLine(place: number, floor: number, shortest: number): boolean {
		const contrast = this.contrastAt(place, floor);
		if (contrast <= FAINTEST_LINE || contrast > this.tolerance || this.isByPaint(place)) return false;
		return SLANTS.some(slant => {
			const forward = this.lengthOfLine(place, floor, slant, shortest);
			if (forward < LINE_END) return false;
			const back = this.lengthOfLine(place, floor, slant + Math.PI, shortest);
			return back >= LINE_END && forward + back >= shortest;
		});
	}

	/** How far from a place, up to `most`, the pixels in one direction are darker than those to each side of them. */
	private lengthOfLine(place: number, floor: number, angle: number, most: number): number {
		const aside = 3 + this.overlay.corridor / 24;
		const cos = Math.cos(angle);
		const sin = Math.sin(angle);
		const contrastOff = (along: number, off: number): number => {
			const across = Math.round(along * cos - off * sin);
			const down = Math.round(along * sin + off * cos);
			return this.contrastAt(place + down * this.inkMap.width + across, floor);
		};

		for (let along = 0; along < most; along++) {
			const onLine = Math.max(contrastOff(along, -SOFT_LINE), contrastOff(along, 0), contrastOff(along, SOFT_LINE));
			const besideLine = Math.max(contrastOff(along, -aside), contrastOff(along, aside));
			// Off the picture the contrast is NaN, which ends the line too.
			const isOnLine = onLine - besideLine > FAINTEST_LINE;
			if (!isOnLine) return along;
		}
		return most;
	}
}

/** For each shade, the lightest of it and about `span` before it. It works in stretches, and so takes linear time. */
function lightestOfLast(shades: Uint8Array, span: number): Uint8Array {
	const lightest = new Uint8Array(shades.length);
	const stretch = Math.ceil(span / 2);
	// Nothing comes before the first stretch, so it stands in for that too.
	let inThisStretch = Math.min(...shades.subarray(0, stretch));
	let inLastStretch = 255;
	for (let step = 0; step < shades.length; step++) {
		if (step % stretch === 0) {
			inLastStretch = inThisStretch;
			inThisStretch = 255;
		}
		inThisStretch = Math.min(inThisStretch, shades[step]!);
		lightest[step] = Math.min(inThisStretch, inLastStretch);
	}
	return lightest;
}
