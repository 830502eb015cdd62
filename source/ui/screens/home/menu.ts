import type {Result} from '../../../io/progress.js';
import {rulesOf} from '../../../maze/rules.js';
import {Jobs} from '../../../play/jobs.js';
import {starsFor} from '../../../play/review.js';
import {goalBeacons} from '../../../render/scene.js';
import type {Rect, Span} from '../../../render/surface.js';
import {tones} from '../../../render/theme.js';
import {playerOn, tilesOf, type Tile} from '../../../render/tiles.js';
import {findShortest} from '../../../search/run.js';
import {clamp} from '../../../support/numbers.js';
import {finish, type Task} from '../../../support/task.js';
import {grouped, plural} from '../../../support/text.js';
import type {App} from '../../app.js';
import {drawWhole} from '../../board-view.js';
import type {Canvas} from '../../canvas.js';
import type {Fact} from '../../components/header.js';
import {drawFrame, drawLines, say} from '../../frame.js';
import type {Binding} from '../../keys.js';
import type {Screen} from '../../screen.js';
import {helpAndEscape} from '../help.js';
import {starSpans} from '../player/message.js';
import type {Entry} from './entry.js';

const LIST_WIDTH = 30;
/** Below this terminal width there is no preview. */
const NARROWEST = 56;
const strides = [-1, 1, -1, 1, -10, 10, -Infinity, Infinity, -10, 10, -Infinity, Infinity];

export type Menu = {
	readonly title: string;
	readonly entries: readonly Entry[];
	readonly selected?: number;
	readonly facts?: readonly Fact[];
};

/** A list of mazes beside a preview of the chosen one. The list is made afresh whenever it is come back to. */
export class MenuScreen implements Screen {
	readonly jobs = new Jobs(error => (this.notice = error.message));
	private menu!: Menu;
	private selected = 0;
	private firstRow = 0;
	private notice: string | undefined;
	private readonly bests = new Map<string, Result | undefined>();

	constructor(
		private readonly app: App,
		private readonly makeMenu: () => Menu,
	) {
		this.resume();
	}

	resume(): void {
		this.menu = this.makeMenu();
		this.bests.clear();
		this.select(this.menu.selected ?? this.selected);
	}

	intercept(): boolean {
		this.notice = undefined;
		return false;
	}

	bindings(): Binding[] {
		const {entries} = this.menu;
		const verb = entries[this.selected]?.spec.verb ?? 'play';
		const isLoading = this.jobs.isBusy && entries[this.selected]?.spec.cost === 'heavy';
		return [
			{
				keys: ['enter', 'right', 'space'],
				label: 'enter',
				hint: verb,
				help: 'open the chosen line',
				when: entries.length > 0,
				run: () => this.open(this.selected),
			},
			{
				keys: ['up', 'down', 'k', 'j', 'pageup', 'pagedown', 'home', 'end', '[', ']', '0', '$'],
				label: '↑↓',
				hint: 'choose',
				help: 'choose; also pgup, pgdn',
				run: index => this.select(this.selected + strides[index]!),
			},
			...entries.flatMap(({spec: {shortcut}, label}, index) =>
				shortcut
					? [{keys: [shortcut[0]], hint: shortcut[1], help: label.toLowerCase(), run: () => this.open(index)}]
					: [],
			),
			...helpAndEscape(this.app, this, isLoading ? {hint: 'stop', run: () => this.jobs.cancel('entry')} : undefined),
		];
	}

	draw(canvas: Canvas): void {
		const {title, facts, entries} = this.menu;
		const entry = entries[this.selected];
		this.notice ??= this.app.settings.progress.files.takeNotes().join(' ') || undefined;
		const trouble = this.notice ?? entry?.fault ?? (entry ? undefined : 'There are no maze files here.');
		const about = entry?.spec.about ?? entry?.loaded?.help ?? entry?.loaded?.notes?.join('; ') ?? '';
		const frame = {
			title,
			facts,
			message: trouble ? say(trouble, 'warning') : say(about),
			screen: this,
			keyRows: 1,
		};
		drawFrame(canvas, frame, area => {
			const inner = {x: 1, y: area.y + 1, width: area.width - 2, height: Math.max(1, area.height - 2)};
			const hasPreview = area.width >= NARROWEST;
			this.drawList(canvas, {...inner, width: hasPreview ? LIST_WIDTH : inner.width});
			if (hasPreview && entry)
				this.drawPreview(canvas, entry, {...inner, x: LIST_WIDTH + 3, width: inner.width - LIST_WIDTH - 2});
		});
	}

	private select(index: number): void {
		this.selected = clamp(index, 0, Math.max(0, this.menu.entries.length - 1));
		const entry = this.menu.entries[this.selected];
		this.jobs.cancel('entry');
		if (entry && entry.spec.cost !== 'heavy') this.jobs.start('entry', preview(entry));
	}

	private open(index: number): void {
		this.selected = index;
		const entry = this.menu.entries[index]!;
		const open = (): void => {
			if (entry.fault === undefined) entry.spec.open(entry.loaded);
		};
		if (entry.needsLoading) this.jobs.start('entry', entry.load(), open);
		else open();
	}

	private bestOf({loaded}: Entry): Result | undefined {
		if (loaded === undefined) return undefined;
		if (!this.bests.has(loaded.key)) this.bests.set(loaded.key, this.app.settings.progress.best(loaded.key));
		return this.bests.get(loaded.key);
	}

	private drawList(canvas: Canvas, area: Rect): void {
		const {entries} = this.menu;
		const rows = entries.flatMap((entry, index): Array<Entry | string> => {
			const {section} = entry.spec;
			return section && section !== entries[index - 1]?.spec.section ? [section, entry] : [entry];
		});
		const chosen = rows.indexOf(entries[this.selected]!);
		const margin = Math.min(2, (area.height - 1) >> 1);
		this.firstRow = clamp(
			clamp(this.firstRow, chosen + margin + 1 - area.height, chosen - margin),
			0,
			Math.max(0, rows.length - area.height),
		);
		const lines = rows
			.slice(this.firstRow, this.firstRow + area.height)
			.map(row => (typeof row === 'string' ? say(row, 'muted') : this.entryLine(row, area.width)));
		drawLines(canvas, lines, area);
		if (this.firstRow > 0) canvas.surface.write(area.x + 2, area.y - 1, '↑ more', {colour: tones.muted});
		if (this.firstRow + area.height < rows.length)
			canvas.surface.write(area.x + 2, area.y + area.height, '↓ more', {colour: tones.muted});
	}

	private entryLine(entry: Entry, width: number): Span[] {
		if (entry.spec.cost === 'cheap') finish(entry.load());
		const isChosen = entry === this.menu.entries[this.selected];
		const best = this.bestOf(entry);
		const labelWidth = width - 6;
		const label =
			entry.label.length > labelWidth ? `${entry.label.slice(0, labelWidth - 1)}…` : entry.label.padEnd(labelWidth);
		const stars = best?.par === undefined || best.par === null ? [] : starSpans(starsFor(best.steps, best.par));
		return [
			isChosen
				? {text: `► ${label}`, colour: tones.accent, bold: true, inverse: true}
				: {text: `  ${label}`, colour: entry.fault ? tones.muted : undefined},
			...(best ? say(best.assisted ? '?' : ' ', 'muted') : []),
			...stars,
		];
	}

	private drawPreview(canvas: Canvas, entry: Entry, area: Rect): void {
		const {loaded} = entry;
		const centred = (text: string, y: number): void => {
			const indent = Math.max(0, (area.width - text.length) >> 1);
			drawLines(canvas, [say(text, 'muted')], {x: area.x + indent, y, width: area.width - indent, height: 1});
		};
		if (loaded === undefined) {
			if (entry.needsLoading)
				centred(
					this.jobs.isBusy ? `Loading: ${grouped(this.jobs.progressOf('entry')!)} so far` : 'Too large to preview',
					area.y + (area.height >> 1),
				);
			return;
		}
		const {maze, game, par} = loaded;
		const rules = rulesOf(maze);
		const position = game?.position ?? rules.origin;
		const tileAt = tilesOf(rules, position);
		const beacons = [position.room, ...goalBeacons(rules)];
		const withPlayer = (room: number): Tile =>
			room === position.room && maze.start >= 0 ? playerOn(tileAt(room)) : tileAt(room);
		drawWhole(
			canvas,
			{...area, height: Math.max(1, area.height - 1)},
			{maze, tileAt: withPlayer, focus: Math.max(0, position.room), beacons},
		);
		const best = this.bestOf(entry);
		const caption = [
			`${maze.rows}x${maze.cols}${maze.floors > 1 ? `, ${plural(maze.floors, 'floor')}` : ''}`,
			...(par === undefined ? [] : [par === 'none' ? 'no way out' : `par ${par.actions.length}`]),
			...(best ? [`best ${best.steps}${best.assisted ? ' with help' : ''}`] : []),
		];
		centred(caption.join('   '), area.y + area.height - 1);
	}
}

function* preview(entry: Entry): Task<void> {
	yield* entry.load();
	const {loaded} = entry;
	if (loaded && loaded.maze.start >= 0) loaded.par ??= (yield* findShortest(rulesOf(loaded.maze))) ?? 'none';
}
