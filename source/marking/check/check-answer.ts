// Where checking begins: gives the verdict on what another program printed for a maze.
import {decodeLines, textOf} from '../../formats/text/lines/decode.js';
import type {Line} from '../../formats/text/lines/line.js';
import type {Maze} from '../../maze/maze.js';
import {mazeErrorOrThrow} from '../../support/errors.js';
import {plural, withoutColours} from '../../support/text.js';
import {isLogLine} from '../log/read-log.js';
import {diagnosisOf} from './diagnosis.js';
import {judgeReport, answerKeyOf} from './judge.js';
import {readReport, type Marked} from './report.js';
import {wrong} from './result.js';
import {isStatusAnswer} from './status-rows.js';
import {judgeStatuses, type StatusOptions} from './statuses.js';
import {firstInexactLine} from './strict.js';

export type {Marked} from './report.js';
export type {AnswerFault, CheckResult} from './result.js';

export type CheckOptions = StatusOptions & {
	/** Wants the exact report, with its echoed maze. */
	readonly strict?: boolean;
};

/** The byte with which a terminal's colour codes begin. */
const ESCAPE = 0x1b;
const NO_ECHO = 'The task also asks for the maze as it was read, printed above the marked one. This costs no marks.';

/** An answer is right if its X's are those of any shortest way, and all else is as it should be. */
export function markAnswer(maze: Maze, answer: string | Uint8Array, options: CheckOptions = {}): Marked {
	// Solved outside the `try`, so that a maze past a limit is not blamed on its answer.
	answerKeyOf(maze);
	try {
		return markLines(maze, linesOf(answer, options), options);
	} catch (thrown) {
		const {message, place} = mazeErrorOrThrow(thrown);
		return {result: wrong(maze, {fault: 'malformed', message, line: place?.line})};
	}
}

/** The same, with a diagnosis where a known mistake would give just that answer. */
export function diagnoseAnswer(maze: Maze, answer: string | Uint8Array, options?: CheckOptions): Marked {
	const marked = markAnswer(maze, answer, options);
	const {result, report} = marked;
	if (report === undefined || result.verdict !== 'wrong') return marked;
	const diagnosis = diagnosisOf(maze, report);
	return diagnosis === undefined ? marked : {...marked, result: {...result, diagnosis}};
}

function linesOf(answer: string | Uint8Array, {strict}: CheckOptions): Line[] {
	const encoder = new TextEncoder();
	const bytes = typeof answer === 'string' ? encoder.encode(answer) : answer;
	if (strict || !bytes.includes(ESCAPE)) return decodeLines(bytes);
	return decodeLines(encoder.encode(withoutColours(textOf(bytes))));
}

/** An answer is either a status grid or a report. */
function markLines(maze: Maze, lines: readonly Line[], options: CheckOptions): Marked {
	const {strict = false, mission} = options;
	const takesStatusGrid = !strict || mission !== undefined;
	if (takesStatusGrid && isStatusAnswer(lines)) {
		const withoutLog = lines.filter(({head}) => !isLogLine(head));
		return judgeStatuses(maze, withoutLog, options);
	}
	// Of the missions, only the one for a shortest way can be answered with a report.
	if (mission === undefined || (mission === 'shortest' && lines.some(({head}) => head.includes('#')))) {
		return markReport(maze, lines, strict);
	}
	const message = 'there is no status grid here; expected rows of numbers from 0 to 6';
	return {result: wrong(maze, {fault: 'malformed', message})};
}

function markReport(maze: Maze, lines: readonly Line[], isStrict: boolean): Marked {
	const report = readReport(maze, lines, isStrict);
	if ('fault' in report) return {result: wrong(maze, report)};
	const result = judgeReport(maze, report);
	if (isStrict && result.verdict !== 'wrong') {
		const inexact = firstInexactLine(maze, report, lines);
		if (inexact) return {result: wrong(maze, inexact), report};
	}
	const extra = report.extraLines > 0 ? ` (${plural(report.extraLines, 'extra line')} ignored)` : '';
	const remark = report.lacksEcho && !isStrict ? NO_ECHO : undefined;
	return {result: {...result, message: result.message + extra}, report, remark};
}
