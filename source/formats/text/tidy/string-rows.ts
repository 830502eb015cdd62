import {Line, nonBlank} from '../lines/line.js';
import {isComment} from '../lines/prose.js';
import {stringListIn, type Quoted, type StringList} from './string-list.js';

type Unquoted = {lines: Line[]; notes: string[]; code: Line[]; hasExactSpaces: boolean};

/** How many lines of code are looked through for the list. */
const MOST_LINES_ABOVE = 100;
/** How many strings are looked at to tell whether a list is a grid. */
const STRINGS_SAMPLED = 1000;
/** A line up to its first string: `name =`, `"key":`, brackets and calls such as `list(`. */
const beforeFirstString =
	/^(?:[\w\s.:<>*&[\]]{1,80}=|\{?\s*"[\w -]+"\s*:)?(?:[\s[{(]|new \w+(?:\[\])*|[\w.]{1,20}[(!])*(?=["'`])/;

/** Finds a grid as code holds it: `["###", "S.G"]`, or `[['#', '#'], ['S', 'G']]`. Undefined if there is none. */
export function rowsInStrings(lines: readonly Line[]): Unquoted | undefined {
	const all = nonBlank(lines);
	for (const [index, {head, indent}] of all.slice(0, MOST_LINES_ABOVE).entries()) {
		const isBareRow = /^[#█%*+|.\d]/.test(head) && !isComment(head);
		if (isBareRow) return undefined;
		const opening = beforeFirstString.exec(head);
		// Triple quotes hold bare rows, which need no unquoting.
		if (opening === null || /"{3}|'{3}/.test(head)) continue;

		const list = stringListIn(all.slice(index), indent + opening[0].length);
		const grid = gridIn(list, all.slice(0, index));
		if (grid) return grid;
		// A list that is no grid may be a long table, which is not worth a look from each of its lines.
		if (list.strings.length > MOST_LINES_ABOVE) return undefined;
	}
	return undefined;
}

function gridIn({strings, after, isBroken}: StringList, before: readonly Line[]): Unquoted | undefined {
	const texts = strings.slice(0, STRINGS_SAMPLED).map(({inside}) => inside.text);
	if (!areRooms(texts)) return undefined;
	const areCharacters = isOneCharacter(strings[0]!);
	const lines = areCharacters ? joinedInRows(strings) : strings.map(({inside}) => inside);

	// One row alone is more likely a constant or a legend of symbols, unless it holds a start or more rows should follow.
	const hasStart = /S.|.S/.test(texts.join(''));
	const shouldHaveMoreRows = isBroken && !areCharacters;
	if (lines.length < 2 && !hasStart && !shouldHaveMoreRows) return undefined;

	if (isBroken) {
		throw after[0]!.error('this is not a whole string; expected every row or room written out in quotes', 0);
	}
	if (areCharacters) refuseLongerStrings(strings);
	return {
		lines,
		notes: ['the rows are in quotes'],
		code: [...before, ...after],
		// In `"# # #"` the spaces may only part the rooms.
		hasExactSpaces: areCharacters || texts.some(text => /\S\S/.test(text)),
	};
}

/** Whether some of the strings have walls or floor and no word, or all are rows of capitals and bits. */
function areRooms(texts: readonly string[]): boolean {
	const hasWallOrFloor = (text: string): boolean => /[#█%*|X]|^[^\d]*\.[^\d]*$/.test(text) && !/[a-z]{3}/.test(text);
	if (texts.some(hasWallOrFloor)) return true;
	return texts.length > 0 && texts.every(text => /^[A-Z01]{3,}$/.test(text));
}

const isOneCharacter = ({inside}: Quoted): boolean => /^.$/u.test(inside.text);

function refuseLongerStrings(strings: readonly Quoted[]): void {
	const misfit = strings.find(each => !isOneCharacter(each));
	const openingQuote = -1;
	if (misfit) {
		throw misfit.inside.error('this is not one character; expected a room in each pair of quotes', openingQuote);
	}
}

/** A row ends at a closing bracket or, in a list that has none, at the end of a line. */
function joinedInRows(characters: readonly Quoted[]): Line[] {
	const hasBrackets = characters.some(({isAfterClose}) => isAfterClose);
	const rows: Line[][] = [];
	for (const {inside, isAfterClose, isOnNewLine} of characters) {
		const beginsRow = hasBrackets ? isAfterClose : isOnNewLine;
		if (beginsRow || rows.length === 0) rows.push([]);
		rows.at(-1)!.push(inside);
	}
	return rows.map(joined);
}

/** One line, each of whose characters still knows where it stood in the file. */
function joined(characters: readonly Line[]): Line {
	const text = characters.map(character => character.text).join('');
	return new Line(text, characters[0]!.number, text, index => (characters[index] ?? characters.at(-1)!).placeAt(0));
}
