import {contains, type Ink, type Shape} from '../../maze/rules/shapes.js';

/** The ink of each place in a grid, in reading order. Undefined where no shape lies. */
export type Inks = ReadonlyArray<Ink | undefined>;

/** Each place is looked at in this many points across, and as many down. */
const SAMPLES = 3;
/** A grid with fewer rows than this is too coarse for details. */
const LEAST_ROWS_FOR_DETAIL = 6;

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
			const seen: Array<Ink | undefined> = [];
			for (let down = 0.5; down < SAMPLES; down++) {
				for (let across = 0.5; across < SAMPLES; across++) {
					const point = [(col + across / SAMPLES) / columns, (row + down / SAMPLES) / rows] as const;
					seen.push(shapes.findLast(shape => contains(shape, point))?.ink);
				}
			}
			inks.push(commonest(seen));
		}
	}
	return inks;
}

/** A tie goes to the stronger ink, so that a symmetrical shape stays symmetrical. */
function commonest(seen: Inks): Ink | undefined {
	const countOf = (ink: Ink | undefined): number => seen.filter(each => each === ink).length;
	const candidates = ['full', 'half', 'faint', 'hole', undefined] as const;
	const most = Math.max(...candidates.map(countOf));
	return candidates.find(ink => countOf(ink) === most);
}
