import {describeError} from '../formats/describe-error.js';
import {printError} from '../io/output.js';
import {asMazeError, type MazeError} from '../support/errors.js';
import {UsageError} from './options.js';

export const ExitStatus = {success: 0, failure: 1, badInput: 2} as const;

/** Does a command's work on one file. A fault in that file is reported under its name and gives exit status 2. */
export async function withFile(
	file: string,
	work: () => number | Promise<number>,
	onError?: (error: MazeError) => void,
): Promise<number> {
	try {
		return await work();
	} catch (thrown) {
		const error = asMazeError(thrown);
		if (error === undefined || error instanceof UsageError) throw thrown;
		process.exitCode = ExitStatus.badInput;
		printError(describeError(file, error));
		onError?.(error);
		return ExitStatus.badInput;
	}
}
