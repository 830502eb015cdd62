import {decodeLines, textOf} from '../../formats/text/lines/decode.js';
import type {Line} from '../../formats/text/lines/line.js';
import {gridText} from '../../formats/write.js';
import type {Maze} from '../../maze/maze.js';
import {solutionLine} from '../../solve/solving.js';
import {mazeErrorOrThrow} from '../../support/errors.js';
import {plural, withoutColours} from '../../support/text.js';
import {isLogLine} from '../log/read-log.js';
import {wayClaimed} from './claim.js';
import {diagnosisOf, mistakesFitting} from './diagnosis.js';
import {judgeReport, keyOf} from './judge.js';
import {dives} from './mistakes.js';
import {readReport, type Marked, type Report} from './report.js';
import {wrong, type Finding} from './result.js';
import {isStatusAnswer, judgeStatuses, type StatusOptions} from './statuses.js';

export type {Marked} from './report.js';
export type {AnswerFault, CheckResult} from './result.js';

const QUOTED_LENGTH = 60;
const ESCAPE = 0x1b;

export type CheckOptions = StatusOptions & {
	/** Wants the exact report, with its echoed maze. */
	readonly strict?: boolean;
};

/** Right if its X's are those of any shortest way and all else is as it should be. */
export function markAnswer(maze: Maze, answer: string | Uint8Array, options: CheckOptions = {}): Marked {
	const {strict} = options;
	// Outside the `try`, so that a maze past a limit is not blamed on its answer.
	keyOf(maze);
	try {
		const bytes = typeof answer === 'string' ? new TextEncoder().encode(answer) : answer;
		const lines = decodeLines(
			!strict && bytes.includes(ESCAPE) ? new TextEncoder().encode(withoutColours(textOf(bytes))) : bytes,
		);
		if ((!strict || options.mission) && isStatusAnswer(lines))
			return judgeStatuses(
				maze,
				lines.filter(({head}) => !isLogLine(head)),
				options,
			);
		if (options.mission && (options.mission !== 'shortest' || !lines.some(({head}) => head.includes('#'))))
			return {
				result: wrong(maze, {
					fault: 'malformed',
					message: 'there is no status grid here; expected rows of numbers from 0 to 6',
				}),
			};
		const report = readReport(maze, lines, strict);
		if ('fault' in report) return {result: wrong(maze, report)};
		const result = judgeReport(maze, report);
		const inexact = strict && result.verdict !== 'wrong' ? firstInexactLine(maze, report, lines) : undefined;
		if (inexact) return {result: wrong(maze, inexact), report};
		const extra = report.extraLines > 0 ? ` (${plural(report.extraLines, 'extra line')} ignored)` : '';
		return {result: {...result, message: result.message + extra}, report};
	} catch (thrown) {
		const {message, place} = mazeErrorOrThrow(thrown);
		return {result: wrong(maze, {fault: 'malformed', message, line: place?.line})};
	}
}

/** The same, with a diagnosis where a known mistake would give just that answer. */
export function diagnoseAnswer(maze: Maze, answer: string | Uint8Array, options?: CheckOptions): Marked {
	const {result, report} = markAnswer(maze, answer, options);
	// One long way is no evidence of how it was found: many searches give the same.
	const fitting =
		report && result.verdict === 'wrong' ? mistakesFitting(maze, report).filter(mistake => !dives(mistake)) : [];
	return {result: fitting.length > 0 ? {...result, diagnosis: diagnosisOf(fitting)} : result, report};
}

function firstInexactLine(maze: Maze, {grid, claim}: Report, lines: readonly Line[]): Finding | undefined {
	const exact = `${gridText(maze, maze.cells)}\n${gridText(maze, grid)}${solutionLine(wayClaimed(claim))}`.split('\n');
	const given = lines.at(-1)!.raw === '' ? lines.slice(0, -1) : lines;
	const index = [...exact, undefined].findIndex((line, each) => line !== given[each]?.raw);
	if (index < 0) return undefined;
	const [expected, found] = [exact[index], given[index]?.raw];
	const message = `the way is right, but --strict wants the echoed maze, a blank line, the marked maze and the last line, exactly; expected ${lineInWords(expected, found) ?? 'nothing more'}, but line ${index + 1} is ${lineInWords(found, expected) ?? 'missing'}`;
	return {fault: index === exact.length - 1 ? 'last-line' : 'malformed', message, line: index + 1};
}

/** Of a long line, the part in which it first differs from the other. */
function lineInWords(line: string | undefined, other = ''): string | undefined {
	if (line === undefined) return undefined;
	if (line === '') return 'a blank line';
	let same = 0;
	while (same < line.length && line[same] === other[same]) same++;
	const from = same < QUOTED_LENGTH ? 0 : same - QUOTED_LENGTH / 2;
	return `"${from > 0 ? '...' : ''}${line.slice(from, from + QUOTED_LENGTH)}"`;
}
