import {realpathSync} from 'node:fs';
import {dirname, resolve} from 'node:path';
import {createInterface} from 'node:readline/promises';
import {Sandbox, whyNoSandbox} from '../../io/programs/sandbox.js';
import type {Flags} from '../usage/flags.js';
import {UsageError} from '../usage/options.js';

/** The sandbox for other people's folders. Undefined where programs may run with the user's own rights. */
export async function sandboxFor(folders: readonly string[], flags: Flags): Promise<Sandbox | undefined> {
	// Gradescope's container is thrown away after each student.
	if (folders.length === 0 || flags.unconfined || flags.gradescope) return undefined;
	const obstacle = whyNoSandbox();
	if (obstacle === undefined) {
		const own = folders.map(folder => realpathSync(folder));
		const results = [flags.feedback, flags.mazes, flags.out].flatMap(path => (path === undefined ? [] : resolve(path)));
		return new Sandbox(
			[flags.run!, flags.build ?? ''],
			[process.cwd(), ...own.map(folder => dirname(folder)), ...own, ...results],
		);
	}

	if (process.stdin.isTTY && process.stderr.isTTY) {
		const terminal = createInterface({input: process.stdin, output: process.stderr});
		const answer = await terminal
			.question(
				`These programs cannot be confined: ${obstacle}.\nRun them with your own rights, files and network? [y/N] `,
			)
			.catch(() => '');
		terminal.close();
		if (/^y(es)?$/i.test(answer.trim())) return undefined;
	}

	throw new UsageError(
		`other people's programs cannot be confined: ${obstacle}; expected that, or --unconfined to run them with your own rights`,
	);
}
