import {rulesOf, type Rules} from '../maze/maze-rules.js';
import {placeOf, roomName, type Maze} from '../maze/maze.js';
import {Action, type Move, type Route} from '../maze/moves.js';
import type {Refusal} from '../maze/rules/rule.js';
import {findShortest} from '../solve/run.js';
import {wrapNotes} from '../solve/wrap-note.js';
import {Jobs} from '../support/jobs.js';
import type {Notice} from '../support/notice.js';
import {clamp} from '../support/numbers.js';
import {Playback} from '../support/playback.js';
import type {Task} from '../support/task.js';
import {plural} from '../support/text.js';
import type {AutoSave} from './auto-save.js';
import {dash} from './dash.js';
import {DeadEnds} from './dead-ends.js';
import {fogOf, type Fog} from './fog.js';
import {Game} from './game.js';
import {Glide} from './glide.js';
import {Hints} from './hints.js';
import type {ProgressStore} from './progress-store.js';
import {reviewWin, type Review} from './review.js';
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
};

/** Long enough to take back a `q` or an `r` that was pressed by habit. */
const GRACE_MILLISECONDS = 700;

export const HELPED = 'This run now counts as helped.';

/** A game with all that goes on round it: par, fog, hints, animations, warnings and the review of a win. */
export class GameSession {
	readonly rules: Rules;
	readonly autoSave: AutoSave | undefined;
	readonly jobs = new Jobs((error, name) => {
		if (name === 'par') this.par = 'unknown';
		if (name !== 'deadEnds' && name !== 'wrap') this.notice = {text: error.message, tone: 'bad'};
	});
	game: Game;
	par: Route | 'pending' | 'none' | 'unknown' = 'pending';
	parCost: number | undefined;
	wrapNotes: readonly string[] = [];
	fog: Fog | undefined;
	notice: Notice | undefined;
	showing: {readonly kind: ViewKind | 'replay'; readonly show: View; readonly playback: Playback} | undefined;
	/** The last move, while it is still seen to slide. The game has gone on already. */
	glide: Glide | undefined;
	hintedRoom: number | undefined;
	/** Where no goal can be reached any more, the last moment from which one could. */
	rewindTo: number | undefined;
	review: Review | undefined;
	/** How many floors above the player's the view is. */
	floorsPeeked = 0;
	showsBeats = false;
	racesGhost = false;
	/** The animation on show, or being searched for, is what has made this run a helped one. */
	isNewlyHelped = false;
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

	get canTakeBackHelp(): boolean {
		return this.isNewlyHelped && !this.showing?.playback.hasMoved && !this.showing?.show.hasFailed;
	}

	/** Where the best run was after as many moves, while it is being raced. */
	get ghostRoom(): number | undefined {
		const run = this.racesGhost && !this.showing && !this.game.isWon ? this.autoSave?.run : undefined;
		return run?.history[Math.min(this.game.steps, run.steps)]!.position.room;
	}

	/** Starts the search for par, and reads what was saved. */
	begin(hasFog = this.setup.progress.preferences.fog): void {
		if (hasFog) this.fog = fogOf(this.game);
		this.jobs.start('par', findShortest(this.rules), route => {
			this.par = route ?? 'none';
			this.parCost = route && this.rules.costAlong(route);
			this.assess();
			this.jobs.start('wrap', wrapNotes(this.setup, route), notes => (this.wrapNotes = notes));
		});
		if (this.autoSave) this.jobs.start('load', this.autoSave.load(), () => this.carryHelp());
		this.passOnNotes();
	}

	save(): void {
		this.autoSave?.save();
		this.passOnNotes();
	}

	/** Without taking the notes, which the next screen has to show. */
	leave(): void {
		this.clearView();
		this.autoSave?.save();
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
		this.act(action, () => dash(this.game, action, () => this.fog?.follow(this.game)));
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
		this.notice = {text: 'A click walks in a straight line, or along a corridor with no choices.', tone: 'muted'};
	}

	peek(floors: number): void {
		const {maze} = this.rules;
		const {floor} = placeOf(maze, this.game.chosenPad ?? this.game.position.room);
		this.floorsPeeked = clamp(floor + this.floorsPeeked + floors, 0, maze.floors - 1) - floor;
	}

	undo(): void {
		this.travel(game => game.undo(), 'Nothing to undo.');
	}

	redo(): void {
		this.travel(game => game.redo(), 'Nothing to redo.');
	}

	restart(): void {
		this.travel(game => game.restart(), 'You are at the start.');
	}

	rewind(): void {
		this.travel(game => game.goTo(this.rewindTo!), '');
	}

	skipToEnd(): void {
		this.wantsEnd = true;
	}

	toggleBeats(): void {
		this.showsBeats = !this.showsBeats;
	}

	/** `change` gives false if there was nothing to do. */
	private travel(change: (game: Game) => boolean, nothing: string): void {
		this.clearView();
		if (change(this.game)) this.changed();
		else this.notice = {text: nothing, tone: 'muted'};
	}

	resumeEarlier(): void {
		this.clearView();
		const {isAssisted} = this.game.now.attempt;
		this.game = this.autoSave!.swap(this.game);
		this.game.now.attempt.isAssisted ||= isAssisted;
		if (this.fog) this.fog = fogOf(this.game);
		this.changed();
		const other = this.autoSave!.earlier[0];
		if (other)
			this.notice = {text: `Enter goes to your other game, at ${plural(other.steps, 'step')}.`, tone: 'accent'};
	}

	choosePad(by: 1 | -1): void {
		this.clearView();
		this.game.cyclePad(by);
		this.look();
	}

	startShow(kind: ViewKind): void {
		this.clearView();
		this.isNewlyHelped = this.noteHelp();
		this.show(kind, makeView(kind, this.rules, this.game.position));
	}

	/** One's own moves are no help. */
	replay(): void {
		const run = this.bestRun();
		this.clearView();
		if (run)
			this.show(
				'replay',
				routeView(this.rules, run.route, this.rules.origin, `Your best run takes ${plural(run.steps, 'step')}.`),
			);
	}

	/** After a win there is no race to call off, so this begins one. */
	toggleGhost(): void {
		const run = this.bestRun();
		this.racesGhost = run !== undefined && (this.game.isWon || !this.racesGhost);
		if (!this.racesGhost) return;
		if (this.game.isWon && this.game.restart()) this.changed();
		const advice = this.game.steps > 0 ? 'R starts you level.' : 'It moves when you do.';
		this.notice = {text: `Racing the ghost of your best run, ${plural(run!.steps, 'step')}. ${advice}`, tone: 'accent'};
	}

	hint(): void {
		this.clearView();
		const cost = this.noteHelp() ? ` ${HELPED}` : '';
		this.jobs.start('search', findShortest(this.rules, this.game.position), route => {
			if (route === undefined) {
				this.notice = {text: `Hint: no goal can be reached from here. u undoes a move.${cost}`, tone: 'warning'};
				return;
			}
			const {text, room, pad} = this.hints.next(this.game.position, route);
			if (this.game.chosenPad !== undefined && pad !== undefined) this.game.chosenPad = pad;
			this.look();
			this.hintedRoom = room;
			this.notice = {text: `Hint: ${text}${cost}`, tone: 'accent'};
		});
	}

	/** Before going to a screen that shows the way. */
	lookElsewhere(): void {
		this.clearView();
		if (this.noteHelp()) this.notice = {text: HELPED, tone: 'warning'};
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

	/** Stops any animation or search for one, and wipes its marks. One that has shown nothing yet is forgiven. */
	clearView(): void {
		if (this.canTakeBackHelp) {
			this.setHelped(false);
			this.notice = {text: 'Nothing was shown, so that does not count as help.', tone: 'muted'};
		}
		this.isNewlyHelped = false;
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
		this.jobs.start('search', making, show => {
			const hold = this.isNewlyHelped && speed === undefined ? GRACE_MILLISECONDS : 0;
			this.showing = {kind, show, playback: new Playback(show, {speed, hold})};
			if (this.wantsEnd) this.showing.playback.seek(Infinity);
		});
	}

	private bestRun(): Game | undefined {
		const run = this.autoSave?.run;
		if (run === undefined)
			this.notice = {text: 'There is no run of yours here yet. The next win without help is kept.', tone: 'muted'};
		return run;
	}

	/** Gives whether that has cost the stars. A won game is past helping, so looking at it is not held against it. */
	private noteHelp(): boolean {
		if (this.game.isWon) return false;
		const wasHelped = this.game.now.attempt.isAssisted;
		this.setHelped(true);
		return !wasHelped && this.autoSave !== undefined;
	}

	private setHelped(isHelped: boolean): void {
		this.game.now.attempt.isAssisted = isHelped;
		this.autoSave?.setHelped(isHelped);
		this.autoSave?.noteChange(this.game);
	}

	/** Help that was had before this game began is still known. */
	private carryHelp(): void {
		if (this.autoSave?.isHelped && !this.game.isWon) this.game.now.attempt.isAssisted = true;
	}

	private act(action: Action, play: () => Refusal | undefined): void {
		this.clearView();
		if (this.game.isWon) return;
		const refusal = play();
		if (refusal === undefined) {
			this.changed(this.game.isWon);
			this.glide = Glide.over(this.game.slideInto(this.game.cursor));
			return;
		}
		this.notice = {text: this.explain(refusal, this.game.moveFor(action)), tone: 'warning'};
	}

	private explain(refusal: Refusal, {pad}: Move): string {
		const {game, rules} = this;
		const reason = refusal.words;
		if (game.isStuck) return `${reason}. No legal move from here${game.cursor > 0 ? ': u to undo' : ''}.`;
		if (pad === undefined) return reason;
		return `From the far pad at ${roomName(rules.maze, pad)}, ${reason}. Tab changes pad.`;
	}

	private changed(isWinFresh = false): void {
		this.isWinFresh = isWinFresh;
		this.clearView();
		this.carryHelp();
		this.look();
		this.autoSave?.noteChange(this.game);
		this.assess();
		this.passOnNotes();
	}

	/** Works out what the present position means: a win to review, or a dead end to warn of. */
	private assess(): void {
		const {game, par, rules} = this;
		this.jobs.cancel('deadEnds');
		this.rewindTo = undefined;
		this.review = undefined;
		if (this.isWinFresh) this.autoSave?.noteWin(game, this.parCost);
		if (typeof par === 'string') return;
		if (game.isWon) this.jobs.start('deadEnds', reviewWin(rules, game.trail, par), review => (this.review = review));
		else if (this.setup.progress.preferences.deadEndWarnings) {
			this.jobs.start('deadEnds', this.deadEnds.lastWinnable(game.history, game.cursor), cursor => {
				this.rewindTo = cursor < game.cursor ? cursor : undefined;
			});
		}
	}

	private look(): void {
		const {chosenPad} = this.game;
		this.fog?.follow(this.game);
		if (chosenPad !== undefined) this.fog?.lookFrom(chosenPad);
	}

	private passOnNotes(): void {
		const notes = this.game.isWon ? [] : this.setup.progress.takeNotes();
		if (notes.length > 0) this.notice = {text: notes.join(' '), tone: 'warning'};
	}
}
