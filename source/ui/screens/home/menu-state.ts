// The state of a menu, and all the ways in which it changes.
import type {Score} from '../../../game/progress-store.js';
import {clamp} from '../../../support/numbers.js';
import type {Screen} from '../../navigation.js';
import type {Playable} from '../launch.js';
import type {Entry, Listing} from './entry.js';

/** The cost of a maze's shortest way, or `none` if it has no way out. */
export type Par = number | 'none';

/** What has been found out about an entry by loading and solving its maze. */
export type Details = {
	readonly playable?: Playable;
	readonly best?: Score;
	readonly par?: Par;
	/** Why its maze could not be loaded. */
	readonly fault?: string;
	/** The screen on which that fault can be settled. */
	readonly question?: Screen;
};

/** Details by the id of their entry. */
export type DetailsById = ReadonlyMap<string, Details>;

export type MenuState = {
	readonly listing: Listing<Screen>;
	readonly details: DetailsById;
	readonly selected: number;
	/** The selected entry is to open as soon as its maze has loaded. */
	readonly isOpening: boolean;
	/** A screen has been opened from here, which may have changed what there is to list. */
	readonly isStale: boolean;
	readonly bookmark?: number;
	readonly notice?: string;
};

export type MenuAction =
	| {readonly type: 'move'; readonly lines: number}
	| {readonly type: 'startOpening'; readonly index: number}
	| {readonly type: 'stopOpening'}
	| {readonly type: 'opened'; readonly index: number}
	| {readonly type: 'relist'; readonly listing: Listing<Screen>}
	| {readonly type: 'learn'; readonly details: DetailsById}
	| {readonly type: 'bookmark'; readonly bookmark: number}
	| {readonly type: 'tell'; readonly text: string}
	/** Sent before a key or click, which ends a notice. */
	| {readonly type: 'keyPressed'};

/** An entry with all that is known of it so far. */
export type Item = Entry<Screen> & Details;

export function initialMenuState(listing: Listing<Screen>): MenuState {
	return {listing, details: new Map(), selected: listing.selected ?? 0, isOpening: false, isStale: false};
}

export function menuReducer(state: MenuState, action: MenuAction): MenuState {
	switch (action.type) {
		case 'move':
			return {...state, selected: nearestIndex(state.listing, state.selected + action.lines), isOpening: false};
		case 'startOpening':
			return {...state, selected: action.index, isOpening: true};
		case 'stopOpening':
			return {...state, isOpening: false};
		case 'opened':
			return {...state, selected: action.index, isOpening: false, isStale: true};
		case 'relist':
			return relisted(state, action.listing);
		case 'learn':
			return {...state, details: merged(state.details, action.details)};
		case 'bookmark':
			return {...state, bookmark: action.bookmark};
		case 'tell':
			return action.text === state.notice ? state : {...state, notice: action.text};
		case 'keyPressed':
			return {...state, notice: undefined};
	}
}

export function itemsOf({listing, details}: Pick<MenuState, 'listing' | 'details'>): Item[] {
	return listing.entries.map(entry => ({...details.get(entry.id), ...entry}));
}

/** Whether it has a maze to load, and that has not been tried yet. */
export function needsLoading({loader, playable, fault}: Item): boolean {
	return loader !== undefined && playable === undefined && fault === undefined;
}

function nearestIndex({entries}: Listing<Screen>, index: number): number {
	return clamp(index, 0, Math.max(0, entries.length - 1));
}

function relisted(state: MenuState, listing: Listing<Screen>): MenuState {
	const details = new Map<string, Details>();
	for (const {id, canChange} of listing.entries) {
		const known = state.details.get(id);
		if (known && !canChange) details.set(id, known);
	}
	const selected = nearestIndex(listing, listing.selected ?? state.selected);
	return {...state, listing, details, selected, isStale: false};
}

/** What was learnt first stands: a file that is read twice may get another random start. */
function merged(known: DetailsById, news: DetailsById): DetailsById {
	const all = new Map(known);
	for (const [id, details] of news) all.set(id, {...details, ...known.get(id)});
	return all;
}
