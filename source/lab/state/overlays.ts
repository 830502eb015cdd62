import {estimatingRacer, type Racers} from './racers.js';

/** What is drawn over the lab's board. */
export type Overlays = {
	/** Colours each examined room by its distance. */
	readonly heat: boolean;
	/** Edges and parent links are drawn in the same places, so there is only one or the other. */
	readonly links?: 'edges' | 'parents';
	/** The number in each room: its distance from the start, its estimate of what is left, or its rank. */
	readonly numbers?: 'g' | 'h' | 'f';
};

export type OverlayAction =
	| {readonly type: 'toggleHeat'}
	| {readonly type: 'toggleLinks'; readonly links: 'edges' | 'parents'}
	| {readonly type: 'nextNumbers'};

export const noOverlays: Overlays = {heat: false};

export function overlaysReducer(overlays: Overlays, action: OverlayAction, racers: Racers): Overlays {
	switch (action.type) {
		case 'toggleHeat':
			return {...overlays, heat: !overlays.heat};
		case 'toggleLinks':
			return {...overlays, links: overlays.links === action.links ? undefined : action.links};
		case 'nextNumbers':
			return {...overlays, numbers: numbersAfter(overlays.numbers, racers)};
	}
}

/** None, g, h, f and none again. Without an estimate there is only g. */
function numbersAfter(numbers: Overlays['numbers'], racers: Racers): Overlays['numbers'] {
	if (estimatingRacer(racers) === undefined) return numbers === 'g' ? undefined : 'g';
	switch (numbers) {
		case undefined:
			return 'g';
		case 'g':
			return 'h';
		case 'h':
			return 'f';
		case 'f':
			return undefined;
	}
}
