import {contains, type Ink, type Shape} from '../../maze/rules/shapes.js';

/** The ink of each place in a grid, in reading order. Undefined where no shape lies. */
export type Inks = ReadonlyArray<Ink | undefined>;

/** Each place is looked at in this many points across, and as many down. */
const SAMPLES = 3;
/** A grid with fewer rows than this is too coarse for details. */
const LEAST_ROWS_FOR_DETAIL = 6;

type Votes = Record<Ink | 'none', number>;

const strongestFirst: readonly Ink[] = ['full', 'half', 'faint', 'hole'];

const cache = new WeakMap<readonly Shape[], Map<string, Inks>>();

/** What some shapes come to on a grid of a given size. Each place gets the ink that covers most of it. */
export function inksOf(shapes: readonly Shape[], columns: number, rows: number): Inks {
	const bySize = cache.get(shapes) ?? new Map<string, Inks>();
	const key = `${columns}x${rows}`;
	if (!bySize.has(key)) {
		bySize.set(key, sample(shapes, columns, rows));
		cache.set(shapes, bySize);
	}
	return bySize.get(key)!;
}

function sample(allShapes: readonly Shape[], columns: number, rows: number): Inks {
	const shapes = allShapes.filter(shape => rows >= LEAST_ROWS_FOR_DETAIL || !shape.isDetail);
	const inks: Array<Ink | undefined> = [];
	for (let row = 0; row < rows; row++) {
		for (let col = 0; col < columns; col++) {
			const votes: Votes = {full: 0, half: 0, faint: 0, hole: 0, none: 0};
			for (let down = 0.5; down < SAMPLES; down++) {
				for (let across = 0.5; across < SAMPLES; across++) {
					votes[inkAt(shapes, (col + across / SAMPLES) / columns, (row + down / SAMPLES) / rows)] += 1;
				}
			}
			inks.push(winnerOf(votes));
		}
	}
	return inks;
}

/** That of the topmost shape at a point. */
function inkAt(shapes: readonly Shape[], x: number, y: number): Ink | 'none' {
	for (let index = shapes.length - 1; index >= 0; index--) {
		if (contains(shapes[index]!, x, y)) return shapes[index]!.ink;
	}
	return 'none';
}

/** A tie goes to the stronger ink, so that a symmetrical shape stays symmetrical. */
function winnerOf(votes: Votes): Ink | undefined {
	const most = Math.max(votes.full, votes.half, votes.faint, votes.hole, votes.none);
	return strongestFirst.find(ink => votes[ink] === most);
}
