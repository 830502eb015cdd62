import {isRooms} from '../../native/native-symbols.js';

const word = /[A-Za-z\u00C0-\u00D6\u00DC-\u1FFF]{2,}|[\u3040-\uD7FF]/g;
/** Letters that stand for a room in some format, and so may well come in a row. */
const roomLetters = /^(?:[SGEFABDZCVXPOTWv]+|[sgefabdzcvxpo]{1,3}|[sgxov]+|[SGPosg]+|t+)$/;

/** Tildes with other rooms after them are a row that begins with mud. */
export const isFence = (line: string): boolean => /^(```|~~~)/.test(line) && (isRuled(line) || !isRooms(line));

/** A line of one sign over and over: an underline, the edge of a banner, or a wall. */
export const isRuled = (line: string): boolean => /^([^\w\s]|_)\1*$/.test(line);

export const isVerdict = (line: string): boolean => /^(solution (takes|not found)|found a way in)/i.test(line);

function lettersInWords(line: string): number {
	// Keys and doors make a row look like words. One word in capitals, such as END, may well be one.
	if (isRooms(line) && !/^\W*[A-Z]+[\W\d]*$/.test(line)) return 0;
	return (line.match(word) ?? []).filter(each => !roomLetters.test(each)).join('').length;
}

/** A row of a table, though a cell of it may have gone wrong. */
export function isMostlyCells(line: string): boolean {
	const fields = line.split(/\s*[,;\t]\s*/).filter(Boolean);
	const cells = fields.filter(field => /^[\dSGFEAB]$/.test(field)).length;
	return cells > 1 && cells > fields.length / 2 && /\d/.test(line) && !/[=(]/.test(line);
}

/** `#` and `%` are walls too, so they open a comment only when words follow and no more of a grid does. */
export function isComment(line: string): boolean {
	if (/^(\/\/|\/\*|<!--|;+\s*[A-Za-z]|-- [A-Za-z]|"""|''')/.test(line)) return true;
	if (!/^[#%]+\s*[^#%.\s]/.test(line)) return false;
	const [, gap, text = ''] = /^[#%]+(\s*)(.*)$/s.exec(line) ?? [];
	if (lettersInWords(text) < 2 || (!gap && isMostlyCells(line))) return false;
	return gap ? !/^\S*[#%.]{2}/.test(text) : /^[A-Za-z!][^#%]*$/.test(text);
}

/** Whether a line is words for people to read. A row with a slip in it must never pass for that. */
export function isProse(line: string): boolean {
	if (isComment(line) || givesEnd.test(line)) return true;
	if (isMostlyCells(line)) return false;
	const letters = lettersInWords(line);
	const gridSigns = line.replaceAll(/[^#%█|.]/g, '').length;
	return letters > 0 && letters >= 2 * gridSigns && !/^([#%█|]|(\w\s*[,;\t]\s*){2}|\d (\d ){2}|[01]{5})/.test(line);
}

export const switchWords: Readonly<Record<string, boolean>> = {
	yes: true,
	true: true,
	on: true,
	no: false,
	false: false,
	off: false,
};

// Code says `debug = True`, so there the name must be near to that of a setting.
const switched = new RegExp(
	String.raw`^(w(rap|arp|ait)\w*\W+|\w+\s*(:|=(?!\s*(true|false)))\s*)(${Object.keys(switchWords).join('|')})\W*(\s(#|//).*)?$`,
	'i',
);

/** Whether a line is meant as a setting, even a misspelt one. Other words may be skipped, but never these. */
export const isSetting = (line: string): boolean =>
	/^(title|wrap|wait|critter)\s*:|^(wrap|wait|critter)\b\W*\d/i.test(line) || switched.test(line);

/** A line such as `start: 2,1`, `goal = (2, 3)` or `Exit at 4 5`. */
export const givesEnd =
	/^["']?(?:(start|begin|entry|entrance|source|src)|goal|end|exit|finish|target|dest|destination)(?:[ _]?(?:pos|position|point|cell))?["']?\s*(?:[:=]|at|is)?[\s([{]*(\d+)[\s,;]+(\d+)/i;

export const isText = (line: string): boolean => isProse(line) || isSetting(line) || isFence(line);

export const MARKED_GRID =
	"this looks like a report, with X's on the way; expected the maze alone (amaze check takes reports)";
