import type {Maze} from '../../../maze/maze.js';
import {Action, actionNames, type Route} from '../../../maze/moves.js';
import {explainRefusal} from '../../../maze/refusals.js';
import {rulesOf, type Refusal, type Rules} from '../../../maze/rules.js';
import {dash} from '../../../play/dash.js';
import {Fog} from '../../../play/fog.js';
import {Game} from '../../../play/game.js';
import {Jobs} from '../../../play/jobs.js';
import {Outlook} from '../../../play/outlook.js';
import {Playback} from '../../../play/playback.js';
import {reviewWin, type Review} from '../../../play/review.js';
import {makeShow, type Show, type ShowKind} from '../../../play/shows.js';
import type {Span} from '../../../render/surface.js';
import {findShortest} from '../../../search/run.js';
import type {App} from '../../app.js';
import {BoardView} from '../../board-view.js';
import type {Canvas} from '../../canvas.js';
import {say} from '../../frame.js';
import type {Binding} from '../../keys.js';
import type {Screen} from '../../screen.js';
import {Keeper} from './keeper.js';

export type PlayerSetup = {
	readonly maze: Maze;
	readonly title: string;
	/** What was guessed in reading the file. */
	readonly notes?: readonly string[];
	/** A level's line of help. */
	readonly help?: string;
	/** A game to go on with. */
	readonly game?: Game;
	/** What Enter leads to after a win. */
	readonly next?: {readonly hint: string; open(): void};
	/** Absent when trying a maze from the editor; nothing is then saved either. */
	readonly edit?: () => void;
	/** Called when a screen above the player closes. */
	readonly onResume?: () => void;
};

/** Everything the player's keys act on and its view draws. */
export abstract class PlayerState implements Screen {
	readonly rules: Rules;
	readonly board = new BoardView();
	readonly keeper: Keeper | undefined;
	readonly jobs = new Jobs((error, name) => {
		if (name === 'par') this.par = 'unknown';
		if (name !== 'outlook') this.notice = say(error.message, 'bad');
	});
	game: Game;
	par: Route | 'pending' | 'none' | 'unknown' = 'pending';
	fog: Fog | undefined;
	/** Said until the next key. */
	notice: Span[] | undefined;
	showing: {readonly kind: ShowKind; readonly show: Show; readonly playback: Playback} | undefined;
	hintedRoom: number | undefined;
	/** Where no goal can be reached any more, the last moment from which one could. */
	rewindTo: number | undefined;
	review: Review | undefined;
	/** How many floors above the player's the view is. */
	floorsPeeked = 0;
	/** End was pressed while the search for an animation was still running. */
	wantsEnd = false;
	private readonly outlook: Outlook;

	constructor(
		readonly app: App,
		readonly setup: PlayerSetup,
	) {
		const {progress, fog = progress.preferences.fog} = app.settings;
		this.rules = rulesOf(setup.maze);
		this.game = setup.game ?? new Game(this.rules);
		this.outlook = new Outlook(this.rules);
		this.keeper = setup.edit && new Keeper(progress, setup.maze, setup.title);
		if (fog) this.lowerFog();
		this.jobs.start('par', findShortest(this.rules), route => {
			this.par = route ?? 'none';
			this.assess();
		});
		if (this.keeper) this.jobs.start('load', this.keeper.load(setup.game === undefined));
		this.passOnNotes();
	}

	get playback(): Playback | undefined {
		return this.showing?.playback;
	}

	get parSteps(): number | undefined {
		return typeof this.par === 'string' ? undefined : this.par.actions.length;
	}

	abstract bindings(): Binding[];
	abstract draw(canvas: Canvas): void;

	intercept(): boolean {
		this.notice = undefined;
		return false;
	}

	resume(): void {
		this.setup.onResume?.();
	}

	rest(): void {
		this.keeper?.save();
		this.passOnNotes();
	}

	close(): undefined {
		this.keeper?.save();
	}

	move(action: Action): void {
		this.act(action, () => this.game.play(this.game.moveFor(action)));
	}

	run(action: Action): void {
		this.act(action, () => dash(this.game, action, () => this.fog?.lookFrom(this.game.position.room)));
	}

	/** Undo, redo, restart and the like. `change` returns false if there was nothing to do. */
	travel(change: (game: Game) => boolean, nothing: string): void {
		if (change(this.game)) this.changed();
		else {
			this.clearView();
			this.notice = say(nothing, 'muted');
		}
	}

	resumeEarlier(): void {
		const {isAssisted} = this.game.now.attempt;
		this.game = this.keeper!.earlier!;
		this.game.now.attempt.isAssisted ||= isAssisted;
		if (this.fog) this.lowerFog();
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
			this.showing = {kind, show, playback: new Playback(show, {speed: this.app.settings.speed})};
			if (this.wantsEnd) this.showing.playback.seek(Infinity);
		});
	}

	hint(): void {
		this.clearView();
		this.noteHelp();
		this.jobs.start('search', findShortest(this.rules, this.game.position), route => {
			if (route === undefined) {
				this.notice = say('Hint: no goal can be reached from here. u undoes a move.', 'warning');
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
			this.notice = say(`Hint: ${advice}.`, 'accent');
		});
	}

	/** A won game is past helping, so looking at it afterwards is not held against it. */
	noteHelp(): void {
		if (this.game.isWon) return;
		this.game.now.attempt.isAssisted = true;
		this.keeper?.noteChange(this.game);
	}

	toggleFog(): void {
		if (this.fog) this.fog = undefined;
		else this.lowerFog();
		this.app.settings.progress.prefer({fog: this.fog !== undefined});
	}

	toggleWarnings(): void {
		const {progress} = this.app.settings;
		progress.prefer({deadEndWarnings: !progress.preferences.deadEndWarnings});
		this.notice = say(`Dead-end warnings are ${progress.preferences.deadEndWarnings ? 'on' : 'off'}.`);
		this.assess();
	}

	/** Stops any animation or search for one, and wipes its marks. */
	clearView(): void {
		this.jobs.cancel('search');
		this.showing = undefined;
		this.hintedRoom = undefined;
		this.floorsPeeked = 0;
		this.wantsEnd = false;
	}

	private act(action: Action, play: () => Refusal | undefined): void {
		this.clearView();
		if (this.game.isWon) return;
		const refusal = play();
		if (refusal === undefined) return this.changed();
		const stuck = this.game.isStuck ? `. No legal move from here${this.game.cursor > 0 ? ': u to undo' : ''}.` : '';
		this.notice = say(explainRefusal(refusal, action) + stuck, 'warning');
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
		if (game.isWon) this.keeper?.noteWin(game, this.parSteps);
		if (typeof par === 'string') return;
		if (game.isWon) this.jobs.start('outlook', reviewWin(rules, game.trail, par), review => (this.review = review));
		else if (this.app.settings.progress.preferences.deadEndWarnings) {
			this.jobs.start('outlook', this.outlook.lastWinnable(game.history, game.cursor), cursor => {
				this.rewindTo = cursor < game.cursor ? cursor : undefined;
			});
		}
	}

	private lowerFog(): void {
		this.fog = new Fog(this.rules.maze);
		for (const {position} of this.game.history) this.fog.lookFrom(position.room);
		this.look();
	}

	private look(): void {
		const {position, chosenPad} = this.game;
		this.fog?.lookFrom(position.room);
		if (chosenPad !== undefined) this.fog?.lookFrom(chosenPad);
	}

	private passOnNotes(): void {
		const notes = this.game.isWon ? [] : this.app.settings.progress.files.takeNotes();
		if (notes.length > 0) this.notice = say(notes.join(' '), 'warning');
	}
}
