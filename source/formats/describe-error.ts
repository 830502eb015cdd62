import type {MazeError} from '../support/errors.js';
import {printable} from '../support/text.js';
import {sourceName} from './source-name.js';

/** `file:line:column: message`, on one line. */
export function errorLine(file: string, {message, place}: MazeError): string {
	const position = place ? `:${place.line}:${place.column}` : '';
	return `${sourceName(file)}${position}: ${message}`;
}

/** The error line and, where there is a place, the offending line with a caret under it. Safe for a terminal. */
export function describeError(file: string, error: MazeError): string {
	const heading = printable(errorLine(file, error));
	if (!error.place) return heading;
	const {excerpt, column, excerptColumn} = error.place;
	const offset = column - excerptColumn;
	// Making text printable can lengthen it, so the caret's indent is measured afterwards.
	const beforeFault = printable(excerpt.slice(0, offset).padEnd(offset));
	return `${heading}\n  ${printable(excerpt)}\n  ${' '.repeat(beforeFault.length)}^`;
}
