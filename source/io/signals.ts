import {constants} from 'node:os';

/** A shell reports death by a signal as this plus the signal's number. */
const SIGNAL_STATUS_BASE = 128;

/** Signals that end a process unless it listens. SIGPROF is left out, since the profiler uses it. */
const endingSignalsOfAnySystem = [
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
] as const;

/** Those of them that this system has. */
export const endingSignals = endingSignalsOfAnySystem.filter(signal => signal in constants.signals);

/** The exit status of a process that this signal has ended. */
export function statusAfter(signal: NodeJS.Signals): number {
	return SIGNAL_STATUS_BASE + constants.signals[signal];
}

/** Ends the process as the signal itself would have. On Windows a process cannot send itself most of them. */
export function dieOf(signal: NodeJS.Signals): void {
	if (process.platform === 'win32') process.exit(statusAfter(signal));
	process.removeAllListeners(signal);
	process.kill(process.pid, signal);
}
