import type {Line} from '../../formats/text/lines/line.js';
import {isVerdict} from '../../formats/text/lines/prose.js';
import type {Measure} from '../../solve/solving.js';

/** What a last line says. */
export type Claim = {
	readonly steps?: number;
	readonly cost?: number;
	readonly saysNotFound: boolean;
};

const reportsOwn = /^solution\s+(takes\s+\d+\s+step|not\s+found)/i;
const notFound =
	/\bnot\s+(found|solvable|reachable|possible)|\bno\s+(\w+\s+)?(solution|path|way|route)|\b(unsolvable|unreachable|impossible|cannot be (solved|reached))/i;
const aboutLength = /\b(steps?|moves?|length|distance|shortest|minimum|cost)\b/i;

/** The task fixes no wording, so "Minimum number of steps: 4" will do. A line of several numbers must say which is the count. */
export function claimIn(line: string): Claim {
	const numberAt = (pattern: RegExp, text = line): number | undefined => {
		const digits = pattern.exec(text)?.[1];
		return digits === undefined ? undefined : Number(digits);
	};
	const costing = /\bcost\w*(?:\s+(?:of|is))?[\s:=]+(\d+)/i;
	const saysNotFound = notFound.test(line);
	const steps =
		numberAt(/\b(?:steps|moves|length)\s*[:=]\s*(\d+)/i) ??
		numberAt(/(?<![\d.-])(\d+)\s+(?:step|move)/i) ??
		(aboutLength.test(line) || /^\d+$/.test(line)
			? numberAt(/^[^\d-]*(\d+)\D*$/, line.replace(costing, ''))
			: undefined);
	return {steps: saysNotFound ? undefined : steps, cost: numberAt(costing), saysNotFound};
}

export const isClear = ({steps, saysNotFound}: Claim): boolean => saysNotFound || steps !== undefined;

export const wayClaimed = ({steps, cost}: Claim): Measure | undefined =>
	steps === undefined ? undefined : {steps, cost};

/** The line that gives an answer's verdict, though others may follow it. */
export const verdictAmong = (lines: readonly Line[]): Line | undefined =>
	lines.findLast(({head}) => reportsOwn.test(head)) ??
	lines.findLast(({head}) => isVerdict(head) || (/\s/.test(head) && /[a-z]{2}/i.test(head) && isClear(claimIn(head))));
