import {isSpecial, roomTypes} from '../../maze/rooms.js';
import {legendLines, samplesOf, swatches} from '../../render/legend.js';
import type {Span} from '../../render/surface.js';
import {tones} from '../../render/theme.js';
import {floorTile, playerOn} from '../../render/tiles.js';
import {clamp} from '../../support/numbers.js';
import type {App} from '../app.js';
import type {Canvas} from '../canvas.js';
import {drawFrame, drawLines} from '../frame.js';
import {labelOf, type Binding} from '../keys.js';
import type {Screen} from '../screen.js';

const COLUMN_WIDTH = 39;
const PAGE_WIDTH = 2 * COLUMN_WIDTH;

/** What Esc does in place of closing the screen. */
export type Escape = {readonly hint: string; run(): void};

/** The two keys that end every screen's list. */
export function helpAndEscape(app: App, screen: Screen, escape?: Escape): Binding[] {
	return [
		{keys: ['?'], hint: 'help', isPinned: true, run: () => app.open(new HelpScreen(app, screen))},
		{
			keys: ['escape'],
			label: 'esc',
			isPinned: true,
			hint: escape?.hint ?? app.escapeHint(screen),
			help: 'close; ctrl-c always leaves',
			run: () => (escape ? escape.run() : app.close()),
		},
	];
}

/** Every key of a screen, and every room. */
class HelpScreen implements Screen {
	private scroll = 0;
	private mostScroll = 0;

	constructor(
		private readonly app: App,
		private readonly subject: Screen,
	) {}

	bindings(): Binding[] {
		return [
			{
				keys: ['up', 'down', 'k', 'j', 'pageup', 'pagedown'],
				label: '↑↓',
				hint: this.mostScroll > 0 ? 'scroll for more' : undefined,
				run: index =>
					(this.scroll = clamp(this.scroll + (index % 2 === 0 ? -1 : 1) * (index < 4 ? 1 : 10), 0, this.mostScroll)),
			},
			{keys: ['escape', '?', 'enter'], label: 'esc', hint: 'close', run: () => this.app.close()},
		];
	}

	draw(canvas: Canvas): void {
		const width = Math.min(PAGE_WIDTH, canvas.width - 2);
		const lines = [...this.keyLines(width), [], ...this.roomLines(canvas, width)];
		const height = canvas.height - 2;
		this.mostScroll = Math.max(0, lines.length - height);
		this.scroll = Math.min(this.scroll, this.mostScroll);
		drawFrame(canvas, {title: 'Help', screen: this, messageRows: 0, keyRows: 1}, ({y}) => {
			const top = y + (Math.max(0, height - lines.length) >> 1);
			drawLines(canvas, lines.slice(this.scroll), {x: (canvas.width - width) >> 1, y: top, width, height});
		});
	}

	private keyLines(width: number): Span[][] {
		const bindings = this.subject.bindings().filter(({help}) => help);
		const rows = width < PAGE_WIDTH ? bindings.length : Math.ceil(bindings.length / 2);
		const columns = [bindings.slice(0, rows), bindings.slice(rows)];
		const labelWidths = columns.map(column => Math.max(0, ...column.map(binding => labelOf(binding).length)) + 1);
		return Array.from({length: rows}, (_, row) =>
			columns.flatMap((column, index) => {
				const binding = column[row];
				if (binding === undefined) return [];
				const label = labelOf(binding).padEnd(labelWidths[index]!);
				const text =
					index === 0 && rows < bindings.length ? binding.help!.padEnd(COLUMN_WIDTH + 1 - label.length) : binding.help!;
				return [{text: label, colour: tones.accent, bold: true}, {text}];
			}),
		);
	}

	private roomLines({theme}: Canvas, width: number): Span[][] {
		const simple = roomTypes
			.filter(type => !isSpecial(type))
			.map(({kind, name}) => ({tiles: samplesOf(kind), text: name}));
		const special = roomTypes.filter(isSpecial).map(({kind, name, help}) => {
			const tiles = samplesOf(kind);
			return [
				...swatches(tiles, theme),
				{text: `${' '.repeat(5 - 2 * tiles.length)}${name.padEnd(11)}`, bold: true},
				{text: help},
			];
		});
		const items = [{tiles: [playerOn(floorTile)], text: 'you'}, ...simple, ...(this.subject.marks ?? [])];
		return [...special, ...legendLines(items, theme, width)];
	}
}
