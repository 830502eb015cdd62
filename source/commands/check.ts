import {checkAnswer, findKey, type CheckResult} from '../check/check-answer.js';
import {withProgress} from '../io/counter.js';
import {loadBytes} from '../io/load.js';
import {print} from '../io/output.js';
import type {Maze} from '../maze/maze.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {jsonLine, printable} from '../support/text.js';
import {ExitStatus, withFile} from './file-errors.js';
import {expandWildcards, readAndNote} from './files.js';
import type {Flags} from './flags.js';
import {readOptions, UsageError} from './options.js';

export default async function check([file, ...rest]: readonly string[], flags: Flags): Promise<number> {
	const answers = await expandWildcards(rest);
	if (file === undefined || answers.length === 0) {
		throw new UsageError('expected a maze and at least one answer: amaze check MAZE ANSWER...');
	}
	const options = readOptions(flags);
	const checkAll = async (): Promise<number> => {
		const {maze} = await readAndNote(file, options);
		// Solved here, so that a maze past a limit is blamed rather than its answers.
		await withProgress(file, findKey(maze));
		const totals = {right: 0, wrong: 0, unconfirmed: 0};
		for (const answer of answers) {
			const result = checkFile(maze, answer);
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

/** An answer that cannot be read is a wrong one, and does not stop the others. */
function checkFile(maze: Maze, file: string): CheckResult {
	try {
		return checkAnswer(maze, loadBytes(file));
	} catch (thrown) {
		const error = mazeErrorOrThrow(thrown);
		return {verdict: 'wrong', fault: 'malformed', message: error.message};
	}
}

function lineFor(file: string, {verdict, message, line}: CheckResult): string {
	return `${printable(`${file}${line === undefined ? '' : `:${line}`}: ${verdict}: ${message}`)}\n`;
}
