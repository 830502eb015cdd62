import {describeError} from '../../formats/describe-error.js';
import {MazeError} from '../../support/errors.js';

/** A fault in the command line. It names the word at fault, so that the message can point at it. */
export class UsageError extends MazeError {
	constructor(
		message: string,
		readonly word?: string,
	) {
		super(message);
	}
}

/** The message for an error that ends a command. It points at the word at fault, as a file's error points into the file. */
export function describeCommandError(error: MazeError, words: readonly string[]): string {
	const culprit = error instanceof UsageError ? error.word : undefined;
	const index = culprit ? words.findIndex(word => holds(word, culprit)) : -1;
	if (index < 0) return describeError('amaze', error);

	const textBefore = ['amaze', ...words.slice(0, index), ''].join(' ');
	const place = {line: 1, column: textBefore.length + 1, excerpt: ['amaze', ...words].join(' '), excerptColumn: 1};
	return describeError('command line', new MazeError(error.message, place));
}

/** The word `--seed=7` holds both the flag `--seed` and the value `7`. */
function holds(word: string, part: string): boolean {
	return word === part || word.startsWith(`${part}=`) || word.endsWith(`=${part}`);
}
