import type {Writable} from 'node:stream';
import {render} from 'ink';
import type {ReactElement} from 'react';
import type {Extent} from '../../board/paint/surface.js';
import {printError} from '../../io/output.js';
import {mazeErrorOrThrow} from '../../support/errors.js';
import {printable} from '../../support/text.js';
import {App} from '../app.js';
import {CompositorContext, type Options} from '../contexts.js';
import type {Screen} from '../navigation.js';
import {ASK_BACKGROUND} from './abilities.js';
import {Compositor} from './compositor.js';
import {Painter} from './painter.js';
import {Terminal, type TerminalMode} from './terminal.js';

function terminalSize(): Extent {
	return {width: process.stdout.columns || 80, height: process.stdout.rows || 24};
}

/** In raw mode a line needs its carriage return. */
function speak(text: string): void {
	for (const line of text.split('\n')) {
		const words = printable(line).replaceAll(/ +/g, ' ').trim();
		process.stdout.write(`${words}\r\n`);
	}
}

type GivenOptions = Omit<Options, 'ascii' | 'onFarewell' | 'onCopy' | 'onAsk' | 'onSpeak'> & {
	/** If undefined, the terminal is asked whether it draws symbols one column wide. */
	readonly ascii: boolean | undefined;
};

/** Runs the app on the real terminal until it is left, which ends the process. */
export async function runInTerminal(first: Screen, given: GivenOptions, mode: TerminalMode): Promise<never> {
	/** Lines to print once the terminal has been given back. */
	const farewells = new Set<string>();
	let options: Options = {
		...given,
		ascii: given.ascii ?? false,
		onFarewell: line => farewells.add(line),
		onCopy: text => terminal.copy(text),
		onSpeak: mode === 'lines' ? speak : undefined,
		onAsk: question => terminal.send(question),
	};
	let hasLeft = false;
	const painter = new Painter(options.depth);
	const compositor = new Compositor(terminalSize, screen => {
		if (terminal.takesCodes) terminal.send(painter.paint(screen));
	});

	const app = (): ReactElement => (
		<CompositorContext value={compositor}>
			<App first={first} options={options} size={terminalSize()} onTerminalKey={onTerminalKey} />
		</CompositorContext>
	);

	function repaint(): void {
		painter.forget();
		compositor.requestFrame();
	}

	/** Gives true for a key that is the terminal's business and not a screen's. */
	function onTerminalKey(key: string): boolean {
		if (!terminal.isHeld) terminal.hold();
		else if (key === 'ctrl+z') terminal.suspend();
		else if (key === 'ctrl+l') repaint();
		else return false;
		return true;
	}

	function switchToAscii(): void {
		if (hasLeft) return;
		options = {...options, ascii: true};
		ink.rerender(app());
		repaint();
	}

	function sayFarewell(): void {
		if (options.progress.failure) farewells.add(options.progress.failure);
		for (const line of farewells) printError(printable(line));
	}

	// Each screen saves its work as it is unmounted.
	const terminal = new Terminal({onReturn: repaint, save: () => ink.unmount(), sayFarewell}, mode);
	terminal.hold();
	// Asked first, so that the answer is in by the time of the first frame.
	if (options.depth >= 8) terminal.send(ASK_BACKGROUND);
	// In debug mode Ink hands over each frame whole, and leaves the terminal alone. Its own screen-reader mode rewrites
	// the last frame, so the screens say their lines through `onSpeak` instead.
	const stdout = compositor as Writable as NodeJS.WriteStream;
	const ink = render(app(), {stdout, debug: true, patchConsole: false, isScreenReaderEnabled: false});
	// Asked last: a terminal answers in order, so once this answer is in, no other is left to reach the shell.
	if (given.ascii === undefined) terminal.askSymbolWidth(switchToAscii);
	process.stdout.on('resize', () => {
		if (hasLeft) return;
		ink.rerender(app());
		repaint();
	});

	// The terminal's listeners would keep the process alive, so it is ended here once the app has.
	const fault = await ink.waitUntilExit().then(() => undefined, mazeErrorOrThrow);
	hasLeft = true;
	if (fault) farewells.add(`amaze: ${fault.message}`);
	terminal.exit(fault ? 2 : 0);
	// Nothing comes after this, though the process may wait a moment for the terminal's answer.
	return new Promise<never>(() => {});
}
