// Reads an answer's last line. The task fixes no wording, so "Minimum number of steps: 4" will do.
import type {Line} from '../../formats/text/lines/line.js';
import {isVerdict} from '../../formats/text/lines/prose.js';
import type {Measure} from '../../solve/solving.js';

/** What a last line says. */
export type Claim = {
	readonly steps?: number;
	readonly cost?: number;
	readonly saysNotFound: boolean;
};

/** The words of amaze's own report. */
const standardLastLine = /^solution\s+(takes\s+\d+\s+step|not\s+found)/i;
/** "not found", "no possible path", "unreachable" */
const notFound =
	/\bnot\s+(found|solvable|reachable|possible)|\bno\s+(\w+\s+)?(solution|path|way|route)|\b(unsolvable|unreachable|impossible|cannot be (solved|reached))/i;
/** "steps: 4" */
const labelThenCount = /\b(?:steps|moves|length)\s*[:=]\s*(\d+)/i;
/** "4 steps" */
const countThenUnit = /(?<![\d.-])(\d+)\s+(?:step|move)/i;
/** "costs 12", "a cost of 12" */
const costPhrase = /\bcost\w*(?:\s+(?:of|is))?[\s:=]+(\d+)/i;
const wordAboutLength = /\b(steps?|moves?|length|distance|shortest|minimum|cost)\b/i;
const loneNumber = /^[^\d-]*(\d+)\D*$/;

export function claimIn(line: string): Claim {
	const saysNotFound = notFound.test(line);
	return {steps: saysNotFound ? undefined : stepsIn(line), cost: numberIn(line, costPhrase), saysNotFound};
}

/** A line with several numbers must say which is the count. */
function stepsIn(line: string): number | undefined {
	const labelled = numberIn(line, labelThenCount) ?? numberIn(line, countThenUnit);
	if (labelled !== undefined) return labelled;
	const isAboutLength = wordAboutLength.test(line) || /^\d+$/.test(line);
	return isAboutLength ? numberIn(line.replace(costPhrase, ''), loneNumber) : undefined;
}

/** The number that a pattern's first group matches. */
function numberIn(text: string, pattern: RegExp): number | undefined {
	const digits = pattern.exec(text)?.[1];
	return digits === undefined ? undefined : Number(digits);
}

/** Whether the line gives a count, or says that there is no solution. */
export const isClear = ({steps, saysNotFound}: Claim): boolean => saysNotFound || steps !== undefined;

export function wayClaimed({steps, cost}: Claim): Measure | undefined {
	return steps === undefined ? undefined : {steps, cost};
}

/** The line that gives an answer's verdict, though others may follow it. One in amaze's own words is preferred. */
export function verdictAmong(lines: readonly Line[]): Line | undefined {
	return lines.findLast(({head}) => standardLastLine.test(head)) ?? lines.findLast(({head}) => readsAsVerdict(head));
}

function readsAsVerdict(line: string): boolean {
	const isWords = /\s/.test(line) && /[a-z]{2}/i.test(line);
	return isVerdict(line) || (isWords && isClear(claimIn(line)));
}
