import type {Span} from '../../render/surface.js';
import {tones} from '../../render/theme.js';
import {type Canvas} from '../canvas.js';
import {drawPanel, paragraphOf, say} from '../frame.js';
import {isCharacter, labelOf, type Binding} from '../keys.js';
import type {Screen} from '../screen.js';

const WIDTH = 60;

/** All that a dialog needs of the app. */
type Host = {close(): void};

function drawDialog(canvas: Canvas, title: string, text: readonly Span[], lines: ReadonlyArray<readonly Span[]>): void {
	const width = Math.min(WIDTH, canvas.width);
	const paragraph = text.length > 0 ? paragraphOf(text, width - 4) : undefined;
	const textRows = Math.max(0, Math.min(paragraph ? paragraph.height + 1 : 0, canvas.height - 2 - lines.length));
	const height = Math.min(canvas.height, textRows + lines.length + 2);
	const area = {x: (canvas.width - width) >> 1, y: (canvas.height - height) >> 1, width, height};
	drawPanel(canvas, title, [...Array.from({length: textRows}, () => []), ...lines], area);
	if (paragraph) canvas.surface.place(paragraph, area.x + 2, area.y + 1, textRows);
}

export type Choice = {readonly key: string; readonly text: string; readonly staysOpen?: boolean; run(): void};

/** A question answered by one key. Esc closes it and does nothing. */
export class ChoiceDialog implements Screen {
	readonly isOverlay = true;

	constructor(
		private readonly app: Host,
		private readonly title: string,
		private readonly text: string,
		private readonly choices: () => readonly Choice[],
	) {}

	bindings(): Binding[] {
		const choices = this.choices().map(choice => ({
			keys: [choice.key],
			hint: choice.text,
			run: () => {
				if (!choice.staysOpen) this.app.close();
				choice.run();
			},
		}));
		return [...choices, {keys: ['escape'], label: 'esc', hint: 'go back', run: () => this.app.close()}];
	}

	draw(canvas: Canvas): void {
		const lines = this.bindings().map(binding => [
			{text: labelOf(binding).padEnd(5), colour: tones.accent, bold: true},
			{text: binding.hint!},
		]);
		drawDialog(canvas, this.title, this.text ? say(this.text) : [], lines);
	}
}

export type Prompt = {
	readonly title: string;
	readonly text: string;
	readonly initial: string;
	/** What is wrong with an answer, if anything. */
	fault?(answer: string): string | undefined;
	accept(answer: string): void;
};

/** Asks for one line of text. The suggested answer is replaced by typing, or kept and edited with Backspace. */
export class PromptDialog implements Screen {
	readonly isOverlay = true;
	private answer: string;
	private isUntouched = true;
	private fault: string | undefined;

	constructor(
		private readonly app: Host,
		private readonly prompt: Prompt,
	) {
		this.answer = prompt.initial;
	}

	intercept(key: string): boolean {
		if (key === 'backspace') this.answer = this.answer.replace(/.$/u, '');
		else if (key === 'ctrl+u') this.answer = '';
		else if (key === 'space' || isCharacter(key))
			this.answer = (this.isUntouched ? '' : this.answer) + (key === 'space' ? ' ' : key);
		else if (key !== 'right' && key !== 'end') return false;
		this.isUntouched = false;
		this.fault = undefined;
		return true;
	}

	paste(text: string): void {
		this.answer = (this.isUntouched ? '' : this.answer) + text.trim().replaceAll(/\s*\p{Cc}+\s*/gu, ' ');
		this.isUntouched = false;
		this.fault = undefined;
	}

	bindings(): Binding[] {
		return [
			{keys: ['enter'], run: () => this.submit()},
			{keys: ['escape'], run: () => this.app.close()},
		];
	}

	draw(canvas: Canvas): void {
		const visible = this.answer.slice(-(Math.min(WIDTH, canvas.width) - 8));
		drawDialog(canvas, this.prompt.title, this.fault ? say(this.fault, 'bad') : say(this.prompt.text), [
			[{text: '> ', colour: tones.accent}, {text: visible, bold: true, inverse: this.isUntouched}, {text: '_'}],
			[],
			[
				{text: 'enter', bold: true},
				...say(' accept  ', 'muted'),
				{text: 'esc', bold: true},
				...say(' go back', 'muted'),
			],
		]);
	}

	private submit(): void {
		const answer = this.answer.trim();
		this.fault = this.prompt.fault?.(answer);
		if (this.fault !== undefined) return;
		this.app.close();
		this.prompt.accept(answer);
	}
}
