import {isComment, isMostlyCells, isProse} from '../lines/prose.js';

const cell = /^(\d(\.0*)?(e\+?0+)?|[SGFEAB])$/i;
const packedRow = /^[01SGFEAB]+$/i;
/** What may stand before an array: `name =`, `"key":` or a call such as `np.array(`. */
const lead = /^(?:[\w\s.:<>*[\]]{1,80}=\s*(?:new [\w[\]]+\s*)?|\{?\s*"[\w -]+"\s*:\s*)?(?:[\w.]*array\(\s*)?(?=[[{(])/;

/** The index of the bracket that opens a table in the first of some lines, if one does. */
export function bracketsIn([head = '', next = '']: readonly string[]): number | undefined {
	const [before] = lead.exec(head) ?? [];
	if (before === undefined) return undefined;
	const rest = head.slice(before.length);
	const opensRows = before.startsWith('mazegrid') || /^[[{(]\s*([[{(]|$|#|\/\/)/.test(rest);
	if (before === '' ? !opensRows && isProse(rest.split(/#|\/\//)[0]!) : !opensRows) return undefined;
	// The brace of a JSON object, whose array comes further down.
	return head === '{' && next.startsWith('"') ? undefined : before.length;
}

/** The cells of a line, if it is nothing but cells with something between them. */
function partedCells(text = ''): string[] | undefined {
	const row = text.split(/\s(?:#\s+[A-Za-z]{2}|\/\/)/)[0]!;
	const cells = row.split(/[\s,;"']+/).filter(Boolean);
	// The last cell of a long line may have been cut short.
	if (row.length > 100) cells.pop();
	return cells.length > 1 && cells.every(each => cell.test(each)) ? cells : undefined;
}

/** Whether a table of numbers begins here. Its first row can look just like the header of a native file. */
export function startsTable(heads: readonly string[]): boolean {
	const [head = ''] = heads;
	if (bracketsIn(heads) !== undefined) return true;
	const first = partedCells(head);
	if (first === undefined && !packedRow.test(head)) return isMostlyCells(head) && !isComment(head);
	const below = heads
		.slice(1)
		.filter(each => !isComment(each))
		.slice(0, 2);
	return first === undefined ? isPackedTable(head, below) : isPartedTable(head, first, below);
}

function isPartedTable(text: string, first: readonly string[], below: readonly string[]): boolean {
	const second = partedCells(below[0]);
	const hasZero = first.some(each => each.startsWith('0'));
	if (!/\d/.test(text)) return second !== undefined && /\d/.test(below[0]!);
	if (!/^\d\W+\d/.test(text)) return second !== undefined || hasZero || /[,;]/.test(text);
	if (first.length > 3 && (hasZero || /[,;]/.test(text) || !/[A-Z]/i.test(text))) return true;
	if (second === undefined) return hasZero && first.length > 2 && /[A-Z]/i.test(text);
	// No native maze has a 0 for a size or a room, and none is one room in all.
	const isOneRoom = !/[2-9]/.test(text);
	return hasZero || (second.length === first.length && (isOneRoom || below.some(row => /\b0\b/.test(row))));
}

function isPackedTable(first: string, [second, third]: readonly string[]): boolean {
	const isLikeFirst = (row: string): boolean => packedRow.test(row) && row.length === first.length;
	const isRegular = [second, third].every(row => row === undefined || isLikeFirst(row) || isProse(row));
	if (isRegular)
		return /\d/.test(first + (second && isLikeFirst(second) ? second : '')) && first + (second ?? '') !== '1';
	const isSizeOnTwoLines = /^[1-9]\d{0,8}$/.test(first) && /^[1-9]\d{0,8}(\s|$)/.test(second ?? '');
	return !isSizeOnTwoLines && (/0/.test(first) || /0/.test(second ?? '')) && first.length > 2;
}
