import {describeError, errorLine} from '../../formats/describe-error.js';
import {print, printError} from '../../io/output.js';
import {mazeErrorOrThrow} from '../../support/errors.js';
import {jsonLine} from '../../support/text.js';
import type {Flags} from '../usage/flags.js';
import {UsageError} from '../usage/usage-error.js';

/** `failure` is an honest no: a maze with no solution, or a wrong answer. `crash` is a bug in amaze. */
export const ExitStatus = {success: 0, failure: 1, badInput: 2, crash: 70} as const;

/** Does a command's work on one file. A fault in that file is reported under its name, as JSON too if asked, and gives status 2. */
export async function withFile(
	file: string,
	work: () => number | Promise<number>,
	{json}: Pick<Flags, 'json'> = {},
): Promise<number> {
	try {
		return await work();
	} catch (thrown) {
		const error = mazeErrorOrThrow(thrown);
		if (error instanceof UsageError) throw thrown;
		process.exitCode = ExitStatus.badInput;
		printError(describeError(file, error));
		if (json) print(jsonLine({file, error: errorLine(file, error)}));
		return ExitStatus.badInput;
	}
}
