import type {TextFormat} from '../../format-names.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {withoutColumnNumbers, withoutLineNumbers, withoutQuoting} from './margins.js';
import {rowsInStrings} from './string-rows.js';

/** Nobody pastes more than this, so a larger file is spared the search. */
const MOST_PASTED_BYTES = 1 << 22;
/** Column numbers open like a size too, but with 0 or with 1 2. */
const sizeOpening = /^(?!1 +2 )[1-9]\d* +\d/;

export type Tidied = {
	readonly lines: readonly Line[];
	/** What was taken off, a line each. */
	readonly notes: readonly string[];
	/** The code round a list of strings, which `lines` no longer holds. */
	readonly code?: readonly Line[];
	/** Whether quotes show that every space is a room. */
	readonly hasExactSpaces?: boolean;
};

/** Takes off what pasting put round a maze: a mail's quoting, line and column numbers, and the quotes of code. */
export function tidy(lines: readonly Line[], byteCount: number, named: TextFormat | undefined): Tidied {
	let tidied: Tidied = {lines, notes: []};
	const isEmpty = nearestNonBlank(lines, 0) < 0;
	if (isEmpty || byteCount > MOST_PASTED_BYTES || sizeOpening.test(lines[0]!.head)) return tidied;

	// Naming a format that has pads and arrows says that digits and `>` are meant as rooms.
	const keepsMargins = named === 'grid' || named === 'native';
	const marginPasses = keepsMargins ? [] : [withoutQuoting, withoutColumnNumbers, withoutLineNumbers];
	for (const pass of [...marginPasses, rowsInStrings]) {
		const next = pass(tidied.lines);
		if (next) tidied = {...next, notes: [...tidied.notes, ...next.notes]};
	}
	return tidied;
}
