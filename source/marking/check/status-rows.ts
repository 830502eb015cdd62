// Finds the rows of a status grid in what a program printed.
import type {Line} from '../../formats/text/lines/line.js';
import {Status} from '../../solve/statuses.js';

/** `[2, 0, 1]`, which may run over several lines. */
const rowInBrackets = /\[\s*\d[\d\s,]*\]/g;
/** `2 0 1`, `201` or `| 2 | 0 | 1 |` */
const rowOnItsOwnLine = /^[\t |]*\d[\d\t ,|]*$/gm;
/** A row of rooms with the start in it, such as `#S..#`. */
const rowOfReport = /^[^\sa-z]*S[^\sa-z]*$/;

/** The longest rows of numbers in an answer. Shorter ones are counts, places or a header. */
export function statusRowsIn(lines: readonly Line[]): number[][] {
	const text = lines.map(({raw}) => raw).join('\n');
	const written = [...(text.match(rowInBrackets) ?? []), ...(text.match(rowOnItsOwnLine) ?? [])];
	const rows = written.map(numbersInRow);
	const longest = rows.reduce((most, {length}) => Math.max(most, length), 0);
	return rows.filter(({length}) => length === longest);
}

/** Where nothing parts the digits, each is a number of its own. */
function numbersInRow(row: string): number[] {
	const isParted = /\d[\s,|]+\d/.test(row);
	return row.match(isParted ? /\d+/g : /\d/g)!.map(Number);
}

/** Whether an answer is a status grid. A report is not, though it may have a table among its extra lines. */
export function isStatusAnswer(lines: readonly Line[]): boolean {
	if (lines.some(({head}) => rowOfReport.test(head))) return false;
	return statusRowsIn(lines).some(row => row.length > 2 && row.some(isWallStatus));
}

export const isWallStatus = (status: number): boolean => status === Status.wall || status === Status.perimeter;
