import type {Line} from '../../formats/text/lines/line.js';
import {isVerdict} from '../../formats/text/lines/prose.js';
import type {Measure} from '../../solve/solving.js';

/** What a last line says. Its numbers are taken even from other words than the report's, to tell what else is wrong. */
export type Claim = {
	readonly steps?: number;
	readonly cost?: number;
	readonly saysNotFound: boolean;
	/** Whether it has the report's words, whatever their case, stops and plurals. */
	readonly isWellWorded: boolean;
};

const wording = /^solution\s+(takes\s+\d+\s+step(s|\(s\))?(\s+and\s+costs?\s+\d+)?|not\s+found)\s*[.!]*$/i;

export function claimIn(line: string): Claim {
	const numberAt = (pattern: RegExp): number | undefined => {
		const digits = pattern.exec(line)?.[1];
		return digits === undefined ? undefined : Number(digits);
	};
	return {
		steps: numberAt(/(\d+)\s+step/i),
		cost: numberAt(/costs?\s+(\d+)/i),
		saysNotFound: /not\s+found/i.test(line),
		isWellWorded: wording.test(line),
	};
}

export const wayClaimed = ({steps, cost}: Claim): Measure | undefined =>
	steps === undefined ? undefined : {steps, cost};

/** The line that gives an answer's verdict, though others may follow it. */
export const verdictAmong = (lines: readonly Line[]): Line | undefined =>
	lines.findLast(({head}) => wording.test(head)) ?? lines.findLast(({head}) => isVerdict(head));
