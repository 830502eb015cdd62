import type {TextFormat} from '../../format-names.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {withoutLineNumbers, withoutQuoting, withoutRuler} from './margins.js';
import {rowsInStrings} from './string-rows.js';

/** Nobody pastes more than this, so a larger file is spared the search. */
const MOST_PASTED_BYTES = 1 << 22;

export type Tidied = {
	readonly lines: readonly Line[];
	/** What was taken off, a line each. */
	readonly notes: readonly string[];
	/** The code round a list of strings, which `lines` no longer holds. */
	readonly code?: readonly Line[];
	readonly hasExactSpaces?: boolean;
};

/** Takes off what pasting put round a maze. */
export function tidy(lines: readonly Line[], bytes: number, named: TextFormat | undefined): Tidied {
	let tidied: Tidied = {lines, notes: []};
	// Column numbers open like a size too, but with 0 or with 1 2.
	const opensWithSize = /^(?!1 +2 )[1-9]\d* +\d/.test(lines[0]!.head);
	if (bytes > MOST_PASTED_BYTES || opensWithSize || nearestNonBlank(lines, 0) < 0) return tidied;
	// Naming a format that has pads and arrows says that they are meant.
	const margins = named === 'grid' || named === 'native' ? [] : [withoutQuoting, withoutRuler, withoutLineNumbers];
	for (const pass of [...margins, rowsInStrings]) {
		const next = pass(tidied.lines);
		if (next) tidied = {...next, notes: [...tidied.notes, ...next.notes]};
	}
	return tidied;
}
