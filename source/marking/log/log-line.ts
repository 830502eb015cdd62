// Reads one line of a program's output as a line of a search log, such as "take 3 4" or "[DEBUG] Visiting (3, 4) dist=2".
// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import type {Place} from '../../maze/maze.js';

/**
 * The words for taking a room. Where a program prints two of them for each room, the earlier in this list is believed:
 * "dequeue" can only mean a take, but "visit" may also be printed as a room is marked.
 */
export const takeWords = ['take', 'dequeue', 'pop', 'expand', 'current', 'visit', 'explore'] as const;
export type LogWord = (typeof takeWords)[number] | 'add' | 'push';

export type LogLine = {
	readonly word: LogWord;
	readonly place: Place;
	/** The numbers were named x and y, and programs differ in which of those is the row. */
	readonly usesXY?: boolean;
};

/** A longer line is a listing of some kind, and not one room. */
const LONGEST_LINE = 400;

const exactForm =
	/^(take|visit|pop|expand|add|push)[\s:]*(?:[([]\s*)?(-?\d+)[\s,]+(-?\d+)(?:[\s,]+(-?\d+))?\s*[)\]]?$/i;

/** A line in the form that the manual gives: a word, a room and nothing else. */
export function readExactLine(text: string): LogLine | undefined {
	const match = text.length <= LONGEST_LINE && exactForm.exec(text);
	if (!match) return undefined;
	return {word: match[1]!.toLowerCase() as LogWord, place: placeFrom(match[2]!, match[3]!, match[4])};
}

function placeFrom(row: string, col: string, floor = '0'): Place {
	return {row: Number(row), col: Number(col), floor: Number(floor)};
}

const formsOfWords: Record<LogWord, string> = {
	take: 'take takes taken taking took',
	dequeue: 'dequeue dequeues dequeued dequeuing dequeueing deque dequed dequing',
	pop: 'pop pops popped popping popleft poped',
	expand: 'expand expands expanded expanding expansion',
	current: 'current currently curr cur',
	visit: 'visit visits visited visiting',
	explore: 'explore explores explored exploring',
	add: 'add adds added adding enqueue enqueues enqueued enqueuing enqueueing',
	push: 'push pushes pushed pushing',
};
const wordByForm = new Map(
	Object.entries(formsOfWords).flatMap(([word, forms]) => forms.split(' ').map(form => [form, word as LogWord])),
);
const anyForm = new RegExp(String.raw`\b(?:${[...wordByForm.keys()].join('|')})(?![a-z])`);

/** Before the room, these show that the line is about something else, as in "already visited (3, 4)". */
const otherSubject = /\b(?:already|not|never|skip\w*|ignor\w*|neighbou?rs?|path|solution|shortest|total|back\w*)\b/;
/** Such as "current queue:", "visited set" or "visited: [(". "Popped from the queue" is not one of them. */
const listing = /^\W*(?:queue|stack|frontier|heap|set|list)\b|^[^\d]*[[{]\s*[([][^)\]]*[)\]]\s*[,\]}](?!\s*\d)/;
/** After two numbers, these show that they were a count, as in "visited 1,234 rooms". */
const countedThings = /^\s*(?:rooms|nodes|cells|states|squares|tiles|steps|moves|times|ms)\b(?!\s*[:=])/;
/** After the room, these show that it was not taken after all. */
const refusal = /\b(?:already|wall|blocked|invalid|out of bounds)\b/;
/** An add to one of these is no add to the frontier. */
const otherStores = /\b(?:visited|seen|closed|explored|path|parents?)\b/;

/** A line as people print it: any form of a word, with text round it, and a room in any of the usual notations. */
export function readFreeLine(line: string): LogLine | undefined {
	if (line.length > LONGEST_LINE) return undefined;
	const text = inPlainWords(line);
	const form = anyForm.exec(text);
	if (form === null) return undefined;
	const word = wordByForm.get(form[0])!;
	const before = text.slice(0, form.index);
	const after = text.slice(form.index + form[0].length);
	if (otherSubject.test(before) || listing.test(after)) return undefined;
	if ((word === 'add' || word === 'push') && otherStores.test(after)) return undefined;

	const room = roomAfterWord(after) ?? roomBeforeWord(before);
	return room && {word, place: room.place, usesXY: room.usesXY};
}

/** In small letters, with names such as `currentCell` and `current_cell` split into words, and `np.int64(3)` as 3. */
function inPlainWords(line: string): string {
	return line
		.replaceAll(/\bnp\.\w+\((-?\d+)\)/g, '$1')
		.replaceAll(/([a-z])([A-Z])/g, '$1 $2')
		.replaceAll('_', ' ')
		.toLowerCase();
}

/** A room in some text, with the text on each side of it. */
type FoundRoom = Omit<LogLine, 'word'> & {readonly before: string; readonly after: string};

function roomAfterWord(text: string): FoundRoom | undefined {
	const room = namedRoom(text) ?? bracketedRoom(text) ?? bareRoom(text);
	if (room === undefined || otherSubject.test(room.before)) return undefined;
	return countedThings.test(room.after) || refusal.test(room.after) ? undefined : room;
}

/** As in "(3, 4) is dequeued". Bare numbers there are more likely the time of day. */
function roomBeforeWord(text: string): FoundRoom | undefined {
	return namedRoom(text) ?? bracketedRoom(text);
}

function foundAt(match: RegExpExecArray, place: Place): FoundRoom {
	return {place, before: match.input.slice(0, match.index), after: match.input.slice(match.index + match[0].length)};
}

const numberNamed = (names: string): RegExp => new RegExp(String.raw`(?<![a-z])(?:${names})["']?[\s:=]*(-?\d+)`);
const namedRow = numberNamed('row|r|i');
const namedCol = numberNamed('column|col|c|j');
const namedX = numberNamed('x');
const namedY = numberNamed('y');
// An f alone is more often A*'s f.
const namedFloor = numberNamed('floor|level|layer|z');

/** As in `row=3, col=4`, `{"r": 3, "c": 4}` or `Point[x=4,y=3]`. */
function namedRoom(text: string): FoundRoom | undefined {
	const floor = namedFloor.exec(text)?.[1];
	const row = namedRow.exec(text);
	const col = namedCol.exec(text);
	if (row && col) return foundAt(row, placeFrom(row[1]!, col[1]!, floor));
	const x = namedX.exec(text);
	const y = namedY.exec(text);
	return x && y ? {...foundAt(x, placeFrom(y[1]!, x[1]!, floor)), usesXY: true} : undefined;
}

const inBrackets = /[([{<]\s*(-?\d+)(?:\]\[|[\s,;|]+)(-?\d+)(?:(?:\]\[|[\s,;|]+)(-?\d+))?\s*[,)\]}>]/;

/** As in `(3, 4)`, `[3][4]` or `(2, (3, 4))`. */
function bracketedRoom(text: string): FoundRoom | undefined {
	const match = inBrackets.exec(text);
	return match ? foundAt(match, placeFrom(match[1]!, match[2]!, match[3] ?? namedFloor.exec(text)?.[1])) : undefined;
}

/** Such as `dist=2`, `step 5` or `#5`. */
const otherNumber = /(?:\b(?:dist|distance|depth|cost|step|steps|size|turn|[dfgh])\s*[:=]?|#)\s*-?\d+/g;
const withCommas = /(?<![\d.])(-?\d+)\s*[,;/|]\s*(-?\d+)(?:\s*[,;/|]\s*(-?\d+))?(?!\.?\d)/;
const withSpaces = /(?<![\d.])(-?\d+)(?:\s+|[:x])(-?\d+)(?:\s+(-?\d+))?(?!\.?\d)/;

/** As in `3,4` or `3 4`. */
function bareRoom(text: string): FoundRoom | undefined {
	const rest = text.replaceAll(otherNumber, ' ~ ');
	const match = withCommas.exec(rest) ?? withSpaces.exec(rest);
	return match ? foundAt(match, placeFrom(match[1]!, match[2]!, match[3])) : undefined;
}

const POINTS_FOR_ROOM = 2;
const POINTS_FOR_WORD = 1;

/** For a line that was not read: a score for how nearly it is a line of a log. */
export function nearness(line: string): number {
	const text = inPlainWords(line.slice(0, LONGEST_LINE));
	const hasRoom = (namedRoom(text) ?? bracketedRoom(text) ?? bareRoom(text)) !== undefined;
	const hasWord = anyForm.test(text);
	return (hasRoom ? POINTS_FOR_ROOM : 0) + (hasWord ? POINTS_FOR_WORD : 0);
}
