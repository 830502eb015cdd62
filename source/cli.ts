// Where the `amaze` command starts: it reads the command line, runs one command, and sets the exit status.

import {reportCrash} from './commands/running/crash.js';
import {ExitStatus} from './commands/running/file-errors.js';
import {parseCommandLine} from './commands/usage/command-line.js';
import {helpText} from './commands/usage/help.js';
import {describeCommandError} from './commands/usage/usage-error.js';
import {print, printError} from './io/output.js';
import {mazeErrorOrThrow} from './support/errors.js';

/** Filled in from package.json by the build. */
declare const AMAZE_VERSION: string;

async function main(words: readonly string[]): Promise<number> {
	const commandLine = await parseCommandLine(words);
	if (commandLine.action === 'run') {
		const {default: run} = await commandLine.command.load();
		return run(commandLine.input, commandLine.flags);
	}
	print(commandLine.action === 'help' ? helpText(commandLine.command) : `${AMAZE_VERSION}\n`);
	return ExitStatus.success;
}

process.on('uncaughtException', thrown => {
	// Added now, so that it runs after the handlers with which a screen saves its work and gives the terminal back.
	process.on('exit', () => reportCrash(thrown));
	process.exit(ExitStatus.crash);
});

// meow would set this, but is loaded only when there is a flag.
process.title = 'amaze';
const words = process.argv.slice(2);
try {
	process.exitCode = await main(words);
} catch (thrown) {
	printError(describeCommandError(mazeErrorOrThrow(thrown), words));
	process.exitCode = ExitStatus.badInput;
}
