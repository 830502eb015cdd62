import {neighbour, type Maze} from '../maze.js';
import {Action, directions} from '../moves.js';
import {doesMoreThan, hooks} from '../rooms.js';

/** The end of a long run is remembered at every so many rooms, so that no slide looks at many more than this. */
const CHECKPOINT_SPACING = 64;

/** This short cut understands rooms that slide and do nothing else to a move that passes over them. */
const needsRules = doesMoreThan('slides', 'cost', 'afterEntry', 'refusesWaiting');
const isPlainIce = hooks.slides.map((slides, cell) => slides !== undefined && !needsRules[cell]);

/** A short cut along straight runs of plain ice, on which nothing can stop or turn a slide. */
export class IceRuns {
	/** By checkpoint, which is a room and a direction: where the run ends. */
	private readonly ends = new Map<number, number>();

	/** `isVisited` says whether an actor can ever be in a room. */
	constructor(
		private readonly maze: Maze,
		private readonly isVisited: (room: number) => boolean,
	) {}

	/** The last room that a slide from `first` is sure to reach, which may be `first`. -1 if it goes round for ever. */
	endFrom(first: number, direction: Action): number {
		const {maze, isVisited, ends} = this;
		let newCheckpoints: number[] | undefined;
		let room = first;
		for (let length = 1; room >= 0; length++) {
			const next = neighbour(maze, room, direction);
			if (next < 0 || !isPlainIce[maze.cells[next]!] || isVisited(next)) break;
			room = next === first ? -1 : next;
			if (length < CHECKPOINT_SPACING || !this.isCheckpoint(next, direction)) continue;

			const checkpoint = next * directions.length + direction;
			const knownEnd = ends.get(checkpoint);
			if (knownEnd === undefined) {
				newCheckpoints ??= [];
				newCheckpoints.push(checkpoint);
			} else {
				room = knownEnd;
			}
		}

		if (newCheckpoints) {
			for (const checkpoint of newCheckpoints) ends.set(checkpoint, room);
		}
		return room;
	}

	private isCheckpoint(room: number, direction: Action): boolean {
		const isVertical = direction === Action.up || direction === Action.down;
		const distanceAlong = isVertical ? Math.floor(room / this.maze.cols) : room;
		return distanceAlong % CHECKPOINT_SPACING === 0;
	}
}
