// Tells the lines that are words for people (titles, comments, settings) from those that are rows of a maze.
// Each function takes the `head` of a line.
import {isRooms} from '../../native/native-symbols.js';

export const MARKED_GRID =
	"this looks like a report, with X's on the way; expected the maze alone (amaze check takes reports)";

/** Two or more letters of an alphabet, or one character of Chinese, Japanese or Korean. */
const word = /[A-Za-z\u00C0-\u00D6\u00DC-\u1FFF]{2,}|[\u3040-\uD7FF]/g;
/** Letters that stand for a room in some format, and so may well come in a row: `SG`, `xxx`, `TTT`. */
const roomLetters = /^(?:[SGEFABDZCVXPOTWv]+|[sgefabdzcvxpo]{1,3}|[sgxov]+|[SGPosg]+|t+)$/;
const oneWordInCapitals = /^\W*[A-Z]+[\W\d]*$/;
/** How comments begin in C, HTML, Lisp, SQL and Python's long strings. */
const commentOpening = /^(\/\/|\/\*|<!--|;+\s*[A-Za-z]|-- [A-Za-z]|"""|''')/;
/** A wall, `1,0,`, `1 0 1 ` or `10110`. */
const rowOpening = /^([#%█|]|(\w\s*[,;\t]\s*){2}|\d (\d ){2}|[01]{5})/;

/** Whether a line is a setting, a fence or words: anything that is not part of a maze. */
export const isText = (line: string): boolean => isProse(line) || isSetting(line) || isFence(line);

/** The edge of a Markdown code block. Tildes with other rooms after them are a row that begins with mud. */
export function isFence(line: string): boolean {
	return /^(```|~~~)/.test(line) && (isOneSignRepeated(line) || !isRooms(line));
}

/** An underline, the edge of a banner, or a wall. */
export const isOneSignRepeated = (line: string): boolean => /^([^\w\s]|_)\1*$/.test(line);

/** `-----`, `=====`, `_____` or `~~~~~`. */
export const isUnderline = (line: string): boolean => /^([-=_~])\1+$/.test(line);

/** The last line of one of amaze's reports. */
export const isVerdict = (line: string): boolean => /^(solution (takes|not found)|found a way in)/i.test(line);

/** Whether a line is words for people to read. A row with a slip in it must never pass for that. */
export function isProse(line: string): boolean {
	if (isComment(line) || givesEnd.test(line)) return true;
	if (isMostlyCells(line)) return false;
	const letters = lettersInWords(line);
	const gridSigns = line.replaceAll(/[^#%█|.]/g, '').length;
	return letters > 0 && letters >= 2 * gridSigns && !rowOpening.test(line);
}

/** `#` and `%` are walls too, so they open a comment only when words follow and no more of a grid does. */
export function isComment(line: string): boolean {
	if (commentOpening.test(line)) return true;
	const match = /^[#%]+(?<space>\s*)(?<text>[^#%.\s].*)$/s.exec(line);
	if (match === null) return false;
	const {space, text = ''} = match.groups!;
	if (lettersInWords(text) < 2) return false;
	// `# Notes`, but not `# ab##`.
	if (space) return !/^\S*[#%.]{2}/.test(text);
	// `#Notes` and `#!/bin/sh`, but not `#Start#` or a spreadsheet's `#REF!,1,1`.
	return /^[A-Za-z!][^#%]*$/.test(text) && !isMostlyCells(line);
}

/** How many of a line's letters are in words, and not in runs of rooms. */
function lettersInWords(line: string): number {
	// Keys and doors make a row look like words. One word in capitals, such as END, may well be one.
	if (isRooms(line) && !oneWordInCapitals.test(line)) return 0;
	const words = (line.match(word) ?? []).filter(each => !roomLetters.test(each));
	return words.join('').length;
}

/** A row of a table with commas, semicolons or tabs, though a cell of it may have gone wrong. */
export function isMostlyCells(line: string): boolean {
	const fields = line.split(/\s*[,;\t]\s*/).filter(Boolean);
	const cells = fields.filter(field => /^[\dSGFEAB]$/.test(field)).length;
	return cells > 1 && cells > fields.length / 2 && /\d/.test(line) && !/[=(]/.test(line);
}

export const switchWords: Readonly<Record<string, boolean>> = {
	yes: true,
	true: true,
	on: true,
	no: false,
	false: false,
	off: false,
};

/** `title: …`, or `critter 1,2` with its colon left out. */
const knownSetting = /^(title|wrap|wait|critter)\s*:|^(wrap|wait|critter)\b\W*\d/i;
/** `wrap = `, `warp `, `waiting: ` */
const nearlyKnownName = String.raw`w(rap|arp|ait)\w*\W+`;
/** Any name before `:` or `=`, unless it is code such as `debug = True`. */
const otherName = String.raw`\w+\s*(:|=(?!\s*(true|false)))\s*`;
const switchValue = String.raw`(${Object.keys(switchWords).join('|')})\W*(\s(#|//).*)?`;
const switchSetting = new RegExp(`^(${nearlyKnownName}|${otherName})${switchValue}$`, 'i');

/** Whether a line is meant as a setting, even a misspelt one. Other words may be skipped, but never these. */
export const isSetting = (line: string): boolean => knownSetting.test(line) || switchSetting.test(line);

const startWords = 'start|begin|entry|entrance|source|src';
const goalWords = 'goal|end|exit|finish|target|dest|destination';
const endName = `["']?(?:(?<start>${startWords})|${goalWords})(?:[ _]?(?:pos|position|point|cell))?["']?`;
const twoNumbers = String.raw`[\s([{]*(?<first>\d+)[\s,;]+(?<second>\d+)`;

/** A line such as `start: 2,1`, `goal = (2, 3)` or `Exit at 4 5`. The group `start` is unset for a goal. */
export const givesEnd = new RegExp(String.raw`^${endName}\s*(?:[:=]|at|is)?${twoNumbers}`, 'i');
