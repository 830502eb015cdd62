// The player's reducer: what each key or click does to the game, and what the screen then has to say or show.
import {Action} from '../maze/moves.js';
import type {MadeMove, Outcome, RefusedMove} from '../maze/outcome.js';
import type {Notice} from '../support/notice.js';
import {Playback, playbackReducer, type PlaybackAction} from '../support/playback.js';
import {runFrom} from './dash.js';
import type {Game} from './game.js';
import {FRAMES_A_SECOND, framesOf, type MoveFrame} from './move-frames.js';
import {withLatest, withWholeGame, type Visits} from './visits.js';
import {movesTo} from './walk-to.js';

/** A slide or a chase that is still being shown, though the game has made or refused the move already. */
export type MoveAnimation = {readonly frames: readonly MoveFrame[]; readonly playback: Playback};

/** A won game, with the counts of undos and restarts as they stood then. */
export type Win = {readonly game: Game; readonly undos: number; readonly restarts: number};

export type Play = {
	readonly game: Game;
	readonly visits: Visits;
	/** What to say until the next key. */
	readonly notice: Notice | undefined;
	readonly animation: MoveAnimation | undefined;
	/** Each win by a move, in order. They stay through undo, which may come before a win has been recorded. */
	readonly wins: readonly Win[];
	/** How many keys and clicks have changed the game. That tells a game worth saving from a stray key. */
	readonly inputs: number;
	/** A daily puzzle's result counts these two. */
	readonly undos: number;
	readonly restarts: number;
};

type GameAction =
	| {readonly type: 'move' | 'run'; readonly action: Action}
	| {readonly type: 'click'; readonly room: number; readonly isSeen: (room: number) => boolean}
	| {readonly type: 'undo'; readonly count: number}
	| {readonly type: 'redo' | 'restart' | 'takeHelp'}
	| {readonly type: 'resume'; readonly game: Game};

export type PlayAction =
	| GameAction
	| {readonly type: 'cyclePad'; readonly by: 1 | -1}
	| {readonly type: 'choosePad'; readonly pad: number}
	| {readonly type: 'tell'; readonly notice: Notice}
	| {readonly type: 'keyPressed'}
	| {readonly type: 'animate'; readonly action: PlaybackAction};

export function startPlay(game: Game): Play {
	const visits = withWholeGame(undefined, game);
	return {game, visits, notice: undefined, animation: undefined, wins: [], inputs: 0, undos: 0, restarts: 0};
}

export function playReducer(play: Play, action: PlayAction): Play {
	switch (action.type) {
		case 'keyPressed':
			return {...play, notice: undefined, animation: undefined};
		case 'tell':
			return {...play, notice: action.notice};
		case 'animate':
			return animate(play, action.action);
		case 'cyclePad':
			return withPad(play, play.game.cyclePad(action.by));
		case 'choosePad':
			return withPad(play, play.game.choosePad(action.pad));
		default:
			return countInput(play, changeGame(play, action));
	}
}

/** The frame of the last move that is on show, or undefined once it is over. */
export function frameOf({animation}: Play): MoveFrame | undefined {
	return animation?.frames[animation.playback.step];
}

function changeGame(play: Play, action: GameAction): Play {
	switch (action.type) {
		case 'move':
			return move(play, action.action);
		case 'run':
			return run(play, action.action);
		case 'click':
			return click(play, action.room, action.isSeen);
		case 'undo':
			return undo(play, action.count);
		case 'redo':
			return play.game.canRedo ? withGame(play, play.game.redo()) : remark(play, 'Nothing to redo.');
		case 'restart':
			return restart(play);
		case 'takeHelp':
			return play.game.isWon ? play : {...play, game: play.game.withHelp()};
		case 'resume':
			return resume(play, action.game);
	}
}

function countInput(before: Play, after: Play): Play {
	const hasChanged = after.game.now !== before.game.now || after.game.isAssisted !== before.game.isAssisted;
	return hasChanged && !after.game.isUntouched ? {...after, inputs: after.inputs + 1} : after;
}

function remark(play: Play, text: string): Play {
	return {...play, notice: {text, tone: 'muted'}};
}

function withGame(play: Play, game: Game): Play {
	return {...play, game, visits: withLatest(play.visits, game)};
}

function withPad(play: Play, game: Game): Play {
	return {...play, game, visits: withLatest(play.visits, game)};
}

function animate(play: Play, action: PlaybackAction): Play {
	const {animation} = play;
	if (animation === undefined) return play;
	return {...play, animation: {...animation, playback: playbackReducer(animation.playback, action)}};
}

function animationOf(outcome: Outcome): MoveAnimation | undefined {
	const frames = framesOf(outcome);
	if (frames.length === 0) return undefined;
	const playback = Playback.start({total: frames.length, isComplete: true}, {speed: FRAMES_A_SECOND});
	return {frames, playback};
}

function make(play: Play, made: MadeMove): Play {
	const game = play.game.after(made);
	const wins = game.isWon ? [...play.wins, {game, undos: play.undos, restarts: play.restarts}] : play.wins;
	return {...withGame(play, game), wins, animation: animationOf(made)};
}

function refuse(play: Play, refused: RefusedMove): Play {
	return {...play, notice: {text: explain(play.game, refused), tone: 'warning'}, animation: animationOf(refused)};
}

function explain(game: Game, {refusal}: RefusedMove): string {
	if (game.isStuck) return `${refusal.words}. No legal move from here${game.canUndo ? ': u to undo' : ''}.`;
	const hasOtherPads = (game.rules.linkedPads(game.position.room)?.length ?? 0) > 1;
	return hasOtherPads ? `${refusal.words}. Tab goes to another pad.` : refusal.words;
}

function move(play: Play, action: Action): Play {
	if (play.game.isWon) return play;
	const outcome = play.game.tryAction(action);
	return outcome.kind === 'made' ? make(play, outcome) : refuse(play, outcome);
}

function run(play: Play, action: Action): Play {
	const {game} = play;
	if (game.isWon) return play;
	const outcome = game.tryAction(action);
	if (outcome.kind === 'refused') return refuse(play, outcome);
	return runFrom(game.rules, outcome).reduce(make, play);
}

function undo(play: Play, count: number): Play {
	if (!play.game.canUndo) return remark(play, 'Nothing to undo.');
	return {...withGame(play, play.game.undo(count)), undos: play.undos + 1};
}

function restart(play: Play): Play {
	if (!play.game.canRestart) return remark(play, 'You are at the start.');
	return {...withGame(play, play.game.restart()), restarts: play.restarts + 1};
}

/** Takes up another game on the same maze. Help that was had in this one counts in that one too. */
function resume(play: Play, other: Game): Play {
	const game = play.game.isAssisted ? other.withHelp() : other;
	return {...play, game, visits: withWholeGame(play.visits, game)};
}

/** A click on a linked pad chooses it, and a click on any other room walks there if that needs no thought. */
function click(play: Play, target: number, isSeen: (room: number) => boolean): Play {
	const {game} = play;
	const {rules, chosenPad} = game;
	const here = game.position.room;
	if (game.isWon) return play;
	const isOtherPad = rules.linkedPads(here)?.includes(target) && target !== chosenPad;
	if (isOtherPad && isSeen(target)) return withPad(play, game.choosePad(target));

	// From the pad that is chosen if it leads there, or else from the one stood on.
	for (const from of [chosenPad ?? here, here]) {
		const actions = movesTo(rules, from, target, isSeen);
		const isWait = actions?.[0] === Action.wait;
		if (actions !== undefined && (!isWait || rules.maze.wait)) return walk(play, from, actions);
	}
	return remark(play, 'A click walks in a straight line, or along a corridor with no choices.');
}

/** Makes some moves, walking over any pads between. It stops at a refusal, and after a move that is worth watching. */
function walk(start: Play, from: number, actions: readonly Action[]): Play {
	let play = start;
	let room = from;
	for (const action of actions) {
		if (play.game.chosenPad !== undefined) play = {...play, game: play.game.choosePad(room)};
		const before = play.game.now;
		play = move(play, action);
		if (play.game.now === before || play.animation) break;
		room = play.game.position.room;
	}
	return play;
}
