// A real pseudo-terminal and a terminal emulator reading it. The tests, the benchmark and the picture share it.
import {spawn} from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const keys = {
	up: '\u001B[A',
	down: '\u001B[B',
	right: '\u001B[C',
	left: '\u001B[D',
	home: '\u001B[H',
	end: '\u001B[F',
	pageUp: '\u001B[5~',
	pageDown: '\u001B[6~',
	shiftRight: '\u001B[1;2C',
	shiftTab: '\u001B[Z',
	escape: '\u001B',
	ctrlC: '\u0003',
	ctrlZ: '\u001A',
};

export const pasted = text => `\u001B[200~${text}\u001B[201~`;

const PATIENCE = 20_000;

export function openTerminal(command, words, {cols = 80, rows = 24, env = {}, cwd = process.cwd()} = {}) {
	const terminal = new xterm.Terminal({cols, rows, allowProposedApi: true});
	const ownSettings = /^(NO_COLOR|FORCE_COLOR|COLORFGBG|STY|TMUX|LC_.*)$/;
	const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ownSettings.test(name)));
	const child = spawn(command, words, {
		cols,
		rows,
		cwd,
		env: {...inherited, TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8', ...env},
	});
	const session = {
		terminal,
		child,
		/** All that the program has written. */
		output: '',
		status: undefined,
		/** If set, takes the output in place of the emulator. */
		intercept: undefined,
		/** Takes the emulator's answer when it is asked where its cursor is. Replace it for a slow or a silent terminal. */
		onCursorReport(report) {
			if (session.status === undefined) child.write(report);
		},
		send: text => child.write(text),
		text() {
			const buffer = terminal.buffer.active;
			return Array.from({length: terminal.rows}, (_, row) =>
				buffer.getLine(buffer.baseY + row).translateToString(true),
			).join('\n');
		},
		resize(newCols, newRows) {
			terminal.resize(newCols, newRows);
			child.resize(newCols, newRows);
		},
		/** Waits for words on the screen, or for a condition, and never judges a frame that is half drawn. */
		async until(wanted) {
			const holds = typeof wanted === 'function' ? wanted : () => session.text().includes(wanted);
			for (const deadline = Date.now() + PATIENCE; Date.now() < deadline;) {
				await new Promise(resolve => terminal.write('', resolve));
				// A large frame arrives in pieces, between marks that ask the terminal to show it all at once.
				const isMidFrame = terminal.modes.synchronizedOutputMode && session.status === undefined;
				if (!isMidFrame && holds()) return session.text();
				await new Promise(resolve => setTimeout(resolve, 5));
			}
			throw new Error(`Waited in vain for ${wanted}\n${session.text()}`);
		},
		async exited() {
			await session.until(() => session.status !== undefined);
			return session.status;
		},
		kill() {
			if (session.status === undefined) child.kill('SIGKILL');
		},
	};
	terminal.onData(answer => {
		if (answer.endsWith('R')) session.onCursorReport(answer);
	});
	child.onData(data => {
		if (session.intercept) return session.intercept(data);
		session.output += data;
		terminal.write(data);
	});
	child.onExit(({exitCode, signal}) => {
		session.status = signal ? 128 + signal : exitCode;
	});
	return session;
}
