// Lays a menu's entries out as rows, and picks those that fit on the screen.
import {clamp} from '../../../support/numbers.js';
import type {Item} from './menu-state.js';

/** In a list this tall, a blank row parts the chapters. */
const LEAST_HEIGHT_FOR_GAPS = 36;
/** How many rows stay in view above and below the cursor. */
const SCROLL_MARGIN = 2;

export type Row = {
	/** `above` and `below` stand in for the first and last rows in view, to say that the list goes on. */
	readonly kind: 'gap' | 'chapter' | 'entry' | 'above' | 'below';
	/** The index of its entry. A gap or a chapter has that of the next entry. */
	readonly index: number;
};

type View = {
	readonly height: number;
	readonly selected: number;
	/** The entry whose chapter is unfolded while the selected one has none. */
	readonly upNext: number;
	/** The first row in view last time. The list scrolls no more than it must. */
	readonly scroll: number;
};

export function rowsInView(items: readonly Item[], view: View): {rows: Row[]; scroll: number} {
	const {height, selected, upNext} = view;
	const unfolded = items[selected]?.chapter ?? items[upNext]?.chapter;
	const all = allRows(items, unfolded?.name, height >= LEAST_HEIGHT_FOR_GAPS);

	const cursor = all.findIndex(({kind, index}) => kind === 'entry' && index === selected);
	const margin = Math.min(SCROLL_MARGIN, Math.floor((height - 1) / 2));
	const nearCursor = clamp(view.scroll, cursor + margin + 1 - height, cursor - margin);
	const scroll = clamp(nearCursor, 0, Math.max(0, all.length - height));

	const rows = all.slice(scroll, scroll + height);
	// With no margin, such a row would hide the cursor.
	if (margin > 0) {
		if (scroll > 0) rows[0] = {...rows[0]!, kind: 'above'};
		if (scroll + height < all.length) rows[height - 1] = {...rows[height - 1]!, kind: 'below'};
	}
	return {rows, scroll};
}

/** Every chapter has a row, but only the unfolded one shows its entries. */
function allRows(items: readonly Item[], unfolded: string | undefined, hasGaps: boolean): Row[] {
	const rows: Row[] = [];
	let previousChapter: string | undefined;
	for (const [index, item] of items.entries()) {
		const chapter = item.chapter?.name;
		if (chapter !== previousChapter) {
			if (hasGaps || previousChapter === undefined) rows.push({kind: 'gap', index});
			rows.push({kind: 'chapter', index});
		}
		if (chapter === undefined || chapter === unfolded) rows.push({kind: 'entry', index});
		previousChapter = chapter;
	}
	return rows;
}
