// Quotes what a program printed. All of it is made printable here.

import {printable} from '../../support/text.js';
import type {LogResult} from '../log/judge-log.js';
import type {Outcome} from './outcome.js';

const LINES_QUOTED = 6;
const LONGEST_LINE = 200;
const STACK_FRAMES_QUOTED = 2;

function nonBlankLines(text: string): string[] {
	return text.split(/\r\n?|\n/).filter(line => line.trim() !== '');
}

function tidy(line: string): string {
	return printable(line.replaceAll('\t', '  ').slice(0, LONGEST_LINE));
}

/** Quoted lines start with a bar, since the usual `>` would look like a one-way room. */
function quote(line: string): string {
	return `| ${line}`;
}

/** Java and Node say what went wrong before they list the calls that led there, and the list would crowd it out. */
function withShortStacks(lines: readonly string[]): string[] {
	let framesInARow = 0;
	return lines.filter(line => {
		framesInARow = /^\s+at \S/.test(line) ? framesInARow + 1 : 0;
		return framesInARow <= STACK_FRAMES_QUOTED;
	});
}

/** The last few lines of a program's error output. */
export function errorTail(errors = ''): string[] {
	// A line that only underlines the one above says little, and its ^ is also a kind of room.
	const lines = nonBlankLines(errors).filter(line => !/^[\s|~^]+$/.test(line));
	return withShortStacks(lines).slice(-LINES_QUOTED).map(tidy);
}

function printedLines(printed: string): string[] {
	const lines = nonBlankLines(printed);
	if (lines.length === 0) return ['It printed nothing.'];
	const shown = lines.slice(0, LINES_QUOTED).map(tidy);
	if (lines.length > LINES_QUOTED) shown.push('(and more)');
	return ['It printed:', ...shown.map(quote)];
}

function logLine(log: LogResult): string {
	if (log.right) return 'Its search log is right, so look at how the way is read back and printed.';
	return `If it is meant to take the nearest room first, its search log goes wrong at step ${log.step}: ${log.message}`;
}

/** What a program printed that could not be read, the end of its error output, and the verdict on its search log. */
export function evidenceOf({printed, errors, log}: Outcome): string[] {
	const lines = printed === undefined ? [] : printedLines(printed);
	const errorLines = errorTail(errors);
	if (lines.length > 0 && errorLines.length > 0) lines.push('Its error output ended:');
	lines.push(...errorLines.map(quote));
	if (log) lines.push(logLine(log));
	return lines;
}
