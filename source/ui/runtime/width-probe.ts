// oxlint-disable no-control-regex
import type {Readable} from 'node:stream';

/**
 * Go to the start of line 2, print a symbol of ambiguous width, ask where the cursor is, and wipe the line.
 * On line 1 the answer would be the same as what F3 sends with Shift or Alt.
 */
const QUESTION = '\u001B[2;1H●\u001B[6n\r\u001B[K';
const cursorReport = /\u001B\[2;(\d+)R/;
const COLUMN_AFTER_WIDE_SYMBOL = 3;
/** Enough of the input to hold the start of an answer that is split between reads. */
const KEPT_CHARACTERS = 8;
/** A terminal that has said nothing for this long is not waited for. */
const PATIENCE_MILLISECONDS = 2000;

/** Finds out whether the terminal draws our symbols two columns wide, as many East Asian ones do. */
export class WidthProbe {
	private isAnswerDue = false;
	private readonly waiting = new Set<() => void>();

	/** Returns at once. `onWide` is called whenever the answer comes, however late, if the symbols are wide. */
	ask(send: (question: string) => void, input: Readable, onWide: () => void): void {
		let heard = '';
		const listen = (read: unknown): void => {
			heard = heard.slice(-KEPT_CHARACTERS) + String(read);
			const report = cursorReport.exec(heard);
			if (report === null) return;
			input.off('data', listen);
			if (Number(report[1]) === COLUMN_AFTER_WIDE_SYMBOL) onWide();
			this.stopWaiting();
		};
		input.on('data', listen);
		this.isAnswerDue = true;
		setTimeout(() => this.stopWaiting(), PATIENCE_MILLISECONDS);
		send(QUESTION);
	}

	/** Puts off giving the terminal back while the answer is on its way, or the shell would get it as typing. */
	afterAnswer(giveBack: () => void): void {
		if (this.isAnswerDue) this.waiting.add(giveBack);
		else giveBack();
	}

	private stopWaiting(): void {
		this.isAnswerDue = false;
		const waiting = [...this.waiting];
		this.waiting.clear();
		for (const giveBack of waiting) giveBack();
	}
}
