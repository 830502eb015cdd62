import type {FormatName} from './format-names.js';
import {refuseNumbersBelow, withoutLineNumbers, withoutQuoting, withoutRuler} from './margins.js';
import {rowsInStrings} from './string-rows.js';
import type {Source, Span} from './text/source.js';

/** Nobody pastes more than this, so a larger file is spared the search. */
const MOST_PASTED_BYTES = 1 << 22;

/** A file without what pasting put round its maze. */
export type Unwrapped = {
	readonly source: Source;
	/** What was taken off, a line each. */
	readonly notes: readonly string[];
	/** The code round a list of strings, which `source` no longer holds. */
	readonly code?: {readonly source: Source; readonly spans: readonly Span[]};
	/** Whether quotes show that every space is a room. */
	readonly hasExactSpaces?: boolean;
};

export function unwrap(file: Source, named: FormatName | undefined): Unwrapped {
	if (file.bytes.length > MOST_PASTED_BYTES || opensWithSize(file)) return {source: file, notes: []};
	// Naming a format that has pads and arrows says that they are meant.
	const areRoomsMeant = named === 'grid' || named === 'native';
	const steps = areRoomsMeant ? [] : [withoutQuoting, withoutRuler, withoutLineNumbers];
	let source = file;
	const notes: string[] = [];
	for (const step of steps) {
		const stripped = step(source);
		source = stripped?.source ?? source;
		if (stripped) notes.push(stripped.note);
	}
	if (named === undefined) refuseNumbersBelow(source);
	const strings = rowsInStrings(source);
	return strings ? {...strings, notes: [...notes, ...strings.notes]} : {source, notes};
}

/** Spares a clean native file the search. Column numbers open like a size too, but with 0 or with 1 2. */
function opensWithSize(file: Source): boolean {
	return /^(?!1 +2 )[1-9]\d* +\d/.test(file.headAt(0));
}
