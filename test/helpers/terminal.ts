import {onTestFinished} from 'vitest';
import {cliPath, scratch} from './cli.js';
import {openTerminal} from './pty.js';

/** A program in a real terminal, with a state folder of its own, for as long as this test lasts. */
export function open(command, words, {env = {}, ...options} = {}) {
	const session = openTerminal(command, words, {...options, env: {XDG_STATE_HOME: scratch()(), ...env}});
	onTestFinished(() => session.kill());
	return session;
}

export const amazeOnScreen = (words, options?) => open(process.execPath, [cliPath, ...words], options);

/** The same after a shell command, such as one that sets a limit. */
export const amazeAfter = (command, words, options?) =>
	open('bash', ['-c', `${command}; exec "$@"`, '-', process.execPath, cliPath, ...words], options);
