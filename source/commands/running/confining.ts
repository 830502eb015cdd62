import {existsSync, realpathSync} from 'node:fs';
import {dirname, resolve} from 'node:path';
import {createInterface} from 'node:readline/promises';
import {Sandbox, whyNoSandbox} from '../../io/programs/sandbox/sandbox.js';
import type {Flags} from '../usage/flags.js';
import {UsageError} from '../usage/usage-error.js';

/** Gradescope puts this in the container that it makes for each submission, and throws away afterwards. */
const GRADESCOPE_METADATA = '/autograder/submission_metadata.json';

/** Asks a question on the terminal. Without a terminal, the answer is no. */
async function confirm(question: string): Promise<boolean> {
	if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
	const terminal = createInterface({input: process.stdin, output: process.stderr});
	const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
	terminal.close();
	return /^y(es)?$/i.test(answer.trim());
}

/** What no program may see beside the hand-ins themselves: the folders round them, the mazes and the results. */
function privatePathsOf(handIns: readonly string[], {feedback, mazes, out}: Flags): string[] {
	const named = [feedback, mazes, out].filter(path => path !== undefined);
	return [process.cwd(), ...handIns.map(path => dirname(path)), ...named.map(path => resolve(path))];
}

/**
 * The sandbox for other people's hand-ins. Where there can be none, this gives undefined inside Gradescope or if the
 * user agrees, and otherwise refuses.
 */
export async function sandboxFor(
	given: readonly string[],
	flags: Flags,
	gradescopeMetadata = GRADESCOPE_METADATA,
): Promise<Sandbox | undefined> {
	const handIns = given.map(path => realpathSync(path));
	const obstacle = whyNoSandbox(handIns);
	if (obstacle === undefined) {
		const commands = [flags.run, flags.build].filter(command => command !== undefined);
		return new Sandbox({commands, handIns, privatePaths: privatePathsOf(handIns, flags)});
	}

	if (flags.gradescope && existsSync(gradescopeMetadata)) return undefined;
	const question = `These programs cannot be confined: ${obstacle}.\nRun them with your own rights, files and network?`;
	if (await confirm(question)) return undefined;
	throw new UsageError(
		`other people's programs cannot be confined: ${obstacle}; expected a sandbox, or --unconfined to run them with your own rights`,
	);
}
