import {constants} from 'node:os';

/** Signals that end a process unless it listens, as far as this system has them. SIGPROF belongs to the profiler. */
export const endingSignals = (
	[
		'SIGHUP',
		'SIGINT',
		'SIGQUIT',
		'SIGTERM',
		'SIGUSR2',
		'SIGALRM',
		'SIGVTALRM',
		'SIGXCPU',
		'SIGPWR',
		'SIGIO',
		'SIGBREAK',
	] as const
).filter(signal => signal in constants.signals);

export const statusAfter = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Ends the process as the signal itself would have. On Windows a process cannot send itself most of them. */
export function dieOf(signal: NodeJS.Signals): void {
	if (process.platform === 'win32') process.exit(statusAfter(signal));
	process.removeAllListeners(signal).kill(process.pid, signal);
}
