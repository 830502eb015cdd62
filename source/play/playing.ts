import {placeOf, roomName, type Maze} from '../maze/maze.js';
import {Action, actionNames, type Move, type Route} from '../maze/moves.js';
import {explainRefusal} from '../maze/refusals.js';
import {rulesOf, type Refusal, type Rules} from '../maze/rules.js';
import {findShortest} from '../solve/run.js';
import {wrapNotes} from '../solve/wrap-note.js';
import {clamp} from '../support/numbers.js';
import {dash} from './dash.js';
import {fogOf, type Fog} from './fog.js';
import {Game} from './game.js';
import {Glide} from './glide.js';
import {Jobs} from './jobs.js';
import type {Keeper} from './keeper.js';
import type {Notice} from './notice.js';
import {Outlook} from './outlook.js';
import {Playback} from './playback.js';
import type {ProgressStore} from './progress-store.js';
import {reviewWin, type Review} from './review.js';
import {makeShow, type Show, type ShowKind} from './shows.js';
import {movesTo} from './walk-to.js';

export type PlayingSetup = {
	readonly maze: Maze;
	readonly progress: ProgressStore;
	/** A game to go on with. */
	readonly game?: Game;
	/** Without one, nothing is saved. */
	readonly keeper?: Keeper;
	readonly speed?: number;
	readonly isWrapAssumed?: boolean;
};

/** A game with all that goes on round it: par, fog, hints, animations, warnings and the review of a win. */
export class Playing {
	readonly rules: Rules;
	readonly keeper: Keeper | undefined;
	readonly jobs = new Jobs((error, name) => {
		if (name === 'par') this.par = 'unknown';
		if (name !== 'outlook' && name !== 'wrap') this.notice = {text: error.message, tone: 'bad'};
	});
	game: Game;
	par: Route | 'pending' | 'none' | 'unknown' = 'pending';
	parCost: number | undefined;
	wrapNotes: readonly string[] = [];
	fog: Fog | undefined;
	notice: Notice | undefined;
	showing: {readonly kind: ShowKind; readonly show: Show; readonly playback: Playback} | undefined;
	/** The last move, while it is still seen to slide. The game has gone on already. */
	glide: Glide | undefined;
	hintedRoom: number | undefined;
	/** Where no goal can be reached any more, the last moment from which one could. */
	rewindTo: number | undefined;
	review: Review | undefined;
	/** How many floors above the player's the view is. */
	floorsPeeked = 0;
	showsBeats = false;
	/** End was pressed while the search for an animation was still running. */
	wantsEnd = false;
	private readonly outlook: Outlook;

	constructor(private readonly setup: PlayingSetup) {
		this.rules = rulesOf(setup.maze);
		this.game = setup.game ?? new Game(this.rules);
		this.outlook = new Outlook(this.rules);
		this.keeper = setup.keeper;
	}

	get isSearching(): boolean {
		return this.jobs.progressOf('search') !== undefined;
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
		if (this.keeper) this.jobs.start('load', this.keeper.load(this.setup.game === undefined));
		this.passOnNotes();
	}

	save(): void {
		this.keeper?.save();
		this.passOnNotes();
	}

	/** Any key ends what was being said. */
	interrupt(): void {
		this.notice = undefined;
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
				if (this.notice || this.glide) return;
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

	/** Undo, redo, restart and the like. `change` returns false if there was nothing to do. */
	travel(change: (game: Game) => boolean, nothing: string): void {
		if (change(this.game)) this.changed();
		else {
			this.clearView();
			this.notice = {text: nothing, tone: 'muted'};
		}
	}

	resumeEarlier(): void {
		const {isAssisted} = this.game.now.attempt;
		this.game = this.keeper!.earlier!;
		this.game.now.attempt.isAssisted ||= isAssisted;
		if (this.fog) this.fog = fogOf(this.game);
		this.changed();
	}

	choosePad(by: 1 | -1): void {
		this.clearView();
		this.game.cyclePad(by);
		this.look();
	}

	startShow(kind: ShowKind): void {
		this.clearView();
		this.noteHelp();
		this.jobs.start('search', makeShow(kind, this.rules, this.game.position), show => {
			this.showing = {kind, show, playback: new Playback(show, {speed: this.setup.speed})};
			if (this.wantsEnd) this.showing.playback.seek(Infinity);
		});
	}

	hint(): void {
		this.clearView();
		this.noteHelp();
		this.jobs.start('search', findShortest(this.rules, this.game.position), route => {
			if (route === undefined) {
				this.notice = {text: 'Hint: no goal can be reached from here. u undoes a move.', tone: 'warning'};
				return;
			}
			const {action, pad} = this.rules.moveOf(route, 0);
			if (this.game.chosenPad !== undefined) this.game.chosenPad = pad ?? this.game.position.room;
			this.look();
			this.hintedRoom = route.rooms[1];
			const others = ['ride the elevator up (>)', 'ride the elevator down (<)', 'wait (w)'];
			const advice =
				others[action - Action.ascend] ??
				`go ${actionNames[action]}${pad === undefined ? '' : ' from the pad now chosen'}`;
			this.notice = {text: `Hint: ${advice}.`, tone: 'accent'};
		});
	}

	/** A won game is past helping, so looking at it afterwards is not held against it. */
	noteHelp(): void {
		if (this.game.isWon) return;
		this.game.now.attempt.isAssisted = true;
		this.keeper?.noteChange(this.game);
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

	/** Stops any animation or search for one, and wipes its marks. */
	clearView(): void {
		this.jobs.cancel('search');
		this.showing = undefined;
		this.glide = undefined;
		this.hintedRoom = undefined;
		this.floorsPeeked = 0;
		this.wantsEnd = false;
	}

	private act(action: Action, play: () => Refusal | undefined): void {
		this.clearView();
		if (this.game.isWon) return;
		const refusal = play();
		if (refusal === undefined) {
			this.changed();
			this.glide = Glide.over(this.game.slideInto(this.game.cursor));
			return;
		}
		this.notice = {text: this.explain(refusal, this.game.moveFor(action)), tone: 'warning'};
	}

	private explain(refusal: Refusal, {action, pad}: Move): string {
		const {game, rules} = this;
		const reason = explainRefusal(refusal, action);
		if (game.isStuck) return `${reason}. No legal move from here${game.cursor > 0 ? ': u to undo' : ''}.`;
		if (pad === undefined) return reason;
		return `From the far pad at ${roomName(rules.maze, pad)}, ${reason}. Tab changes pad.`;
	}

	private changed(): void {
		this.clearView();
		this.look();
		this.keeper?.noteChange(this.game);
		this.assess();
		this.passOnNotes();
	}

	/** Works out what the present position means: a win to review, or a dead end to warn of. */
	private assess(): void {
		const {game, par, rules} = this;
		this.jobs.cancel('outlook');
		this.rewindTo = undefined;
		this.review = undefined;
		if (game.isWon) this.keeper?.noteWin(game, this.parCost);
		if (typeof par === 'string') return;
		if (game.isWon) this.jobs.start('outlook', reviewWin(rules, game.trail, par), review => (this.review = review));
		else if (this.setup.progress.preferences.deadEndWarnings) {
			this.jobs.start('outlook', this.outlook.lastWinnable(game.history, game.cursor), cursor => {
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
