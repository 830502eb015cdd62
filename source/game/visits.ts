// Where a player has been. Unlike a game's moves, this is not forgotten on undo.
import type {Maze} from '../maze/maze.js';
import {Fog} from './fog.js';
import type {Game, Moment} from './game.js';

/** A linked list of rooms, latest first. */
export type Visits = {
	readonly room: number;
	/** False for a pad that was only chosen. The player sees from it, but leaves no footprint. */
	readonly wasEntered: boolean;
	readonly earlier: Visits | undefined;
};

function withMoment(earlier: Visits | undefined, {made, position}: Moment): Visits {
	let visits = earlier;
	for (const room of made?.passed ?? []) visits = {room, wasEntered: true, earlier: visits};
	return {room: position.room, wasEntered: true, earlier: visits};
}

/** Adds the rooms of a game's last move, and its chosen pad. */
export function withLatest(earlier: Visits | undefined, game: Game): Visits {
	const visits = withMoment(earlier, game.now);
	return game.chosenPad === undefined ? visits : {room: game.chosenPad, wasEntered: false, earlier: visits};
}

/** Adds all the rooms of a game's history. */
export function withWholeGame(earlier: Visits | undefined, game: Game): Visits {
	return withLatest(game.history.reduce(withMoment, earlier), game);
}

/** Visits in a form that is quick to look up. It is a cache, and is brought up to date with `catchUp`. */
export class VisitIndex {
	readonly footprints = new Set<number>();
	readonly fog: Fog | undefined;
	private indexed: Visits | undefined;

	constructor(maze: Maze, hasFog: boolean) {
		this.fog = hasFog ? new Fog(maze) : undefined;
	}

	/** Takes in the visits that have been added since the last call. */
	catchUp(latest: Visits): this {
		let visit: Visits | undefined = latest;
		while (visit !== undefined && visit !== this.indexed) {
			if (visit.wasEntered) this.footprints.add(visit.room);
			this.fog?.lookFrom(visit.room);
			visit = visit.earlier;
		}
		this.indexed = latest;
		return this;
	}
}
