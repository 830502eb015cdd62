import {nonBlank, Line} from '../lines/line.js';
import {isComment} from '../lines/prose.js';

const MOST_LINES_ABOVE = 100;
/** A line up to its first string: `name =`, `"key":`, brackets and calls such as `list(`. */
const lead = /^(?:[\w\s.:<>*&[\]]{1,80}=|\{?\s*"[\w -]+"\s*:)?(?:[\s[{(]|new \w+(?:\[\])*|[\w.]{1,20}[(!])*(?=["'`])/;
/** A string, a closing bracket, a joint between strings, or what may stand there and means nothing. */
const token =
	/(?<string>"[^"]*"|'[^']*'|`[^`]+`)(?![ \t]*:)|(?<close>[\]})])|(?<joint>[,+])|[ \t;[{(\\]|(?:#[ \t]|#(?=[A-Za-z])|\/\/).*|list\(|\.toCharArray\(\)/y;

/** What is between a pair of quotes, and whether a bracket or a line ended since the pair before. */
type Quoted = {readonly inside: Line; readonly isAfterClose: boolean; readonly isOnNewLine: boolean};
type List = {readonly strings: readonly Quoted[]; readonly after: readonly Line[]; readonly isBroken: boolean};
type Unquoted = {lines: Line[]; notes: string[]; code: Line[]; hasExactSpaces: boolean};

/** A grid as code holds it: a string for each row, or a list of characters for each. */
export function rowsInStrings(lines: readonly Line[]): Unquoted | undefined {
	const all = nonBlank(lines);
	for (const [index, {head, indent}] of all.slice(0, MOST_LINES_ABOVE).entries()) {
		if (/^[#█%*+|.\d]/.test(head) && !isComment(head)) return undefined;
		if (!lead.test(head) || /"{3}|'{3}/.test(head)) continue;
		const list = listIn(all.slice(index), indent + lead.exec(head)![0].length);
		const found = gridIn(list, all.slice(0, index));
		// A list that is no grid may be a long table, which is not worth a look from each of its lines.
		if (found || list.strings.length > MOST_LINES_ABOVE) return found;
	}
	return undefined;
}

function listIn(lines: readonly Line[], start: number): List {
	const strings: Quoted[] = [];
	let [isAfterClose, isOnNewLine, isJoined] = [false, false, false];
	for (const [index, line] of lines.entries()) {
		let end = (token.lastIndex = index === 0 ? start : 0);
		for (let match = token.exec(line.text); match; match = token.exec(line.text)) {
			const {string, close, joint} = match.groups!;
			end = token.lastIndex;
			if (string) {
				strings.push({
					inside: line.slice(match.index + 1, end - (string.endsWith('\\n', string.length - 1) ? 3 : 1)),
					isAfterClose,
					isOnNewLine,
				});
				[isAfterClose, isOnNewLine, isJoined] = [false, false, false];
			}
			isAfterClose ||= close !== undefined;
			if (close ?? joint) isJoined = joint !== undefined;
		}
		if (end < line.text.length) {
			// Stopping in the middle of the list would lose its other rows.
			const isOver = /^(```|"[\w -]+"\s*:)/.test(line.text.slice(end, end + 80));
			return {
				strings,
				after: [line.slice(end), ...lines.slice(index + 1)],
				isBroken: !isOver && (isJoined || !(isAfterClose || isOnNewLine)),
			};
		}
		isOnNewLine = true;
	}
	return {strings, after: [], isBroken: false};
}

function gridIn({strings, after, isBroken}: List, before: readonly Line[]): Unquoted | undefined {
	const texts = strings.slice(0, 1000).map(({inside}) => inside.text);
	const hasRooms = texts.some(each => /[#█%*|X]|^[^\d]*\.[^\d]*$/.test(each) && !/[a-z]{3}/.test(each));
	if (strings.length === 0 || (!hasRooms && !texts.every(each => /^[A-Z01]{3,}$/.test(each)))) return undefined;
	const isCell = ({inside}: Quoted): boolean => /^.$/u.test(inside.text);
	const areCells = isCell(strings[0]!);
	const lines = areCells ? joinedInRows(strings) : strings.map(({inside}) => inside);
	// A lone string or a legend of symbols, unless it holds a start.
	if (lines.length < 2 && !/S.|.S/.test(texts.join('')) && !(isBroken && !areCells)) return undefined;
	if (isBroken)
		throw after[0]!.error('this is not a whole string; expected every row or room written out in quotes', 0);
	const misfit = areCells && strings.find(each => !isCell(each));
	if (misfit) throw misfit.inside.error('this is not one character; expected a room in each pair of quotes', -1);
	return {
		lines,
		notes: ['the rows are in quotes'],
		code: [...before, ...after],
		hasExactSpaces: areCells || texts.some(each => /\S\S/.test(each)),
	};
}

function joinedInRows(cells: readonly Quoted[]): Line[] {
	const hasBrackets = cells.some(cell => cell.isAfterClose);
	const rows: Line[][] = [];
	for (const cell of cells) {
		if (rows.length === 0 || (hasBrackets ? cell.isAfterClose : cell.isOnNewLine)) rows.push([]);
		rows.at(-1)!.push(cell.inside);
	}
	return rows.map(
		row =>
			new Line(row.map(({text}) => text).join(''), row[0]!.number, undefined, index =>
				(row[index] ?? row.at(-1)!).placeAt(0),
			),
	);
}
