import {withProgress} from '../io/counter.js';
import {loadBytes} from '../io/load.js';
import {print} from '../io/output.js';
import {diagnoseAnswer, type CheckOptions, type CheckResult, type Marked} from '../marking/check/check-answer.js';
import {findKey} from '../marking/check/judge.js';
import {judgeable, judgeLog} from '../marking/log/judge-log.js';
import {readLog} from '../marking/log/read-log.js';
import {rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {jsonLine, printable} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {expandWildcards, loadLog, readAndNote} from './running/files.js';
import {loadScreens, requireTerminal} from './running/terminal.js';
import type {Flags} from './usage/flags.js';
import {algorithmOption, oneFile, readOptions, UsageError} from './usage/options.js';

export default async function check([file, ...rest]: readonly string[], flags: Flags): Promise<number> {
	const answers = await expandWildcards(rest);
	if (flags.log !== undefined)
		return checkLogFile(oneFile('check --log', [file ?? [], answers].flat()), flags.log, flags);
	if (flags.algorithm !== undefined)
		throw new UsageError('--algorithm says what a log is judged as; expected --log with it', '--algorithm');
	if (file === undefined || answers.length === 0) {
		throw new UsageError('expected a maze and at least one answer: amaze check MAZE ANSWER...');
	}
	const options = readOptions(flags);
	if (flags.show && (answers.length > 1 || flags.json))
		throw new UsageError('--show opens one answer; expected no others, and no --json', '--show');
	if (flags.show) requireTerminal('--show', 'leaving it out', flags);
	const screens = flags.show ? await loadScreens() : undefined;
	const checkAll = async (): Promise<number> => {
		const {maze, format} = await readAndNote(file, options);
		const checking = {
			strict: flags.strict,
			hasAnyStart: format === 'status' && !options.start && options.seed === undefined,
		};
		// Solved here, so that a maze past a limit is blamed rather than its answers.
		await withProgress(file, findKey(maze));
		if (screens) return screens.showAnswer(answers[0]!, maze, checkFile(maze, answers[0]!, checking), flags);
		const totals = {right: 0, wrong: 0, unconfirmed: 0};
		for (const answer of answers) {
			const {result} = checkFile(maze, answer, checking);
			totals[result.verdict]++;
			if (result.verdict !== 'right') process.exitCode = ExitStatus.failure;
			print(
				flags.json ? jsonLine({file: answer, right: result.verdict === 'right', ...result}) : lineFor(answer, result),
			);
		}
		const unconfirmed = totals.unconfirmed > 0 ? `, ${totals.unconfirmed} unconfirmed` : '';
		if (!flags.json) print(`${totals.right} of ${answers.length} right${unconfirmed}.\n`);
		return totals.right === answers.length ? ExitStatus.success : ExitStatus.failure;
	};
	return withFile(file, checkAll, flags);
}

function checkLogFile(file: string, log: string, flags: Flags): Promise<number> {
	if (flags.show || flags.strict)
		throw new UsageError('--show and --strict are about reports; amaze watch --log shows a log', '--log');
	const algorithm = algorithmOption(flags, judgeable);
	const judge = async (): Promise<number> => {
		const {maze} = await readAndNote(file, readOptions(flags));
		const {result} = judgeLog(rulesOf(maze), readLog(loadLog(log)), algorithm);
		const {right, message, step, line} = result;
		const text = right
			? `${log}: right: ${message}`
			: `${log}${line ? `:${line}` : ''}: wrong at step ${step}: ${message}`;
		print(flags.json ? jsonLine({file: log, ...result}) : `${printable(text)}\n`);
		return right ? ExitStatus.success : ExitStatus.failure;
	};

	return withFile(file, judge, flags);
}

/** An answer that cannot be read is a wrong one, and does not stop the others. */
function checkFile(maze: Maze, file: string, options: CheckOptions): Marked {
	try {
		return diagnoseAnswer(maze, loadBytes(file), options);
	} catch (thrown) {
		const error = mazeErrorOrThrow(thrown);
		return {result: {verdict: 'wrong', fault: 'malformed', message: error.message}};
	}
}

function lineFor(file: string, {verdict, message, line, diagnosis}: CheckResult): string {
	return `${printable(`${file}${line === undefined ? '' : `:${line}`}: ${verdict}: ${message}${diagnosis ? `. ${diagnosis}` : ''}`)}\n`;
}
