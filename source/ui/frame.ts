import {legendLines, type LegendItem} from '../render/legend.js';
import {Surface, type Rect, type Span} from '../render/surface.js';
import {tones} from '../render/theme.js';
import {isNarrow} from '../support/narrow-text.js';
import {layOutPart, type Canvas} from './canvas.js';
import {Header, type Fact} from './components/header.js';
import {KeyBar, type KeyHint} from './components/key-bar.js';
import {Line} from './components/line.js';
import {Panel} from './components/panel.js';
import {labelOf, type Binding} from './keys.js';
import type {Screen} from './screen.js';

export const SMALLEST = {width: 30, height: 8};
/** A long message grows upwards over the body, to this many lines. */
const LONGEST_MESSAGE = 4;

/** What every screen has round its body. */
export type Frame = {
	readonly title: string;
	readonly facts?: readonly Fact[];
	readonly message?: readonly Span[];
	readonly messageRows?: number;
	/** Lines of their own between the message and the legend. */
	readonly lines?: ReadonlyArray<readonly Span[]>;
	readonly legend?: readonly LegendItem[];
	/** Asked for after the body is drawn, since some keys apply only if the board turns out to scroll. */
	readonly screen: Pick<Screen, 'bindings'>;
	/** The height the body would like. The footer gives up a line of keys if that is just what it lacks. */
	readonly bodyRows?: number;
	readonly keyRows?: number;
};

export const say = (text: string, tone?: keyof typeof tones): Span[] => [{text, colour: tone && tones[tone]}];
export const announce = (text: string, tone: keyof typeof tones): Span[] => [{text, colour: tones[tone], bold: true}];

export function hintsOf(bindings: readonly Binding[]): KeyHint[] {
	return bindings
		.filter(({hint, when}) => hint && when !== false)
		.map(binding => ({label: labelOf(binding), hint: binding.hint!, isPinned: binding.isPinned ?? false}))
		.toSorted((a, b) => Number(a.isPinned) - Number(b.isPinned));
}

export function drawFrame(canvas: Canvas, frame: Frame, drawBody: (area: Rect) => void): void {
	const {title, facts = [], message = [], messageRows = 1, lines = [], legend = [], screen} = frame;
	const {height} = canvas;
	const [x, width] = [1, canvas.width - 2];
	const legendRows = legendLines(legend, canvas.theme, width).slice(0, height < 14 ? 0 : height < 20 ? 1 : 2);
	const rest = [...lines, ...legendRows];
	const spare = height - 1 - messageRows - rest.length;
	const keyRows = frame.keyRows ?? (width < 130 && height >= 22 && frame.bodyRows !== spare - 1 ? 2 : 1);

	drawBody({x: 0, y: 1, width: canvas.width, height: Math.max(1, spare - keyRows)});
	canvas.place(Header, {title: title.slice(0, 2 * width), facts, width}, {x, y: 0, width});
	const restTop = height - keyRows - rest.length;
	if (message.length > 0) {
		const part = paragraphOf(message, width);
		const rows = Math.min(part.height, LONGEST_MESSAGE, restTop - 1);
		const top = restTop - Math.max(rows, messageRows);
		for (let row = 0; row < rows; row++) canvas.surface.write(0, top + row, ' '.repeat(canvas.width));
		canvas.surface.place(part, x, top, rows);
	}
	drawLines(canvas, rest, {x, y: restTop, width, height: rest.length});
	const keyBar = layOutPart(KeyBar, {hints: hintsOf(screen.bindings()), rows: keyRows, width}, width);
	canvas.surface.place(keyBar, x, height - Math.min(keyRows, keyBar.height));
}

/** Wrapped text. Ink carries the space at a break over to the next line, so such a line is moved back. */
export function paragraphOf(spans: readonly Span[], width: number): Surface {
	const wrapped = layOutPart(Line, {spans, wraps: true}, width);
	const paragraph = new Surface(width, wrapped.height);
	for (let y = 0; y < wrapped.height; y++) {
		const first = y * width;
		const indent = y > 0 && wrapped.glyphs[first] === ' ' ? 1 : 0;
		for (let index = first + indent; index < first + width; index++) {
			paragraph.put(
				index - first - indent,
				y,
				wrapped.glyphs[index]!,
				wrapped.inks[index]!,
				wrapped.backgrounds[index],
			);
		}
	}
	return paragraph;
}

export function drawLines(canvas: Canvas, lines: ReadonlyArray<readonly Span[]>, {x, y, width, height}: Rect): void {
	for (const [row, spans] of lines.slice(0, height).entries()) {
		const whole = spans.map(({text}) => text).join('');
		// A line of plain characters that fits has nothing to lay out, and Ink would take a millisecond over it.
		if (whole.length > width || !isNarrow(whole)) canvas.place(Line, {spans}, {x, y: y + row, width});
		else spans.reduce((left, span) => canvas.surface.write(left, y + row, span.text, span), x);
	}
}

export function drawPanel(canvas: Canvas, title: string, lines: ReadonlyArray<readonly Span[]>, area: Rect): void {
	canvas.place(Panel, {title, height: area.height}, area);
	drawLines(canvas, lines, {x: area.x + 2, y: area.y + 1, width: area.width - 4, height: area.height - 2});
}

export function drawTooSmall(canvas: Canvas): void {
	const text = `Terminal too small: amaze needs ${SMALLEST.width}x${SMALLEST.height}.`;
	canvas.place(Line, {spans: say(canvas.width < 20 ? 'too small' : text), wraps: true}, {y: 0});
}
