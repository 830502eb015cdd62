import {reportCrash} from './commands/running/crash.js';
import {ExitStatus} from './commands/running/file-errors.js';
import {parseCommandLine} from './commands/usage/command-line.js';
import {helpText} from './commands/usage/help.js';
import {UsageError} from './commands/usage/options.js';
import {describeError} from './formats/describe-error.js';
import {print, printError} from './io/output.js';
import {MazeError, mazeErrorOrThrow} from './support/errors.js';

/** Filled in from package.json by the build. */
declare const AMAZE_VERSION: string;

async function main(words: readonly string[]): Promise<number> {
	const {command, input, flags} = parseCommandLine(words);
	if (flags.help || flags.version) {
		print(flags.help ? helpText(command) : `${AMAZE_VERSION}\n`);
		return ExitStatus.success;
	}
	const {default: run} = await command.load();
	return run(input, flags);
}

/** A usage error points at its word in the command line, as a file's error points into the file. */
function describe(error: MazeError, words: readonly string[]): string {
	const word = error instanceof UsageError ? error.word : undefined;
	const index = word ? words.findIndex(each => each === word || each.endsWith(`=${word}`)) : -1;
	if (index < 0) return describeError('amaze', error);
	const column = ['amaze', ...words.slice(0, index)].join(' ').length + 2;
	const place = {line: 1, column, excerpt: ['amaze', ...words].join(' '), excerptColumn: 1};
	return describeError('command line', new MazeError(error.message, place));
}

process.on('uncaughtException', thrown => {
	// Last of the exit handlers, so that a screen has saved its work and given the terminal back.
	process.on('exit', () => reportCrash(thrown));
	process.exit(ExitStatus.crash);
});

const words = process.argv.slice(2);
try {
	process.exitCode = await main(words);
} catch (thrown) {
	const error = mazeErrorOrThrow(thrown);
	printError(describe(error, words));
	process.exitCode = ExitStatus.badInput;
}
