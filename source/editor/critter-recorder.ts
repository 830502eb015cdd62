import {isOpenBeside, neighbour, type Maze} from '../maze/maze.js';
import {opposite, type Action} from '../maze/moves.js';
import {followRoute, routeActions} from '../maze/rules/critter-beats.js';

const letterOf = (action: Action): string => Object.keys(routeActions).find(letter => routeActions[letter] === action)!;

/** A critter's route as it is walked out, one move at a time. */
export class CritterRecorder {
	readonly rooms: number[];
	private readonly actions: Action[] = [];

	constructor(
		private readonly maze: Maze,
		readonly start: number,
	) {
		this.rooms = [start];
	}

	get room(): number {
		return this.rooms.at(-1)!;
	}

	get letters(): string {
		return this.actions.map(letterOf).join('');
	}

	get isClosed(): boolean {
		return followRoute(this.maze, this.start, this.letters) instanceof Int32Array;
	}

	/** The route, made to end where it began by retracing it if need be. */
	get closedLetters(): string {
		return this.isClosed ? this.letters : this.letters + this.actions.toReversed().map(opposite).map(letterOf).join('');
	}

	/** False if a wall or an edge is in the way. */
	add(action: Action): boolean {
		if (!isOpenBeside(this.maze, this.room, action)) return false;
		this.actions.push(action);
		this.rooms.push(neighbour(this.maze, this.room, action));
		return true;
	}

	takeBack(): void {
		if (this.actions.pop() !== undefined) this.rooms.pop();
	}
}
