import {withProgress} from '../io/counter.js';
import {loadBytes} from '../io/load.js';
import {print} from '../io/output.js';
import {diagnoseAnswer, type CheckOptions, type CheckResult, type Marked} from '../marking/check/check-answer.js';
import {findAnswerKey} from '../marking/check/judge.js';
import {judgeableAlgorithms, judgingLog, type LogResult} from '../marking/log/judge-log.js';
import {readingLog} from '../marking/log/read-log.js';
import {rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import {algorithms, type Algorithm} from '../search/algorithms.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {jsonLine, printable} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {expandWildcards, loadLog, readAndNote} from './running/files.js';
import {loadScreens, requireTerminal} from './running/terminal.js';
import type {Flags} from './usage/flags.js';
import {algorithmOption, oneFile, readOptions} from './usage/options.js';
import {UsageError} from './usage/usage-error.js';

/** `amaze check` judges other programs' answers to one maze or, with `--log`, the search that one of them logged. */
export default async function check(input: readonly string[], flags: Flags): Promise<number> {
	const {log} = flags;
	if (log !== undefined) {
		const mazeFile = oneFile('check --log', input);
		const algorithm = algorithmOption(flags, judgeableAlgorithms) ?? algorithms.bfs;
		return withFile(mazeFile, () => checkLog(mazeFile, log, algorithm, flags), flags);
	}

	const [file, ...patterns] = input;
	const answers = await expandWildcards(patterns);
	if (file === undefined || answers.length === 0) {
		throw new UsageError('expected a maze and at least one answer: amaze check MAZE ANSWER...');
	}
	if (flags.show) return showAnswer(file, answers, flags);
	return withFile(file, () => checkAnswers(file, answers, flags), flags);
}

/** Reads a maze and solves it, so that one which is past a limit is blamed rather than its answers. */
async function prepareMaze(file: string, flags: Flags): Promise<{maze: Maze; options: CheckOptions}> {
	const {maze, format} = await readAndNote(file, readOptions(flags));
	await withProgress(file, findAnswerKey(maze));
	const isStartRandom = format === 'status' && !readOptions(flags).start && flags.seed === undefined;
	return {maze, options: {strict: flags.strict, hasAnyStart: isStartRandom}};
}

async function showAnswer(file: string, answers: readonly string[], flags: Flags): Promise<number> {
	if (answers.length > 1) throw new UsageError('--show opens one answer; expected no others', '--show');
	requireTerminal('--show', 'leaving it out', flags);
	const answer = answers[0]!;
	const screens = await loadScreens();
	return withFile(file, async () => {
		const {maze, options} = await prepareMaze(file, flags);
		return screens.showAnswer(answer, maze, markFile(maze, answer, options), flags);
	});
}

async function checkAnswers(file: string, answers: readonly string[], flags: Flags): Promise<number> {
	const {maze, options} = await prepareMaze(file, flags);
	const totals = {right: 0, wrong: 0, unconfirmed: 0};
	for (const answer of answers) {
		const {result} = markFile(maze, answer, options);
		const right = result.verdict === 'right';
		totals[result.verdict] += 1;
		// Set at once, since the process ends early if its output is closed.
		if (!right) process.exitCode = ExitStatus.failure;
		print(flags.json ? jsonLine({file: answer, right, ...result}) : answerLine(answer, result));
	}

	const unconfirmed = totals.unconfirmed > 0 ? `, ${totals.unconfirmed} unconfirmed` : '';
	if (!flags.json) print(`${totals.right} of ${answers.length} right${unconfirmed}.\n`);
	return totals.right === answers.length ? ExitStatus.success : ExitStatus.failure;
}

/** An answer that cannot be read is a wrong one, and does not stop the others. */
function markFile(maze: Maze, file: string, options: CheckOptions): Marked {
	try {
		return diagnoseAnswer(maze, loadBytes(file), options);
	} catch (thrown) {
		const error = mazeErrorOrThrow(thrown);
		return {result: {verdict: 'wrong', fault: 'malformed', message: error.message}};
	}
}

function answerLine(file: string, {verdict, message, line, diagnosis}: CheckResult): string {
	const words = diagnosis ? `${message}. ${diagnosis}` : message;
	return verdictLine(file, line, `${verdict}: ${words}`);
}

async function checkLog(file: string, logFile: string, algorithm: Algorithm, flags: Flags): Promise<number> {
	const {maze} = await readAndNote(file, readOptions(flags));
	const log = await withProgress(logFile, readingLog(loadLog(logFile)), 'lines');
	const {result} = await withProgress(logFile, judgingLog(rulesOf(maze), log, algorithm), 'steps');
	print(flags.json ? jsonLine({file: logFile, ...result}) : logLine(logFile, result));
	return result.right ? ExitStatus.success : ExitStatus.failure;
}

function logLine(file: string, {right, message, step, line}: LogResult): string {
	return verdictLine(file, line, right ? `right: ${message}` : `wrong at step ${step}: ${message}`);
}

/** Such as "answer.txt:3: wrong: ...". */
function verdictLine(file: string, line: number | undefined, verdict: string): string {
	const place = line === undefined ? file : `${file}:${line}`;
	return printable(`${place}: ${verdict}`) + '\n';
}
