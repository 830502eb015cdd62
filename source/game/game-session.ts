import {rulesOf, type Rules} from '../maze/maze-rules.js';
import {placeOf, type Maze} from '../maze/maze.js';
import {Action, type Move, type Route} from '../maze/moves.js';
import type {Refusal} from '../maze/rules/rule.js';
import {findShortest} from '../solve/run.js';
import {wrapNotes} from '../solve/wrap-note.js';
import {Jobs} from '../support/jobs.js';
import type {Notice, Tone} from '../support/notice.js';
import {clamp} from '../support/numbers.js';
import {Playback} from '../support/playback.js';
import type {Task} from '../support/task.js';
import {plural} from '../support/text.js';
import type {AutoSave} from './auto-save.js';
import type {DailyPlay} from './daily.js';
import {dash} from './dash.js';
import {DeadEnds} from './dead-ends.js';
import {fogOf, type Fog} from './fog.js';
import {Game} from './game.js';
import {Glide} from './glide.js';
import {Hints} from './hints.js';
import type {ProgressStore} from './progress-store.js';
import {findDetours, type Detour} from './review.js';
import {makeView, routeView, type View, type ViewKind} from './views.js';
import {movesTo} from './walk-to.js';

export type GameSetup = {
	readonly maze: Maze;
	readonly progress: ProgressStore;
	/** A game to go on with. */
	readonly game?: Game;
	/** Without one, nothing is saved. */
	readonly autoSave?: AutoSave;
	readonly speed?: number;
	readonly isWrapAssumed?: boolean;
	/** The first hint. */
	readonly idea?: string;
	/** A level or a daily puzzle. Elsewhere there are no stars, and so no talk of help. */
	readonly hasStars?: boolean;
	readonly daily?: DailyPlay;
	/** For a screen reader: a view opens at its end. */
	readonly skipsAnimation?: boolean;
};

/** A game with all that goes on round it: par, fog, hints, views, warnings and saving. */
export class GameSession {
	readonly rules: Rules;
	readonly autoSave: AutoSave | undefined;
	readonly jobs = new Jobs((error, name) => {
		if (name === 'par') this.par = 'unknown';
		if (name !== 'deadEnds' && name !== 'wrap') this.tell(error.message, 'bad');
	});
	game: Game;
	par: Route | 'pending' | 'none' | 'unknown' = 'pending';
	parCost: number | undefined;
	wrapNotes: readonly string[] = [];
	fog: Fog | undefined;
	notice: Notice | undefined;
	showing: {readonly kind: ViewKind | 'replay'; readonly view: View; readonly playback: Playback} | undefined;
	glide: Glide | undefined;
	hintedRoom: number | undefined;
	/** Where no goal can be reached any more, the last moment from which one could. */
	rewindTo: number | undefined;
	/** Where a won game lost its steps, once the way has been asked for. */
	detours: readonly Detour[] = [];
	/** Every room that has been stood in or slid over. */
	readonly footprints = new Set<number>();
	/** How many floors above the player's the view is. */
	floorsPeeked = 0;
	showsBeats = false;
	/** End was pressed while the search for an animation was still running. */
	wantsEnd = false;
	/** The game was won by the last move, and not by undoing or redoing into an old win. */
	private isWinFresh = false;
	private readonly deadEnds: DeadEnds;
	private readonly hints: Hints;

	constructor(private readonly setup: GameSetup) {
		this.rules = rulesOf(setup.maze);
		this.game = setup.game ?? new Game(this.rules);
		this.deadEnds = new DeadEnds(this.rules);
		this.hints = new Hints(this.rules, setup.idea);
		this.autoSave = setup.autoSave;
	}

	get saveFailure(): string | undefined {
		return this.autoSave && this.setup.progress.failure;
	}

	get isSearching(): boolean {
		return this.jobs.progressOf('search') !== undefined;
	}

	get daily(): DailyPlay | undefined {
		return this.setup.daily;
	}

	get hasStars(): boolean {
		return this.setup.hasStars ?? false;
	}

	/** Whether this attempt would have earned stars, but has had help. */
	get hasLostStars(): boolean {
		return this.hasStars && this.game.now.attempt.isAssisted;
	}

	/** Only the daily puzzle asks, since there help cannot be undone by a restart. */
	get asksBeforeHelp(): boolean {
		return !this.game.isWon && (this.setup.daily?.isHelpNews ?? false);
	}

	/** Starts the search for par, and reads what was saved. */
	begin(hasFog = this.setup.progress.preferences.fog): void {
		if (hasFog) this.fog = fogOf(this.game);
		for (const {position} of this.game.history) this.footprints.add(position.room);
		this.jobs.start('par', findShortest(this.rules), route => {
			this.par = route ?? 'none';
			this.parCost = route && this.rules.costAlong(route);
			this.assess();
			this.jobs.start('wrap', wrapNotes(this.setup, route), notes => (this.wrapNotes = notes));
		});
		if (this.autoSave) this.jobs.start('load', this.autoSave.load());
		this.passOnNotes();
	}

	save(): void {
		this.leave();
		this.passOnNotes();
	}

	/** Without taking the notes, which the next screen has to view. */
	leave(): void {
		this.autoSave?.save();
		this.setup.daily?.save();
	}

	/** Any key ends what was being said. */
	interrupt(): void {
		this.notice = undefined;
		this.autoSave?.noteInput();
	}

	move(action: Action): void {
		this.act(action, () => this.game.play(this.game.moveFor(action)));
	}

	run(action: Action): void {
		this.act(action, () => dash(this.game, action, () => this.look()));
	}

	/** What a click on a room does. */
	goTo(target: number): void {
		const {game, rules} = this;
		const isSeen = (room: number): boolean => !this.fog?.hides(room);
		const {room: here} = game.position;
		this.clearView();
		if (game.isWon) return;
		if (rules.linkedPads(here)?.includes(target) && isSeen(target) && target !== game.chosenPad) {
			game.chosenPad = target;
			return this.look();
		}
		// From the pad that is chosen if it leads there, or else from the one stood on.
		for (const from of [game.chosenPad ?? here, here]) {
			const actions = movesTo(rules, from, target, isSeen);
			if (actions === undefined || (actions[0] === Action.wait && !rules.maze.wait)) continue;
			if (game.chosenPad !== undefined) game.chosenPad = from;
			for (const action of actions) {
				this.move(action);
				if (this.notice?.tone === 'warning' || this.glide) return;
				if (game.chosenPad !== undefined && game.position.room !== target) game.chosenPad = game.position.room;
			}
			return;
		}
		this.tell('A click walks in a straight line, or along a corridor with no choices.', 'muted');
	}

	peek(floors: number): void {
		const {maze} = this.rules;
		const {floor} = placeOf(maze, this.game.chosenPad ?? this.game.position.room);
		this.floorsPeeked = clamp(floor + this.floorsPeeked + floors, 0, maze.floors - 1) - floor;
	}

	undo(): void {
		this.travel(game => game.undo(), 'Nothing to undo.', 'undos');
	}

	redo(): void {
		this.travel(game => game.redo(), 'Nothing to redo.');
	}

	restart(): void {
		this.travel(game => game.restart(), 'You are at the start.', 'restarts');
	}

	rewind(): void {
		this.travel(game => game.goTo(this.rewindTo!), '', 'undos');
	}

	skipToEnd(): void {
		this.wantsEnd = true;
	}

	toggleBeats(): void {
		this.showsBeats = !this.showsBeats;
	}

	/** `change` gives false if there was nothing to do. */
	private travel(change: (game: Game) => boolean, nothing: string, counted?: 'undos' | 'restarts'): void {
		this.clearView();
		if (!change(this.game)) return this.tell(nothing, 'muted');
		if (counted) this.setup.daily?.count(counted);
		this.changed();
	}

	resumeEarlier(): void {
		this.clearView();
		const {isAssisted} = this.game.now.attempt;
		this.game = this.autoSave!.swap(this.game);
		this.game.now.attempt.isAssisted ||= isAssisted;
		if (this.fog) this.fog = fogOf(this.game);
		this.changed();
		const other = this.autoSave!.earlier[0];
		if (other) this.tell(`Enter goes to your other game, at ${plural(other.steps, 'step')}.`, 'accent');
	}

	choosePad(by: 1 | -1): void {
		this.clearView();
		this.game.cyclePad(by);
		this.look();
	}

	/** A view starts from where the player stands or, once the maze is won, from its start. */
	openView(kind: ViewKind): void {
		const {game, rules, parCost} = this;
		this.noteHelp();
		this.show(kind, makeView(kind, rules, game.isWon ? rules.origin : game.position));
		if (game.isWon && kind === 'quickest' && parCost !== undefined)
			this.jobs.start('detours', findDetours(rules, game.trail, parCost), detours => (this.detours = detours));
	}

	/** One's own moves are no help. */
	replay(): void {
		const run = this.autoSave?.run;
		this.clearView();
		if (run)
			this.show(
				'replay',
				routeView(this.rules, run.route, this.rules.origin, `Your best run takes ${plural(run.steps, 'step')}.`),
			);
	}

	hint(): void {
		this.noteHelp();
		this.jobs.start('search', findShortest(this.rules, this.game.position), route => {
			if (route === undefined) return this.tell('Hint: no goal can be reached from here. u undoes a move.', 'warning');
			const {text, room, pad} = this.hints.next(this.game.position, route);
			if (this.game.chosenPad !== undefined && pad !== undefined) this.game.chosenPad = pad;
			this.look();
			this.hintedRoom = room;
			this.tell(`Hint: ${text}`, 'accent');
		});
	}

	/** Called before anything that gives the way away. A won game is past helping. */
	noteHelp(): void {
		this.clearView();
		if (this.game.isWon) return;
		this.game.now.attempt.isAssisted = true;
		this.autoSave?.noteChange(this.game);
		this.setup.daily?.noteHelp();
	}

	toggleFog(): void {
		this.fog = this.fog ? undefined : fogOf(this.game);
		this.setup.progress.prefer({fog: this.fog !== undefined});
	}

	toggleWarnings(): void {
		const {progress} = this.setup;
		progress.prefer({deadEndWarnings: !progress.preferences.deadEndWarnings});
		this.notice = {text: `Dead-end warnings are ${progress.preferences.deadEndWarnings ? 'on' : 'off'}.`};
		this.assess();
	}

	/** Stops any view or search for one, and wipes its marks. */
	clearView(): void {
		this.detours = [];
		this.jobs.cancel('detours');
		this.jobs.cancel('search');
		this.showing = undefined;
		this.glide = undefined;
		this.hintedRoom = undefined;
		this.floorsPeeked = 0;
		this.wantsEnd = false;
	}

	private show(kind: ViewKind | 'replay', making: Task<View>): void {
		const {speed} = this.setup;
		this.notice = undefined;
		this.jobs.start('search', making, view => {
			this.showing = {kind, view, playback: new Playback(view, {speed})};
			if (this.wantsEnd || this.setup.skipsAnimation) this.showing.playback.seek(Infinity);
		});
	}

	private tell(text: string, tone?: Tone): void {
		this.notice = {text, tone};
	}

	private act(action: Action, play: () => Refusal | undefined): void {
		this.clearView();
		const {game, rules} = this;
		if (game.isWon) return;
		const refusal = play();
		if (refusal) {
			this.tell(this.explain(refusal, game.moveFor(action)), 'warning');
			this.glide = Glide.of(rules, game.position, game.moveFor(action));
		} else {
			this.changed(game.isWon);
			this.glide = Glide.of(rules, game.history[game.cursor - 1]!.position, game.now.move!);
		}
	}

	private explain(refusal: Refusal, {pad}: Move): string {
		const {game} = this;
		const reason = refusal.words;
		if (game.isStuck) return `${reason}. No legal move from here${game.cursor > 0 ? ': u to undo' : ''}.`;
		if (pad === undefined) return reason;
		return `From the far pad, ${reason}. Tab changes pad.`;
	}

	private changed(isWinFresh = false): void {
		this.isWinFresh = isWinFresh;
		this.clearView();
		this.look();
		this.autoSave?.noteChange(this.game);
		this.assess();
		this.passOnNotes();
	}

	/** Works out what the present position means: a win to record, or a dead end to warn of. */
	private assess(): void {
		const {game, par} = this;
		this.jobs.cancel('deadEnds');
		this.rewindTo = undefined;
		const score = this.isWinFresh ? this.autoSave?.noteWin(game, this.parCost) : undefined;
		if (score) this.setup.daily?.noteWin(score);
		if (typeof par !== 'string' && !game.isWon && this.setup.progress.preferences.deadEndWarnings) {
			this.jobs.start('deadEnds', this.deadEnds.lastWinnable(game.history, game.cursor), cursor => {
				this.rewindTo = cursor < game.cursor ? cursor : undefined;
			});
		}
	}

	private look(): void {
		const {chosenPad, cursor, position} = this.game;
		for (const room of [...this.game.slideInto(cursor), position.room]) this.footprints.add(room);
		this.fog?.follow(this.game);
		if (chosenPad !== undefined) this.fog?.lookFrom(chosenPad);
	}

	private passOnNotes(): void {
		const notes = this.game.isWon ? [] : this.setup.progress.takeNotes();
		if (notes.length > 0) this.tell(notes.join(' '), 'warning');
	}
}
