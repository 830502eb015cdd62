import type {Visit} from '../../search/graph.js';
import type {Rules} from '../maze-rules.js';
import {isInterior, neighbourOffsets} from '../maze.js';
import type {Action} from '../moves.js';
import {doesMoreThan, entryCosts, entryMasks, hooks} from '../rooms.js';
import type {StateSpace} from '../state-space.js';

/** By cell: 1 if a move into it is more than a step to that room, and so must be put to the rules. */
const needsRulesToEnter = doesMoreThan('cost', 'bars', 'refusesWaiting', 'sharesExits', 'rides');
/** By cell: whether it has more exits than the four beside it. */
const hasFarExits = hooks.sharesExits.map((shares, cell) => shares !== undefined || hooks.rides[cell] !== undefined);

/** A short cut to the edges of most rooms, for any search. A step on to plain floor is only an addition to the state. */
export class PlainSteps {
	private readonly rules: Rules;
	private readonly offsets: readonly number[];

	private constructor(
		private readonly space: StateSpace,
		private readonly order: readonly Action[],
	) {
		this.rules = space.rules;
		this.offsets = neighbourOffsets(space.rules.maze);
	}

	/** Undefined where even a step on to plain floor does more than go a room and a turn on. */
	static of(space: StateSpace, order: readonly Action[]): PlainSteps | undefined {
		const {maze, chasers} = space.rules;
		const isSimple = space.isDense && space.horizon === Infinity && !maze.wait && chasers.length === 0;
		return isSimple ? new PlainSteps(space, order) : undefined;
	}

	/** Whether a room's exits are just the four rooms beside it, with no wrapping. */
	understands(room: number): boolean {
		const {maze} = this.rules;
		return isInterior(maze, room) && !hasFarExits[maze.cells[room]!];
	}

	/** The edges of a state in a room that this understands. */
	forEachEdge(state: number, room: number, visit: Visit): void {
		const {offsets, order, space, rules} = this;
		const {cells} = rules.maze;
		const later = space.turnLater(state);
		for (let index = 0; index < order.length; index++) {
			const direction = order[index]!;
			const to = room + offsets[direction]!;
			const cell = cells[to]!;
			if ((entryMasks[cell]! & (1 << direction)) === 0) continue;

			if (needsRulesToEnter[cell] || rules.isVisited(to)) {
				const next = space.after(state, room, direction, to);
				if (next >= 0 && visit(next, rules.costOf(space.roomOf(next)), direction)) return;
			} else if (visit(later + offsets[direction]!, entryCosts[cell]!, direction)) {
				return;
			}
		}
	}
}
