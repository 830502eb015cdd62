import type {Rules} from '../maze/maze-rules.js';
import {neighbour} from '../maze/maze.js';
import type {Move, Position} from '../maze/moves.js';
import {isRefusal} from '../maze/rules/rule.js';
import {roomsSlidOver} from '../maze/slides.js';
import {Playback} from '../support/playback.js';

const FRAMES_A_SECOND = 30;
const LONGEST_SLIDE_SECONDS = 0.5;
/** How many frames each step of a chaser is held for, and a catch. */
const [STEP_FRAMES, CATCH_FRAMES] = [3, 15];

/** What there is to see part-way through a move: a slide room by room, and then a chaser's steps. */
type Passage = {readonly slid: Position[]; readonly chased: Position[]; readonly isCaught: boolean};

export function passageOf(rules: Rules, {room: here, turn, world}: Position, {action, pad: off = here}: Move): Passage {
	const entered = neighbour(rules.maze, off, action);
	const to = rules.refusal(off, entered, action, turn, world) ? -1 : rules.landing(entered, action, turn, world);
	if (to < 0) return {slid: [], chased: [], isCaught: false};
	const stages: number[] = [];
	const isCaught = isRefusal(rules.worldAfter(to, action, turn, world, stages));
	const slid = rules.slides ? roomsSlidOver(rules.maze, {off, action, to}) : [];
	// The last stage of a move that is made is the game's own position.
	const chased = [...new Set(stages)].slice(0, isCaught ? undefined : -1);
	return {
		slid: slid.map(room => ({room, turn: turn + 1, world})),
		chased: chased.map(stage => ({room: to, turn: turn + 1, world: stage})),
		isCaught,
	};
}

/** A move that is still seen to happen, though the game has made it or refused it already. */
export class Glide {
	readonly playback: Playback;
	private readonly frames: readonly Position[];

	private constructor(private readonly passage: Passage) {
		const {slid, chased, isCaught} = passage;
		const skip = Math.ceil(slid.length / (FRAMES_A_SECOND * LONGEST_SLIDE_SECONDS));
		const held = (position: Position): Position[] =>
			Array<Position>(isCaught && position === chased.at(-1) ? CATCH_FRAMES : STEP_FRAMES).fill(position);
		this.frames = [...slid.filter((_, index) => index % skip === 0), ...chased.flatMap(held)];
		this.playback = new Playback({total: this.frames.length, isComplete: true}, {speed: FRAMES_A_SECOND});
	}

	static of(rules: Rules, from: Position, move: Move): Glide | undefined {
		const passage = passageOf(rules, from, move);
		return passage.slid.length + passage.chased.length > 0 ? new Glide(passage) : undefined;
	}

	/** Undefined once it is over. */
	get moment(): Position | undefined {
		return this.frames[this.playback.step];
	}

	get showsCatch(): boolean {
		return this.passage.isCaught && this.moment === this.frames.at(-1);
	}
}
